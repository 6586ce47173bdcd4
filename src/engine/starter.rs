//! What makes an Easy puzzle a Starter.

use std::ops::RangeInclusive;

use super::techniques::HowMany;
use super::{Position, Puzzle, Symmetry, Technique};

/// How many givens a Starter has.
pub const GIVENS: RangeInclusive<usize> = 36..=42;
/// The fewest naked singles in any round but the last.
const SINGLES_PER_ROUND: usize = 4;

/// Whether `puzzle` is a Starter: it has 36 to 42 givens with half-turn symmetry, and every round
/// of naked singles has at least four or ends the puzzle.
///
/// A round fills all the naked singles that are on the board when it begins.
pub fn is_starter(puzzle: &Puzzle) -> bool {
    let given = puzzle.givens().filled();
    GIVENS.contains(&given.len())
        && Symmetry::HalfTurn.holds_for(given)
        && has_enough_singles(Position::new(puzzle.givens()))
}

/// Whether naked singles finish `position`, with enough of them in every round.
pub fn has_enough_singles(mut position: Position) -> bool {
    while position.cells_with_candidates(1).len() >= SINGLES_PER_ROUND {
        position.advance(Technique::NakedSingle, HowMany::All);
    }
    position.cells_with_candidates(1) == position.open()
}
