//! Sets of candidates.

use std::ops::{BitAnd, Sub};

use crate::engine::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Node, Position, Rules};

/// A set of candidates, as the cells of each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    /// The candidates that are still open.
    pub fn open(position: &Position) -> Self {
        Self(std::array::from_fn(|index| position.places(Digit::from_index(index))))
    }

    /// What cannot be true along with `node`.
    pub fn rivals(rules: &Rules, node: Node) -> Self {
        let own_cell = if node.cells.single().is_some() { node.cells } else { CellSet::EMPTY };
        let mut rivals = Self([own_cell; 9]);
        rivals.0[node.digit.index()] = rules.common_peers(node.cells);
        rivals
    }

    /// The candidates that could meet `constraint` on an empty board.
    pub fn meeting(rules: &Rules, constraint: Constraint) -> Self {
        match constraint {
            Constraint::Cell(cell) => Self([CellSet::of(cell); 9]),
            Constraint::Sum(_) => Self([constraint.cells(rules); 9]),
            Constraint::House(house, digit) => {
                let mut candidates = Self::default();
                candidates.add(digit, rules.cells_of(house));
                candidates
            }
        }
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        DigitSet::from_fn(|digit| self.places(digit).contains(cell))
    }

    /// The cells with two or more candidates.
    pub fn crowded_cells(&self) -> CellSet {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for &cells in &self.0 {
            twice |= once & cells;
            once |= cells;
        }
        twice
    }

    #[inline(always)]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.places(candidate.digit).contains(candidate.cell)
    }

    pub fn add(&mut self, digit: Digit, cells: CellSet) {
        self.0[digit.index()] |= cells;
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self.add(candidate.digit, CellSet::of(candidate.cell));
    }

    /// Adds all of `other`, and says whether any was new.
    #[inline(always)]
    pub fn absorb(&mut self, other: &Self) -> bool {
        let mut new = CellSet::EMPTY;
        for digit in 0..9 {
            new |= other.0[digit] - self.0[digit];
            self.0[digit] |= other.0[digit];
        }
        !new.is_empty()
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].remove(candidate.cell);
    }

    /// Takes out a candidate and its rivals.
    pub fn place(&mut self, rules: &Rules, Candidate { cell, digit }: Candidate) {
        let here = CellSet::of(cell);
        self.0.iter_mut().for_each(|cells| *cells -= here);
        self.0[digit.index()] -= rules.peers(cell);
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(ours, theirs)| ours.intersects(*theirs))
    }

    /// Each digit with its cells, as a sink takes them.
    pub fn by_digit(self) -> impl Iterator<Item = (Digit, CellSet)> {
        Digit::all().zip(self.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        // In the web build, `flat_map` is both larger and slower.
        let (mut digit, mut cells) = (0, self.0[0].iter());
        std::iter::from_fn(move || {
            loop {
                if let Some(cell) = cells.next() {
                    return Some(Candidate::new(cell, Digit::from_index(digit)));
                }
                digit += 1;
                cells = self.0.get(digit)?.iter();
            }
        })
    }

    fn combine(self, other: Self, operator: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(std::array::from_fn(|index| operator(self.0[index], other.0[index])))
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, CellSet::bitand)
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, CellSet::sub)
    }
}
