//! Looking back over a finished game.

use crate::app::board::{Explanation, Paging};
use crate::app::{Context, Screen};
use crate::coach::{Moment, Review};
use crate::engine::CellSet;
use crate::game::{Board, PlayTime, Transcript};
use crate::jobs::ReviewGame;

/// A stall or a slip, by its place in the review's list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A long wait for a right digit.
    Stall(usize),
    /// A wrong digit.
    Slip(usize),
}

/// The review screen's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum ReviewEvent {
    /// Shows the board after so many moves.
    Scrub(usize),
    /// Shows a stall or a slip.
    Show(Finding),
    /// Pages through the step that was open then. Back from its start returns to the finding.
    Turn(Paging),
    /// The stalls and slips have been found.
    Found(Review),
}

/// A past game, wound to one moment.
#[derive(Debug)]
pub struct ReviewScreen {
    /// The game.
    pub transcript: Transcript,
    /// Its stalls and slips, once they have been found.
    pub review: Option<Review>,
    /// How many moves have been made.
    pub moves: usize,
    /// The board after them.
    pub board: Board,
    /// The squares that the last of them changed, while the player is scrubbing.
    pub changed: CellSet,
    /// The stall or slip on show.
    pub finding: Option<Finding>,
    /// The step that was open then, once the player has asked for it.
    pub explanation: Option<Explanation>,
}

impl ReviewScreen {
    /// The clock's reading at this moment.
    pub fn time(&self) -> PlayTime {
        self.transcript.log[..self.moves].last().map_or(PlayTime::ZERO, |timed| timed.0)
    }

    /// What the coach knows of the finding on show.
    pub fn moment(&self) -> Option<&Moment> {
        let review = self.review.as_ref()?;
        Some(match self.finding? {
            Finding::Stall(index) => &review.stalls.get(index)?.moment,
            Finding::Slip(index) => &review.slips.get(index)?.moment,
        })
    }

    pub(super) fn open(transcript: Transcript, cx: &mut Context) {
        let job = ReviewGame(transcript.clone());
        let moves = transcript.log.len();
        let (board, changed) = (transcript.board_after(moves), CellSet::EMPTY);
        let (review, finding, explanation) = (None, None, None);
        let screen = Self { transcript, review, moves, board, changed, finding, explanation };
        cx.open(Screen::Review(Box::new(screen)));
        cx.wait_for(job, ReviewEvent::Found);
    }

    pub(in crate::app) fn update(&mut self, event: ReviewEvent) {
        match event {
            ReviewEvent::Scrub(moves) => {
                self.finding = None;
                self.wind_to(moves.min(self.transcript.log.len()));
                let before = self.transcript.board_after(self.moves.saturating_sub(1));
                self.changed = self.board.differences(&before);
            }
            ReviewEvent::Show(finding) => {
                self.finding = Some(finding);
                // A slip's moment is just before it, and the board should have it.
                let slip = usize::from(matches!(finding, Finding::Slip(_)));
                self.wind_to(self.moment().map_or(self.moves, |moment| moment.moves + slip));
            }
            ReviewEvent::Turn(paging) => match (&mut self.explanation, paging) {
                (None, Paging::Back) => {}
                (None, _) => {
                    let exercise = self.moment().map(|moment| moment.exercise.clone());
                    self.explanation = exercise.map(Explanation::new);
                }
                (Some(Explanation { index: 0, .. }), Paging::Back) => self.explanation = None,
                (Some(explanation), _) => _ = explanation.turn(paging),
            },
            ReviewEvent::Found(review) => self.review = Some(review),
        }
    }

    fn wind_to(&mut self, moves: usize) {
        (self.moves, self.board) = (moves, self.transcript.board_after(moves));
        (self.changed, self.explanation) = (CellSet::EMPTY, None);
    }
}
