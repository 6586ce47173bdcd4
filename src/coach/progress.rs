//! What the coach remembers about a player.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::singles::SINGLES;
use super::{Recall, Review, WeakSpot};
use crate::engine::{Technique, TechniqueSet};
use crate::game::{PlayTime, Transcript};
use crate::sort::sort_by_key;

/// How many of the latest times are kept for each technique.
const MOST_TIMINGS: usize = 9;
/// How many of the latest weak spots are kept.
const MOST_WEAK_SPOTS: usize = 60;

/// Milliseconds since 1970.
type Stamp = i64;

/// The techniques that a player knows, how fast they spot each, and their weak spots.
///
/// Each part keeps only its newest entries and breaks ties by their contents, so copies merge to
/// the same result in any order, any number of times.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Progress {
    /// The latest tick or untick of each technique.
    ticks: BTreeMap<Technique, (Stamp, bool)>,
    /// Oldest first.
    timings: BTreeMap<Technique, Vec<(Stamp, PlayTime)>>,
    /// Newest first. Retired ones stay, so that an older copy cannot bring them back.
    weak_spots: Vec<WeakSpot>,
}

impl Progress {
    /// The techniques that the player has ticked; at first, the singles.
    pub fn known(&self) -> TechniqueSet {
        let is_known = |technique: &Technique| {
            self.ticks.get(technique).map_or(SINGLES.contains(*technique), |&(_, known)| known)
        };
        Technique::ALL.into_iter().filter(is_known).collect()
    }

    /// Ticks or unticks a technique.
    pub fn set_known(&mut self, technique: Technique, known: bool, now: DateTime<Utc>) {
        // The new choice must win a merge with the old one even if the clock has been set back.
        let after_last = self.ticks.get(&technique).map(|(stamp, _)| stamp.saturating_add(1));
        let stamp = now.timestamp_millis().max(after_last.unwrap_or(Stamp::MIN));
        self.ticks.insert(technique, (stamp, known));
    }

    /// Takes in a game's weak spots and spotting times. Doing so again changes nothing.
    pub fn learn_from(&mut self, transcript: &Transcript, review: &Review) {
        // A game counts once for each technique, or its forty singles would be the whole record.
        for technique in Technique::ALL {
            let spottings = review.spottings.iter().filter(|(spotted, _)| *spotted == technique);
            if let Some(time) = PlayTime::median(spottings.map(|&(_, time)| time)) {
                self.spotted(technique, time, transcript.started);
            }
        }
        let spots = review.weak_spots.iter().map(|&saved| WeakSpot::new(saved, transcript.started));
        self.add_weak_spots(spots);
    }

    /// Notes how long the player took to find `technique` in a position.
    pub fn spotted(&mut self, technique: Technique, time: PlayTime, now: DateTime<Utc>) {
        self.add_timing(technique, (now.timestamp_millis(), time));
    }

    /// The median of the player's latest times for `technique`.
    pub fn spotting_time(&self, technique: Technique) -> Option<PlayTime> {
        PlayTime::median(self.timings.get(&technique)?.iter().map(|&(_, time)| time))
    }

    /// The weak spots to try now, the longest overdue first.
    pub fn due(&self, now: DateTime<Utc>) -> Vec<WeakSpot> {
        let is_due = |spot: &&WeakSpot| spot.due().is_some_and(|due| due <= now);
        let mut due: Vec<WeakSpot> = self.weak_spots.iter().filter(is_due).cloned().collect();
        sort_by_key(&mut due, WeakSpot::due);
        due
    }

    /// The earliest time at which a weak spot is due, which may have passed.
    pub fn next_due(&self) -> Option<DateTime<Utc>> {
        self.weak_spots.iter().filter_map(WeakSpot::due).min()
    }

    /// Notes an attempt at a weak spot, which sets when it comes back.
    pub fn reviewed(&mut self, spot: &WeakSpot, recall: Recall, now: DateTime<Utc>) {
        let identity = spot.identity();
        if let Some(ours) = self.weak_spots.iter_mut().find(|ours| ours.identity() == identity) {
            ours.record(recall, now);
        }
    }

    /// Takes in what another copy knows.
    pub fn merge(&mut self, other: &Self) {
        for (&technique, &theirs) in &other.ticks {
            let ours = self.ticks.entry(technique).or_insert(theirs);
            *ours = theirs.max(*ours);
        }
        for (&technique, timings) in &other.timings {
            timings.iter().for_each(|&timing| self.add_timing(technique, timing));
        }
        self.add_weak_spots(other.weak_spots.iter().cloned());
    }

    fn add_timing(&mut self, technique: Technique, timing: (Stamp, PlayTime)) {
        let timings = self.timings.entry(technique).or_default();
        timings.push(timing);
        sort_by_key(timings, |&timing| timing);
        timings.dedup();
        timings.drain(..timings.len().saturating_sub(MOST_TIMINGS));
    }

    fn add_weak_spots(&mut self, spots: impl Iterator<Item = WeakSpot>) {
        self.weak_spots.extend(spots);
        sort_by_key(&mut self.weak_spots, |spot| Reverse((spot.identity(), spot.version())));
        self.weak_spots.dedup_by_key(|spot| spot.identity());
        self.weak_spots.truncate(MOST_WEAK_SPOTS);
    }
}
