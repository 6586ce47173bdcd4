//! Patterns that the givens of a classic puzzle may be asked to make.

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
    /// The other cell that is given whenever `cell` is. The centre has none.
    pub(super) fn partner(self, cell: Cell) -> Option<Cell> {
        (self == Self::HalfTurn && cell.index() != 40).then(|| Cell::from_index(80 - cell.index()))
    }

    /// Every cell but the later of each two partners.
    pub(super) fn independent_cells(self) -> CellSet {
        match self {
            Self::None => Rules::classic().cells(),
            Self::HalfTurn => Cell::all().take(41).collect(),
        }
    }

    /// Whether `cells` have this symmetry.
    pub(super) fn holds_for(self, cells: CellSet) -> bool {
        cells.iter().filter_map(|cell| self.partner(cell)).all(|partner| cells.contains(partner))
    }
}
