//! Teaching: hints, mistake checks, exercises, practice, review, progress and the course.
//!
//! Time and randomness are passed in. `docs/coach.md` describes the behaviour.

mod chapter;
mod course;
mod drill;
mod exercise;
mod family;
mod hint;
mod hint_notes;
mod interval;
mod mistake;
mod moment;
mod pattern;
mod plan;
mod practice;
mod progress;
mod rare_positions;
mod review;
mod saved_exercise;
mod singles;
mod solve;
mod step_finder;
mod study;
mod timings;
mod weak_spot;

pub use chapter::Chapter;
pub use course::{NextStep, next_step, ready_for};
pub use drill::{DRILLS, difficulty, drill};
pub use exercise::{Exercise, WrongAnswer};
pub use family::Family;
pub use hint::{Hint, hint};
pub use hint_notes::{NoteOffer, differs_from_notes, note_offer};
pub use mistake::{GoBack, Mistake, check, wrong_cells};
pub use moment::{Moment, StandingDigit};
pub use practice::{
    course_puzzle, example, exercise, has_full_puzzle, missing_technique, practice,
};
pub use progress::Progress;
pub use rare_positions::RarePosition;
pub use review::{Review, Slip, Stall, review};
pub use saved_exercise::{ParseExerciseError, SavedExercise};
pub use study::Stage;
pub use timings::SpottingTimes;
pub use weak_spot::{Recall, WeakSpot};
