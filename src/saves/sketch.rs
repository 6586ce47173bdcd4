//! The rules of a puzzle that is being typed in.

use serde::{Deserialize, Serialize};

use super::check::Impossible;
use crate::engine::{Cage, Cell, CellSet, Kind, Layout, LayoutError, Rules};

/// A kind, and the cages or regions drawn so far, which need not add up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch {
    /// The kind that the player chose.
    pub kind: Kind,
    /// A Killer's cages, or a jigsaw's regions as cages with no total. No two share a cell.
    pub shapes: Vec<Cage>,
}

impl Sketch {
    /// The most cells in a shape. Only kinds with nine digits have any.
    pub const MAX_CELLS: usize = 9;

    /// Whether its kind has shapes to draw.
    pub fn has_shapes(&self) -> bool {
        matches!(self.kind, Kind::Killer | Kind::Jigsaw)
    }

    /// Whether it is classic, which a save need not say.
    pub fn is_classic(&self) -> bool {
        self.kind.is_classic()
    }

    /// The shape that `cell` lies in.
    pub fn shape_of(&self, cell: Cell) -> Option<&Cage> {
        self.shapes.iter().find(|shape| shape.cells.contains(cell))
    }

    /// The cells that are in no shape.
    pub fn free(&self) -> CellSet {
        Cell::all().filter(|&cell| self.shape_of(cell).is_none()).collect()
    }

    /// Adds `shape`, and takes its cells from any others.
    pub fn draw(&mut self, shape: Cage) {
        self.shapes.iter_mut().for_each(|other| other.cells -= shape.cells);
        self.shapes.retain(|other| !other.cells.is_empty());
        self.shapes.push(shape);
        self.shapes.sort_by_key(|shape| shape.cells.first());
    }

    /// The rules, or why there are none yet.
    pub fn rules(&self) -> Result<Rules, LayoutError> {
        if self.is_classic() { Ok(Rules::default()) } else { Rules::new(self.layout()) }
    }

    /// Rules that show it as it stands. Until a jigsaw's regions are whole, they are shown as cages
    /// on a grid with no boxes.
    pub fn shown(&self) -> Rules {
        let unfinished = || Layout { cages: self.shapes.clone(), ..Layout::with_boxes(1, 9) };
        self.rules()
            .or_else(|_| Rules::with_any_totals(self.layout()))
            .or_else(|_| Rules::with_any_totals(unfinished()))
            .expect("the shapes are apart, and none is too large")
    }

    fn layout(&self) -> Layout {
        let classic = Layout::with_boxes(3, 3);
        match self.kind {
            Kind::Classic => classic,
            Kind::Killer => Layout { cages: self.shapes.clone(), ..classic },
            Kind::Jigsaw => {
                // The last region is whatever is left.
                let last = Some(self.free()).filter(|cells| !cells.is_empty());
                let drawn = self.shapes.iter().map(|region| region.cells);
                Layout { blocks: drawn.chain(last).collect(), ..classic }
            }
            Kind::Diagonal => Layout { diagonals: [true; 2], ..classic },
            Kind::Windoku => Layout::windoku(),
            Kind::Six => Layout::with_boxes(2, 3),
            Kind::Four => Layout::with_boxes(2, 2),
        }
    }

    pub(super) fn check(&self) -> Result<(), Impossible> {
        let cages = Layout { cages: self.shapes.clone(), ..Layout::with_boxes(3, 3) };
        Rules::with_any_totals(cages).map(drop).map_err(|_| Impossible)
    }
}
