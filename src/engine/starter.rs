//! What makes an Easy puzzle a Starter.

use std::ops::RangeInclusive;

use super::techniques::HowMany;
use super::{Position, Puzzle, Rules, Symmetry, Technique};

/// How many givens a Starter has.
pub const GIVENS: RangeInclusive<usize> = 36..=42;
/// The fewest naked singles in any round but the last.
const SINGLES_PER_ROUND: usize = 4;

/// Whether `puzzle` is a Starter: it is classic, it has 36 to 42 givens with half-turn symmetry,
/// and every round of naked singles has at least four or ends the puzzle.
///
/// A round fills all the naked singles that are on the board when it begins.
pub fn is_starter(puzzle: &Puzzle) -> bool {
    let given = puzzle.givens().filled();
    puzzle.rules().is_classic()
        && GIVENS.contains(&given.len())
        && Symmetry::HalfTurn.holds_for(given)
        && has_enough_singles(puzzle.rules(), puzzle.start())
}

/// Whether naked singles finish `position`, with enough of them in every round.
pub fn has_enough_singles(rules: &Rules, mut position: Position) -> bool {
    while position.cells_with_candidates(1).len() >= SINGLES_PER_ROUND {
        position.advance(rules, Technique::NakedSingle, HowMany::All);
    }
    position.cells_with_candidates(1) == position.open()
}
