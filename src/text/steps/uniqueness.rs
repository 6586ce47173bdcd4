//! Unique rectangles and BUG+1, which rest on the puzzle having one solution.

use super::Role;
use super::draft::{AT_LEAST_ONE, Draft, FITS, IS, IS_NOT, Label, SUPPOSED, cells_of};
use super::endings::{seen_by_all, used_up};
use super::phrase::Mention;
use crate::engine::{
    Candidate, Cell, CellSet, Digit, DigitSet, House, Position, Rectangle, RectangleKind, Rules,
    Step,
};
use crate::text::names::Joiner;

const PAIR: Label = Label(Role::Pattern, phrase!("legend-pair"));
const EXTRA: Label = Label(Role::Other, phrase!("legend-extra"));

pub(super) fn rectangle(
    rules: &Rules,
    position: &Position,
    step: &Step,
    rectangle: Rectangle,
    kind: RectangleKind,
) -> Vec<Draft> {
    let Rectangle { corners, pair, roof } = rectangle;
    let bare = Draft::new().study(corners);
    let paired = bare.clone().mark_digits(PAIR, corners, pair);
    let mut drafts = vec![
        paired.clone().say(phrase!("rectangle", here = corners)),
        paired.clone().say(phrase!("rectangle-swaps", pair = pair)),
    ];
    drafts.extend(match kind {
        RectangleKind::Corner => {
            let picture = paired.mark_digits(EXTRA, roof, rules.digits() - pair);
            vec![picture.say(phrase!("rectangle-corner", pair = pair, here = roof))]
        }
        RectangleKind::Digit(digit) => {
            let holders = roof & position.places(digit);
            let sentence =
                phrase!("rectangle-digit", digit = digit, here = Mention::OneOf(holders));
            vec![
                paired.mark(EXTRA, holders, digit).say(sentence),
                seen_by_all(rules, bare.mark(AT_LEAST_ONE, holders, digit), step, holders, digit),
            ]
        }
        RectangleKind::Subset { house, cells, digits } => {
            let extras = roof.iter().flat_map(|cell| position.candidates(cell) - pair).collect();
            let subset = bare.mark_digits(EXTRA, roof, digits).mark_digits(FITS, cells, digits);
            vec![
                paired.mark_digits(EXTRA, roof, extras).say(phrase!(
                    "rectangle-extras",
                    here = Mention::OneOf(roof),
                    digits = Mention::Digits(Joiner::Or, extras),
                )),
                subset.clone().say(phrase!(
                    "rectangle-subset",
                    here = cells,
                    count = digits.len(),
                    digits = digits
                )),
                used_up(rules, subset, house, digits),
            ]
        }
        RectangleKind::Side { house, digit } => {
            let (floor, other) = (corners - roof, pair - DigitSet::of(digit));
            let locked = Draft::new().study(rules.cells_of(house)).mark(FITS, roof, digit);
            let places = phrase!("rectangle-confined", houses = house, digit = digit);
            vec![
                bare.mark_digits(PAIR, floor, pair).say(phrase!(
                    "rectangle-floor",
                    pair = pair,
                    here = floor
                )),
                locked.say(places).say(phrase!(
                    "rectangle-side",
                    digit = digit,
                    here = Mention::OneOf(roof)
                )),
                paired.outline(roof).say(phrase!(
                    "rectangle-side-other",
                    other = other,
                    pair = pair
                )),
            ]
        }
        RectangleKind::Diagonal { lines, digit } => diagonal(rules, bare, rectangle, lines, digit),
        RectangleKind::Hidden { corner, digit } => hidden(rules, bare, rectangle, corner, digit),
    });
    drafts
}

fn diagonal(
    rules: &Rules,
    bare: Draft,
    rectangle: Rectangle,
    lines: [House; 2],
    digit: Digit,
) -> Vec<Draft> {
    let Rectangle { corners, pair, roof } = rectangle;
    let other = pair - DigitSet::of(digit);
    let confined = Draft::new().study(cells_of(rules, &lines)).mark(FITS, corners, digit);
    let case = bare.mark(SUPPOSED, roof, digit).mark_digits(IS, corners - roof, other);
    vec![
        confined
            .say(phrase!("rectangle-confined", houses = &lines[..], digit = digit))
            .say(phrase!("rectangle-diagonals")),
        case.clone().say(phrase!("rectangle-diagonal", here = roof, digit = digit, other = other)),
        case.say(phrase!("rectangle-forbidden", pair = pair)),
    ]
}

fn hidden(
    rules: &Rules,
    bare: Draft,
    rectangle: Rectangle,
    corner: Cell,
    digit: Digit,
) -> Vec<Draft> {
    let Rectangle { corners, pair, .. } = rectangle;
    let other = pair - DigitSet::of(digit);
    let lines = &[House::row(corner.row()), House::column(corner.column())][..];
    let (here, in_line) = (CellSet::of(corner), corners & cells_of(rules, lines));
    let confined = Draft::new().study(cells_of(rules, lines)).mark(FITS, in_line, digit);
    let case = bare.mark_digits(SUPPOSED, here, other).mark(IS, in_line - here, digit).mark_digits(
        IS,
        corners - in_line,
        other,
    );
    vec![
        confined.say(phrase!("rectangle-confined", houses = lines, digit = digit)),
        case.clone().say(phrase!("rectangle-hidden", here = here, digit = digit, other = other)),
        case.say(phrase!("rectangle-forbidden", pair = pair)),
    ]
}

pub(super) fn bug(rules: &Rules, answer: Candidate) -> Vec<Draft> {
    let Candidate { cell, digit } = answer;
    let board = Draft::new().show_candidates(rules.cells()).outline(CellSet::of(cell));
    let without = board
        .clone()
        .shade(cells_of(rules, &Vec::from_iter(rules.houses_of(cell))))
        .mark(FITS, rules.peers(cell), digit);
    vec![
        board.clone().say(phrase!("bug", here = cell)),
        without.mark_each(IS_NOT, &[answer]).say(phrase!("bug-without", digit = digit)),
        board.say(phrase!("bug-impossible")),
    ]
}
