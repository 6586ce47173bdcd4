//! The moment, time spent playing, and the stopwatch that measures it.

use std::fmt;
use std::ops::{Add, Sub};
use std::time::Duration;

use chrono::{DateTime, NaiveDate, SubsecRound, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

/// One moment, read from both of the device's clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// A monotonic reading. Only this one times a game, as the player cannot set it.
    pub uptime: Duration,
    /// The calendar time, for dates.
    pub utc: DateTime<Utc>,
    /// The player's time zone.
    pub utc_offset: UtcOffset,
}

/// How many minutes a place's clocks are ahead of UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UtcOffset(pub i16);

impl UtcOffset {
    /// The calendar date there at `moment`.
    pub fn date_at(self, moment: DateTime<Utc>) -> NaiveDate {
        moment.checked_add_signed(self.into()).unwrap_or(moment).date_naive()
    }
}

impl From<UtcOffset> for TimeDelta {
    fn from(offset: UtcOffset) -> Self {
        Self::minutes(offset.0.into())
    }
}

/// A moment as saves keep it, so that a game equals its own saved copy.
pub(super) fn to_the_millisecond(moment: DateTime<Utc>) -> DateTime<Utc> {
    moment.trunc_subsecs(3)
}

/// Time spent playing, to the millisecond. It displays as `12:47` or `1:02:03`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct PlayTime(u32);

impl PlayTime {
    /// No time at all.
    pub const ZERO: Self = Self(0);

    /// So many milliseconds.
    pub const fn from_millis(millis: u32) -> Self {
        Self(millis)
    }

    /// So many seconds.
    pub const fn from_seconds(seconds: u32) -> Self {
        Self(seconds.saturating_mul(1000))
    }

    /// The length in milliseconds.
    pub const fn millis(self) -> u32 {
        self.0
    }

    /// The length in whole seconds.
    pub const fn seconds(self) -> u32 {
        self.0 / 1000
    }

    /// The middle time, or the mean of the middle two.
    pub fn median(times: impl Iterator<Item = Self>) -> Option<Self> {
        let mut times: Vec<Self> = times.collect();
        times.sort_unstable();
        let upper = times.get(times.len() / 2)?;
        Some(Self(upper.0.midpoint(times[(times.len() - 1) / 2].0)))
    }
}

impl From<Duration> for PlayTime {
    fn from(duration: Duration) -> Self {
        Self(duration.as_millis().try_into().unwrap_or(u32::MAX))
    }
}

impl Add for PlayTime {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for PlayTime {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for PlayTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = self.seconds();
        match (total / 3600, total / 60 % 60, total % 60) {
            (0, minutes, seconds) => write!(f, "{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

/// Measures time spent playing, from readings of [`Now::uptime`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    /// The reading when it last stopped.
    counted: PlayTime,
    running_since: Option<Duration>,
}

impl Stopwatch {
    /// A stopped one that reads `time`.
    pub const fn stopped_at(time: PlayTime) -> Self {
        Self { counted: time, running_since: None }
    }

    /// Starts it, unless it is running.
    pub fn start(&mut self, uptime: Duration) {
        self.running_since.get_or_insert(uptime);
    }

    /// Stops it, unless it has stopped.
    pub fn stop(&mut self, uptime: Duration) {
        *self = Self::stopped_at(self.read(uptime));
    }

    /// How long it has run in all.
    pub fn read(&self, uptime: Duration) -> PlayTime {
        let run = self.running_since.map(|since| uptime.saturating_sub(since));
        self.counted + run.unwrap_or_default().into()
    }

    /// Whether it is running.
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }
}
