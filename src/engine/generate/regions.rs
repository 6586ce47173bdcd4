//! A jigsaw's regions, drawn at random.
//!
//! They start as the boxes, and neighbours trade cells until no trace of those is left. Each trade
//! is made on both sides of the centre, so the regions look the same upside down.

use crate::engine::{Cell, CellSet, Layout, Rng, Rules, Symmetry};

/// How many trades are made. More do not take the regions further from the boxes.
const TRADES: usize = 24;

/// The longest edge of a region, in sides of a cell. A box has 12, and a snake 20.
const LONGEST_EDGE: usize = 18;

/// Nine joined regions, none of them a rectangle. They may have no filling.
pub fn random(rng: &mut Rng) -> Layout {
    let mut regions = Regions(std::array::from_fn(|n| Rules::classic().layout().blocks[n]));
    let mut trades = 0;
    while trades < TRADES || regions.has_box() {
        if let Some(traded) = regions.after_trade(rng).filter(Regions::are_shapely) {
            (regions, trades) = (traded, trades + 1);
        }
    }
    Layout { blocks: regions.0.into(), ..Layout::default() }
}

/// Those at `n` and at `8 - n` are each other upside down.
#[derive(Clone, Copy)]
struct Regions([CellSet; 9]);

impl Regions {
    /// Has a region take a cell from a neighbour, and give it another.
    fn after_trade(mut self, rng: &mut Rng) -> Option<Self> {
        let region = self.0[rng.below(9)];
        let taken = any_of(region.neighbours(), rng)?;
        let neighbour = *self.0.iter().find(|other| other.contains(taken))?;
        let given = any_of(region & neighbour.neighbours(), rng)?;
        let opposite = |cell| Symmetry::HalfTurn.partner(9, cell);
        self.exchange(taken, given);
        self.exchange(opposite(taken)?, opposite(given)?);
        Some(self)
    }

    fn exchange(&mut self, one: Cell, other: Cell) {
        let both = CellSet::from_iter([one, other]);
        for region in self.0.iter_mut().filter(|region| (**region & both).single().is_some()) {
            *region = (*region | both) - (*region & both);
        }
    }

    fn are_shapely(&self) -> bool {
        self.0[..5].iter().all(|&region| region.is_joined() && edge(region) <= LONGEST_EDGE)
    }

    /// Only a 3x3 box has so short an edge.
    fn has_box(&self) -> bool {
        self.0.iter().any(|&region| edge(region) == 12)
    }
}

/// The length of the line round `region`.
fn edge(region: CellSet) -> usize {
    region.iter().map(|cell| 4 - (cell.neighbours() & region).len()).sum()
}

fn any_of(cells: CellSet, rng: &mut Rng) -> Option<Cell> {
    cells.iter().nth(rng.below(cells.len().max(1)))
}
