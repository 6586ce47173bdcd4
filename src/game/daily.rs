//! Today's board, and the finishes of past ones.

use std::collections::BTreeMap;

use chrono::serde::ts_milliseconds;
use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, Utc};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Finish, GameId, Origin, PlayTime, UtcOffset};
use crate::engine::{self, Puzzle};

/// Korea keeps no summer time. A fixed offset also means that no update to a
/// time-zone database can ever move a board.
const KOREA: UtcOffset = UtcOffset(9 * 60);

/// The app did not exist before this day, so a clock that shows an earlier one is wrong.
const FIRST_POSSIBLE_DAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();

/// The calendar date in Korea at `moment`.
pub fn korean_date(moment: DateTime<Utc>) -> NaiveDate {
    KOREA.date_at(moment)
}

/// How long it is from `moment` until midnight in Korea.
pub fn until_next_board(moment: DateTime<Utc>) -> TimeDelta {
    TimeDelta::days(1) - (moment.time() + TimeDelta::from(KOREA) - NaiveTime::MIN)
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
    /// Whether its time was not [fair](Finish::is_fair).
    pub assisted: bool,
    /// Whether it was begun after its day, or finished after the next.
    pub late: bool,
    /// When it ended, by the device's clock.
    pub finished: DateTime<Utc>,
    /// The player's time zone then.
    pub utc_offset: Option<UtcOffset>,
}

/// The daily finishes, by the board's Korean date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(BTreeMap<NaiveDate, DailyFinish>);

impl Dailies {
    /// A board's result.
    pub fn on(&self, date: NaiveDate) -> Option<&DailyFinish> {
        self.0.get(&date)
    }

    /// Every finish, oldest board first.
    pub fn iter(&self) -> impl Iterator<Item = (NaiveDate, &DailyFinish)> {
        self.0.iter().map(|(&date, finish)| (date, finish))
    }

    /// Counts a finish, and says whether it became its board's result. Only the first does.
    pub fn add(&mut self, finish: &Finish) -> bool {
        let Finish { id, time, started, finished, utc_offset, .. } = *finish;
        let Origin::Daily(date) = finish.origin else { return false };
        let (assisted, late) = (!finish.is_fair(), is_late(date, started, finished));
        let counts = self.on(date).is_none();
        self.0.entry(date).or_insert(DailyFinish {
            id,
            time,
            assisted,
            late,
            finished,
            utc_offset,
        });
        counts
    }

    /// Keeps one finish of each board: on time before late, and otherwise the first.
    pub fn merge(&mut self, other: &Self) {
        let rank = |finish: &DailyFinish| (finish.late, finish.finished);
        for (date, theirs) in other.iter() {
            let ours = self.0.entry(date).or_insert(*theirs);
            if ours.finished == theirs.finished {
                // It is the same finish, and either copy may have been corrected.
                ours.late &= theirs.late;
                ours.assisted |= theirs.assisted;
            } else if rank(theirs) < rank(ours) {
                *ours = *theirs;
            }
        }
    }

    /// Mends a board that looks late only because the clock was ahead of `today` at its finish,
    /// and says whether there was one.
    pub fn correct_clock(&mut self, today: NaiveDate) -> bool {
        let yesterday = today.pred_opt().filter(|_| today >= FIRST_POSSIBLE_DAY);
        let Some(yesterday) = yesterday else { return false };
        let mut is_changed = false;
        for (_, finish) in self.0.range_mut(yesterday..=today) {
            if days_after(today, finish.finished) > 0 {
                is_changed |= std::mem::take(&mut finish.late);
            }
        }
        is_changed
    }

    /// Removes the unassisted finishes below `time`, and says how many there were.
    pub(crate) fn remove_faster_than(&mut self, time: PlayTime) -> usize {
        let before = self.0.len();
        self.0.retain(|_, finish| finish.assisted || finish.time >= time);
        before - self.0.len()
    }
}

pub(super) fn is_late(date: NaiveDate, started: DateTime<Utc>, finished: DateTime<Utc>) -> bool {
    days_after(date, started) > 0 || days_after(date, finished) > 1
}

fn days_after(date: NaiveDate, moment: DateTime<Utc>) -> i64 {
    (korean_date(moment) - date).num_days()
}

/// A finish as it is saved: days since 1970, game, time, assisted, late, finished, time zone.
/// It has no field names because start-up reads every one, and they grow for ever.
#[derive(Serialize, Deserialize)]
struct SavedDaily(
    i32,
    GameId,
    PlayTime,
    bool,
    bool,
    #[serde(with = "ts_milliseconds")] DateTime<Utc>,
    #[serde(default)] Option<UtcOffset>,
);

impl Serialize for Dailies {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|(date, finish)| {
            let DailyFinish { id, time, assisted, late, finished, utc_offset } = *finish;
            SavedDaily(date.to_epoch_days(), id, time, assisted, late, finished, utc_offset)
        }))
    }
}

impl<'de> Deserialize<'de> for Dailies {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut dailies = Self::default();
        for SavedDaily(day, id, time, assisted, late, finished, utc_offset) in
            Vec::deserialize(deserializer)?
        {
            let date = NaiveDate::from_epoch_days(day);
            let date = date.ok_or_else(|| D::Error::custom("a day is out of range"))?;
            dailies.0.insert(date, DailyFinish { id, time, assisted, late, finished, utc_offset });
        }
        Ok(dailies)
    }
}
