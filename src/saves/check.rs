//! Checks all that is loaded or restored for values that play cannot produce.
//!
//! No rule compares a save with the clock or two moments with each other, because a device's
//! clock can be wrong in either direction, and can be changed in the middle of a game.

use chrono::{DateTime, Utc};

use crate::coach::Progress;
use crate::engine;
use crate::game::{Dailies, Finish, GameId, Origin, PlayTime, Records, Transcript, korean_date};

/// The most characters in a game's title or a collection's name. A longer one is cut when it is read.
pub const MAX_TITLE_CHARS: usize = 100;

/// Nobody solves a whole puzzle before the clock has left 0:00.
const FASTEST_SOLVE: PlayTime = PlayTime::from_seconds(1);

/// No part of the value can be kept.
pub(super) struct Impossible;

pub(super) trait Check {
    /// Mends what can be mended, drops the impossible entries, and says how many it dropped.
    fn check(&mut self) -> Result<usize, Impossible> {
        Ok(0)
    }
}

// Parsing checks each weak spot's position, and merging applies the coach's limits on size.
impl Check for Progress {}
impl Check for GameId {}

impl Check for Records {
    fn check(&mut self) -> Result<usize, Impossible> {
        Ok(self.remove_faster_than(FASTEST_SOLVE))
    }
}

impl Check for Dailies {
    fn check(&mut self) -> Result<usize, Impossible> {
        Ok(self.remove_faster_than(FASTEST_SOLVE))
    }
}

impl Check for Finish {
    fn check(&mut self) -> Result<usize, Impossible> {
        let fair_time = self.is_fair().then_some(self.time);
        check_origin(&mut self.origin, self.started, fair_time)
    }
}

impl Check for Transcript {
    fn check(&mut self) -> Result<usize, Impossible> {
        let fair_time = self.finished.filter(|_| self.is_fair()).map(|_| self.elapsed);
        check_origin(&mut self.origin, self.started, fair_time)?;
        require(self.log.iter().map(|timed| timed.0).chain([self.elapsed]).is_sorted())?;
        require(self.finished.is_none() || self.board_after(self.log.len()).is_complete())?;
        if self.needs.hardest().is_none() {
            self.needs = engine::needs(&self.puzzle);
        }
        Ok(0)
    }
}

impl<T: Check> Check for Vec<T> {
    fn check(&mut self) -> Result<usize, Impossible> {
        Ok(self.extract_if(.., |entry| entry.check().is_err()).count())
    }
}

fn check_origin(
    origin: &mut Origin,
    started: DateTime<Utc>,
    fair_time: Option<PlayTime>,
) -> Result<usize, Impossible> {
    let took_time = fair_time.is_none_or(|time| time >= FASTEST_SOLVE);
    match origin {
        Origin::Level => require(took_time),
        // No board is offered before its day. The spare day allows for a clock corrected at midnight.
        Origin::Daily(date) => require(took_time && (*date - korean_date(started)).num_days() <= 1),
        Origin::Import(Some(title)) => {
            cut_title(title);
            Ok(0)
        }
        Origin::Collection(_, title, name) => {
            title.iter_mut().chain(name).for_each(cut_title);
            Ok(0)
        }
        _ => Ok(0),
    }
}

pub(super) fn cut_title(title: &mut String) {
    if let Some((end, _)) = title.char_indices().nth(MAX_TITLE_CHARS) {
        title.truncate(end);
    }
}

pub(super) fn require(is_possible: bool) -> Result<usize, Impossible> {
    if is_possible { Ok(0) } else { Err(Impossible) }
}
