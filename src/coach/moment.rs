//! A moment of a past game: the board that the player had, and the step that Hint had for it.

use serde::{Deserialize, Serialize};

use super::Exercise;
use super::mistake::wrong_cells;
use super::pattern::Pattern;
use super::singles::singles;
use super::step_finder::{ShownCandidates, StepFinder};
use crate::engine::{Candidate, CellSet, Position, Step};
use crate::game::{Board, Move, NoteMode, Transcript};

/// What the player had before them at a stall or a slip.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// How many log entries came before it. [`Transcript::board_after`] gives the board.
    pub moves: usize,
    /// Which notes were on screen.
    pub notes: NoteMode,
    /// The step that Hint had. Its position leaves out the `wrong` digits.
    pub exercise: Exercise,
    /// The squares with a wrong digit.
    pub wrong: CellSet,
    /// The wrong digit that hid the step, if one did. Then no right single was open either.
    pub blocked_by: Option<Blocker>,
}

/// A wrong digit that hid the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blocker {
    /// The player wrote it.
    Slip(Candidate),
    /// It came with an imported position.
    Imported(Candidate),
}

/// A game being replayed, a move at a time.
pub(super) struct Replay<'a> {
    transcript: &'a Transcript,
    pub moves: usize,
    pub board: Board,
    notes: NoteMode,
    shown: ShownCandidates,
    /// The wrong digits on the board, oldest first.
    wrong: Vec<Candidate>,
}

/// One point of a replay, kept in case it is wanted as a [`Moment`], which takes a search.
pub(super) struct Snapshot<'a> {
    transcript: &'a Transcript,
    pub moves: usize,
    notes: NoteMode,
    pub finder: StepFinder<'a>,
    wrong: Vec<Candidate>,
}

impl<'a> Replay<'a> {
    pub(super) fn new(transcript: &'a Transcript) -> Self {
        let mut replay = Self {
            transcript,
            moves: 0,
            board: transcript.first_board(),
            notes: NoteMode::default(),
            shown: ShownCandidates::default(),
            wrong: Vec::new(),
        };
        replay.update_wrong();
        replay
    }

    /// Goes on to `board`, which `made` led to.
    pub(super) fn advance(&mut self, made: &Move, board: Board) {
        self.moves += 1;
        self.board = board;
        self.shown.record(made, &self.board);
        if let Move::Notes(mode) = *made {
            self.notes = mode;
        }
        self.update_wrong();
    }

    /// The squares with a right digit.
    pub(super) fn right(&self) -> CellSet {
        !self.board.blanks() - cells_of(&self.wrong)
    }

    pub(super) fn snapshot(&self) -> Snapshot<'a> {
        let Self { transcript, moves, notes, .. } = *self;
        let finder = StepFinder::new(transcript, &self.board, notes, &self.shown);
        Snapshot { transcript, moves, notes, finder, wrong: self.wrong.clone() }
    }

    fn update_wrong(&mut self) {
        let grid = self.board.grid();
        self.wrong.retain(|old| grid[old.cell] == Some(old.digit));
        let new = wrong_cells(&grid, &self.transcript.puzzle) - cells_of(&self.wrong);
        self.wrong.extend(new.iter().filter_map(|cell| Some(Candidate::new(cell, grid[cell]?))));
    }
}

impl Snapshot<'_> {
    pub(super) fn has_wrong_digit(&self) -> bool {
        !self.wrong.is_empty()
    }

    pub(super) fn moment(&self) -> Option<Moment> {
        let mut exercise = self.finder.clone().next_step()?;
        let position = exercise.position;
        let blocker = |step: &Step| self.wrong.iter().copied().find(|&w| hides(w, step, &position));
        let mut blocked_by = blocker(&exercise.step);
        // A wrong digit is not to blame while it leaves another single open.
        if blocked_by.is_some()
            && let Some(open) = singles(&position).find(|single| blocker(single).is_none())
        {
            (exercise.step, blocked_by) = (open, None);
        }
        let blocked_by = blocked_by.map(|wrong| {
            let is_imported = self.transcript.first_board()[wrong.cell].digit == Some(wrong.digit);
            if is_imported { Blocker::Imported(wrong) } else { Blocker::Slip(wrong) }
        });
        let Self { moves, notes, .. } = *self;
        Some(Moment { moves, notes, exercise, wrong: cells_of(&self.wrong), blocked_by })
    }
}

/// Whether a `wrong` digit breaks the step's pattern, or leaves it nothing to remove.
fn hides(wrong: Candidate, step: &Step, position: &Position) -> bool {
    let mut spoilt = *position;
    spoilt.place(wrong);
    let concludes = step.placements.iter().chain(&step.eliminations).any(|&c| spoilt.has(c));
    !concludes || !Pattern::of(step).reads_alike(position, |cell| spoilt.candidates(cell))
}

fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}
