//! Every sentence the player reads, by language.
//!
//! The words are Fluent messages in `en/` and `ko/`, a file a subject. The
//! modules here turn the lower layers' data into those messages.

mod catalogue;
mod dates;
mod formats;
mod lessons;
mod particles;
mod play;
#[cfg(feature = "scan")]
mod scan;
mod steps;

pub use catalogue::{Argument, Language};
pub use dates::{long_date, month_name, short_date, weekday_letter};
pub use formats::read_error;
pub use lessons::{family_name, lesson};
pub use play::{colour_name, game_title, house_read, move_made, origin_title, square_name};
#[cfg(feature = "scan")]
pub use scan::scan_error;
pub use steps::{
    cell_name, house_name, level_name, level_summary, list, step_reasoning, step_title, step_where,
    technique_name,
};
