//! The messages that carry a puzzle, a position or a challenge to a friend.

use chrono::NaiveDate;

use super::{Language, Wording, level_name, long_date};
use crate::engine::Level;
use crate::formats::{self, Address, Entry};
use crate::game::{DailyFinish, PlayTime, Streak};
use crate::tr;

/// A sentence that says what `entry` is.
pub fn invitation(language: Language, entry: &Entry, level: Level) -> String {
    let level = level_name(language, level);
    match entry.challenge.map(|score| (PlayTime::from(score).to_string(), score.helped)) {
        Some((time, false)) => tr!(language, "invite-challenge", level = level, time = time),
        Some((time, true)) => tr!(language, "invite-challenge-helped", level = level, time = time),
        None if entry.is_bare() => tr!(language, "invite-puzzle", level = level),
        None => tr!(language, "invite-position", level = level),
    }
}

/// The same for a daily board's result.
pub fn daily_invitation(
    wording: Wording,
    date: NaiveDate,
    finish: &DailyFinish,
    streak: Streak,
) -> String {
    let (day, time) = (long_date(wording, date), finish.time.to_string());
    let result = tr!(wording, "daily-shared", date = day, time = time);
    let streak = Streak { needs_yesterday: false, ..streak };
    format!("{result}\n{}", daily_standing(wording.language, finish, streak))
}

/// What a board's result has done for the streak.
pub fn daily_standing(language: Language, finish: &DailyFinish, streak: Streak) -> String {
    let line =
        if finish.late { tr!(language, "daily-late") } else { streak_line(language, streak) };
    if finish.assisted { format!("{line} · {}", tr!(language, "assisted")) } else { line }
}

/// A streak's length, and what it still needs.
pub fn streak_line(language: Language, streak: Streak) -> String {
    if streak.needs_yesterday {
        tr!(language, "streak-at-risk", days = streak.days)
    } else {
        tr!(language, "streak", days = streak.days)
    }
}

/// `words` and a link to `entry` or, with no `address`, a grid that people and Ahop can both read.
pub fn shared_message(
    language: Language,
    words: &str,
    address: Option<&Address>,
    entry: &Entry,
) -> String {
    let link = formats::write_link(address, entry);
    // The line above a bare puzzle would be read as its title.
    let heading = match (address, entry.is_bare()) {
        (Some(_), true) => return format!("{words} {link}"),
        (Some(_), false) => return format!("{words}\n{link}"),
        (None, true) => tr!(language, "invite-title"),
        (None, false) => format!("{words}\n{link}"),
    };
    let grid = formats::write_board(&entry.givens, &entry.placed);
    format!("{heading}\n{grid}\n{}", tr!(language, "invite-how"))
}
