//! The puzzle that is being typed in.

use serde::{Deserialize, Serialize};

use super::check::{Check, Impossible};
use super::kinds::Merge;
use crate::engine::Grid;

/// The digits as they were typed, which need not obey the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedPuzzle {
    /// The printed digits.
    pub givens: Grid,
    /// The player's own digits, never in a given's square.
    pub own: Grid,
}

impl TypedPuzzle {
    /// Where both grids have a digit, the given is kept.
    pub fn new(givens: Grid, own: &Grid) -> Self {
        Self { givens, own: Grid::from_fn(|cell| own[cell].filter(|_| givens[cell].is_none())) }
    }

    /// Both layers together.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.givens[cell].or(self.own[cell]))
    }
}

impl Check for TypedPuzzle {
    fn check(&mut self) -> Result<usize, Impossible> {
        *self = Self::new(self.givens, &self.own);
        Ok(0)
    }
}

impl Merge for TypedPuzzle {
    fn merge(&mut self, later: &Self) {
        *self = *later;
    }

    fn restore(&mut self, exported: &Self) {
        if *self == Self::default() {
            *self = *exported;
        }
    }
}
