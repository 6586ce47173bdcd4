//! Naked and hidden singles.

use super::{CONTINUE, Flow, Sink};
use crate::engine::{Candidate, CellSet, Digit, Evidence, House, HouseKind, Position, bands};

pub fn naked(position: &Position, sink: &mut Sink) -> Flow {
    for cell in position.cells_with_candidates(1) {
        for digit in position.candidates(cell) {
            sink.place(Candidate::new(cell, digit), || Evidence::NakedSingle)?;
        }
    }
    CONTINUE
}

/// Boxes come first, since that is where people look.
pub fn hidden(position: &Position, sink: &mut Sink) -> Flow {
    let singles = position
        .places
        .map(|places| CellSet::from(bands::alone_in_a_house(places.into())) & position.open());
    let anywhere = singles.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
    for kind in [HouseKind::Block, HouseKind::Row, HouseKind::Column] {
        let houses = (0..9).map(|number| House::new(kind, number));
        for house in houses.filter(|house| house.cells().intersects(anywhere)) {
            for digit in
                Digit::all().filter(|digit| singles[digit.index()].intersects(house.cells()))
            {
                if let Some(cell) = (position.places(digit) & house.cells()).single() {
                    sink.place(Candidate::new(cell, digit), || Evidence::HiddenSingle { house })?;
                }
            }
        }
    }
    CONTINUE
}
