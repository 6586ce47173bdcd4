//! The candidates that a step rests on.

use crate::engine::{Cell, CellSet, DigitSet, Evidence, Position, RectangleKind, Rules, Step};

/// The squares and digits that a step's reasoning reads.
pub(super) struct Pattern {
    cells: CellSet,
    digits: DigitSet,
}

impl Pattern {
    pub(super) fn of(rules: &Rules, step: &Step) -> Self {
        let (cells, digits) = match step.evidence {
            Evidence::NakedSingle => (CellSet::of(step.placements[0].cell), rules.digits()),
            Evidence::HiddenSingle { house } => {
                (rules.cells_of(house), DigitSet::of(step.placements[0].digit))
            }
            Evidence::Locked { digit, base, .. } => (rules.cells_of(base), DigitSet::of(digit)),
            // A hidden subset rests on the whole house, whose other squares lack its digits.
            Evidence::Subset { house, cells, digits }
                if cells.contains(step.eliminations[0].cell) =>
            {
                (rules.cells_of(house), digits)
            }
            Evidence::Subset { cells, .. } => (cells, rules.digits()),
            Evidence::Fish { digit, ref base, .. } => {
                (base.iter().flat_map(|&line| rules.cells_of(line)).collect(), DigitSet::of(digit))
            }
            Evidence::Wing { pivot, pincers: [one, other], .. } => {
                (CellSet::from_iter([pivot, one.cell, other.cell]), rules.digits())
            }
            Evidence::Colouring { digit, colours: [one, other], .. } => {
                (one | other, DigitSet::of(digit))
            }
            Evidence::Rectangle(rectangle, RectangleKind::Subset { cells, .. }) => {
                (rectangle.corners | cells, rules.digits())
            }
            Evidence::Rectangle(rectangle, _) => (rectangle.corners, rules.digits()),
            Evidence::SueDeCoq { core, arms: [line, block], .. } => {
                (core | line.cells | block.cells, rules.digits())
            }
            Evidence::Chain { ref links, .. } => (
                links.iter().flat_map(|link| link.cells()).collect(),
                links.iter().flat_map(|link| [link.from.digit, link.to.digit]).collect(),
            ),
            Evidence::Crossover { digit, diagonal, .. } => {
                (rules.cells_of(diagonal), DigitSet::of(digit))
            }
            Evidence::HiddenWindow(window, digit) => (window.cells(), DigitSet::of(digit)),
            Evidence::Leftovers { lacking, other, .. } => (lacking | other, rules.digits()),
            Evidence::Sum(sum, _) => (sum.all_cells(), rules.digits()),
            Evidence::KillerSubset { ref holders, .. } => {
                (holders.iter().copied().flatten().collect(), rules.digits())
            }
            Evidence::Bug | Evidence::Forcing(_) => (rules.cells(), rules.digits()),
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
