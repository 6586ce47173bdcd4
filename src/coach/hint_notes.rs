//! How a hint bears on the notes on screen.

use super::Exercise;
use super::pattern::Pattern;
use super::singles::SINGLES;
use crate::engine::{Candidate, Cell, CellSet, DigitSet};
use crate::game::{Action, Board, NoteMode};

/// What a hint has to say about the notes on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintNotes {
    /// What it can do to them. `None` for a placement, and once the notes agree with it.
    pub offer: Option<NoteOffer>,
    /// Whether the candidates that it rests on differ from them.
    pub differ: bool,
}

/// One action that brings the notes into line with an elimination.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoteOffer {
    /// Some of the eliminated candidates are on screen.
    Remove {
        /// How many.
        notes: usize,
        /// Removes them.
        action: Action,
    },
    /// None is, and some of their squares have no notes at all.
    Pencil {
        /// How many.
        squares: usize,
        /// Pencils in what is left in those squares.
        action: Action,
    },
}

/// Compares a hint with the notes that `board` shows.
pub fn hint_notes(exercise: &Exercise, board: &Board, mode: NoteMode) -> HintNotes {
    let Exercise { position, step, .. } = exercise;
    let pattern = Pattern::of(step);
    let needs_no_notes = SINGLES.contains(step.technique)
        && pattern.reads_alike(position, |cell| board.allowed(cell));
    // Making the hint's own eliminations must not set the notes apart from it.
    let shown = |cell: Cell| {
        let eliminated = step.eliminations.iter().filter(|gone| gone.cell == cell);
        board.shown_notes(cell, mode) | eliminated.map(|gone| gone.digit).collect::<DigitSet>()
    };
    HintNotes {
        offer: removal(exercise, board, mode).or_else(|| pencilling(exercise, board, mode)),
        differ: !needs_no_notes && !pattern.reads_alike(position, shown),
    }
}

/// Whether `candidate` is among the notes on screen.
pub(super) fn is_on_screen(candidate: Candidate, board: &Board, mode: NoteMode) -> bool {
    board.shown_notes(candidate.cell, mode).contains(candidate.digit)
}

fn removal(exercise: &Exercise, board: &Board, mode: NoteMode) -> Option<NoteOffer> {
    let eliminations = &exercise.step.eliminations;
    let notes = eliminations.iter().filter(|&&gone| is_on_screen(gone, board, mode)).count();
    let action = Action::RemoveNotes(eliminations.clone(), mode);
    (notes > 0).then_some(NoteOffer::Remove { notes, action })
}

fn pencilling(exercise: &Exercise, board: &Board, mode: NoteMode) -> Option<NoteOffer> {
    let Exercise { mut position, ref step, .. } = *exercise;
    let is_bare = |&&Candidate { cell, digit }: &&Candidate| {
        board.shown_notes(cell, mode).is_empty()
            && (board.allowed(cell) - board[cell].struck_in(mode)).contains(digit)
    };
    let cells: CellSet = step.eliminations.iter().filter(is_bare).map(|gone| gone.cell).collect();
    position.apply(step);
    let left_out = |cell: Cell| {
        let digits = board.allowed(cell) - position.candidates(cell);
        digits.iter().map(move |digit| Candidate::new(cell, digit))
    };
    let action = Action::Pencil { cells, without: cells.iter().flat_map(left_out).collect() };
    (!cells.is_empty()).then_some(NoteOffer::Pencil { squares: cells.len(), action })
}
