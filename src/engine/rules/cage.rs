//! A Killer's cages.

use serde::{Deserialize, Serialize};

use super::{Rules, combinations};
use crate::engine::{CellSet, Digit, DigitSet, Grid};

/// Cells whose digits differ, and add up to a total if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cage {
    /// Its cells. They need not touch.
    pub cells: CellSet,
    /// What their digits add up to.
    pub total: Option<u8>,
}

/// The rule that a cage's digits break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CageClash {
    /// This digit is in it twice.
    Repeat(Digit),
    /// They miss this total, or no digits in its empty cells could meet it.
    Total(u8),
}

impl Cage {
    /// Its total less the digits that `grid` has in it, which is negative if they overshoot.
    pub fn remainder(&self, grid: &Grid) -> Option<i32> {
        Some(i32::from(self.total?) - grid.total(self.cells))
    }

    /// The combinations for the whole cage that hold the digits which `grid` has in it, in
    /// dictionary order. There are none if it has no total, or if it [clashes](Self::clash).
    pub fn combinations(
        &self,
        rules: &Rules,
        grid: &Grid,
    ) -> impl Iterator<Item = DigitSet> + use<> {
        let (placed, in_play) = (self.placed(grid), rules.digits());
        let differ = placed.len() == self.cells.iter().filter_map(|cell| grid[cell]).count();
        let total = self.total.filter(|_| differ);
        let all = total.map_or(&[][..], |total| combinations(self.cells.len(), total.into()));
        all.iter().copied().filter(move |&it| placed.is_subset(it) && it.is_subset(in_play))
    }

    /// The digits that `grid` has in it.
    pub fn placed(&self, grid: &Grid) -> DigitSet {
        self.cells.iter().filter_map(|cell| grid[cell]).collect()
    }

    /// The rule that `grid` breaks in it, if any.
    pub fn clash(&self, rules: &Rules, grid: &Grid) -> Option<CageClash> {
        let mut seen = DigitSet::EMPTY;
        for digit in self.cells.iter().filter_map(|cell| grid[cell]) {
            if seen.contains(digit) {
                return Some(CageClash::Repeat(digit));
            }
            seen.insert(digit);
        }
        self.total.filter(|_| self.combinations(rules, grid).next().is_none()).map(CageClash::Total)
    }
}
