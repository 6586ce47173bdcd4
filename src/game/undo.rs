//! Applying moves to a board, and taking them back.

use super::{Action, Board, Move, NoteMode, Placement, PlayTime, Square, TimedMove};
use crate::engine::{Cell, Puzzle};

/// The squares that an action changed: as they were before it or, once it is undone, after it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct UndoStep {
    at: PlayTime,
    squares: Vec<(Cell, Square)>,
}

/// A board, and the earlier boards that it can return to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct UndoStack {
    board: Board,
    /// The board with nothing to undo.
    first: Box<Board>,
    bookmark: Option<Box<Board>>,
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
}

impl UndoStack {
    /// The `start` actions make the first board, and cannot be undone.
    pub(super) fn new(puzzle: &Puzzle, start: &[Action]) -> Self {
        let board = Board::new(puzzle.rules(), puzzle.givens());
        let first = Box::new(board.clone());
        let mut stack = Self { board, first, bookmark: None, done: Vec::new(), undone: Vec::new() };
        for action in start {
            stack.board = stack.after(action);
        }
        *stack.first = stack.board.clone();
        stack
    }

    pub(super) fn bookmark(&self) -> Option<&Board> {
        self.bookmark.as_deref()
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Makes a move, and says whether it did anything.
    pub(super) fn apply(&mut self, TimedMove(at, made): &TimedMove) -> bool {
        let (from, to) = match made {
            Move::Do(action) => {
                self.act(action, *at);
                return true;
            }
            Move::Undo => (&mut self.done, &mut self.undone),
            Move::Redo => (&mut self.undone, &mut self.done),
            Move::Bookmark => {
                let earlier = self.bookmark.replace(Box::new(self.board.clone()));
                return earlier != self.bookmark;
            }
            Move::Helped | Move::Shown(_) | Move::Notes(_) | Move::Challenged(_) => return true,
        };
        let Some(mut change) = from.pop() else { return false };
        self.board.swap(&mut change.squares);
        to.push(change);
        true
    }

    pub(super) fn board_at(&self, depth: usize) -> Board {
        let mut board = self.board.clone();
        for &square in self.done.iter().skip(depth).rev().flat_map(|change| &change.squares) {
            board.swap(&mut [square]);
        }
        board
    }

    pub(super) fn placement(&self, cell: Cell) -> Option<Placement> {
        let digit =
            self.board[cell].digit.filter(|&digit| self.first[cell].digit != Some(digit))?;
        let wrote_it = |change: &UndoStep| {
            change.squares.iter().any(|(at, before)| *at == cell && before.digit != Some(digit))
        };
        let depth = self.done.iter().rposition(wrote_it)?;
        Some(Placement { depth, at: self.done[depth].at })
    }

    /// The board as `action` would leave it.
    pub(super) fn after(&self, action: &Action) -> Board {
        let mut board = self.board.clone();
        board.edit(|board| perform(action, self.destination(action).as_deref(), board));
        board
    }

    fn act(&mut self, action: &Action, at: PlayTime) {
        let destination = self.destination(action);
        let squares = self.board.edit(|board| perform(action, destination.as_deref(), board));
        self.done.push(UndoStep { at, squares });
        self.undone.clear();
    }

    /// The earlier board that `action` returns to, if it returns to one.
    fn destination(&self, action: &Action) -> Option<Box<Board>> {
        match *action {
            Action::Restart => Some(self.first.clone()),
            Action::ReturnToBookmark => self.bookmark.clone(),
            Action::GoBack { depth, .. } => Some(Box::new(self.board_at(depth))),
            _ => None,
        }
    }
}

fn perform(action: &Action, destination: Option<&Board>, board: &mut Board) {
    if let Some(destination) = destination {
        board.copy_from(destination);
    }
    match *action {
        Action::Place(cell, digit) => board.place(cell, digit),
        Action::PlaceAndSweep(cell, digit) => board.place_and_sweep(cell, digit),
        Action::Erase(cells) => board.erase(cells, NoteMode::Own),
        Action::EraseAuto(cells) => board.erase(cells, NoteMode::Auto),
        Action::Note(cells, digit, kind) => board.note(cells, digit, kind),
        Action::Unnote(cells, digit, kind) => board.unnote(cells, digit, kind),
        Action::Strike(cells, digit) => board.strike(cells, digit),
        Action::Unstrike(cells, digit) => board.unstrike(cells, digit),
        Action::RemoveNotes(ref candidates, mode) => board.remove_notes(candidates, mode),
        Action::FillCandidates => board.fill_candidates(board.rules().cells()),
        Action::Pencil { cells, ref without } => {
            board.fill_candidates(cells);
            board.remove_notes(without, NoteMode::Own);
        }
        Action::Paint(cells, colour) => board.paint(cells, colour),
        Action::PaintNote(cells, digit, colour) => board.paint_note(cells, digit, colour),
        Action::PaintAuto(cells, digit, colour) => board.paint_auto(cells, digit, colour),
        Action::StrikeCombination(cell, digits) => board.set_struck(cell, digits, true),
        Action::UnstrikeCombination(cell, digits) => board.set_struck(cell, digits, false),
        Action::FinishForMe => board.finish_for_me(),
        Action::GoBack { erase, .. } => erase.iter().for_each(|cell| board.remove_digit(cell)),
        Action::Restart | Action::ReturnToBookmark => {}
    }
}
