//! What happens when the last digit goes in.

use super::{GameNews, Play};
use crate::app::learn::LearnEvent;
use crate::app::{Context, learn, storage};
use crate::coach::Review;
use crate::game::{Finish, Origin, PlayTime, Transcript};
use crate::jobs::ReviewGame;
use crate::saves::PastGames;
use crate::saves::questions::LoadPastGames;

/// How many of the latest games at a level make the player's usual time.
const RECENT_GAMES: usize = 20;

/// What a finish has done for the player's records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    /// It set the level's record, beating this one if there was one.
    Record(Option<PlayTime>),
    /// It is the first finish of a daily board.
    Daily,
    /// It changed nothing but the statistics.
    Ordinary,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    /// What it did for the records.
    pub achievement: Achievement,
    /// The median of the player's earlier games at this level, once storage has sent them.
    pub usual_time: Option<PlayTime>,
    /// Its stalls and slips, once they have been found.
    pub review: Option<Review>,
}

impl Play {
    /// Storage counts the finish from the saved game; this keeps the screen in step with it.
    pub(super) fn finish(&mut self, cx: &mut Context) {
        let transcript = Box::new(self.transcript().clone());
        let Some(finish) = transcript.finish() else { return };
        let previous = cx.saves.records.best(finish.category());
        let achievement = if cx.saves.records.add(&finish) {
            Achievement::Record(previous)
        } else if cx.saves.dailies.add(&finish) {
            Achievement::Daily
        } else {
            Achievement::Ordinary
        };
        self.result = Some(GameResult { achievement, usual_time: None, review: None });
        storage::correct_dailies(cx);
        for other in cx.saves.games.iter_mut().filter(|other| other.puzzle == transcript.puzzle) {
            other.solved_before = true;
        }
        if !finish.replay {
            learn::on_finished(&transcript, cx);
        }
        cx.ask_storage(LoadPastGames, GameNews::PastGames);
        let job = ReviewGame(*transcript.clone());
        cx.in_background(job, |review| LearnEvent::Reviewed(transcript, review));
    }

    /// The moves tell whether the review is this game's, as a fork may have changed its id.
    pub(super) fn on_reviewed(&mut self, game: &Transcript, review: Review) {
        if let Some(result) = &mut self.result
            && self.live.game.transcript().log == game.log
        {
            result.review = Some(review);
        }
    }

    pub(super) fn compare_with(&mut self, past_games: &PastGames) {
        let game = self.live.game.transcript();
        let is_alike = |other: &&Finish| {
            let is_fresh = matches!(other.origin, Origin::Level | Origin::Daily(_));
            is_fresh
                && !other.replay
                && !other.head_start
                && other.category() == game.category()
                && other.id != game.id
        };
        let recent = past_games.finishes.iter().filter(is_alike).take(RECENT_GAMES);
        if let Some(result) = self.result.as_mut().filter(|_| !game.is_replay()) {
            result.usual_time = PlayTime::median(recent.map(|other| other.time));
        }
    }
}
