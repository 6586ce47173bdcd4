//! Puzzles to and from text. `pipeline` drives the reading, and each format has a file beside it.
//! `docs/formats.md` lists the forms.

mod address;
mod codes;
mod collect;
mod compact;
mod embedded;
mod entry;
mod error;
mod export;
mod fields;
mod forum;
mod forum_code;
mod fpuzzles;
mod hodoku;
mod json;
mod limits;
mod link;
mod marks;
mod nine_rows;
mod opensudoku;
mod pipeline;
mod row;
mod sadman;
mod size;
mod spreadsheet;
mod stream;
mod sudoku_coach;
mod token;
mod typography;
mod xml;

pub use address::{Address, AddressError, WEB_ADDRESS};
pub use collect::About;
pub use entry::{Entry, Score};
pub use error::{Cause, ReadError};
pub use export::{EXPORT_FORMAT, is_export};
pub use fpuzzles::{write_json, write_sudokupad_link};
pub use hodoku::write_position;
pub use limits::{MAX_FILE_BYTES, MAX_LINE_BYTES, MAX_TITLE_CHARS};
use limits::{MAX_REMEMBERED, MIN_GIVENS};
pub use link::write_link;
pub use marks::{Colour, Marks};
pub use nine_rows::{write_board, write_grid};
pub use pipeline::{Reader, read};
pub use size::Size;
pub(crate) use typography::is_invisible;
