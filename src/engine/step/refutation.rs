//! The evidence of a forcing step: a supposition, followed until it breaks a rule.

use serde::{Deserialize, Serialize};

use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, House, Rules};

/// A rule of the grid. Unless it is a sum, exactly one of its candidates is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Constraint {
    /// A cell needs a digit.
    Cell(Cell),
    /// A house needs this digit.
    House(House, Digit),
    /// The sum at this place in [`Rules::sums`] needs its total.
    Sum(u16),
}

impl Constraint {
    pub(in crate::engine) const COUNT: usize = 81 + House::COUNT * 9;

    /// The place of a cell's or a house's in an array of [`Self::COUNT`].
    pub(in crate::engine) const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => 81 + house.index() * 9 + digit.index(),
            Self::Sum(number) => Self::COUNT + number as usize,
        }
    }

    /// The cells that it is about.
    pub fn cells(self, rules: &Rules) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(cell),
            Self::House(house, _) => rules.cells_of(house),
            Self::Sum(number) => rules.sums()[usize::from(number)].all_cells(),
        }
    }

    /// The constraints that `candidate` would meet: its cell's, its box's, then the rest.
    pub fn met_by(rules: &Rules, candidate: Candidate) -> impl Iterator<Item = Self> + use<> {
        let Candidate { cell, digit } = candidate;
        let houses = rules.houses_of(cell).blocks_first();
        std::iter::once(Self::Cell(cell)).chain(houses.map(move |house| Self::House(house, digit)))
    }

    /// The candidates that could meet it on an empty board.
    pub fn candidates(self, rules: &Rules) -> impl Iterator<Item = Candidate> {
        let digits = match self {
            Self::House(_, digit) => DigitSet::of(digit),
            _ => rules.digits(),
        };
        let in_cell = move |cell| digits.iter().map(move |digit| Candidate::new(cell, digit));
        self.cells(rules).iter().flat_map(in_cell)
    }
}

/// A proof that a candidate is false.
///
/// Placing a digit also rules it out of its peers; that is not listed as a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    /// The candidate that is tried.
    pub supposed: Candidate,
    /// What follows from it, in order.
    pub inferences: Vec<Inference>,
    /// The constraint that is then left with no candidate.
    pub unmet: Constraint,
}

/// One line of a [`Refutation`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Inference {
    /// The candidate is the last that can meet the constraint.
    Forced(Candidate, Constraint),
    /// A further supposition fails, so its candidate is ruled out.
    Refuted(Refutation),
}

impl Refutation {
    /// How many suppositions and forced digits it has, at every depth.
    pub fn size(&self) -> usize {
        let size = |inference: &Inference| match inference {
            Inference::Forced(..) => 1,
            Inference::Refuted(inner) => inner.size(),
        };
        1 + self.inferences.iter().map(size).sum::<usize>()
    }
}
