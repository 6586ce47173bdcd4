//! A sum as it stands in a position.

use crate::engine::techniques::{Flow, Sink};
use crate::engine::{CellSet, Digit, DigitSet, Evidence, Position, Rules, Sum, SumReason, narrow};

#[derive(Clone, Copy)]
pub struct OpenSum<'a> {
    pub rules: &'a Rules,
    pub position: &'a Position,
    pub whole: &'a Sum,
    /// Its open cells, and what they must come to.
    pub left: Sum,
    /// The candidates of `left.cells` and then of `left.less`.
    candidates: [DigitSet; 9],
    count: usize,
    /// Whether the open cells are all added and all peers, so that they hold a combination.
    pub differ: bool,
}

impl<'a> OpenSum<'a> {
    pub fn new(rules: &'a Rules, position: &'a Position, whole: &'a Sum) -> Self {
        let left = whole.remainder(position);
        let (mut candidates, mut count) = ([DigitSet::EMPTY; 9], 0);
        for cell in left.cells.iter().chain(left.less) {
            candidates[count] = position.candidates(cell);
            count += 1;
        }
        let differ = whole.is_cage() || left.less.is_empty() && rules.are_peers(left.cells);
        Self { rules, position, whole, left, candidates, count, differ }
    }

    pub fn candidates(&self) -> &[DigitSet] {
        &self.candidates[..self.count]
    }

    /// Every digit that is a candidate somewhere in it.
    pub fn digits(&self) -> DigitSet {
        self.candidates().iter().copied().collect()
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.position.places(digit) & self.left.cells
    }

    /// The combinations that fit, for open cells that [differ](Self::differ).
    pub fn fitting(&self) -> impl Iterator<Item = DigitSet> {
        narrow::fitting(self.candidates(), self.left.total)
    }

    /// Reports that its open cells hold only `digits`.
    pub fn keep(&self, digits: DigitSet, sink: &mut Sink, why: impl FnOnce() -> SumReason) -> Flow {
        let lost = self.digits() - digits;
        sink.eliminate(lost.iter().map(|digit| (digit, self.left.cells)), || self.evidence(why()))
    }

    pub fn evidence(&self, reason: SumReason) -> Evidence {
        Evidence::Sum(*self.whole, reason)
    }
}
