//! The course's path, drills and puzzles, and what it takes as evidence.

use std::collections::BTreeSet;

use ahop::coach::{
    Chapter, DRILLS, NextStep, Progress, Recall, Review, SavedExercise, Stage, course_puzzle,
    difficulty, drill, exercise, has_full_puzzle, next_step, ready_for,
};
use ahop::engine::{Kind, Ladder, Level, Rng, Rules, Technique, TechniqueSet, needs};
use ahop::game::{GameId, Origin, PlayTime, Records, Transcript};
use chrono::{DateTime, TimeDelta, Utc};

use crate::progress::day;
use crate::puzzle_z;

fn next(progress: &Progress, now: DateTime<Utc>) -> NextStep {
    next_step(progress, &Records::default(), Kind::Classic, now)
}

fn game(origin: Origin, started: DateTime<Utc>) -> Transcript {
    Transcript::new(GameId(0), origin, (puzzle_z(), needs(&puzzle_z())), started)
}

fn spot_in_game(progress: &mut Progress, technique: Technique, seconds: u32, number: usize) {
    let spottings = vec![(technique, PlayTime::from_seconds(seconds))];
    let review = Review { spottings, ..Review::default() };
    progress.learn_from(&game(Origin::Level, day(number)), &review);
}

fn knowing(techniques: impl Iterator<Item = Technique>) -> Progress {
    let mut progress = Progress::default();
    techniques.for_each(|technique| progress.set_known(technique, true, day(0)));
    progress
}

#[test]
fn the_path_has_every_technique_once_and_never_goes_down_a_level() {
    assert_eq!(Chapter::path(Kind::Classic).count(), Technique::classic().count());
    assert_eq!(
        Chapter::path(Kind::Classic).collect::<TechniqueSet>(),
        Rules::classic().ladder().techniques()
    );
    assert!(
        Chapter::path(Kind::Classic)
            .map(|technique| Rules::classic().ladder().level(technique))
            .is_sorted()
    );
}

/// With `--nocapture`, this prints the range of each drill's difficulty.
#[test]
fn each_drill_is_harder_than_any_before_it() {
    let mut too_few_positions = Vec::new();
    for technique in Chapter::path(Kind::Classic) {
        let seeds = if Ladder::CLASSIC.level(technique) < Level::Evil { 12 } else { 1 };
        let range = |number| {
            let make = |seed| drill(technique, number, &mut Rng::from_seed(seed), &|| false);
            let drills: Vec<_> = (0..seeds).map(|seed| make(seed).unwrap()).collect();
            for exercise in &drills {
                assert_eq!(
                    exercise.position.next_step(Rules::classic()).unwrap().technique,
                    technique
                );
            }
            let all: BTreeSet<usize> = drills.iter().map(difficulty).collect();
            (*all.first().unwrap(), *all.last().unwrap())
        };
        let ranges: [_; DRILLS] = std::array::from_fn(range);
        println!("{technique} {ranges:?}");
        assert!(ranges.windows(2).all(|pair| pair[0].1 <= pair[1].0), "{technique}");
        if ranges.windows(2).any(|pair| pair[0].1 == pair[1].0) {
            too_few_positions.push(technique.id());
        }
        assert!(ranges[0].1 < ranges[DRILLS - 1].0, "{technique}");
    }
    assert_eq!(too_few_positions, ["bug-plus-one", "jellyfish", "forcing-nested-net"]);
}

#[test]
fn each_puzzle_needs_its_technique_and_nothing_later_on_the_path() {
    let mut met = TechniqueSet::EMPTY;
    for technique in Chapter::path(Kind::Classic) {
        met.insert(technique);
        for seed in 0..3 {
            let puzzle = course_puzzle(technique, met, &mut Rng::from_seed(seed), &|| false);
            assert_eq!(puzzle.is_some(), has_full_puzzle(technique));
            let Some(needs) = puzzle.as_ref().map(needs) else { continue };
            assert_eq!(needs.hardest(), Some(technique));
            assert!(needs.iter().all(|needed| met.contains(needed)), "{technique}: {needs:?}");
        }
    }
}

#[test]
fn a_technique_with_no_puzzle_is_learnt_by_its_drills() {
    let mut progress = Progress::default();
    for technique in [Technique::UniqueRectangle5, Technique::ForcingNet, Technique::XWing] {
        progress.passed_drill(technique, DRILLS - 1, day(0));
        assert_eq!(progress.has_learnt(technique), technique != Technique::XWing);
    }
}

#[test]
fn three_games_spare_a_player_the_study_but_drills_and_long_searches_do_not() {
    let mut progress = Progress::default();
    for number in 0..5 {
        progress.spotted(Technique::Claiming, PlayTime::from_seconds(5), day(number));
        spot_in_game(&mut progress, Technique::Claiming, 200, number);
    }
    for number in 5..8 {
        assert_eq!(progress.stage(Technique::Claiming), Some(Stage::Lesson));
        spot_in_game(&mut progress, Technique::Claiming, 30, number);
    }
    assert_eq!(progress.stage(Technique::Claiming), None);
    assert!(progress.known().contains(Technique::Claiming));
}

