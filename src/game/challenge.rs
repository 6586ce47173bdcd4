//! A game as one side of a challenge between friends.

use super::{Finish, Move, PlayTime, TimedMove, Transcript};
use crate::formats::Score;

impl PlayTime {
    /// This time as a result to compare.
    pub fn score(self, helped: bool) -> Score {
        Score { millis: self.millis(), helped }
    }
}

impl From<Score> for PlayTime {
    fn from(score: Score) -> Self {
        Self::from_millis(score.millis)
    }
}

impl Finish {
    /// The player's result. Any time that is not fair counts as helped.
    pub fn score(&self) -> Score {
        self.time.score(!self.is_fair())
    }
}

impl Transcript {
    /// The result, once the game is over.
    pub fn score(&self) -> Option<Score> {
        Some(self.finish()?.score())
    }

    /// The result of the friend who last sent this puzzle as a challenge.
    pub fn rival(&self) -> Option<Score> {
        self.log.iter().rev().find_map(|TimedMove(_, made)| match made {
            Move::Challenged(score) => Some(*score),
            _ => None,
        })
    }

    /// Takes up a friend's challenge. Even a paused game can, as it is no move on the board.
    pub fn accept(&mut self, rival: Score) {
        if self.rival() != Some(rival) {
            self.log.push(TimedMove(self.elapsed, Move::Challenged(rival)));
        }
    }
}
