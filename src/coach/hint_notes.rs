//! How a hint bears on the notes on screen.

use super::Exercise;
use crate::engine::{Candidate, Cell, CellSet, Position};
use crate::game::{Action, Board, NoteMode};

/// One action that brings the notes into line with an elimination.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoteOffer {
    /// Removes those of the eliminated candidates that are on screen.
    Remove(Action),
    /// None of them is on screen, so this pencils the remaining candidates into the affected
    /// squares that have no notes.
    Pencil(Action),
}

/// What a hint can do to the notes that `board` shows. `None` for a placement, and once they agree.
pub fn note_offer(exercise: &Exercise, board: &Board, mode: NoteMode) -> Option<NoteOffer> {
    removal(exercise, board, mode).or_else(|| pencilling(exercise, board, mode))
}

/// Whether `position`'s candidates in any of `cells` are not the notes that `board` shows there.
pub fn differs_from_notes(
    position: &Position,
    cells: CellSet,
    board: &Board,
    mode: NoteMode,
) -> bool {
    cells.iter().any(|cell| position.candidates(cell) != board.shown_notes(cell, mode))
}

/// Whether `candidate` is among the notes on screen.
pub(super) fn is_on_screen(candidate: Candidate, board: &Board, mode: NoteMode) -> bool {
    board.shown_notes(candidate.cell, mode).contains(candidate.digit)
}

fn removal(exercise: &Exercise, board: &Board, mode: NoteMode) -> Option<NoteOffer> {
    let eliminations = &exercise.step.eliminations;
    let is_noted = eliminations.iter().any(|&gone| is_on_screen(gone, board, mode));
    is_noted.then(|| NoteOffer::Remove(Action::RemoveNotes(eliminations.clone(), mode)))
}

fn pencilling(exercise: &Exercise, board: &Board, mode: NoteMode) -> Option<NoteOffer> {
    let Exercise { mut position, ref step, .. } = *exercise;
    let is_bare = |&&Candidate { cell, digit }: &&Candidate| {
        board.shown_notes(cell, mode).is_empty()
            && (board.allowed(cell) - board[cell].struck_in(mode)).contains(digit)
    };
    let cells: CellSet = step.eliminations.iter().filter(is_bare).map(|gone| gone.cell).collect();
    position.apply(&exercise.rules, step);
    let left_out = |cell: Cell| {
        let digits = board.allowed(cell) - position.candidates(cell);
        digits.iter().map(move |digit| Candidate::new(cell, digit))
    };
    let action = Action::Pencil { cells, without: cells.iter().flat_map(left_out).collect() };
    (!cells.is_empty()).then_some(NoteOffer::Pencil(action))
}
