//! The steps that come with diagonals, windows and regions.

use super::draft::{Draft, FITS};
use super::endings::seen_by_all;
use super::phrase::Mention;
use crate::engine::{
    CellSet, Digit, DigitSet, HiddenWindow, House, HouseSet, Position, Rules, Step,
};
use crate::text::names::Joiner;

pub(super) fn crossover(
    rules: &Rules,
    step: &Step,
    digit: Digit,
    diagonal: House,
    cells: CellSet,
) -> Vec<Draft> {
    let picture = Draft::new().study(rules.cells_of(diagonal)).mark(FITS, cells, digit);
    vec![
        picture.clone().say(phrase!("fits-only", houses = diagonal, digit = digit, here = cells)),
        seen_by_all(rules, picture, step, cells, digit),
    ]
}

pub(super) fn hidden_window(
    rules: &Rules,
    position: &Position,
    window: HiddenWindow,
    digit: Digit,
) -> Vec<Draft> {
    let windows = window.rests_on().into_iter().flatten().chain([window]);
    let mut drafts = Vec::from_iter(windows.flat_map(|it| why_a_window(rules, it)));
    let (cells, picture) = (window.cells(), Draft::new().shade(window.cells()));
    let (placed, places) = (position.placed(digit) & cells, position.places(digit) & cells);
    drafts.push(if placed.is_empty() {
        let picture = picture.show_candidates(cells).mark(FITS, places, digit);
        picture.say(phrase!("window-one-place", digit = digit))
    } else {
        picture.ring(placed).say(phrase!("window-has", digit = digit))
    });
    drafts
}

fn why_a_window(rules: &Rules, window: HiddenWindow) -> [Draft; 2] {
    let lines = window.lines();
    let sentence = phrase!(
        if window.rests_on().is_some() { "window-lines-hidden" } else { "window-lines" },
        lines = lines
    );
    [
        Draft::new().shade(rules.area_of(lines)).say(sentence),
        Draft::new()
            .shade(window.cells())
            .say(phrase!("window-left", cells = Mention::shaded(window.cells()))),
    ]
}

pub(super) fn leftovers(
    rules: &Rules,
    step: &Step,
    [lines, regions]: [HouseSet; 2],
    [lacking, other]: [CellSet; 2],
) -> Vec<Draft> {
    let picture = Draft::new().tint(rules.area_of(regions)).shade(rules.area_of(lines));
    let regions = Mention::drawn(phrase!("coloured-area"), regions);
    let lost: DigitSet = step.eliminations.iter().map(|gone| gone.digit).collect();
    let (both, digits) = (lacking | other, Mention::Digits(Joiner::Or, lost));
    let compare = phrase!("leftovers-compare", lines = lines, regions = regions);
    let lack = phrase!("leftovers-lack", cells = Mention::shaded(lacking), digits = digits);
    vec![
        picture.say(compare),
        Draft::new().shade(both).say(phrase!("leftovers-match", cells = Mention::shaded(both))),
        Draft::new().study(lacking).say(lack),
        Draft::new().study(other).say(phrase!("leftovers-other")),
    ]
}
