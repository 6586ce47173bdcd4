//! Naked and hidden pairs, triples and quads.

use super::combinations::{Choice, combinations, confined, more_than, ones, row_bits};
use super::{CONTINUE, Flow, Sink};
use crate::engine::bands::{self, Bands, row_marks};
use crate::engine::{Cell, CellSet, Digit, DigitSet, Evidence, House, HouseKind, Position, Rules};

/// `SIZE` cells of a house hold only `SIZE` digits, which its other cells lose.
pub fn naked<const SIZE: u32>(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let promising = |&Choice { inside, outside, .. }: &Choice| {
        more_than(SIZE - 1, inside & !outside) & row_marks(inside & outside)
    };
    for kind in rules.houses().kinds() {
        combinations(
            &places_by_house(rules, position, kind),
            SIZE,
            promising,
            &mut |choice, number| {
                let house = House::new(kind, number);
                let cells = cells_of(rules, house, choice.inside & !choice.outside);
                let digits = digits_of(choice);
                // A single, or a digit that the cells lack, would make this a smaller subset.
                let single = cells.intersects(position.cells_with_candidates(1));
                if single || digits.iter().any(|digit| !position.places(digit).intersects(cells)) {
                    return CONTINUE;
                }
                let ruled_out = digits.iter().map(|digit| (digit, rules.cells_of(house) - cells));
                sink.eliminate(ruled_out, || Evidence::Subset { house, cells, digits })
            },
        )?;
    }
    CONTINUE
}

/// `SIZE` digits have only `SIZE` cells in a house, which lose their other digits.
pub fn hidden<const SIZE: u32>(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    for kind in rules.houses().kinds() {
        confined(&places_by_house(rules, position, kind), SIZE, SIZE, &mut |choice, number| {
            let house = House::new(kind, number);
            let (cells, digits) = (cells_of(rules, house, choice.inside), digits_of(choice));
            let ruled_out = (rules.digits() - digits).iter().map(|digit| (digit, cells));
            sink.eliminate(ruled_out, || Evidence::Subset { house, cells, digits })
        })?;
    }
    CONTINUE
}

/// For each digit, its open places, drawn with each house of this kind as a row.
pub fn places_by_house(rules: &Rules, position: &Position, kind: HouseKind) -> [Bands; 9] {
    let places = std::array::from_fn(|index| position.places(Digit::from_index(index)).into());
    match kind {
        HouseKind::Row => places,
        HouseKind::Column => places.map(bands::columns_as_rows),
        HouseKind::Block if rules.has_vector_path() => places.map(bands::blocks_as_rows),
        _ => places.map(|places| houses_as_rows(rules, kind, places.into()).into()),
    }
}

fn houses_as_rows(rules: &Rules, kind: HouseKind, cells: CellSet) -> CellSet {
    let mut redrawn = CellSet::EMPTY;
    for house in rules.houses().of_kind(kind) {
        for (column, &cell) in rules.members(house).iter().enumerate() {
            if cells.contains(cell) {
                redrawn.insert(Cell::at(house.number(), column));
            }
        }
    }
    redrawn
}

/// Every non-empty subset of the open cells in `cells`, with all its candidates.
pub fn subsets_of(position: &Position, cells: CellSet) -> Vec<(CellSet, DigitSet)> {
    let cells = cells & position.open();
    let mut subsets = Vec::with_capacity(1 << cells.len());
    for cell in cells {
        let (cell, held) = (CellSet::of(cell), position.candidates(cell));
        let earlier = subsets.len();
        subsets.push((cell, held));
        for index in 0..earlier {
            let (cells, digits) = subsets[index];
            subsets.push((cells | cell, digits | held));
        }
    }
    subsets
}

fn cells_of(rules: &Rules, house: House, by_house: Bands) -> CellSet {
    ones(row_bits(by_house, house.number())).map(|n| rules.members(house)[n]).collect()
}

fn digits_of(choice: &Choice) -> DigitSet {
    ones(choice.chosen).map(Digit::from_index).collect()
}
