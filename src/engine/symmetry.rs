//! Patterns that the givens of a puzzle may be asked to make.

use super::{Cell, CellSet, Rules};

/// Which cells must be given together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Any cell may be given by itself.
    None,
    /// The same cells are given when the board is turned upside down.
    HalfTurn,
}

impl Symmetry {
    /// The other cell that is given whenever `cell` is, in a grid of `size`. The centre has none.
    pub(super) fn partner(self, size: usize, cell: Cell) -> Option<Cell> {
        let opposite = || Cell::at(size - 1 - cell.row(), size - 1 - cell.column());
        (self == Self::HalfTurn).then(opposite).filter(|&opposite| opposite != cell)
    }

    /// Every cell but the later of each two partners.
    pub(super) fn independent_cells(self, rules: &Rules) -> CellSet {
        match self {
            Self::None => rules.cells(),
            Self::HalfTurn => rules.cells().iter().take(rules.cells().len().div_ceil(2)).collect(),
        }
    }

    /// Whether `cells`, of a 9x9 grid, have this symmetry.
    pub(super) fn holds_for(self, cells: CellSet) -> bool {
        cells.iter().filter_map(|cell| self.partner(9, cell)).all(|it| cells.contains(it))
    }
}
