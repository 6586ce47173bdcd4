//! The messages that carry a puzzle, a position or a challenge to a friend.

use chrono::NaiveDate;

use super::{Language, Wording, level_name, long_date};
use crate::engine::{Level, Problem};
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

/// `words` and a link to `entry`. With no `address`, it gives the code and then the puzzle in a
/// form for other apps: a grid, or a SudokuPad link if a grid cannot show its rules.
pub fn shared_message(
    language: Language,
    words: &str,
    address: Option<&Address>,
    entry: &Entry,
) -> String {
    let message = format!("{words}\n{}", formats::write_link(address, entry));
    if address.is_some() {
        return message;
    }
    let copy = if entry.rules.is_classic() {
        formats::write_board(&entry.rules, &entry.givens, &entry.placed)
    } else {
        let puzzle = Entry::from(Problem::new(&entry.rules, entry.givens));
        formats::write_sudokupad_link(&Entry { placed: entry.placed, ..puzzle })
    };
    format!("{message}\n{copy}\n{}", tr!(language, "invite-how"))
}
