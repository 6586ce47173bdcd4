use ahop::coach::{Progress, Recall, review};
use ahop::engine::{Rng, Technique, TechniqueSet};
use ahop::game::{PlayTime, Transcript};
use chrono::{DateTime, TimeDelta, Utc};

use crate::review::game_with_waits;

pub fn day(number: usize) -> DateTime<Utc> {
    DateTime::UNIX_EPOCH + TimeDelta::days(number as i64)
}

fn game_on(number: usize, waits: &[u64]) -> Transcript {
    let game = game_with_waits(number as u64, waits).game;
    Transcript { started: day(number), ..game.transcript().clone() }
}

fn learn(progress: &mut Progress, game: &Transcript) {
    progress.learn_from(game, &review(game));
}

fn merged(ours: &Progress, theirs: &Progress) -> Progress {
    let mut both = ours.clone();
    both.merge(theirs);
    both
}

#[test]
fn the_later_tick_wins_and_any_tick_implies_the_singles() {
    let mut progress = Progress::default();
    assert_eq!(progress.known(), TechniqueSet::up_to(Technique::NakedSingle));
    progress.set_known(Technique::XWing, true, day(5));
    assert!(progress.known().contains(Technique::HiddenSingle));
    progress.set_known(Technique::Pointing, true, day(5));
    let older = progress.clone();
    // The clock has been set back.
    progress.set_known(Technique::Pointing, false, day(1));
    progress.set_known(Technique::HiddenSingle, false, day(1));
    let known = Vec::from(merged(&older, &progress).known());
    assert_eq!(known, [Technique::NakedSingle, Technique::XWing]);
}

#[test]
fn spotting_time_is_the_median_of_the_latest() {
    let mut progress = Progress::default();
    assert_eq!(progress.spotting_time(Technique::XWing), None);
    for number in 0..30 {
        progress.spotted(
            Technique::XWing,
            PlayTime::from_seconds(100 - number as u32),
            day(number),
        );
    }
    assert_eq!(progress.spotting_time(Technique::XWing), Some(PlayTime::from_seconds(75)));
    learn(&mut progress, &game_on(1, &[3, 9, 4]));
    assert_eq!(progress.spotting_time(Technique::NakedSingle), Some(PlayTime::from_seconds(4)));
}

#[test]
fn a_weak_spot_comes_back_at_growing_intervals_and_then_retires() {
    let game = game_on(0, &[60]);
    let mut progress = Progress::default();
    learn(&mut progress, &game);
    let (fresh, spot) = (progress.clone(), progress.due(day(0)).remove(0));
    let exercise = spot.exercise(&mut Rng::from_seed(1)).unwrap();
    assert_eq!(exercise.step.technique, spot.technique());
    assert_ne!(exercise.position.grid(), *game.puzzle.givens());

    progress.reviewed(&spot, Recall::Solved, day(0));
    progress.reviewed(&spot, Recall::Missed, day(1));
    assert_eq!(progress.next_due(), Some(day(1) + TimeDelta::minutes(10)));
    let mut days = Vec::new();
    while let Some(due) = progress.next_due() {
        assert_eq!(progress.due(due - TimeDelta::seconds(1)), []);
        progress.reviewed(&progress.due(due)[0], Recall::Solved, due);
        days.extend(progress.next_due().map(|next| (next - due).num_days()));
    }
    assert_eq!(days, [1, 3, 7, 16, 35]);

    learn(&mut progress, &game);
    assert_eq!(merged(&progress, &fresh).next_due(), None);
}

#[test]
fn copies_merge_alike_in_any_order_and_stay_small() {
    let games: Vec<_> =
        (0..40).map(|n| game_on(n, &[50, 60, 70])).map(|g| (review(&g), g)).collect();
    let mut rng = Rng::from_seed(2);
    let mut copy = || {
        let mut progress = Progress::default();
        for _ in 0..rng.below(80) {
            let now = day(rng.below(50)) + TimeDelta::nanoseconds(7);
            let technique = Technique::classic().nth(rng.below(4)).unwrap();
            progress.set_known(technique, rng.below(2) == 0, now);
            progress.spotted(technique, PlayTime::from_seconds(rng.below(60) as u32), now);
            progress.passed_drill(technique, rng.below(5), now);
            progress.began_puzzle(technique, now);
            let (review, game) = &games[rng.below(games.len())];
            progress.finished(game, now);
            progress.learn_from(game, review);
            let once = progress.clone();
            progress.learn_from(game, review);
            assert_eq!(progress, once);
            if let Some(spot) = progress.due(now).last() {
                progress.reviewed(spot, [Recall::Solved, Recall::Missed][rng.below(2)], now);
            }
        }
        progress
    };
    for _ in 0..5 {
        let (a, b, c) = (copy(), copy(), copy());
        let all = merged(&merged(&a, &b), &c);
        assert_eq!(all, merged(&c, &merged(&b, &a)));
        assert_eq!(all, merged(&a, &merged(&b, &c)));
        assert_eq!(all, merged(&all, &a));
        let json = serde_json::to_string(&all).unwrap();
        assert!(json.len() < 14_000, "{} bytes", json.len());
        assert_eq!(serde_json::from_str::<Progress>(&json).unwrap(), all);
    }
}

#[test]
fn the_saved_form_is_stable() {
    let saved = review(&game_on(0, &[60])).weak_spots[0].clone();
    let json = format!(
        concat!(
            r#"{{"ticks":{{"x-wing":[5,true]}},"timings":{{"pointing":[[7,9000]]}},"weak-spots":"#,
            r#"[{{"sketch":"{}","found":0,"attempts":3,"streak":2,"tried":86400000}}]}}"#
        ),
        saved
    );
    let progress: Progress = serde_json::from_str(&json).unwrap();
    assert!(progress.known().contains(Technique::XWing));
    assert_eq!(progress.spotting_time(Technique::Pointing), Some(PlayTime::from_seconds(9)));
    assert_eq!(progress.next_due(), Some(day(4)));
    assert_eq!(serde_json::to_string(&progress).unwrap(), json);
}
