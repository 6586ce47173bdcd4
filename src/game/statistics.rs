//! How the player does at a level, over time.

use serde::{Deserialize, Serialize};

use super::{Category, Finish, Origin, PlayTime};

/// The most games that a trend shows.
const TREND_LENGTH: usize = 30;

/// A summary of the games made for one category, assisted ones included.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    /// How many were finished.
    pub games: usize,
    /// The middle time.
    pub median: Option<PlayTime>,
    /// The latest times, oldest first.
    pub trend: Vec<PlayTime>,
}

impl Statistics {
    /// Sums up `category`'s games among `finishes`, which run from oldest to newest.
    pub fn of(category: Category, finishes: &[Finish]) -> Self {
        let counted = finishes
            .iter()
            .filter(|f| f.category() == category && f.origin == Origin::Level && !f.replay);
        let times: Vec<PlayTime> = counted.map(|finish| finish.time).collect();
        let games = times.len();
        let trend = times[games.saturating_sub(TREND_LENGTH)..].to_vec();
        Self { games, median: PlayTime::median(times.into_iter()), trend }
    }
}