#[test]
fn a_level_is_offered_once_all_that_it_needs_is_learnt_and_until_it_is_played() {
    let up_to = |technique| knowing(Ladder::CLASSIC.up_to(technique).iter());
    assert_eq!(ready_for(&Progress::default()), None);
    assert_eq!(ready_for(&up_to(Technique::Pointing)), Some(Level::Normal));
    assert_eq!(ready_for(&up_to(Technique::XyWing)), Some(Level::Expert));
    assert_eq!(ready_for(&up_to(Technique::AlsChain)), Some(Level::Evil));

    let mut progress = up_to(Technique::XWing);
    progress.finished(&game(Origin::Practice, day(1)), day(1));
    assert_eq!(next(&progress, day(1)), NextStep::Level(Level::Expert));
    let mut hasty = progress.clone();
    hasty.read_lesson(Technique::Swordfish);
    assert_eq!(next(&hasty, day(1)), NextStep::Study(Technique::Swordfish, Stage::Drill(0)));
    progress.finished(&game(Origin::Level, day(1)), day(1));
    assert_eq!(next(&progress, day(1)), NextStep::Study(Technique::Swordfish, Stage::Lesson));
}

#[test]
fn two_weak_spots_a_day_come_first_if_their_technique_has_been_met() {
    let spot = |seed| {
        let found = exercise(Technique::Pointing, &mut Rng::from_seed(seed), &|| false);
        SavedExercise::from(&found.unwrap())
    };
    let mut progress = Progress::default();
    let review = Review { weak_spots: (0..4).map(spot).collect(), ..Review::default() };
    progress.learn_from(&game(Origin::Level, day(0)), &review);
    assert_eq!(next(&progress, day(0)), NextStep::Study(Technique::NakedSingle, Stage::Lesson));
    progress.read_lesson(Technique::Pointing);
    for number in 1..3 {
        let (mut now, mut tried) = (day(number), 0);
        while let NextStep::WeakSpot(spot) = next(&progress, now) {
            progress.reviewed(&spot, Recall::Missed, now);
            (now, tried) = (now + TimeDelta::minutes(30), tried + 1);
        }
        assert_eq!(tried, 2);
    }
}

#[test]
fn finishing_a_technique_overrules_an_earlier_untick_but_not_a_later_one() {
    let mut progress = Progress::default();
    progress.set_known(Technique::Pointing, false, day(0));
    progress.passed_drill(Technique::Pointing, DRILLS - 1, day(1));
    progress.finished(&game(Origin::Level, day(1)), day(1));
    assert!(progress.known().contains(Technique::Pointing));
    progress.set_known(Technique::Pointing, false, day(2));
    progress.finished(&game(Origin::Level, day(3)), day(3));
    assert!(!progress.known().contains(Technique::Pointing));
    assert!(progress.has_learnt(Technique::Pointing));
}

#[test]
fn the_first_spotting_times_are_kept_to_compare_with() {
    let mut progress = Progress::default();
    for number in 0..60 {
        spot_in_game(&mut progress, Technique::XWing, 100 - number as u32, number);
        let times = progress.spotting_times(Technique::XWing).unwrap();
        assert_eq!(times.at_first.map(PlayTime::seconds), (number >= 5).then_some(98));
    }
    let times = progress.spotting_times(Technique::XWing).unwrap();
    assert_eq!((times.now.seconds(), times.all.len()), (45, 20));
}

#[test]
fn what_format_1_ticked_and_timed_counts() {
    let saved = r#"{"ticks":{"pointing":[5,true],"naked-pair":[6,true]},
        "timings":{"claiming":[[7,9000],[8,14000],[9,11000]]},"weak-spots":[]}"#;
    let progress: Progress = serde_json::from_str(saved).unwrap();
    assert_eq!(progress.known(), Ladder::CLASSIC.up_to(Technique::NakedPair));
    assert_eq!(next(&progress, day(1)), NextStep::Level(Level::Medium));
}

#[test]
fn the_saved_form_of_the_course_is_stable() {
    let saved = concat!(
        r#"{"ticks":{},"timings":{},"weak-spots":[],"drill-timings":{"pointing":[[7,9000]]},"#,
        r#""studies":[{"technique":"pointing","drills":5,"puzzle":8,"solved":false}],"#,
        r#""hardest-played":"normal"}"#
    );
    let progress: Progress = serde_json::from_str(saved).unwrap();
    assert_eq!(progress.stage(Technique::Pointing), Some(Stage::Puzzle));
    assert_eq!(serde_json::to_string(&progress).unwrap(), saved);
}
