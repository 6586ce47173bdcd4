//! Finding the mistyped givens in a grid that has no solution.

use super::{Cell, CellSet, Digit, Grid, Rules, Solutions, solutions};

/// The givens that may be why `givens` has no solution: changing any one of them gives it one.
///
/// If some changes leave exactly one solution, only their squares are named, as a printed puzzle
/// has exactly one. The set is empty if the grid has a solution, or if no single change is enough.
pub fn suspects(rules: &Rules, givens: &Grid) -> CellSet {
    let (possible, likely) = changes(rules, givens);
    if likely.is_empty() { possible } else { likely }
}

/// The givens whose change gives a solution, and those among them whose change gives exactly one.
fn changes(rules: &Rules, givens: &Grid) -> (CellSet, CellSet) {
    let (mut possible, mut likely) = (CellSet::EMPTY, CellSet::EMPTY);
    if solutions(rules, givens) != Solutions::None {
        return (possible, likely);
    }
    for (cell, typed) in givens.digits() {
        let mut without = *givens;
        without[cell] = None;
        if solutions(rules, &without) == Solutions::None {
            continue;
        }
        possible.insert(cell);
        let is_puzzle_with = |cell: Cell, digit: Digit| {
            let mut mended = without;
            mended[cell].replace(digit).is_none() && is_puzzle(rules, &mended)
        };
        let is_beside = |other: Cell| {
            cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column()) == 1
        };
        // Either the wrong digit was typed, or the right one went into the next square.
        if rules.digits().iter().any(|digit| is_puzzle_with(cell, digit))
            || rules.cells().iter().any(|other| is_beside(other) && is_puzzle_with(other, typed))
        {
            likely.insert(cell);
        }
    }
    (possible, likely)
}

/// The suspects if a classic grid's digits have slipped along, because a square was skipped or
/// typed twice. It is empty unless moving several back gives exactly one solution.
///
/// A slip ends within its row, where the player picks a square afresh, or else at the grid's end.
/// Its digits in the row where it starts are named, with any single change that would do as well.
pub fn slipped(givens: &Grid) -> CellSet {
    let rules = Rules::classic();
    let digits: [_; 81] = std::array::from_fn(|index| givens[Cell::from_index(index)]);
    let mends =
        |digits: [Option<Digit>; 81]| is_puzzle(rules, &Grid::from_fn(|it| digits[it.index()]));
    let mut slipped = CellSet::EMPTY;
    for first in 0..80 {
        let is_extra = digits[first].is_none() || first > 0 && digits[first - 1] == digits[first];
        for last in (first + 1..first / 9 * 9 + 9).chain([80]) {
            let moved = (first..=last).map(Cell::from_index).filter(|&cell| givens[cell].is_some());
            let [start, _, ..] = moved.clone().collect::<Vec<_>>()[..] else { continue };
            let (mut inserted, mut deleted) = (digits, digits);
            inserted[first..=last].rotate_right(1);
            deleted[first..=last].rotate_left(1);
            deleted[last] = None;
            if digits[last].is_none() && mends(inserted) || is_extra && mends(deleted) {
                slipped |= moved.filter(|cell| cell.row() == start.row()).collect();
            }
        }
    }
    if slipped.is_empty() { slipped } else { slipped | changes(rules, givens).1 }
}

fn is_puzzle(rules: &Rules, givens: &Grid) -> bool {
    matches!(solutions(rules, givens), Solutions::One(_))
}
