use ahop::engine::{Kind, Level};
use ahop::game::{
    Dailies, Finish, GameId, Move, Now, Origin, PlayTime, Records, Statistics, Streak, Transcript,
    daily_puzzle, korean_date, until_next_board,
};
use chrono::{NaiveDate, TimeDelta};

use crate::{at, new_game, solve, utc};

pub fn day(number: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, number).unwrap()
}

pub fn finish(origin: Origin, seconds: u32, started: &str) -> Finish {
    let (time, started) = (PlayTime::from_seconds(seconds), utc(started));
    let finished = started + TimeDelta::seconds(seconds.into());
    let id = GameId(seconds.into());
    Finish {
        id,
        origin,
        puzzle_id: None,
        kind: Kind::Classic,
        level: Level::Easy,
        time,
        assisted: false,
        replay: false,
        head_start: false,
        started,
        finished,
        utc_offset: None,
    }
}

fn level_finish(seconds: u32) -> Finish {
    finish(Origin::Level, seconds, "2027-01-02T00:00:00Z")
}

/// A board begun and finished at noon on its own day.
fn on_its_day(number: u32) -> Finish {
    finish(Origin::Daily(day(number)), 60, &format!("{}T03:00:00Z", day(number)))
}

/// Noon in Korea.
fn noon(number: u32) -> Now {
    Now { utc: on_its_day(number).started, ..at(0) }
}

fn solved_on_their_days(numbers: &[u32]) -> Dailies {
    let mut dailies = Dailies::default();
    numbers.iter().for_each(|&number| assert!(dailies.add(&on_its_day(number))));
    dailies
}

#[test]
fn the_board_changes_at_midnight_in_korea() {
    let [before, after] = ["2027-01-02T14:59:59Z", "2027-01-02T15:00:00Z"].map(utc);
    assert_eq!([before, after].map(korean_date), [day(2), day(3)]);
    assert_ne!(daily_puzzle(korean_date(before)), daily_puzzle(korean_date(after)));
    assert_eq!([before, after].map(until_next_board), [TimeDelta::seconds(1), TimeDelta::days(1)]);
}

#[test]
fn only_a_shorter_time_replaces_a_record() {
    let mut records = Records::default();
    let set = [100, 120, 100, 90].map(|seconds| records.add(&level_finish(seconds)));
    assert_eq!(set, [true, false, false, true]);
    assert_eq!(records.best(Level::Easy), Some(PlayTime::from_seconds(90)));
    assert_eq!(records.best(Level::Normal), None);
}

#[test]
fn only_an_unassisted_new_puzzle_sets_a_record() {
    let mut records = Records::default();
    for origin in [Origin::Daily(day(2)), Origin::Import(None), Origin::Practice, Origin::Replay] {
        records.add(&Finish { origin, ..level_finish(5) });
    }
    records.add(&Finish { replay: true, ..level_finish(5) });
    let mut game = new_game(Origin::Level);
    game.play(Move::Helped, at(1));
    game.play(Move::Undo, at(2));
    solve(&mut game, at(9));
    records.add(&game.transcript().finish().unwrap());
    assert_eq!(records, Records::default());
}

#[test]
fn a_second_daily_finish_changes_nothing() {
    let mut dailies = Dailies::default();
    assert!(dailies.add(&finish(Origin::Daily(day(2)), 300, "2027-01-02T03:00:00Z")));
    let before = dailies.clone();
    // Not even with the device's clock turned back.
    assert!(!dailies.add(&finish(Origin::Daily(day(2)), 60, "2027-01-02T01:00:00Z")));
    assert_eq!(dailies, before);
}

#[test]
fn a_board_finished_past_midnight_keeps_the_streak_but_a_late_one_does_not_mend_it() {
    let mut dailies = Dailies::default();
    dailies.add(&finish(Origin::Daily(day(1)), 60, "2027-01-01T03:00:00Z"));
    dailies.add(&finish(Origin::Daily(day(2)), 60, "2027-01-02T15:00:00Z"));
    dailies.add(&finish(Origin::Daily(day(3)), 600, "2027-01-03T14:59:00Z"));
    dailies.add(&finish(Origin::Daily(day(4)), 60, "2027-01-04T03:00:00Z"));
    assert_eq!([2, 3].map(|n| dailies.on(day(n)).unwrap().late), [true, false]);
    assert_eq!([4, 5, 6].map(|today| dailies.streak(noon(today), &[]).days), [2, 2, 0]);
}

#[test]
fn a_board_opened_on_its_day_and_left_for_two_more_is_late() {
    let mut dailies = Dailies::default();
    dailies.add(&finish(Origin::Daily(day(1)), 2 * 24 * 3600, "2027-01-01T03:00:00Z"));
    assert!(dailies.on(day(1)).unwrap().late);
}

