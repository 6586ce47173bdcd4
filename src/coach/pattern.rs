//! The candidates that a step rests on.

use crate::engine::{Cell, CellSet, DigitSet, Escape, Evidence, Position, Step};

/// The squares and digits that a step's reasoning reads.
pub(super) struct Pattern {
    cells: CellSet,
    digits: DigitSet,
}

impl Pattern {
    pub(super) fn of(step: &Step) -> Self {
        let (cells, digits) = match step.evidence {
            Evidence::NakedSingle => (CellSet::of(step.placements[0].cell), DigitSet::ALL),
            Evidence::HiddenSingle { house } => {
                (house.cells(), DigitSet::of(step.placements[0].digit))
            }
            Evidence::Locked { digit, base, .. } => (base.cells(), DigitSet::of(digit)),
            // A hidden subset rests on the whole house, whose other squares lack its digits.
            Evidence::Subset { house, cells, digits }
                if cells.contains(step.eliminations[0].cell) =>
            {
                (house.cells(), digits)
            }
            Evidence::Subset { cells, .. } => (cells, DigitSet::ALL),
            Evidence::Fish { digit, ref base, .. } => {
                (base.iter().flat_map(|line| line.cells()).collect(), DigitSet::of(digit))
            }
            Evidence::Wing { pivot, pincers: [one, other], .. } => {
                (CellSet::from_iter([pivot, one.cell, other.cell]), DigitSet::ALL)
            }
            Evidence::Colouring { digit, colours: [one, other], .. } => {
                (one | other, DigitSet::of(digit))
            }
            Evidence::Rectangle(rectangle, Escape::Subset { cells, .. }) => {
                (rectangle.corners | cells, DigitSet::ALL)
            }
            Evidence::Rectangle(rectangle, _) => (rectangle.corners, DigitSet::ALL),
            Evidence::SueDeCoq { core, arms: [line, block], .. } => {
                (core | line.cells | block.cells, DigitSet::ALL)
            }
            Evidence::Chain { ref links, .. } => (
                links.iter().flat_map(|link| link.cells()).collect(),
                links.iter().flat_map(|link| [link.from.digit, link.to.digit]).collect(),
            ),
            Evidence::Bug | Evidence::Forcing(_) => (CellSet::ALL, DigitSet::ALL),
        };
        Self { cells, digits }
    }

    /// How many of `position`'s candidates it reads.
    pub(super) fn candidates_in(&self, position: &Position) -> usize {
        self.cells.iter().map(|cell| (position.candidates(cell) & self.digits).len()).sum()
    }

    /// Whether `candidates` has the same in the pattern's squares and digits as `position` does.
    pub(super) fn reads_alike(
        &self,
        position: &Position,
        candidates: impl Fn(Cell) -> DigitSet,
    ) -> bool {
        let mut cells = self.cells.iter();
        cells.all(|cell| position.candidates(cell) & self.digits == candidates(cell) & self.digits)
    }
}
