//! Finding the mistyped given in a grid that has no solution.

use super::{Cell, CellSet, Digit, Grid, Solutions, solutions};

/// The givens that may be why `givens` has no solution: changing any one of them gives it one.
///
/// If some changes leave exactly one solution, only their squares are named, as a printed puzzle
/// has exactly one. The set is empty if the grid has a solution, or if no single change is enough.
pub fn suspects(givens: &Grid) -> CellSet {
    let (mut possible, mut likely) = (CellSet::EMPTY, CellSet::EMPTY);
    if solutions(givens) != Solutions::None {
        return possible;
    }
    for (cell, typed) in givens.digits() {
        let mut without = *givens;
        without[cell] = None;
        if solutions(&without) == Solutions::None {
            continue;
        }
        possible.insert(cell);
        let is_puzzle_with = |cell: Cell, digit: Digit| {
            let mut mended = without;
            mended[cell].replace(digit).is_none() && matches!(solutions(&mended), Solutions::One(_))
        };
        let is_beside = |other: Cell| {
            cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column()) == 1
        };
        // Either the finger missed the key, or it missed the square.
        if Digit::all().any(|digit| is_puzzle_with(cell, digit))
            || Cell::all().any(|other| is_beside(other) && is_puzzle_with(other, typed))
        {
            likely.insert(cell);
        }
    }
    if likely.is_empty() { possible } else { likely }
}
