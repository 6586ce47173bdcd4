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
mod layout;
mod pages;
mod qr;
mod title;

use serde::{Deserialize, Serialize};

use crate::engine::{self, Cell, DigitSet, Grid, Level, Puzzle};
use crate::formats::{Address, Entry};
use crate::text::PrintLabels;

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

/// A puzzle to print, with any progress made on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    /// The givens, and the solution for the answers.
    pub puzzle: Puzzle,
    /// The number that is printed above it, if not its place in the PDF.
    pub number: Option<u32>,
    /// The level that is printed above it.
    pub level: Level,
    /// Any text, cut at [`MAX_TITLE_CHARS`](crate::formats::MAX_TITLE_CHARS).
    pub title: Option<String>,
    /// The player's digits. A given hides one in its cell.
    pub placed: Grid,
    /// The player's notes. A digit hides those in its cell.
    pub notes: Vec<(Cell, DigitSet)>,
    /// Their centre marks, likewise.
    pub centre_marks: Vec<(Cell, DigitSet)>,
}

impl Item {
    /// Grades `puzzle`, and gives it no title or progress.
    pub fn new(puzzle: Puzzle) -> Self {
        let level = engine::grade(&puzzle).level;
        Self::graded(puzzle, level)
    }

    /// The same, for a puzzle whose level is known.
    pub fn graded(puzzle: Puzzle, level: Level) -> Self {
        let (number, title, placed, notes, centre_marks) = Default::default();
        Self { puzzle, number, level, title, placed, notes, centre_marks }
    }

    /// Takes the player's digits, notes and centre marks from `entry`.
    pub fn show_progress(&mut self, entry: &Entry) {
        let centre = entry.marks.iter().map(|&(cell, marks)| (cell, marks.centre));
        self.centre_marks = centre.filter(|(_, digits)| !digits.is_empty()).collect();
        (self.placed, self.notes) = (entry.placed, entry.notes.clone());
    }

    /// Whether it has any of the player's digits, notes or centre marks.
    pub fn has_progress(&self) -> bool {
        self.placed != Grid::EMPTY || !self.notes.is_empty() || !self.centre_marks.is_empty()
    }
}

/// How the pages look.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The size of a page.
    pub paper: Paper,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Whether pages of answers follow the puzzles.
    pub answers: bool,
    /// Where each puzzle's QR code leads. With none, there are no codes.
    pub address: Option<Address>,
    /// The heading of every page of puzzles.
    pub title: Option<String>,
    /// The names of the levels, and the other words on the pages.
    pub labels: PrintLabels,
}

/// A size of paper, used upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Paper {
    /// 210 by 297 mm
    #[default]
    A4,
    /// 8.5 by 11 inches
    Letter,
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum PerPage {
    /// Large print
    #[cfg_attr(feature = "cli", value(name = "1"))]
    One,
    /// One above the other
    #[cfg_attr(feature = "cli", value(name = "2"))]
    Two,
    /// Two rows of two
    #[default]
    #[cfg_attr(feature = "cli", value(name = "4"))]
    Four,
    /// Three rows of two
    #[cfg_attr(feature = "cli", value(name = "6"))]
    Six,
}

impl PerPage {
    /// Every choice, the fewest first.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    /// The number.
    pub const fn count(self) -> usize {
        [1, 2, 4, 6][self as usize]
    }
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
