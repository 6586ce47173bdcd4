//! Propagation under any rules, a cell and a house at a time.

use super::{Contradiction, Propagation};
use crate::engine::{Candidate, CellSet, Digit, Position, Rules};

pub fn propagate(
    rules: &Rules,
    position: &mut Position,
    propagation: Propagation,
    goal: CellSet,
) -> Result<(), Contradiction> {
    // For each digit, its places when its houses last had nothing to give.
    let mut settled = [CellSet::EMPTY; 9];
    let mut digits = rules.digits().iter().cycle();
    while position.open().intersects(goal) {
        if place_naked_singles(rules, position)? {
            continue;
        }
        if propagation == Propagation::NakedSingles {
            break;
        }
        let has_changed = |digit: &Digit| position.places[digit.index()] != settled[digit.index()];
        let Some(digit) = digits.by_ref().take(rules.size()).find(has_changed) else { break };
        settled[digit.index()] = position.places[digit.index()];
        settle(rules, position, propagation, digit)?;
    }
    Ok(())
}

/// Says whether there were any.
fn place_naked_singles(rules: &Rules, position: &mut Position) -> Result<bool, Contradiction> {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for places in position.places {
        twice |= once & places;
        once |= places;
    }
    require_none(position.open() - once)?;
    let singles = position.open() - twice;
    if singles.is_empty() {
        return Ok(false);
    }
    for places in &mut position.places {
        let placed = *places & singles;
        let seen = rules.any_peers(placed);
        require_none(seen & placed)?;
        *places -= seen;
    }
    position.open -= singles;
    Ok(true)
}

/// Makes what follows from each house needing `digit`: hidden singles, and locked candidates.
fn settle(
    rules: &Rules,
    position: &mut Position,
    propagation: Propagation,
    digit: Digit,
) -> Result<(), Contradiction> {
    let placed = position.placed(digit).iter();
    for house in placed.fold(rules.houses(), |lacking, cell| lacking - rules.houses_of(cell)) {
        let places = position.places[digit.index()] & rules.cells_of(house);
        let first = places.first().ok_or(Contradiction(rules.cells_of(house)))?;
        if !places.has_several() {
            position.place(rules, Candidate::new(first, digit));
        } else if propagation != Propagation::Singles {
            for cover in rules.houses_of(first) & rules.crossing(house) {
                if places.is_subset(rules.cells_of(cover)) {
                    position.places[digit.index()] -= rules.cells_of(cover) - places;
                }
            }
        }
    }
    Ok(())
}

fn require_none(broken: CellSet) -> Result<(), Contradiction> {
    if broken.is_empty() { Ok(()) } else { Err(Contradiction(broken)) }
}
