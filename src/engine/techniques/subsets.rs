//! Naked and hidden pairs, triples and quads.

use super::combinations::{Choice, combinations, confined, more_than, ones, row_bits};
use super::{CONTINUE, Flow, Sink};
use crate::engine::bands::{self, Bands, row_marks};
use crate::engine::{CellSet, Digit, DigitSet, Evidence, House, HouseKind, Position};

/// `SIZE` cells of a house hold only `SIZE` digits, which its other cells lose.
pub fn naked<const SIZE: u32>(position: &Position, sink: &mut Sink) -> Flow {
    let promising = |&Choice { inside, outside, .. }: &Choice| {
        more_than(SIZE - 1, inside & !outside) & row_marks(inside & outside)
    };
    for kind in HouseKind::ALL {
        combinations(&places_by_house(position, kind), SIZE, promising, &mut |choice, number| {
            let house = House::new(kind, number);
            let cells = cells_of(house, choice.inside & !choice.outside);
            let digits = digits_of(choice);
            // A single, or a digit that the cells lack, would make this a smaller subset.
            let single = cells.intersects(position.cells_with_candidates(1));
            if single || digits.iter().any(|digit| !position.places(digit).intersects(cells)) {
                return CONTINUE;
            }
            let ruled_out = digits.iter().map(|digit| (digit, house.cells() - cells));
            sink.eliminate(ruled_out, || Evidence::Subset { house, cells, digits })
        })?;
    }
    CONTINUE
}

/// `SIZE` digits have only `SIZE` cells in a house, which lose their other digits.
pub fn hidden<const SIZE: u32>(position: &Position, sink: &mut Sink) -> Flow {
    for kind in HouseKind::ALL {
        confined(&places_by_house(position, kind), SIZE, SIZE, &mut |choice, number| {
            let house = House::new(kind, number);
            let (cells, digits) = (cells_of(house, choice.inside), digits_of(choice));
            let ruled_out = (!digits).iter().map(|digit| (digit, cells));
            sink.eliminate(ruled_out, || Evidence::Subset { house, cells, digits })
        })?;
    }
    CONTINUE
}

/// For each digit, its open places, drawn with each house of this kind as a row.
pub fn places_by_house(position: &Position, kind: HouseKind) -> [Bands; 9] {
    let places = std::array::from_fn(|index| position.places(Digit::from_index(index)).into());
    match kind {
        HouseKind::Row => places,
        HouseKind::Column => places.map(bands::columns_as_rows),
        HouseKind::Block => places.map(bands::blocks_as_rows),
    }
}

fn cells_of(house: House, by_house: Bands) -> CellSet {
    ones(row_bits(by_house, house.number())).map(|n| house.cell(n)).collect()
}

fn digits_of(choice: &Choice) -> DigitSet {
    ones(choice.chosen).map(Digit::from_index).collect()
}
