//! What the coach remembers about a player.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::singles::SINGLES;
use super::study::Study;
use super::timings::{Stamp, Timings};
use super::{DRILLS, Recall, Review, SpottingTimes, Stage, WeakSpot};
use crate::engine::{Level, Technique, TechniqueSet};
use crate::game::{Origin, PlayTime, Transcript};

/// How many of the latest weak spots are kept.
const MOST_WEAK_SPOTS: usize = 60;
/// A technique that is spotted in this many games needs no study. Fewer could be lucky guesses.
const GAMES_TO_SKIP: usize = 3;
/// A longer search is not spotting.
const SLOWEST_SPOTTING: PlayTime = PlayTime::from_seconds(120);

/// What a player has studied and knows, how fast they spot each technique, and their weak spots.
///
/// Each part keeps a bounded choice of its entries and breaks ties by their contents, so copies
/// merge to the same result in any order, any number of times.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Progress {
    /// The latest tick or untick of each technique.
    ticks: BTreeMap<Technique, (Stamp, bool)>,
    /// From games, one time for each.
    timings: Timings,
    /// Newest first. Retired ones stay, so that an older copy cannot bring them back.
    weak_spots: Vec<WeakSpot>,
    /// From drills and weak spots, where the player is told what to look for.
    #[serde(skip_serializing_if = "Timings::is_empty")]
    drill_timings: Timings,
    /// Easiest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    studies: Vec<Study>,
    /// The hardest classic level that has been finished, other than as practice.
    #[serde(skip_serializing_if = "Option::is_none")]
    hardest_played: Option<Level>,
}

impl Progress {
    /// The classic techniques for "Only what I know": those learnt, unless the player has unticked them.
    pub fn known(&self) -> TechniqueSet {
        let is_known = |&technique: &Technique| {
            technique == Technique::NakedSingle
                || self.tick(technique).unwrap_or_else(|| self.has_learnt(technique))
        };
        Technique::classic().filter(is_known).collect()
    }

    /// Whether the player has studied `technique` to the end, spots it in games, or has ticked it.
    pub fn has_learnt(&self, technique: Technique) -> bool {
        let ticks_harder = || self.ticks.iter().any(|(&other, tick)| other > technique && tick.1);
        self.study(technique).is_some_and(|study| study.stage().is_none())
            || self.spots_in_games(technique)
            // Ticking any harder technique implies the singles.
            || self.tick(technique).unwrap_or_else(|| SINGLES.contains(technique) && ticks_harder())
    }

    /// Whether the player has found `technique` unaided, and in good time, in several games.
    pub fn spots_in_games(&self, technique: Technique) -> bool {
        let timings = self.timings.of(technique).iter();
        timings.filter(|&&(_, time)| time <= SLOWEST_SPOTTING).count() >= GAMES_TO_SKIP
    }

    /// Whether the player has learnt `technique`, or at least read its lesson.
    pub fn has_met(&self, technique: Technique) -> bool {
        self.stage(technique) != Some(Stage::Lesson)
    }

    /// Every technique that the player [has met](Self::has_met). No puzzle lacks naked singles.
    pub fn met(&self) -> TechniqueSet {
        let met = Technique::classic().filter(|&technique| self.has_met(technique));
        met.chain([Technique::NakedSingle]).collect()
    }

    /// The part of `technique` that comes next, unless it has been learnt.
    pub fn stage(&self, technique: Technique) -> Option<Stage> {
        let stage = self.study(technique).map_or(Some(Stage::Lesson), Study::stage);
        stage.filter(|_| !self.has_learnt(technique))
    }

    /// The drill that comes next, from 0, even for a technique that needs no study.
    pub fn next_drill(&self, technique: Technique) -> Option<usize> {
        Some(self.study(technique).map_or(0, |study| study.drills)).filter(|&next| next < DRILLS)
    }

    /// Notes that the player has been through a technique's lesson.
    pub fn read_lesson(&mut self, technique: Technique) {
        self.add_study(Study::new(technique));
    }

    /// Notes that the player has passed drill `number`, from 0.
    pub fn passed_drill(&mut self, technique: Technique, number: usize, now: DateTime<Utc>) {
        self.advance(Study { drills: number + 1, ..Study::new(technique) }, now);
    }

    /// Notes that the course's puzzle for `technique` begins `now`.
    pub fn began_puzzle(&mut self, technique: Technique, now: DateTime<Utc>) {
        self.add_study(Study { puzzle: Some(now.timestamp_millis()), ..Study::new(technique) });
    }

