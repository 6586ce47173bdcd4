//! The 81 squares of the frame that every grid lies in.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Digit;

/// A square, numbered 0 to 80 row by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Cell(u8);

impl Cell {
    /// The cell numbered `index`.
    ///
    /// # Panics
    /// If `index` is 81 or more.
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 81);
        Self(index as u8)
    }

    /// The cell at `row` and `column`, both counted from 0.
    ///
    /// # Panics
    /// If either is 9 or more.
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(column < 9);
        Self::from_index(row * 9 + column)
    }

    /// The whole frame, row by row. [`Rules::cells`](super::Rules::cells) are those in play.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The cell's number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0.
    pub const fn column(self) -> usize {
        self.index() % 9
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell.0
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        (index < 81).then_some(Self(index)).ok_or("a cell is 0 to 80")
    }
}

/// A digit in a cell: something that may be placed or ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}
