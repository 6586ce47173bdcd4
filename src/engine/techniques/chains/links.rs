//! The strong links of a position, by kind.

use crate::engine::techniques::order::cheapest_first;
use crate::engine::techniques::subsets::subsets_of;
use crate::engine::{
    CellSet, Digit, DigitSet, House, HouseKind, LinkReason, Node, Position, Rules,
};

/// Lists one kind of link.
pub type LinkSource = fn(&Rules, &Position, AddLinks);

/// Takes some nodes of which at most one is false, so that any two are linked, and the reason.
type AddLinks<'a> = &'a mut dyn FnMut(&[Node], LinkReason);

/// Between the two candidates of a cell.
pub fn in_cells(_: &Rules, position: &Position, add: AddLinks) {
    for cell in position.cells_with_candidates(2) {
        between_digits(
            position,
            (CellSet::of(cell), position.candidates(cell)),
            LinkReason::Cell(cell),
            add,
        );
    }
}

/// Between the two places of a digit in a house.
pub fn in_houses(rules: &Rules, position: &Position, add: AddLinks) {
    for digit in Digit::all() {
        for house in rules.houses() {
            let places = position.places(digit) & rules.cells_of(house);
            if let Some(first) = places.first().filter(|_| places.len() == 2) {
                add(&split(digit, places, CellSet::of(first)), LinkReason::House(house));
            }
        }
    }
}

/// Between two parts of a digit's places in a house, each where a line crosses a box.
pub fn between_groups(rules: &Rules, position: &Position, add: AddLinks) {
    rules.houses().iter().for_each(|house| between_groups_in(rules, house, position, add));
}

pub fn between_groups_in_boxes(rules: &Rules, position: &Position, add: AddLinks) {
    for block in rules.houses().of_kind(HouseKind::Block) {
        between_groups_in(rules, block, position, add);
    }
}

fn between_groups_in(rules: &Rules, house: House, position: &Position, add: AddLinks) {
    let crossings: Vec<CellSet> =
        rules.crossing(house).iter().map(|other| rules.cells_of(other)).collect();
    for digit in Digit::all() {
        let places = position.places(digit) & rules.cells_of(house);
        if places.len() < 3 {
            continue;
        }
        for &part in &crossings {
            let rest = places - part;
            let is_gathered = || crossings.iter().any(|&other| rest.is_subset(other));
            if rest != places && !rest.is_empty() && is_gathered() {
                add(&split(digit, places, places & part), LinkReason::House(house));
            }
        }
    }
}

/// Between any two digits of an almost locked set, the smallest sets first.
pub fn in_sets(rules: &Rules, position: &Position, add: AddLinks) {
    let mut sets = Vec::new();
    for house in rules.houses() {
        for (cells, digits) in subsets_of(position, rules.cells_of(house)) {
            let is_new = || rules.shared_houses(cells).first() == Some(house);
            if digits.len() == cells.len() + 1 && cells.len() > 1 && is_new() {
                sets.push((cells, digits));
            }
        }
    }
    for (cells, digits) in cheapest_first(sets, |(cells, _)| cells.len()) {
        between_digits(position, (cells, digits), LinkReason::Set { cells, digits }, add);
    }
}

fn split(digit: Digit, places: CellSet, part: CellSet) -> [Node; 2] {
    [Node { digit, cells: part }, Node { digit, cells: places - part }]
}

fn between_digits(
    position: &Position,
    (cells, digits): (CellSet, DigitSet),
    reason: LinkReason,
    add: AddLinks,
) {
    let mut nodes = [Node { digit: Digit::from_index(0), cells }; 9];
    for (node, digit) in nodes.iter_mut().zip(digits) {
        *node = Node { digit, cells: position.places(digit) & cells };
    }
    add(&nodes[..digits.len()], reason);
}
