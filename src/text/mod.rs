//! Every sentence the player reads, by language.
//!
//! The words are Fluent messages in a folder for each language, a file a subject. The
//! modules here turn the lower layers' data into those messages.

mod catalogue;
mod collections;
mod dates;
mod formats;
mod grammar;
mod kinds;
mod language;
mod lessons;
mod locale;
mod names;
mod particles;
mod play;
mod print;
mod review;
mod scan;
mod shapes;
mod sharing;
mod steps;
mod wording;

pub use collections::{collection_name, item_name};
pub use dates::{long_date, month_name, short_date, weekday_letter};
pub use formats::read_error;
pub use grammar::Value;
pub use kinds::{
    cage_clash, category_name, category_summary, combination, kind_name, rules_in_words,
};
pub use language::Language;
pub use lessons::{chapter_name, family_name, how_to_spot, lesson, spotting_change, spotting_time};
pub use locale::{Locale, Region};
pub use names::{
    cell_name, house_name, level_name, level_summary, list, paragraph, technique_name,
};
pub use play::{
    colour_name, finish_title, game_title, house_read, move_made, square_name, square_shapes,
    time_between,
};
pub use print::PrintLabels;
pub use review::{slip_words, stall_words};
pub use scan::scan_error;
pub use shapes::Shapes;
pub use sharing::{daily_invitation, daily_standing, invitation, shared_message, streak_line};
pub use steps::{
    Beam, BeamKind, Drawing, Link, Reasoning, Role, Slide, Term, reasoning, step_title,
    where_to_look,
};
pub use wording::Wording;
