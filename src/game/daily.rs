//! Today's board, and the finishes of past ones.

use std::collections::BTreeMap;
use std::iter;

use chrono::serde::ts_milliseconds;
use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, Utc};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Finish, GameId, Origin, PlayTime, Transcript};
use crate::engine::{self, Puzzle};

/// Korea keeps no summer time. A fixed offset also means that no update to a
/// time-zone database can ever move a board.
const KOREA_AHEAD_OF_UTC: TimeDelta = TimeDelta::hours(9);

/// The app did not exist before this day, so a clock that shows an earlier one is wrong.
const FIRST_POSSIBLE_DAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();

/// The calendar date in Korea at `moment`.
pub fn korean_date(moment: DateTime<Utc>) -> NaiveDate {
    moment.checked_add_signed(KOREA_AHEAD_OF_UTC).unwrap_or(moment).date_naive()
}

/// How long it is from `moment` until midnight in Korea.
pub fn until_next_board(moment: DateTime<Utc>) -> TimeDelta {
    TimeDelta::days(1) - (moment.time() + KOREA_AHEAD_OF_UTC - NaiveTime::MIN)
}

/// The board of a Korean date.
pub fn daily_puzzle(date: NaiveDate) -> Puzzle {
    engine::daily(date.to_epoch_days())
}

/// The first finish of one day's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyFinish {
    /// The game that did it.
    pub id: GameId,
    /// How long it took.
    pub time: PlayTime,
    /// Whether the player had a hint or a mistake check.
    pub assisted: bool,
    /// Whether it was begun after its day, or finished after the next.
    pub late: bool,
    /// Whether the clock has since shown a day before the board's.
    pub early: bool,
    /// When it ended, by the device's clock.
    pub finished: DateTime<Utc>,
}

/// The boards in a row that were played on their own day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// How many have been finished.
    pub days: usize,
    /// Whether the run breaks unless yesterday's board is finished today.
    pub needs_yesterday: bool,
}

/// The daily finishes, by the board's Korean date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(BTreeMap<NaiveDate, DailyFinish>);

impl Dailies {
    /// The result to show for a board. One that was solved early is offered afresh on its day.
    pub fn on(&self, date: NaiveDate, today: NaiveDate) -> Option<&DailyFinish> {
        self.0.get(&date).filter(|finish| date < today || date == today && !finish.early)
    }

    /// Every finish, oldest board first.
    pub fn iter(&self) -> impl Iterator<Item = (NaiveDate, &DailyFinish)> {
        self.0.iter().map(|(&date, finish)| (date, finish))
    }

    /// Counts a finish, and says whether it became its board's result.
    /// That is the first finish, unless one on the right day follows an early one.
    pub fn add(&mut self, finish: &Finish) -> bool {
        let Finish { id, time, assisted, started, finished, .. } = *finish;
        let Origin::Daily(date) = finish.origin else { return false };
        let late = days_after(date, started) > 0 || days_after(date, finished) > 1;
        let gives_way = |first: &DailyFinish| first.early && !late && first.finished != finished;
        let counts = self.0.get(&date).is_none_or(gives_way);
        if counts {
            self.0.insert(date, DailyFinish { id, time, assisted, late, early: false, finished });
        }
        counts
    }

    /// Keeps one finish of each board: on time before late, and otherwise the first.
    pub fn merge(&mut self, other: &Self) {
        let rank = |finish: &DailyFinish| (finish.late, finish.early, finish.finished);
        for (date, theirs) in other.iter() {
            let ours = self.0.entry(date).or_insert(*theirs);
            if ours.finished == theirs.finished {
                // It is the same finish, and either copy may have been corrected.
                ours.late &= theirs.late;
                ours.early |= theirs.early;
                ours.assisted |= theirs.assisted;
            } else if rank(theirs) < rank(ours) {
                *ours = *theirs;
            }
        }
    }

    /// Corrects what was finished while the clock was ahead of `today`, and says whether anything
    /// changed. It removes nothing, because it may be `today` that is wrong.
    pub fn correct_clock(&mut self, today: NaiveDate) -> bool {
        let yesterday = today.pred_opt().filter(|_| today >= FIRST_POSSIBLE_DAY);
        let Some(yesterday) = yesterday else { return false };
        let mut is_changed = false;
        for (&date, finish) in self.0.range_mut(yesterday..) {
            let before = *finish;
            finish.early |= date > today;
            // It is already finished, and its board is not yet overdue.
            finish.late &= date > today || days_after(today, finish.finished) <= 0;
            is_changed |= *finish != before;
        }
        is_changed
    }

    /// The streak as it stands, given the games in progress. Today's board may still be to come.
    pub fn streak(&self, today: NaiveDate, unfinished: &[Transcript]) -> Streak {
        let Some(yesterday) = today.pred_opt() else { return Streak::default() };
        let can_be_on_time = |game: &Transcript| {
            game.origin == Origin::Daily(yesterday) && days_after(yesterday, game.started) <= 0
        };
        let is_pending = !self.0.contains_key(&yesterday) && unfinished.iter().any(can_be_on_time);
        let last = if is_pending { yesterday.pred_opt() } else { Some(yesterday) };
        let earlier = last.map_or(0, |date| self.streak_on(date));
        let needs_yesterday = is_pending && earlier > 0;
        let is_today_kept = self.on(today, today).is_some_and(|finish| !finish.late);
        Streak { days: earlier + usize::from(is_today_kept), needs_yesterday }
    }

    /// The length of the streak that ends with this board.
    pub fn streak_on(&self, date: NaiveDate) -> usize {
        let is_kept = |date: &NaiveDate| self.0.get(date).is_some_and(|finish| !finish.late);
        iter::successors(Some(date), NaiveDate::pred_opt).take_while(is_kept).count()
    }

    /// Removes the finishes below `time`, and says how many there were.
    pub(crate) fn remove_faster_than(&mut self, time: PlayTime) -> usize {
        let before = self.0.len();
        self.0.retain(|_, finish| finish.time >= time);
        before - self.0.len()
    }
}

fn days_after(date: NaiveDate, moment: DateTime<Utc>) -> i64 {
    (korean_date(moment) - date).num_days()
}

/// A finish as it is saved: days since 1970, game, time, assisted, late, finished and, if so, early.
/// It has no field names because start-up reads every one, and they grow for ever.
#[derive(Serialize, Deserialize)]
struct SavedDaily(
    i32,
    GameId,
    PlayTime,
    bool,
    bool,
    #[serde(with = "ts_milliseconds")] DateTime<Utc>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")] bool,
);

impl Serialize for Dailies {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|(date, finish)| {
            let DailyFinish { id, time, assisted, late, early, finished } = *finish;
            SavedDaily(date.to_epoch_days(), id, time, assisted, late, finished, early)
        }))
    }
}

impl<'de> Deserialize<'de> for Dailies {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut dailies = Self::default();
        for SavedDaily(day, id, time, assisted, late, finished, early) in
            Vec::deserialize(deserializer)?
        {
            let date = NaiveDate::from_epoch_days(day);
            let date = date.ok_or_else(|| D::Error::custom("a day is out of range"))?;
            dailies.0.insert(date, DailyFinish { id, time, assisted, late, early, finished });
        }
        Ok(dailies)
    }
}
