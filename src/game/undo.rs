//! Applying moves to a board, and taking them back.

use super::{Action, Board, Move, NoteMode, Placement, PlayTime, Square, TimedMove};
use crate::engine::{Cell, CellSet, Grid};

/// The squares that an action changed: as they were before it or, once it is undone, after it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Change {
    at: PlayTime,
    squares: Vec<(Cell, Square)>,
}

impl Change {
    /// Undoes or redoes the change. A second call reverses the first.
    fn swap(&mut self, board: &mut Board) {
        for (cell, square) in &mut self.squares {
            std::mem::swap(board.square_mut(*cell), square);
        }
    }
}

/// A board, and the earlier boards that it can return to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct UndoStack {
    board: Board,
    /// The board with nothing to undo.
    first: Box<Board>,
    bookmark: Option<Box<Board>>,
    done: Vec<Change>,
    undone: Vec<Change>,
}

impl UndoStack {
    /// The `start` actions make the first board, and cannot be undone.
    pub(super) fn new(givens: &Grid, start: &[Action]) -> Self {
        let board = Board::new(givens);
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
            Move::Do(action) => return self.act(action, *at),
            Move::Undo => (&mut self.done, &mut self.undone),
            Move::Redo => (&mut self.undone, &mut self.done),
            Move::Bookmark => {
                let earlier = self.bookmark.replace(Box::new(self.board.clone()));
                return earlier != self.bookmark;
            }
            Move::Helped | Move::Shown(_) | Move::Notes(_) => return true,
        };
        let Some(mut change) = from.pop() else { return false };
        change.swap(&mut self.board);
        to.push(change);
        true
    }

    pub(super) fn board_at(&self, depth: usize) -> Board {
        let mut board = self.board.clone();
        for (cell, square) in self.done.iter().skip(depth).rev().flat_map(|c| &c.squares) {
            *board.square_mut(*cell) = *square;
        }
        board
    }

    pub(super) fn placement(&self, cell: Cell) -> Option<Placement> {
        let digit =
            self.board[cell].digit.filter(|&digit| self.first[cell].digit != Some(digit))?;
        let wrote_it = |change: &Change| {
            change.squares.iter().any(|(at, before)| *at == cell && before.digit != Some(digit))
        };
        let depth = self.done.iter().rposition(wrote_it)?;
        Some(Placement { depth, at: self.done[depth].at })
    }

    /// The board as `action` would leave it.
    pub(super) fn after(&self, action: &Action) -> Board {
        let mut board = self.board.clone();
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
            Action::FillNotes => board.fill_notes(board.blanks(), &board.grid()),
            Action::FillCandidates => board.fill_candidates(CellSet::ALL),
            Action::Pencil { cells, ref without } => {
                board.fill_candidates(cells);
                board.remove_notes(without, NoteMode::Own);
            }
            Action::Paint(cells, colour) => board.paint(cells, colour),
            Action::PaintNote(cells, digit, colour) => board.paint_note(cells, digit, colour),
            Action::PaintAuto(cells, digit, colour) => board.paint_auto(cells, digit, colour),
            Action::FinishForMe => board.finish_for_me(),
            Action::Restart => board.clone_from(&self.first),
            Action::ReturnToBookmark => board.clone_from(self.bookmark().unwrap_or(&self.board)),
            Action::GoBack { depth, erase } => {
                board = self.board_at(depth);
                erase.iter().for_each(|cell| board.remove_digit(cell));
            }
        }
        board
    }

    /// Even a change that cannot be seen is a step here, as older logs count on undoing it.
    fn act(&mut self, action: &Action, at: PlayTime) -> bool {
        let after = self.after(action);
        let changed = Cell::all().filter(|&cell| self.board[cell] != after[cell]);
        let mut change = Change { at, squares: changed.map(|cell| (cell, after[cell])).collect() };
        if change.squares.is_empty() {
            return false;
        }
        change.swap(&mut self.board);
        self.done.push(change);
        self.undone.clear();
        true
    }
}
