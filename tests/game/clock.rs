use std::time::Duration;

use ahop::game::{Action, Game, Move, Now, Origin, PlayTime, Stopwatch};
use chrono::NaiveDate;

use crate::{act, at, new_game, solve, utc};

fn seconds(game: &Game, now: u64) -> u32 {
    game.elapsed(at(now).uptime).seconds()
}

#[test]
fn the_clock_runs_from_the_drawing_of_the_grid() {
    assert_eq!(seconds(&new_game(Origin::Level), 7), 7);
}

#[test]
fn background_time_is_not_counted() {
    let mut game = new_game(Origin::Level);
    game.hide(at(10));
    game.show(at(5000));
    assert_eq!(seconds(&game, 5005), 15);
}

#[test]
fn coming_back_does_not_lift_a_pause() {
    let mut game = new_game(Origin::Level);
    game.pause(at(10));
    let mut reopened = Game::from(game.transcript().clone());
    reopened.show(at(20));
    assert_eq!(seconds(&reopened, 60), 10);
    assert!(!act(&mut reopened, Action::FillCandidates));
    reopened.unpause(at(60));
    assert_eq!(seconds(&reopened, 62), 12);
}

#[test]
fn changing_the_device_clock_changes_nothing() {
    for date in ["1999-01-01T00:00:00Z", "2099-01-01T00:00:00Z"] {
        let mut game = new_game(Origin::Level);
        solve(&mut game, Now { utc: utc(date), ..at(90) });
        assert_eq!(game.transcript().finish().unwrap().time, PlayTime::from_seconds(90));
    }
}

#[test]
fn frequent_saves_lose_no_time() {
    let mut game = new_game(Origin::Level);
    for tick in 1..=1000 {
        game.mark_time(Now { uptime: Duration::from_micros(tick * 1900), ..at(0) });
    }
    assert_eq!(game.transcript().elapsed, PlayTime::from_millis(1900));
}

#[test]
fn restart_keeps_the_clock_running() {
    let mut game = new_game(Origin::Level);
    act(&mut game, Action::FillCandidates);
    assert!(game.play(Move::Do(Action::Restart), at(30)));
    assert_eq!(seconds(&game, 40), 40);
}

#[test]
fn a_finish_is_final() {
    let mut game = new_game(Origin::Level);
    solve(&mut game, at(50));
    game.show(at(60));
    assert!(!game.play(Move::Undo, at(61)));
    assert_eq!(seconds(&game, 500), 50);
}

#[test]
fn times_read_like_a_stopwatch() {
    let shown = [0, 767, 3723].map(|seconds| PlayTime::from_seconds(seconds).to_string());
    assert_eq!(shown, ["0:00", "12:47", "1:02:03"]);
}

#[test]
fn a_stopwatch_ignores_a_second_start_or_stop() {
    let mut watch = Stopwatch::stopped_at(PlayTime::from_seconds(100));
    [10, 12].into_iter().for_each(|second| watch.start(at(second).uptime));
    [15, 20].into_iter().for_each(|second| watch.stop(at(second).uptime));
    assert_eq!(watch.read(at(30).uptime), PlayTime::from_seconds(105));
}

#[test]
fn a_daily_reads_back_any_date_and_nothing_else() {
    let dates = (-800_000..3_000_000).step_by(997).flat_map(NaiveDate::from_epoch_days);
    for origin in dates.chain([NaiveDate::MIN, NaiveDate::MAX]).map(Origin::Daily) {
        let saved = serde_json::to_string(&origin).unwrap();
        assert_eq!(serde_json::from_str::<Origin>(&saved).unwrap(), origin);
    }
    for text in ["", "2027-01", "2027-02-29", "2027-13-01", "2027-01-02-03", "2027-01-02T00"] {
        assert!(serde_json::from_value::<Origin>(serde_json::json!({ "daily": text })).is_err());
    }
}