    /// The technique that the course made `game` for, if it made it.
    pub fn taught_by(&self, game: &Transcript) -> Option<Technique> {
        let began = Some(game.started.timestamp_millis());
        let mut studies = game.needs.iter().rev().filter_map(|technique| self.study(technique));
        let study = studies.find(|study| study.puzzle == began)?;
        (game.origin == Origin::Practice).then_some(study.technique)
    }

    /// Records a finished game. It completes each technique that it needed whose drills are done.
    pub fn finished(&mut self, game: &Transcript, now: DateTime<Utc>) {
        for technique in game.needs.iter() {
            if self.next_drill(technique).is_none() || self.taught_by(game) == Some(technique) {
                self.advance(Study { solved: true, ..Study::new(technique) }, now);
            }
        }
        if game.origin != Origin::Practice && game.puzzle.rules().is_classic() {
            self.hardest_played = self.hardest_played.max(Some(game.level()));
        }
    }

    pub(super) fn hardest_played(&self) -> Option<Level> {
        self.hardest_played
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
                self.timings.add(technique, &[(transcript.started.timestamp_millis(), time)]);
            }
        }
        let spots =
            review.weak_spots.iter().map(|saved| WeakSpot::new(saved.clone(), transcript.started));
        self.add_weak_spots(spots);
    }

    /// Notes how long the player took to find `technique` in a position.
    pub fn spotted(&mut self, technique: Technique, time: PlayTime, now: DateTime<Utc>) {
        self.drill_timings.add(technique, &[(now.timestamp_millis(), time)]);
    }

    /// The median of the player's latest times for `technique`.
    pub fn spotting_time(&self, technique: Technique) -> Option<PlayTime> {
        Some(self.spotting_times(technique)?.now)
    }

    /// How those times have moved.
    pub fn spotting_times(&self, technique: Technique) -> Option<SpottingTimes> {
        SpottingTimes::new([self.timings.of(technique), self.drill_timings.of(technique)].concat())
    }

    pub(super) fn weak_spots(&self) -> &[WeakSpot] {
        &self.weak_spots
    }

    /// The weak spots to try now, the longest overdue first.
    pub fn due(&self, now: DateTime<Utc>) -> Vec<WeakSpot> {
        let is_due = |spot: &&WeakSpot| spot.due().is_some_and(|due| due <= now);
        let mut due: Vec<WeakSpot> = self.weak_spots.iter().filter(is_due).cloned().collect();
        due.sort_by_key(WeakSpot::due);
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

    /// Merges another copy in. The later tick, the further study and the weak spot with more
    /// attempts win, and times are pooled.
    pub fn merge(&mut self, other: &Self) {
        for (&technique, &theirs) in &other.ticks {
            let ours = self.ticks.entry(technique).or_insert(theirs);
            *ours = theirs.max(*ours);
        }
        self.timings.merge(&other.timings);
        self.drill_timings.merge(&other.drill_timings);
        self.add_weak_spots(other.weak_spots.iter().cloned());
        other.studies.iter().for_each(|&study| self.add_study(study));
        self.hardest_played = self.hardest_played.max(other.hardest_played);
    }

    fn tick(&self, technique: Technique) -> Option<bool> {
        self.ticks.get(&technique).map(|&(_, known)| known)
    }

    fn study(&self, technique: Technique) -> Option<&Study> {
        self.studies.iter().find(|study| study.technique == technique)
    }

    /// Studying a technique to its end overrules an earlier untick.
    fn advance(&mut self, study: Study, now: DateTime<Utc>) {
        let technique = study.technique;
        let had_learnt = self.has_learnt(technique);
        self.add_study(study);
        if !had_learnt && self.has_learnt(technique) && self.tick(technique) == Some(false) {
            self.set_known(technique, true, now);
        }
    }

    fn add_study(&mut self, study: Study) {
        let place = self.studies.partition_point(|ours| ours.technique < study.technique);
        match self.studies.get_mut(place) {
            Some(ours) if ours.technique == study.technique => ours.merge(&study),
            _ => self.studies.insert(place, study),
        }
    }

    fn add_weak_spots(&mut self, spots: impl Iterator<Item = WeakSpot>) {
        self.weak_spots.extend(spots);
        self.weak_spots.sort_by_key(|spot| Reverse((spot.identity(), spot.version())));
        self.weak_spots.dedup_by_key(|spot| spot.identity());
        self.weak_spots.truncate(MOST_WEAK_SPOTS);
    }
}
