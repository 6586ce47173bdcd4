//! The best time in each category.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Category, Finish, PlayTime};

/// Each category's best time, replaced only by a shorter one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records(BTreeMap<Category, PlayTime>);

impl Records {
    /// The record in `category`, if one has been set.
    pub fn best(&self, category: impl Into<Category>) -> Option<PlayTime> {
        self.0.get(&category.into()).copied()
    }

    /// Counts a finish, and says whether it set a record. Counting it again changes nothing.
    pub fn add(&mut self, finish: &Finish) -> bool {
        finish.can_set_record() && self.improve(finish.category(), finish.time)
    }

    /// Keeps the better of each pair of records.
    pub fn merge(&mut self, other: &Self) {
        for (&category, &time) in &other.0 {
            self.improve(category, time);
        }
    }

    /// Removes the records below `time`, and says how many there were.
    pub(crate) fn remove_faster_than(&mut self, time: PlayTime) -> usize {
        let before = self.0.len();
        self.0.retain(|_, best| *best >= time);
        before - self.0.len()
    }

    fn improve(&mut self, category: Category, time: PlayTime) -> bool {
        let is_better = self.best(category).is_none_or(|best| time < best);
        if is_better {
            self.0.insert(category, time);
        }
        is_better
    }
}
