//! A position from the player's own games, which comes back at growing intervals.

use chrono::serde::ts_milliseconds;
use chrono::{DateTime, SubsecRound, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::{Exercise, SavedExercise};
use crate::engine::{Rng, Technique};

/// The wait after each success in a row. One more success retires the spot.
const DAYS_AFTER_SUCCESS: [i64; 5] = [1, 3, 7, 16, 35];
const WAIT_AFTER_MISS: TimeDelta = TimeDelta::minutes(10);

/// How an attempt at a weak spot went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recall {
    /// The player found the step.
    Solved,
    /// The player gave a wrong answer or asked to be shown.
    Missed,
}

/// A position in which the player stalled or slipped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeakSpot {
    #[serde(rename = "sketch")]
    saved: SavedExercise,
    /// When its game began.
    #[serde(with = "ts_milliseconds")]
    found: DateTime<Utc>,
    attempts: u32,
    /// Successes since the last miss.
    streak: u8,
    /// When it was last tried, or else found.
    #[serde(with = "ts_milliseconds")]
    tried: DateTime<Utc>,
}

impl WeakSpot {
    pub(super) fn new(saved: SavedExercise, found: DateTime<Utc>) -> Self {
        let found = found.trunc_subsecs(3);
        Self { saved, found, attempts: 0, streak: 0, tried: found }
    }

    /// The technique that the player missed.
    pub fn technique(&self) -> Technique {
        self.saved.technique()
    }

    /// The technique whose lesson must come first. Pointing's is the one that explains candidates.
    pub(super) fn lesson_needed(&self) -> Technique {
        if self.saved.is_single_by_elimination() { Technique::Pointing } else { self.technique() }
    }

    /// The position, shuffled to look new. `None` if the solver no longer finds the step in it.
    pub fn exercise(&self, rng: &mut Rng) -> Option<Exercise> {
        self.saved.shuffled(rng).exercise().or_else(|| self.saved.exercise())
    }

    /// When it should next be tried, unless it has been retired.
    pub(super) fn due(&self) -> Option<DateTime<Utc>> {
        let wait = match usize::from(self.streak).checked_sub(1) {
            Some(earlier) => TimeDelta::days(*DAYS_AFTER_SUCCESS.get(earlier)?),
            None if self.attempts == 0 => TimeDelta::zero(),
            None => WAIT_AFTER_MISS,
        };
        self.tried.checked_add_signed(wait)
    }

    pub(super) fn last_tried(&self) -> Option<DateTime<Utc>> {
        (self.attempts > 0).then_some(self.tried)
    }

    pub(super) fn record(&mut self, recall: Recall, now: DateTime<Utc>) {
        self.attempts = self.attempts.saturating_add(1);
        self.tried = now.trunc_subsecs(3);
        self.streak = match recall {
            Recall::Solved => self.streak.saturating_add(1),
            Recall::Missed => 0,
        };
    }

    /// What tells it from other spots. This never changes, and it orders them by age.
    pub(super) fn identity(&self) -> (DateTime<Utc>, String) {
        (self.found, self.saved.to_string())
    }

    /// Decides a merge: the copy with more attempts has the greater version.
    pub(super) fn version(&self) -> impl Ord + use<> {
        (self.attempts, self.tried, self.streak)
    }
}
