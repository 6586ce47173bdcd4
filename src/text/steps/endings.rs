//! Last drafts that several families share.

use super::BeamKind::Removes;
use super::draft::Draft;
use super::phrase::{Mention, cells_with};
use crate::engine::{CellSet, Digit, DigitSet, House, Rules, Step};
use crate::text::names::Joiner;

/// One of `cells` is `digit`, so no square that sees them all can be.
pub(super) fn seen_by_all(
    rules: &Rules,
    picture: Draft,
    step: &Step,
    cells: CellSet,
    digit: Digit,
) -> Draft {
    picture
        .outline(cells)
        .lines_of_sight(rules, cells, cells_with(&step.eliminations, digit))
        .say(phrase!("sees-all", count = cells.len(), digits = digit))
}

/// Some squares of `house` use up `digits`, so its other squares cannot have them.
pub(super) fn used_up(rules: &Rules, picture: Draft, house: House, digits: DigitSet) -> Draft {
    let digits = Mention::Digits(Joiner::Or, digits);
    picture.beam(Removes, house, rules.cells_of(house)).say(phrase!(
        "used-up",
        house = house,
        digits = digits
    ))
}
