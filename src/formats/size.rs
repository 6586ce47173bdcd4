//! Grids of each size, as other apps number their cells.

use super::Cause;
use crate::engine::{Cell, CellSet, Digit, DigitSet, Grid, Layout, LayoutError, Rules};

/// The number of digits, and of cells along a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(usize);

impl Size {
    /// The smallest grid that is read.
    pub const MIN: usize = 4;
    /// The largest.
    pub const MAX: usize = 9;

    pub(super) fn new(side: usize) -> Result<Self, Cause> {
        (Self::MIN..=Self::MAX).contains(&side).then_some(Self(side)).ok_or(Cause::Size(side))
    }

    /// The size of a grid under `rules`.
    pub fn of(rules: &Rules) -> Self {
        Self(rules.size())
    }

    /// The number of `cell`, counted from 0 row by row in a grid of this size.
    pub fn number(self, cell: Cell) -> usize {
        cell.row() * self.0 + cell.column()
    }

    /// `grid` as a character for each cell, with `.` for a blank.
    pub fn write_line(self, grid: &Grid) -> String {
        let symbol = |digit: Digit| char::from(b'0' + digit.get());
        self.cells().map(|cell| grid[cell].map_or('.', symbol)).collect()
    }

    pub(super) fn side(self) -> usize {
        self.0
    }

    /// Every cell, in reading order.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.0 * self.0).filter_map(move |number| self.cell(number))
    }

    pub(super) fn cell(self, number: usize) -> Option<Cell> {
        self.cell_at(number / self.0, number % self.0)
    }

    pub(super) fn cell_at(self, row: usize, column: usize) -> Option<Cell> {
        (row.max(column) < self.0).then(|| Cell::at(row, column))
    }

    pub(super) fn digit(self, value: usize) -> Option<Digit> {
        (1..=self.0).contains(&value).then(|| Digit::from_index(value - 1))
    }

    pub(super) fn digits(self, values: impl IntoIterator<Item = usize>) -> Option<DigitSet> {
        values.into_iter().map(|value| self.digit(value)).collect()
    }

    /// The height and width of the usual box: as near to square as can be, and never tall.
    pub(super) fn box_shape(self) -> (usize, usize) {
        let height = (1..=self.0.isqrt()).rfind(|&it| self.0.is_multiple_of(it)).unwrap_or(1);
        (height, self.0 / height)
    }

    /// The usual boxes, and no other rule.
    pub(super) fn plain_layout(self) -> Layout {
        let (height, width) = self.box_shape();
        Layout::with_boxes(height, width)
    }

    /// The regions that a label on each cell makes.
    pub(super) fn regions(
        self,
        labels: impl IntoIterator<Item = (Cell, usize)>,
    ) -> Result<Vec<CellSet>, Cause> {
        let regions = grouped(labels);
        let are_whole = regions.len() == self.0 && regions.iter().all(|(_, it)| it.len() == self.0);
        let regions = regions.into_iter().map(|(_, cells)| cells);
        are_whole.then(|| regions.collect()).ok_or(Cause::Layout(LayoutError::Blocks))
    }
}

/// Each label with the cells that have it, in order of first use.
pub(super) fn grouped<Label: PartialEq>(
    labels: impl IntoIterator<Item = (Cell, Label)>,
) -> Vec<(Label, CellSet)> {
    let mut groups: Vec<(Label, CellSet)> = Vec::new();
    for (cell, label) in labels {
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((label, CellSet::of(cell))),
        }
    }
    groups
}
