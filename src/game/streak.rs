//! Daily boards in a row.
//!
//! Korean midnight is mid-morning in New York, so someone there who plays each day may skip a
//! board. A run therefore goes on with the next board, or on the player's own next day.

use chrono::NaiveDate;

use super::daily::is_late;
use super::{Dailies, Now, Origin, Transcript, korean_date};

/// The boards in a row that were finished on time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// How many there are.
    pub days: usize,
    /// Whether the run breaks unless yesterday's board is finished today.
    pub needs_yesterday: bool,
}

/// A board's date, and the player's own date when they finished it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Day {
    board: NaiveDate,
    own: NaiveDate,
}

impl Day {
    fn leads_to(self, next: Self) -> bool {
        (next.board - self.board).num_days() <= 1 || (next.own - self.own).num_days() <= 1
    }
}

impl Dailies {
    /// The streak as it stands, given the games in progress. Today's board may still be to come.
    pub fn streak(&self, now: Now, unfinished: &[Transcript]) -> Streak {
        let today = Day { board: korean_date(now.utc), own: now.utc_offset.date_at(now.utc) };
        let alive = |days: &[Day]| match last_run(days) {
            Some((length, end)) if end.leads_to(today) => length,
            _ => 0,
        };
        let mut days = self.days_up_to(today.board, now);
        let kept = alive(&days);
        let can_be_on_time = |&board: &NaiveDate| {
            let is_on_time = |game: &Transcript| {
                game.origin == Origin::Daily(board) && !is_late(board, game.started, now.utc)
            };
            self.on(board).is_none() && unfinished.iter().any(is_on_time)
        };
        let Some(board) = today.board.pred_opt().filter(can_be_on_time) else {
            return Streak { days: kept, needs_yesterday: false };
        };
        days.push(Day { board, ..today });
        days.sort_unstable();
        let saved = alive(&days) - 1;
        Streak { days: saved, needs_yesterday: saved > kept }
    }

    /// The streak to show with a board's result: the present one if the board can still be played
    /// on time, and otherwise the one that it had reached.
    pub fn streak_with(&self, date: NaiveDate, now: Now, unfinished: &[Transcript]) -> Streak {
        if (korean_date(now.utc) - date).num_days() <= 1 {
            return self.streak(now, unfinished);
        }
        let run = last_run(&self.days_up_to(date, now)).filter(|(_, end)| end.board == date);
        Streak { days: run.map_or(0, |(length, _)| length), needs_yesterday: false }
    }

    fn days_up_to(&self, last: NaiveDate, now: Now) -> Vec<Day> {
        let on_time = self.iter().filter(|&(board, finish)| board <= last && !finish.late);
        Vec::from_iter(on_time.map(|(board, finish)| {
            let own = finish.utc_offset.unwrap_or(now.utc_offset).date_at(finish.finished);
            // An on-time board was finished by the next day, so a later date is the clock's error.
            Day { board, own: own.min(board.succ_opt().unwrap_or(board)) }
        }))
    }
}

/// The length of the last run among `days`, and the latest dates in it.
fn last_run(days: &[Day]) -> Option<(usize, Day)> {
    days.iter().fold(None, |run, &day| match run {
        Some((length, end)) if Day::leads_to(end, day) => {
            Some((length + 1, Day { own: day.own.max(end.own), ..day }))
        }
        _ => Some((1, day)),
    })
}
