//! The evidence of a forcing step: a supposition, followed until it breaks a rule.

use serde::{Deserialize, Serialize};

use crate::engine::{Candidate, Cell, Digit, House, Rules};

/// A rule of the grid. Exactly one of its candidates is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Constraint {
    /// A cell needs a digit.
    Cell(Cell),
    /// A house needs this digit.
    House(House, Digit),
}

impl Constraint {
    pub(in crate::engine) const COUNT: usize = 81 + House::COUNT * 9;

    /// Its place in an array of [`Self::COUNT`].
    pub(in crate::engine) const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => 81 + house.index() * 9 + digit.index(),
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
        (0..rules.size()).map(move |n| match self {
            Self::Cell(cell) => Candidate::new(cell, Digit::from_index(n)),
            Self::House(house, digit) => Candidate::new(rules.members(house)[n], digit),
        })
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
