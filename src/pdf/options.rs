//! The choices that a PDF is made with.

use serde::{Deserialize, Serialize};

use crate::formats::Address;
use crate::text::PrintLabels;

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
