//! Looking back over a finished game.

use crate::app::{Context, Screen};
use crate::coach::{Exercise, Review};
use crate::engine::CellSet;
use crate::game::{Board, PlayTime, Transcript};
use crate::jobs::ReviewGame;

/// A point in a past game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The finish.
    End,
    /// After so many moves.
    Move(usize),
    /// One of the stalls.
    Stall(usize),
    /// One of the slips.
    Slip(usize),
}

/// The review screen's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum ReviewEvent {
    /// Winds the game to a moment.
    Show(Moment),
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
    /// The squares that the last of them changed.
    pub changed: CellSet,
    /// How the player got to this moment.
    pub showing: Moment,
}

impl ReviewScreen {
    /// The clock's reading at this moment.
    pub fn time(&self) -> PlayTime {
        self.transcript.log[..self.moves].last().map_or(PlayTime::ZERO, |timed| timed.0)
    }

    /// The easiest step that was open at the stall or slip on show.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.moment(self.showing)?.1
    }

    /// How many moves in `event` points to, and what there was to find.
    fn moment(&self, event: Moment) -> Option<(usize, Option<&Exercise>)> {
        let review = self.review.as_ref();
        match event {
            Moment::End => Some((self.transcript.log.len(), None)),
            Moment::Move(moves) => Some((moves.min(self.transcript.log.len()), None)),
            Moment::Stall(n) => review?.stalls.get(n).map(|s| (s.moves, Some(&s.exercise))),
            Moment::Slip(n) => review?.slips.get(n).map(|s| (s.moves, Some(&s.exercise))),
        }
    }

    fn show(&mut self, event: Moment) {
        let Some((moves, _)) = self.moment(event) else { return };
        let mut board = Board::new(self.transcript.puzzle.givens());
        let mut before = board.clone();
        for (_, after) in self.transcript.timeline().take(moves) {
            before = std::mem::replace(&mut board, after);
        }
        self.changed = board.differences(&before);
        (self.moves, self.board, self.showing) = (moves, board, event);
    }

    pub(super) fn open(transcript: Transcript, cx: &mut Context) {
        let job = ReviewGame(transcript.clone());
        let board = Board::new(transcript.puzzle.givens());
        let (changed, showing) = (CellSet::EMPTY, Moment::End);
        let mut screen = Self { transcript, review: None, moves: 0, board, changed, showing };
        screen.show(showing);
        cx.open(Screen::Review(Box::new(screen)));
        cx.wait_for(job, ReviewEvent::Found);
    }

    pub(in crate::app) fn update(&mut self, event: ReviewEvent, _: &mut Context) {
        match event {
            ReviewEvent::Show(moment) => self.show(moment),
            ReviewEvent::Found(review) => self.review = Some(review),
        }
    }
}
