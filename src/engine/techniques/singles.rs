//! Naked and hidden singles.

use super::{CONTINUE, Flow, Sink};
use crate::engine::{Candidate, CellSet, Digit, Evidence, Position, Rules, bands};

pub fn naked(_: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    for cell in position.cells_with_candidates(1) {
        for digit in position.candidates(cell) {
            sink.place(Candidate::new(cell, digit), || Evidence::NakedSingle)?;
        }
    }
    CONTINUE
}

/// Boxes come first, since that is where people look.
pub fn hidden(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    // For each digit, the places that are worth a look.
    let mut suspects = position.places;
    if rules.has_vector_path() {
        suspects = suspects.map(|places| bands::alone_in_a_house(places.into()).into());
    }
    let anywhere =
        suspects.iter().fold(CellSet::EMPTY, |all, &cells| all | cells) & position.open();
    if anywhere.is_empty() {
        return CONTINUE;
    }
    for house in rules.houses().blocks_first() {
        let cells = rules.cells_of(house) & position.open();
        if !cells.intersects(anywhere) {
            continue;
        }
        for digit in Digit::all().filter(|digit| suspects[digit.index()].intersects(cells)) {
            if let Some(cell) = (position.places(digit) & cells).single() {
                sink.place(Candidate::new(cell, digit), || Evidence::HiddenSingle { house })?;
            }
        }
    }
    CONTINUE
}
