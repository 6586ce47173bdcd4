//! How long a player has taken to spot each technique.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::Technique;
use crate::game::PlayTime;

/// How many of a technique's earliest times are kept, to show where the player started.
const FIRST: usize = 5;
/// How many of its latest are kept.
const LATEST: usize = 15;
/// How many of the latest times give the player's current median.
const PRESENT: usize = 9;

/// Milliseconds since 1970.
pub(super) type Stamp = i64;
type Timing = (Stamp, PlayTime);

/// Each technique's first and latest times, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Timings(BTreeMap<Technique, Vec<Timing>>);

impl Timings {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn of(&self, technique: Technique) -> &[Timing] {
        self.0.get(&technique).map_or(&[], Vec::as_slice)
    }

    pub(super) fn add(&mut self, technique: Technique, more: &[Timing]) {
        let timings = self.0.entry(technique).or_default();
        timings.extend(more);
        timings.sort();
        timings.dedup();
        if timings.len() > FIRST + LATEST {
            timings.drain(FIRST..timings.len() - LATEST);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&technique, timings)| self.add(technique, timings));
    }
}

/// How one technique's spotting time has moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpottingTimes {
    /// The median of the first times, once there are later ones to compare it with.
    pub at_first: Option<PlayTime>,
    /// The median of the latest.
    pub now: PlayTime,
    /// The times that are kept, oldest first.
    pub all: Vec<PlayTime>,
}

impl SpottingTimes {
    pub(super) fn new(mut timings: Vec<Timing>) -> Option<Self> {
        timings.sort();
        let all: Vec<PlayTime> = timings.iter().map(|&(_, time)| time).collect();
        let median = |times: &[PlayTime]| PlayTime::median(times.iter().copied());
        let now = median(&all[all.len().saturating_sub(PRESENT)..])?;
        let at_first = all.get(..FIRST).filter(|_| all.len() > FIRST).and_then(median);
        Some(Self { at_first, now, all })
    }
}
