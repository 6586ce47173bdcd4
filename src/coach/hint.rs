//! What to tell a player who asks for help.

use serde::{Deserialize, Serialize};

use super::hint_notes::is_on_screen;
use super::step_finder::{ShownCandidates, StepFinder};
use super::{Exercise, Mistake, check};
use crate::engine::Candidate;
use crate::game::{Game, NoteMode};

/// The most useful thing to say about a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// A digit is wrong.
    Mistake(Mistake),
    /// The player removed a note that is the square's answer.
    ErasedCandidate(Candidate),
    /// The next step towards a digit.
    Step {
        /// Its position has the board's digits, unless one of them hides the only pattern within
        /// the puzzle's label; then that square is open in the position.
        exercise: Box<Exercise>,
        /// Whether an earlier hint ruled out a note that this one does, and it is still on screen.
        repeated: bool,
    },
}

/// A hint for the board with the notes of `mode` on screen, or `None` once it is solved.
pub fn hint(game: &Game, mode: NoteMode) -> Option<Hint> {
    if let Some(mistake) = check(game) {
        return Some(Hint::Mistake(mistake));
    }
    let (transcript, board) = (game.transcript(), game.board());
    let shown = ShownCandidates::in_game(transcript);
    let answers = transcript.puzzle.solution().digits();
    let erased = answers
        .filter(|&(cell, _)| board[cell].digit.is_none())
        .filter(|&(cell, digit)| board[cell].struck_in(mode).contains(digit))
        .map(|(cell, digit)| Candidate::new(cell, digit))
        .find(|&candidate| !shown.contains(candidate));
    if let Some(candidate) = erased {
        return Some(Hint::ErasedCandidate(candidate));
    }
    let exercise = StepFinder::new(transcript, board, mode, &shown).next_step()?;
    let is_repeated = |&gone: &Candidate| {
        shown.is_ruled_out(gone, board.filled()) && is_on_screen(gone, board, mode)
    };
    let repeated = exercise.step.eliminations.iter().any(is_repeated);
    Some(Hint::Step { exercise: Box::new(exercise), repeated })
}
