//! Wings, told a case at a time.

use super::draft::{AT_LEAST_ONE, Draft, FITS, IS, IS_NOT, SUPPOSED};
use super::endings::seen_by_all;
use super::phrase::Mention;
use crate::engine::{Candidate, Cell, CellSet, Digit, Position, Rules, Step};

pub(super) fn drafts(
    rules: &Rules,
    position: &Position,
    step: &Step,
    pivot: Cell,
    pincers: [Candidate; 2],
    digit: Digit,
) -> Vec<Draft> {
    let cells = CellSet::from_iter([pivot, pincers[0].cell, pincers[1].cell]);
    let wing = Draft::new().study(cells);
    let options = position.candidates(pivot);
    let start = wing.clone().mark_digits(FITS, CellSet::of(pivot), options);
    let mut drafts = vec![start.say(phrase!("wing-pivot", digits = options, here = pivot))];

    for lost in pincers {
        let (supposed, forced) =
            (Candidate::new(pivot, lost.digit), Candidate::new(lost.cell, digit));
        let case = wing.clone().mark_each(SUPPOSED, &[supposed]).mark_each(IS_NOT, &[lost]);
        drafts.push(case.mark_each(IS, &[forced]).weak_link(supposed, lost).say(phrase!(
            "wing-case",
            supposed = lost.digit,
            here = lost.cell,
            digit = digit,
        )));
    }
    if options.contains(digit) {
        let case = wing.clone().mark(SUPPOSED, CellSet::of(pivot), digit);
        drafts.push(case.say(phrase!("wing-pivot-itself", here = pivot, digit = digit)));
    }

    let holders = cells & position.places(digit);
    let picture = Draft::new().mark(AT_LEAST_ONE, holders, digit);
    let sentence = phrase!("wing-every-case", digit = digit, here = Mention::OneOf(holders));
    drafts
        .extend([picture.clone().say(sentence), seen_by_all(rules, picture, step, holders, digit)]);
    drafts
}
