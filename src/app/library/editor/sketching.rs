//! Drawing the cages or regions of a puzzle being typed in, and giving the cages their totals.

use crate::app::board::Selection;
use crate::engine::{Cage, CellSet, Kind};
use crate::saves::Sketch;

/// No cage adds up to more.
const MAX_TOTAL: u8 = 45;

/// The shapes so far, and all else that Undo brings back of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketching {
    /// The kind and its shapes.
    pub sketch: Sketch,
    /// Whether the board and the keys draw shapes, rather than write digits.
    pub is_on: bool,
    /// The squares that a finger or the arrow keys have picked.
    pub selection: Selection,
    /// The shape in which the selection began, which it will extend.
    pub(super) extended: Option<Cage>,
    /// Whether a figure has just been typed, and another could follow it.
    pub awaits_figure: bool,
}

/// A shape would have more squares than there are digits.
pub(super) struct TooLarge;

impl Sketching {
    /// It starts with the shapes, unless they are all there.
    pub(super) fn new(sketch: Sketch) -> Self {
        let mut sketching = Self { sketch, ..Self::default() };
        sketching.is_on = sketching.sketch.has_shapes() && !sketching.is_done();
        sketching
    }

    /// Whether every square is in a whole region, or in a cage with a total that fits.
    pub fn is_done(&self) -> bool {
        let has_all_cages = || self.sketch.free().is_empty() && self.without_total().is_none();
        self.sketch.rules().is_ok() && (self.sketch.kind != Kind::Killer || has_all_cages())
    }

    /// The shape under the cursor.
    pub fn current(&self) -> Option<&Cage> {
        self.sketch.shape_of(self.selection.cursor?)
    }

    /// A cage that has yet to be given its total: the current one, if that is so.
    pub fn without_total(&self) -> Option<&Cage> {
        let mut shapes = self.current().into_iter().chain(&self.sketch.shapes);
        shapes.find(|cage| cage.total.is_none()).filter(|_| self.sketch.kind == Kind::Killer)
    }

    pub(super) fn select(&mut self, selection: Selection) {
        (self.selection, self.awaits_figure) = (selection, false);
        if selection.cells.len() <= 1 {
            self.extended = self.current().copied();
        }
    }

    /// Makes one shape of the selection, together with the shape that it began in.
    pub(super) fn join(&mut self) -> Result<(), TooLarge> {
        let Some(cursor) = self.selection.cursor else { return Ok(()) };
        let base = self.extended.unwrap_or(Cage { cells: CellSet::EMPTY, total: None });
        let cells = base.cells | self.selection.cells;
        let fits = cells.len() <= Sketch::MAX_CELLS;
        if fits {
            self.sketch.draw(Cage { cells, ..base });
        }
        self.select(Selection::of(cursor));
        if fits { Ok(()) } else { Err(TooLarge) }
    }

    /// Types a figure of the current cage's total. The first replaces any total that it had.
    pub(super) fn type_figure(&mut self, figure: u8) -> Result<(), TooLarge> {
        let tens = self.current().and_then(|cage| cage.total).filter(|_| self.awaits_figure);
        let total = tens.map(|tens| tens * 10 + figure).filter(|&total| total <= MAX_TOTAL);
        let total = total.unwrap_or(figure);
        if self.sketch.kind == Kind::Killer && total > 0 {
            self.join()?;
            self.set_total(Some(total));
            self.awaits_figure = total <= MAX_TOTAL / 10;
        }
        Ok(())
    }

    /// Clears the current cage's total or, if it has none, erases it.
    pub(super) fn backspace(&mut self) {
        match self.current().and_then(|cage| cage.total) {
            Some(_) => self.set_total(None),
            None => self.erase(),
        }
    }

    /// Erases every shape that has a selected square.
    pub(super) fn erase(&mut self) {
        let selected = self.selection.cells;
        self.sketch.shapes.retain(|shape| !shape.cells.intersects(selected));
        self.extended = None;
    }

    fn set_total(&mut self, total: Option<u8>) {
        if let Some(&cage) = self.current() {
            self.sketch.draw(Cage { total, ..cage });
            self.select(self.selection);
        }
    }
}
