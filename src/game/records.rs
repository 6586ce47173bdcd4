//! The best time at each level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Finish, PlayTime};
use crate::engine::Level;

/// Each level's best time, replaced only by a shorter one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records(BTreeMap<Level, PlayTime>);

impl Records {
    /// The record at `level`, if one has been set.
    pub fn best(&self, level: Level) -> Option<PlayTime> {
        self.0.get(&level).copied()
    }

    /// Counts a finish, and says whether it set a record. Counting it again changes nothing.
    pub fn add(&mut self, finish: &Finish) -> bool {
        finish.can_set_record() && self.improve(finish.level, finish.time)
    }

    /// Keeps the better of each pair of records.
    pub fn merge(&mut self, other: &Self) {
        for (&level, &time) in &other.0 {
            self.improve(level, time);
        }
    }

    /// Removes the records below `time`, and says how many there were.
    pub(crate) fn remove_faster_than(&mut self, time: PlayTime) -> usize {
        let before = self.0.len();
        self.0.retain(|_, best| *best >= time);
        before - self.0.len()
    }

    fn improve(&mut self, level: Level, time: PlayTime) -> bool {
        let is_better = self.best(level).is_none_or(|best| time < best);
        if is_better {
            self.0.insert(level, time);
        }
        is_better
    }
}
