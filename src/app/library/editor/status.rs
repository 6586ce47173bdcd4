//! Judging what has been typed in.

use super::{DraftSource, Editor, EditorEvent};
use crate::app::Context;
use crate::engine::{CellSet, Kind, Level, Problem, Puzzle, PuzzleError};
use crate::jobs::{FindSuspects, GradePuzzle};

/// What the rules and the givens amount to. The player's own digits have no part in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// They have several solutions, or the shapes are not ready.
    Unfinished,
    /// They have none. It holds the squares whose change would give one, once those are found.
    NoSolution(Option<CellSet>),
    /// They make a puzzle.
    Ready(Puzzle, Level),
}

impl Editor {
    /// The puzzle, if the givens make one and it has not been solved already.
    pub fn playable(&self) -> Option<&Puzzle> {
        let Status::Ready(puzzle, _) = &self.status else { return None };
        (self.typing.typed.grid() != *puzzle.solution()).then_some(puzzle)
    }

    /// The givens whose change would give a solution, where there is none.
    pub fn suspects(&self) -> CellSet {
        let Status::NoSolution(Some(suspects)) = self.status else { return CellSet::EMPTY };
        suspects & self.typing.typed.givens.filled()
    }

    /// The row whose digits seem to have slipped along, if it has all the suspects.
    pub fn slipped_row(&self) -> Option<usize> {
        let suspects = self.suspects();
        let row = (suspects & self.slipped).first()?.row();
        suspects.iter().all(|cell| cell.row() == row).then_some(row)
    }

    /// What has been typed, unless its shapes make no rules yet.
    fn problem(&self) -> Option<Problem> {
        let sketch = &self.sketching.sketch;
        let lacks_cages = sketch.kind == Kind::Killer && sketch.shapes.is_empty();
        let rules = sketch.rules().ok().filter(|_| !lacks_cages)?;
        Some(Problem { rules, givens: self.typing.typed.givens })
    }

    /// Jobs run in the background, as nothing waits for them and the next key must not cancel them.
    pub(super) fn judge(&mut self, cx: &mut Context) {
        match self.problem() {
            None => self.status = Status::Unfinished,
            // Only classic is always judged within a frame.
            Some(problem) if problem.rules.is_classic() => {
                self.on_graded(problem.clone(), GradePuzzle(problem).now(), cx);
            }
            Some(problem) => {
                if matches!(self.status, Status::Ready(..)) {
                    self.status = Status::Unfinished;
                }
                cx.in_background(GradePuzzle(problem.clone()), |graded| {
                    let graded = graded.unwrap_or(Err(PuzzleError::Undecided));
                    EditorEvent::Graded(Box::new(problem), Box::new(graded))
                });
            }
        }
    }

    pub(super) fn on_graded(
        &mut self,
        problem: Problem,
        graded: Result<(Puzzle, Level), PuzzleError>,
        cx: &mut Context,
    ) {
        match graded {
            _ if self.problem().as_ref() != Some(&problem) => {}
            Ok((puzzle, level)) => self.status = Status::Ready(puzzle, level),
            Err(PuzzleError::ManySolutions | PuzzleError::Undecided) => {
                self.status = Status::Unfinished;
            }
            Err(_) => {
                // Any marks stay until the new ones come, so that they do not blink at each key.
                if !matches!(self.status, Status::NoSolution(_)) {
                    self.status = Status::NoSolution(None);
                }
                cx.in_background(FindSuspects(problem.clone()), |suspects| {
                    EditorEvent::Suspects(Box::new(problem), suspects.unwrap_or_default())
                });
            }
        }
    }

    pub(super) fn on_suspects(&mut self, searched: &Problem, [mistyped, slipped]: [CellSet; 2]) {
        if self.problem().as_ref() == Some(searched) {
            // A picture's digits are each read in their own square.
            self.slipped = if self.source == DraftSource::Keys { slipped } else { CellSet::EMPTY };
            let suspects = if self.slipped.is_empty() { mistyped } else { self.slipped };
            self.status = Status::NoSolution(Some(suspects));
        }
    }
}
