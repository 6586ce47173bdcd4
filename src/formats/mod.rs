//! Puzzles to and from text. `pipeline` drives the reading, and each format has a file beside it.
//! `docs/formats.md` lists the forms.

mod address;
mod compact;
mod embedded;
mod entry;
mod error;
mod export;
mod forum;
mod gnome;
mod hodoku;
mod json;
mod libresudoku;
mod link;
mod marks;
mod nine_rows;
mod opensudoku;
mod pipeline;
mod sadman;
mod spreadsheet;
mod token;
mod typography;
mod xml;

pub use address::{Address, AddressError, WEB_ADDRESS};
pub use entry::{Entry, Score};
pub use error::{Cause, ReadError};
pub use export::{EXPORT_FORMAT, is_export};
pub use hodoku::write_position;
pub use link::write_link;
pub use marks::{Colour, Marks};
pub use nine_rows::{write_board, write_grid};
pub use pipeline::{About, Reader, read};
pub(crate) use typography::is_invisible;

/// No proper puzzle has fewer givens.
const MIN_GIVENS: usize = 17;

/// How many puzzles are kept in mind, to recognise their solutions and progress further on.
const MAX_REMEMBERED: usize = 1000;

/// The longest title of an [`Entry`]. A longer one is cut.
pub const MAX_TITLE_CHARS: usize = 100;

/// The longest line of plain text. A longer one is refused, and reading goes on after it.
pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// The largest file that the app opens, and the largest JSON value or XML tag that [`read`] holds.
pub const MAX_FILE_BYTES: usize = 16 * 1024 * 1024;
