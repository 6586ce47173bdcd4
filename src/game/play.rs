//! A game in play: its board, its log and its clock.

use std::time::Duration;

use super::time::to_the_millisecond;
use super::undo::UndoStack;
use super::{Board, Move, NoteMode, Now, PlayTime, Stopwatch, TimedMove, Transcript};
use crate::engine::Cell;

/// When a digit on the board was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placement {
    /// How many actions came before it, not counting those undone.
    pub depth: usize,
    /// The clock's reading.
    pub at: PlayTime,
}

/// A game that takes moves. Its clock runs only between [`Game::show`] and [`Game::hide`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    transcript: Transcript,
    stack: UndoStack,
    clock: Stopwatch,
    /// Cached, so that a move need not search the log.
    notes: NoteMode,
}

impl From<Transcript> for Game {
    fn from(transcript: Transcript) -> Self {
        let mut stack = transcript.undo_stack();
        for timed in &transcript.log {
            stack.apply(timed);
        }
        let notes = transcript.note_mode(transcript.log.len());
        Self { clock: Stopwatch::stopped_at(transcript.elapsed), transcript, stack, notes }
    }
}

impl Game {
    /// The game as of its last move, pause or [`Game::mark_time`].
    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        self.stack.board()
    }

    /// The board as it was with `depth` actions to undo.
    pub fn board_at(&self, depth: usize) -> Board {
        self.stack.board_at(depth)
    }

    /// When the player wrote the digit now in `cell`. `None` if the game opened with it.
    pub fn placement(&self, cell: Cell) -> Option<Placement> {
        self.stack.placement(cell)
    }

    /// The board that the player marked.
    pub fn bookmark(&self) -> Option<&Board> {
        self.stack.bookmark()
    }

    /// Whether there is a bookmark that differs from the board.
    pub fn can_return_to_bookmark(&self) -> bool {
        self.is_live() && self.bookmark().is_some_and(|marked| self.looks_different(marked))
    }

    /// Whether the grid has been completed. That is final.
    pub fn is_finished(&self) -> bool {
        self.transcript.finished.is_some()
    }

    /// Whether the game takes moves: it is neither paused nor finished.
    pub fn is_live(&self) -> bool {
        !self.transcript.paused && !self.is_finished()
    }

    /// Whether there is an action to take back.
    pub fn can_undo(&self) -> bool {
        self.is_live() && self.stack.can_undo()
    }

    /// Whether there is an action to repeat.
    pub fn can_redo(&self) -> bool {
        self.is_live() && self.stack.can_redo()
    }

    /// Makes a move, and says whether it was logged.
    ///
    /// An action with no visible effect is not logged, and does not clear Redo.
    pub fn play(&mut self, made: Move, now: Now) -> bool {
        let is_pointless = match &made {
            Move::Do(action) => !self.looks_different(&self.stack.after(action)),
            Move::Notes(mode) => *mode == self.notes,
            _ => false,
        };
        let timed = TimedMove(self.elapsed(now.uptime), made);
        if !self.is_live() || is_pointless || !self.stack.apply(&timed) {
            return false;
        }
        if let Move::Notes(mode) = timed.1 {
            self.notes = mode;
        }
        self.transcript.log.push(timed);
        self.mark_time(now);
        if self.board().is_complete() {
            self.hide(now);
            self.transcript.finished = Some(to_the_millisecond(now.utc));
            self.transcript.utc_offset = Some(now.utc_offset);
        }
        true
    }

    /// The clock's reading.
    pub fn elapsed(&self, uptime: Duration) -> PlayTime {
        self.clock.read(uptime)
    }

    /// Whether the clock is running.
    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    /// The board has come into view: the clock runs, unless the player paused it.
    pub fn show(&mut self, now: Now) {
        if self.is_live() {
            self.clock.start(now.uptime);
            self.mark_time(now);
        }
    }

    /// The board has gone out of view: the clock stops.
    pub fn hide(&mut self, now: Now) {
        self.mark_time(now);
        self.clock.stop(now.uptime);
    }

    /// The player pauses. Only [`Game::unpause`] lifts it.
    pub fn pause(&mut self, now: Now) {
        self.hide(now);
        self.transcript.paused = !self.is_finished();
    }

    /// The player lifts their pause.
    pub fn unpause(&mut self, now: Now) {
        self.transcript.paused = false;
        self.show(now);
    }

    /// Writes a running clock's reading into the transcript, ready to save.
    pub fn mark_time(&mut self, now: Now) {
        if self.is_running() {
            self.transcript.elapsed = self.elapsed(now.uptime);
            self.transcript.touched = to_the_millisecond(now.utc);
        }
    }

    fn looks_different(&self, other: &Board) -> bool {
        !self.board().differences(other).is_empty()
    }
}
