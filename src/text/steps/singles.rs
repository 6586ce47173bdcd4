//! Singles, told by the digits on the board that block the other choices.

use super::BeamKind::Blocks;
use super::draft::{Draft, cells_of};
use super::phrase::Mention;
use crate::engine::HouseKind::{Column, Row};
use crate::engine::{Candidate, Cell, CellSet, DigitSet, House, Position, Rules};
use crate::text::names::Joiner;

/// A house in which `cell` is the last empty square, and a box if there is one.
pub(super) fn house_lacking_only(rules: &Rules, position: &Position, cell: Cell) -> Option<House> {
    rules
        .houses_of(cell)
        .blocks_first()
        .find(|&house| (rules.cells_of(house) & position.open()).len() == 1)
}

fn last_square(rules: &Rules, position: &Position, answer: Candidate) -> Option<Vec<Draft>> {
    let house = house_lacking_only(rules, position, answer.cell)?;
    let sentence = phrase!("last-square", house = house, digit = answer.digit);
    Some(vec![Draft::new().shade(rules.cells_of(house)).say(sentence)])
}

pub(super) fn naked(rules: &Rules, position: &Position, answer: Candidate) -> Vec<Draft> {
    last_square(rules, position, answer).unwrap_or_else(|| only_digit(rules, position, answer))
}

pub(super) fn hidden(
    rules: &Rules,
    position: &Position,
    answer: Candidate,
    house: House,
) -> Vec<Draft> {
    last_square(rules, position, answer)
        .unwrap_or_else(|| only_place(rules, position, answer, house))
}

fn only_digit(
    rules: &Rules,
    position: &Position,
    Candidate { cell, digit }: Candidate,
) -> Vec<Draft> {
    let here = CellSet::of(cell);
    let digits_in = |cells| position.digits_placed_in(cells);
    let blocked = digits_in(rules.area_of(rules.houses_of(cell)));
    let houses = fewest(&Vec::from_iter(rules.houses_of(cell)), &|houses| {
        digits_in(cells_of(rules, houses)) == blocked
    });

    let mut picture = Draft::new();
    let mut unringed = blocked;
    for &house in &houses {
        let placed = |digit| position.placed(digit) & rules.cells_of(house);
        let rings: CellSet = unringed.iter().flat_map(placed).collect();
        unringed = unringed - digits_in(rings);
        picture = picture.ring(rings).beam(Blocks, house, rings | here);
    }

    let mut drafts = Vec::new();
    if !blocked.is_empty() {
        // The card has no room to name more than a row, a column and one other house.
        let named_shapes = houses.iter().filter(|it| !matches!(it.kind(), Row | Column)).count();
        drafts.push(picture.clone().say(phrase!(
            if named_shapes > 1 { "naked-seen" } else { "naked-blocked" },
            digits = Mention::Digits(Joiner::Or, blocked),
            count = blocked.len(),
            here = here,
            houses = Mention::Houses(Joiner::Or, houses),
        )));
    }
    let cage = rules.cage_of(cell).map_or(CellSet::EMPTY, |cage| cage.cells);
    let caged = digits_in(cage) - blocked;
    if !caged.is_empty() {
        let rings = caged.iter().flat_map(|digit| position.placed(digit) & cage).collect();
        picture = picture.tint(cage).ring(rings).cage_beam(Blocks, rules, cell);
        drafts.push(picture.clone().say(phrase!("naked-caged", here = here, digits = caged)));
    }
    let removed = rules.digits() - blocked - caged - DigitSet::of(digit);
    if !removed.is_empty() {
        picture = picture.show_candidates(here);
        drafts.push(picture.clone().say(phrase!("removed-earlier", digits = removed, here = here)));
    }
    drafts.push(picture.say(phrase!("naked-left")));
    drafts
}

fn only_place(rules: &Rules, position: &Position, answer: Candidate, house: House) -> Vec<Draft> {
    let (here, digit) = (CellSet::of(answer.cell), answer.digit);
    let others = (rules.cells_of(house) & position.open()) - here;
    let seen_by =
        |cells: &[Cell]| cells.iter().fold(CellSet::EMPTY, |all, &c| all | rules.peers(c)) & others;
    let mut placed = Vec::from(position.placed(digit));
    placed.retain(|&cell| rules.peers(cell).intersects(others));
    let blocked = seen_by(&placed);
    let blockers = fewest(&placed, &|cells| seen_by(cells) == blocked);
    let rings: CellSet = blockers.iter().copied().collect();

    let mut picture = Draft::new().shade(rules.cells_of(house)).ring(rings);
    let mut uncovered = blocked;
    for ring in rings {
        // In a jigsaw or across a diagonal, one digit may block along several of its houses.
        while rules.peers(ring).intersects(uncovered) {
            let blocks = |house: &House| (rules.cells_of(*house) & uncovered).len();
            match rules.houses_of(ring).iter().rev().max_by_key(blocks).filter(|it| blocks(it) > 0)
            {
                Some(through) => {
                    picture = picture.beam(Blocks, through, CellSet::of(ring) | others);
                    uncovered -= rules.cells_of(through);
                }
                None => {
                    picture = picture.cage_beam(Blocks, rules, ring);
                    uncovered -= rules.peers(ring);
                }
            }
        }
        let cage =
            rules.cage_of(ring).map(|cage| cage.cells).filter(|cage| cage.intersects(uncovered));
        picture = picture.tint(cage.unwrap_or_default());
    }

    let mut drafts = Vec::new();
    let removed = others - blocked;
    if !rings.is_empty() {
        let count = rings.len();
        let named = Mention::Named(Joiner::And, rings);
        let blockers = Mention::drawn(
            phrase!("blockers-ringed", digit = digit, count = count),
            phrase!("blockers-named", digit = digit, count = count, cells = named),
        );
        let sentence = phrase!(
            if removed.is_empty() { "hidden-blocked" } else { "hidden-partly-blocked" },
            blockers = blockers,
            count = count,
            house = house,
        );
        let spared = if removed.is_empty() { here } else { CellSet::EMPTY };
        drafts.push(picture.clone().outline(spared).say(sentence));
    }
    if !removed.is_empty() {
        picture = picture.show_candidates(removed);
        drafts.push(picture.clone().say(phrase!(
            "removed-earlier",
            digits = digit,
            here = removed
        )));
    }
    drafts.push(picture.say(phrase!("hidden-left", digit = digit, house = house)));
    drafts
}

/// A smallest choice of `items` that is enough. There are at most eight items.
fn fewest<T: Copy>(items: &[T], is_enough: &dyn Fn(&[T]) -> bool) -> Vec<T> {
    let (mut best, mut choice) = (items.to_vec(), Vec::new());
    for bits in 0_usize..1 << items.len() {
        choice.clear();
        choice.extend((0..items.len()).filter(|n| bits >> n & 1 == 1).map(|n| items[n]));
        if choice.len() < best.len() && is_enough(&choice) {
            best.clone_from(&choice);
        }
    }
    best
}
