//! The techniques that come with diagonals, windows and regions.

use super::{CONTINUE, Flow, Sink};
use crate::engine::{
    Candidate, Digit, DigitSet, Evidence, HiddenWindow, House, HouseKind, HouseSet, Position, Rules,
};

/// The most leftovers on each side that a player can be asked to compare.
const MOST_LEFTOVERS: usize = 4;

/// A cell that sees all of a digit's places on a diagonal loses it.
pub fn crossover(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    for diagonal in rules.houses().of_kind(HouseKind::Diagonal) {
        for digit in rules.digits() {
            let cells = position.places(digit) & rules.cells_of(diagonal);
            if cells.has_several() {
                let evidence = || Evidence::Crossover { digit, diagonal, cells };
                sink.eliminate([(digit, rules.common_peers(cells))], evidence)?;
            }
        }
    }
    CONTINUE
}

/// A hidden window has each digit once: it is not repeated there, and takes its only place.
pub fn hidden_window(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    for window in HiddenWindow::all_in(rules) {
        let cells = window.cells();
        for digit in rules.digits() {
            let evidence = || Evidence::HiddenWindow(window, digit);
            if position.placed(digit).intersects(cells) {
                sink.eliminate([(digit, cells)], evidence)?;
            } else if let Some(cell) = (position.places(digit) & cells).single() {
                sink.place(Candidate::new(cell, digit), evidence)?;
            }
        }
    }
    CONTINUE
}

/// Some lines and as many regions hold the same digits, so what each has outside the other does
/// too. A digit that one side cannot have leaves the other.
pub fn leftovers(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    for lines in runs_of_lines(rules.size()) {
        let area = rules.area_of(lines);
        let is_mostly_in = |&it: &House| 2 * (rules.cells_of(it) & area).len() > rules.size();
        let regions: HouseSet =
            rules.houses().of_kind(HouseKind::Block).iter().filter(is_mostly_in).collect();
        let covered = rules.area_of(regions);
        let (inside, outside) = (area - covered, covered - area);
        if inside.len() != outside.len() || inside.len() > MOST_LEFTOVERS {
            continue;
        }
        for (lacking, other) in [(inside, outside), (outside, inside)] {
            let lacks = |digit: Digit| {
                !(position.places(digit) | position.placed(digit)).intersects(lacking)
            };
            let lost = DigitSet::from_fn(lacks).iter().map(|digit| (digit, other));
            sink.eliminate(lost, || Evidence::Leftovers { lines, regions, lacking, other })?;
        }
    }
    CONTINUE
}

/// Each run of rows or of columns that is no more than half of the grid, the shortest first.
fn runs_of_lines(size: usize) -> impl Iterator<Item = HouseSet> {
    let runs =
        (1..=size / 2).flat_map(move |count| (0..=size - count).map(move |at| at..at + count));
    runs.flat_map(|run| [House::row, House::column].map(|line| run.clone().map(line).collect()))
}
