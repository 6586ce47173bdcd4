//! The puzzle that is being typed in.

use crate::engine::{Grid, Rules};

/// The digits as they were typed, which need not obey the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// Whether it has no digit.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether every square has a digit, and none clash.
    pub fn is_solved(&self) -> bool {
        let grid = self.grid();
        Rules::classic().is_solution(&grid)
    }

    /// Both layers together.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.givens[cell].or(self.own[cell]))
    }
}
