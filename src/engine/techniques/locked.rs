//! Locked candidates: a digit confined to where a box and a line cross.

use super::{CONTINUE, Flow, Sink};
use crate::engine::{Digit, Evidence, House, Position, bands};

/// A box confines the digit to one line.
pub fn pointing(position: &Position, sink: &mut Sink) -> Flow {
    locked(position, (0..9).map(House::block), sink)
}

/// A line confines the digit to one box.
pub fn claiming(position: &Position, sink: &mut Sink) -> Flow {
    locked(position, House::all().take(18), sink)
}

fn locked(
    position: &Position,
    bases: impl Iterator<Item = House> + Clone,
    sink: &mut Sink,
) -> Flow {
    let mut kept = position.boards();
    bands::lock_rows(&mut kept);
    bands::lock_columns(&mut kept);
    let loses_a_place =
        |digit: &Digit| position.places[digit.index()] != kept[digit.index()].into();
    for digit in Digit::all().filter(loses_a_place) {
        for base in bases.clone() {
            let cells = position.places(digit) & base.cells();
            let Some(first) = cells.first().filter(|_| cells.single().is_none()) else { continue };
            for cover in first.houses() {
                if cover != base && cells.is_subset(cover.cells()) {
                    let evidence = || Evidence::Locked { digit, cells, base, cover };
                    sink.eliminate([(digit, cover.cells() - cells)], evidence)?;
                }
            }
        }
    }
    CONTINUE
}
