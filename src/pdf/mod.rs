//! Puzzles on paper: [`write`] makes a PDF. `docs/printing.md` describes the pages.
//!
//! ```
//! use ahop::pdf::{self, Item, Options, PerPage};
//!
//! let items = [Item::new(ahop::engine::daily(1))];
//! let options = Options { per_page: PerPage::One, answers: true, ..Options::default() };
//! let bytes = pdf::write(&items, &options)?;
//! assert!(bytes.starts_with(b"%PDF"));
//! # Ok::<(), pdf::Error>(())
//! ```

mod board;
mod canvas;
mod document;
mod font;
mod item;
mod layout;
mod objects;
mod options;
mod pages;
mod qr;
mod title;

pub use item::Item;
pub use options::{Options, Paper, PerPage};

use crate::formats::Address;

/// The most puzzles in one PDF, which is made in memory.
pub const MAX_PUZZLES: usize = 100_000;

/// A longer address would make a QR code's dots too small to scan.
const MAX_ADDRESS_LENGTH: usize = 100;

/// Whether [`write`] can make QR codes that lead to `address`.
pub fn fits_qr_code(address: &Address) -> bool {
    address.as_str().len() <= MAX_ADDRESS_LENGTH
}

/// Whether [`write`] would leave `title` off the page, for want of its characters in the font.
pub fn omits_title(title: &str) -> bool {
    title::clean(title).is_some() && title::printable(title, &font::Font::new()).is_none()
}

/// Why no PDF was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A PDF must have a page.
    #[error("there is no puzzle to print")]
    NoPuzzles,
    /// There are more than [`MAX_PUZZLES`].
    #[error("a PDF holds at most {MAX_PUZZLES} puzzles")]
    TooManyPuzzles,
    /// The address does not [fit a QR code](fits_qr_code) of the printed size.
    #[error(
        "an address of over {MAX_ADDRESS_LENGTH} characters makes the QR codes too fine to scan"
    )]
    AddressTooLong,
}

/// A PDF of `items`. The same arguments always give the same bytes.
pub fn write(items: &[Item], options: &Options) -> Result<Vec<u8>, Error> {
    match items.len() {
        0 => return Err(Error::NoPuzzles),
        1..=MAX_PUZZLES => {}
        _ => return Err(Error::TooManyPuzzles),
    }
    if !options.address.iter().all(fits_qr_code) {
        return Err(Error::AddressTooLong);
    }
    let mut document = document::Document::new(options.paper.size(), font::Font::new());
    let title = options.title.as_deref().and_then(title::clean);
    let header = title.as_ref().and_then(|title| title::printable(title, &document.font));
    pages::add_puzzles(&mut document, items, options, header.as_deref());
    if options.answers {
        pages::add_answers(&mut document, items, options);
    }
    Ok(document.finish(title.as_deref(), options.labels.language))
}
