//! Propagation under any rules, a cell and a house at a time.

use super::{Contradiction, Propagation};
use crate::engine::{Candidate, CellSet, Digit, House, Position, Rules};

pub fn propagate(
    rules: &Rules,
    position: &mut Position,
    propagation: Propagation,
    goal: CellSet,
) -> Result<(), Contradiction> {
    // Only candidates are placed below, so a clash can only be there already.
    require_none(rules.clashes(&position.grid()))?;
    while position.open().intersects(goal) {
        let before = *position;
        place_naked_singles(rules, position)?;
        if propagation != Propagation::NakedSingles {
            for digit in rules.digits() {
                for house in rules.houses() {
                    settle(rules, position, propagation, house, digit)?;
                }
            }
        }
        if *position == before {
            break;
        }
    }
    Ok(())
}

fn place_naked_singles(rules: &Rules, position: &mut Position) -> Result<(), Contradiction> {
    for cell in position.cells_with_candidates(1) {
        if let Some(digit) = position.candidates(cell).first() {
            position.place(rules, Candidate::new(cell, digit));
        }
    }
    require_none(position.places.iter().fold(position.open(), |bare, &places| bare - places))
}

/// Makes what follows from `house` needing `digit`: a hidden single, or locked candidates.
fn settle(
    rules: &Rules,
    position: &mut Position,
    propagation: Propagation,
    house: House,
    digit: Digit,
) -> Result<(), Contradiction> {
    let places = position.places[digit.index()] & rules.cells_of(house);
    match places.single() {
        Some(cell) if position.open().contains(cell) => {
            position.place(rules, Candidate::new(cell, digit));
        }
        None if places.is_empty() => return Err(Contradiction(rules.cells_of(house))),
        None if propagation != Propagation::Singles => {
            for cover in rules.shared_houses(places) {
                position.places[digit.index()] -= rules.cells_of(cover) - places;
            }
        }
        _ => {}
    }
    Ok(())
}

fn require_none(broken: CellSet) -> Result<(), Contradiction> {
    if broken.is_empty() { Ok(()) } else { Err(Contradiction(broken)) }
}
