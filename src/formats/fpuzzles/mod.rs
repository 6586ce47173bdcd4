//! The JSON of f-puzzles, which SudokuPad and most solvers read too, and the links that hold it.

mod link;
mod other_rules;
mod read;
mod write;

pub use link::write_sudokupad_link;
pub(super) use link::{PAYLOAD_START, is_payload_symbol, read_payload};
pub(super) use read::{is_in, read};
pub use write::write_json;
