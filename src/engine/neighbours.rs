//! Which cells lie side by side, for regions and cages that must be in one piece.

use super::{Cell, CellSet};

static NEIGHBOURS: [CellSet; 81] = {
    let mut sets = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        if index % 9 > 0 {
            sets[index].insert(Cell::from_index(index - 1));
            sets[index - 1].insert(Cell::from_index(index));
        }
        if index >= 9 {
            sets[index].insert(Cell::from_index(index - 9));
            sets[index - 9].insert(Cell::from_index(index));
        }
        index += 1;
    }
    sets
};

impl Cell {
    /// The cells of the frame that share a side with it.
    pub fn neighbours(self) -> CellSet {
        NEIGHBOURS[self.index()]
    }
}

impl CellSet {
    /// The other cells of the frame that share a side with one of these.
    pub fn neighbours(self) -> Self {
        self.iter().fold(Self::EMPTY, |all, cell| all | cell.neighbours()) - self
    }

    /// Whether they make one piece, joined by their sides.
    pub fn is_joined(self) -> bool {
        let (mut unreached, mut edge) = (self, Self::from_iter(self.first()));
        while !edge.is_empty() {
            unreached -= edge;
            edge = edge.neighbours() & unreached;
        }
        unreached.is_empty()
    }
}
