//! A moment of a past game: the board that the player had, and the next step on it.

use serde::{Deserialize, Serialize};

use super::Exercise;
use super::mistake::wrong_cells;
use super::pattern::Pattern;
use super::singles::singles;
use super::step_finder::{ShownCandidates, StepFinder};
use crate::engine::{Candidate, CellSet, Grid, Position, Rules, Step};
use crate::game::{Board, Move, NoteMode, Transcript};

/// What the player had before them at a stall or a slip.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// How many log entries came before it. [`Transcript::board_after`] gives the board.
    pub moves: usize,
    /// Which notes were on screen.
    pub notes: NoteMode,
    /// The next step, chosen as a hint's is. Its position leaves out any wrong digit.
    pub exercise: Exercise,
    /// The wrong digit that hid the step, or else the oldest on the board.
    pub wrong: Option<StandingDigit>,
    /// Whether that digit hid the step. Then no right single was open either.
    pub is_blocked: bool,
}

/// A wrong digit on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandingDigit {
    /// Which, and where.
    pub candidate: Candidate,
    /// Whether it came with an imported position.
    pub is_imported: bool,
}

/// A game being replayed, a move at a time.
pub(super) struct Replay<'a> {
    transcript: &'a Transcript,
    pub moves: usize,
    pub board: Board,
    notes: NoteMode,
    shown: ShownCandidates,
    /// The digits that the game opened with.
    imported: Grid,
    /// The wrong digits on the board, oldest first.
    wrong: Vec<StandingDigit>,
}

/// A point in a replay. Making a [`Moment`] of it needs a search, so that is put off.
pub(super) struct Snapshot<'a> {
    pub moves: usize,
    notes: NoteMode,
    pub finder: StepFinder<'a>,
    wrong: Vec<StandingDigit>,
}

impl<'a> Replay<'a> {
    pub(super) fn new(transcript: &'a Transcript) -> Self {
        let board = transcript.first_board();
        let mut replay = Self {
            transcript,
            moves: 0,
            imported: board.grid(),
            board,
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
        self.board.filled() - cells_of(&self.wrong)
    }

    pub(super) fn snapshot(&self) -> Snapshot<'a> {
        let Self { transcript, moves, notes, .. } = *self;
        let finder = StepFinder::new(transcript, &self.board, notes, &self.shown);
        Snapshot { moves, notes, finder, wrong: self.wrong.clone() }
    }

    fn update_wrong(&mut self) {
        let grid = self.board.grid();
        self.wrong.retain(|old| grid[old.candidate.cell] == Some(old.candidate.digit));
        let new = wrong_cells(&grid, &self.transcript.puzzle) - cells_of(&self.wrong);
        self.wrong.extend(new.iter().filter_map(|cell| {
            let is_imported = self.imported[cell] == grid[cell];
            Some(StandingDigit { candidate: Candidate::new(cell, grid[cell]?), is_imported })
        }));
    }
}

impl Snapshot<'_> {
    pub(super) fn has_wrong_digit(&self) -> bool {
        !self.wrong.is_empty()
    }

    pub(super) fn moment(&self) -> Option<Moment> {
        let mut exercise = self.finder.clone().next_step()?;
        let (rules, position) = (self.finder.rules(), exercise.position);
        let blocker =
            |step: &Step| self.wrong.iter().find(|w| hides(rules, w.candidate, step, &position));
        let mut blocked_by = blocker(&exercise.step);
        // A wrong digit is not to blame while it leaves another single open.
        if blocked_by.is_some()
            && let Some(open) = singles(rules, &position).find(|single| blocker(single).is_none())
        {
            (exercise.step, blocked_by) = (open, None);
        }
        let wrong = blocked_by.or(self.wrong.first()).copied();
        let Self { moves, notes, .. } = *self;
        Some(Moment { moves, notes, exercise, wrong, is_blocked: blocked_by.is_some() })
    }
}

/// Whether a `wrong` digit breaks the step's pattern, or leaves it nothing to remove.
fn hides(rules: &Rules, wrong: Candidate, step: &Step, position: &Position) -> bool {
    let mut spoilt = *position;
    spoilt.place(rules, wrong);
    let concludes = step.placements.iter().chain(&step.eliminations).any(|&c| spoilt.has(c));
    !concludes || !Pattern::of(rules, step).reads_alike(position, |cell| spoilt.candidates(cell))
}

fn cells_of(digits: &[StandingDigit]) -> CellSet {
    digits.iter().map(|digit| digit.candidate.cell).collect()
}
