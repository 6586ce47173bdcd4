//! The parts of an alternating inference chain.

use serde::{Deserialize, Serialize};

use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// The claim that a digit is in one of some cells, which all share a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// One cell, or a group.
    pub cells: CellSet,
}

impl Node {
    /// The candidates that would each make it true.
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(move |cell| Candidate::new(cell, self.digit))
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::of(cell) }
    }
}

/// If `from` is false, then `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StrongLink {
    /// What is supposed false.
    pub from: Node,
    /// What follows.
    pub to: Node,
    /// Why.
    pub reason: LinkReason,
}

/// What makes a link strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LinkReason {
    /// The cell has no third candidate.
    Cell(Cell),
    /// The digit has no other place in the house.
    House(House),
    /// An almost locked set: cells of one house, with one more digit than there are cells.
    Set {
        /// The cells.
        cells: CellSet,
        /// All their candidates.
        digits: DigitSet,
    },
}

impl StrongLink {
    /// The cells that it rests on.
    pub fn cells(self) -> CellSet {
        match self.reason {
            LinkReason::Set { cells, .. } => cells,
            _ => self.from.cells | self.to.cells,
        }
    }
}

/// What a chain's two ends prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// At least one of them is true.
    Either,
    /// They exclude each other, closing a loop in which every link has exactly one true side.
    Loop,
    /// They are cells with the same two candidates, and they take one each.
    Pair,
}
