//! Auto: candidates that follow the digits on the board.

use super::square::AutoMarks;
use super::{Board, Colour};
use crate::engine::{Cell, CellSet, Digit, DigitSet};

impl Board {
    /// The candidates that Auto shows in `cell`; none once it is filled.
    pub fn auto_candidates(&self, cell: Cell) -> DigitSet {
        self.allowed(cell) - self[cell].auto.struck
    }

    pub(super) fn strike(&mut self, cells: CellSet, digit: Digit) {
        for cell in self.auto_places(cells, digit) {
            let marks = &mut self.square_mut(cell).auto;
            marks.struck.insert(digit);
            marks.colours[digit.index()] = None;
        }
    }

    pub(super) fn unstrike(&mut self, cells: CellSet, digit: Digit) {
        for cell in self.blanks_among(cells) {
            self.square_mut(cell).auto.struck.remove(digit);
        }
    }

    pub(super) fn paint_auto(&mut self, cells: CellSet, digit: Digit, colour: Option<Colour>) {
        for cell in self.auto_places(cells, digit) {
            self.square_mut(cell).auto.colours[digit.index()] = colour;
        }
    }

    pub(super) fn clear_auto_marks(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.square_mut(cell).auto = AutoMarks::default());
    }

    /// The squares among `cells` in which Auto shows `digit`.
    fn auto_places(&self, cells: CellSet, digit: Digit) -> CellSet {
        cells.iter().filter(|&cell| self.auto_candidates(cell).contains(digit)).collect()
    }
}
