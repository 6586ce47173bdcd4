//! Patterns that count squares against digits: locked candidates, subsets and Sue de Coq.

use super::BeamKind::Removes;
use super::Role;
use super::draft::{Draft, FITS, Label, cells_of};
use super::endings::used_up;
use crate::engine::{Arm, CellSet, Digit, DigitSet, Evidence, House, Rules, Step};

const IN_LINE: Label = Label(Role::Pattern, phrase!("legend-in-line"));
const IN_BOX: Label = Label(Role::Other, phrase!("legend-in-box"));

/// A naked subset clears the rest of its house, and a hidden one its own squares.
pub(super) fn is_naked(step: &Step) -> bool {
    match step.evidence {
        Evidence::Subset { cells, .. } => !cells.contains(step.eliminations[0].cell),
        _ => false,
    }
}

pub(super) fn locked(
    rules: &Rules,
    digit: Digit,
    cells: CellSet,
    base: House,
    cover: House,
) -> Vec<Draft> {
    let picture = Draft::new().study(rules.cells_of(base)).mark(FITS, cells, digit).outline(cells);
    vec![
        picture.clone().say(phrase!("fits-only", houses = base, digit = digit, here = cells)),
        picture.clone().beam(Removes, cover, rules.cells_of(cover)).say(phrase!(
            "locked-within",
            count = cells.len(),
            cover = cover,
            digit = digit,
        )),
        used_up(rules, picture, cover, DigitSet::of(digit)),
    ]
}

pub(super) fn naked(rules: &Rules, house: House, cells: CellSet, digits: DigitSet) -> Vec<Draft> {
    let picture =
        Draft::new().shade(rules.cells_of(house)).mark_digits(FITS, cells, digits).outline(cells);
    vec![
        picture.clone().say(phrase!("naked-subset", house = house, digits = digits, here = cells)),
        picture.clone().say(phrase!("naked-subset-fills", count = cells.len(), digits = digits)),
        used_up(rules, picture, house, digits),
    ]
}

pub(super) fn hidden(rules: &Rules, house: House, cells: CellSet, digits: DigitSet) -> Vec<Draft> {
    let picture =
        Draft::new().study(rules.cells_of(house)).mark_digits(FITS, cells, digits).outline(cells);
    vec![
        picture.clone().say(phrase!("hidden-subset", house = house, digits = digits, here = cells)),
        picture.clone().say(phrase!("hidden-subset-fills", count = cells.len())),
        picture.say(phrase!("hidden-subset-full")),
    ]
}

pub(super) fn sue_de_coq(
    rules: &Rules,
    core: CellSet,
    spare: DigitSet,
    [line, block]: [Arm; 2],
) -> Vec<Draft> {
    let cells = core | line.cells | block.cells;
    let count = cells.len();
    let both =
        Draft::new().shade(cells_of(rules, &[line.house, block.house])).show_candidates(cells);
    let sentence = phrase!("sue-de-coq", line = line.house, block = block.house, here = cells);
    let mut drafts = vec![both.clone().say(sentence)];

    let mut picture = both;
    for (arm, label) in [(line, IN_LINE), (block, IN_BOX)] {
        let here = core | arm.cells;
        picture = picture.mark_digits(label.clone(), here, arm.digits);
        let alone =
            Draft::new().shade(rules.cells_of(arm.house)).mark_digits(label, here, arm.digits);
        drafts.push(alone.say(phrase!(
            "sue-de-coq-arm",
            house = arm.house,
            here = here,
            digits = arm.digits
        )));
    }
    if !spare.is_empty() {
        let alone = Draft::new().show_candidates(cells).mark_digits(FITS, core, spare);
        drafts.push(alone.say(phrase!("sue-de-coq-spare", here = core, digits = spare)));
    }

    let picture = picture.mark_digits(IN_LINE, core, spare).outline(cells);
    let shared = line.digits & block.digits;
    if !shared.is_empty() {
        drafts.push(picture.clone().say(phrase!("sue-de-coq-twice", digits = shared)));
    }
    drafts.push(picture.clone().say(phrase!("sue-de-coq-count", count = count)));
    drafts.push(picture.say(phrase!("sue-de-coq-used")));
    drafts
}