#[test]
fn a_past_board_has_the_streak_of_its_own_day() {
    let dailies = solved_on_their_days(&[1, 2, 3, 5]);
    assert_eq!(
        [1, 2, 3, 4, 5].map(|n| dailies.streak_with(day(n), noon(20), &[]).days),
        [1, 2, 3, 0, 1]
    );
}

#[test]
fn a_streak_stands_while_yesterdays_unfinished_board_can_save_it() {
    let begun_on = |number| {
        let game = new_game(Origin::Daily(day(3))).transcript().clone();
        [Transcript { started: on_its_day(number).started, ..game }]
    };
    let at_stake = |days| Streak { days, needs_yesterday: true };
    let mut dailies = solved_on_their_days(&[1, 2]);
    assert_eq!(dailies.streak(noon(4), &begun_on(3)), at_stake(2));
    assert_eq!(dailies.streak(noon(4), &begun_on(4)), Streak::default());
    assert_eq!(dailies.streak(noon(4), &[]), Streak::default());
    assert_eq!(dailies.streak(noon(5), &begun_on(3)), Streak::default());
    assert_eq!(Dailies::default().streak(noon(4), &begun_on(3)), Streak::default());

    dailies.add(&on_its_day(4));
    assert_eq!(dailies.streak(noon(4), &begun_on(3)), at_stake(3));
    dailies.add(&Finish { finished: utc("2027-01-04T09:00:00Z"), ..on_its_day(3) });
    assert_eq!(dailies.streak(noon(4), &[]), Streak { days: 4, needs_yesterday: false });
}

#[test]
fn correcting_a_clock_that_was_ahead_at_the_finish_mends_the_streak_for_good() {
    for corrected_on in [3, 4] {
        let mut dailies = solved_on_their_days(&[1, 2]);
        dailies.add(&Finish { finished: utc("2028-01-03T03:00:00Z"), ..on_its_day(3) });
        assert_eq!(dailies.streak_with(day(3), noon(20), &[]).days, 0);
        assert!(dailies.correct_clock(day(corrected_on)));
        assert!(!dailies.correct_clock(day(corrected_on)));
        assert_eq!(dailies.streak(noon(4), &[]).days, 3);
    }
}

#[test]
fn a_clock_that_is_behind_loses_no_result_and_no_streak() {
    let mut sound = solved_on_their_days(&[3, 4, 5]);
    sound.add(&finish(Origin::Daily(day(2)), 60, "2027-01-05T03:00:00Z"));
    let mut dailies = sound.clone();
    assert!(!dailies.correct_clock(NaiveDate::from_ymd_opt(2000, 1, 1).unwrap()));
    assert!(!dailies.correct_clock(day(5)));
    assert!(!dailies.correct_clock(day(1)));
    let shown = |dailies: &Dailies| {
        [2, 3, 4, 5].map(|n| dailies.on(day(n)).map(|first| (first.time, first.late)))
    };
    assert_eq!(shown(&dailies), shown(&sound));
    assert_eq!(dailies.streak(noon(6), &[]).days, 3);
}

#[test]
fn merging_keeps_the_better_record_and_the_earlier_daily() {
    let [slow, fast] = [level_finish(100), level_finish(90)].map(|finish| {
        let mut records = Records::default();
        records.add(&finish);
        records
    });
    let [early, late] =
        [(300, "2027-01-02T01:00:00Z"), (60, "2027-01-02T05:00:00Z")].map(|(s, t)| {
            let mut dailies = Dailies::default();
            dailies.add(&finish(Origin::Daily(day(2)), s, t));
            dailies
        });
    for (mut ours, theirs) in [(slow.clone(), &fast), (fast.clone(), &slow)] {
        ours.merge(theirs);
        assert_eq!(ours, fast);
    }
    for (mut ours, theirs) in [(early.clone(), &late), (late.clone(), &early)] {
        ours.merge(theirs);
        assert_eq!(ours, early);
    }
}

#[test]
fn statistics_count_assisted_games_but_not_other_kinds() {
    let mut finishes = [40, 10, 30].map(level_finish).to_vec();
    finishes.push(Finish { assisted: true, ..level_finish(20) });
    finishes.push(Finish { origin: Origin::Practice, ..level_finish(1) });
    let statistics = Statistics::of(Level::Easy.into(), &finishes);
    assert_eq!((statistics.games, statistics.median), (4, Some(PlayTime::from_seconds(25))));
    assert_eq!(statistics.trend, [40, 10, 30, 20].map(PlayTime::from_seconds));
    assert_eq!(Statistics::of(Level::Hard.into(), &finishes), Statistics::default());
}
