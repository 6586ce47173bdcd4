//! A game as the player lives it: moves, undo and the clock; then records,
//! daily boards and statistics.
//!
//! Time is passed in as [`Now`]; nothing here reads a clock.

mod action;
mod auto;
mod board;
mod category;
mod challenge;
mod combinations;
mod daily;
mod finish;
mod history;
mod item;
mod notes;
mod play;
mod position;
mod records;
mod square;
mod statistics;
mod streak;
mod time;
mod transcript;
mod undo;

pub use crate::formats::Colour;
pub use action::{Action, Move, TimedMove};
pub use board::Board;
pub use category::Category;
pub use daily::{Dailies, DailyFinish, daily_puzzle, korean_date, until_next_board};
pub use finish::Finish;
pub use history::{History, PuzzleId};
pub use item::{CollectionId, ItemId};
pub use play::{Game, Placement};
pub use records::Records;
pub use square::{NoteKind, NoteMode, Square};
pub use statistics::Statistics;
pub use streak::Streak;
pub use time::{Now, PlayTime, Stopwatch, UtcOffset};
pub use transcript::{GameId, Origin, Transcript};
