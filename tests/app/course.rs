//! The course's flows: drills, their help, its puzzles, and what is stored.

use crate::app::*;
use ahop::coach::{DRILLS, NextStep, Stage};
use ahop::engine::Technique::{HiddenSingle, NakedSingle, Pointing, XChain};
use ahop::engine::{Level, Target, Technique};

use crate::lessons::{answer, answer_rightly, exercise, lesson, solution, trying};
use crate::world::{HIDDEN, SHOWN, World};

fn next_step(world: &World) -> NextStep {
    ahop::app::learn::next_step(&world.model.context)
}

fn stage(world: &World, technique: Technique) -> Option<Stage> {
    world.saves().progress.stage(technique)
}

fn pass_drills(world: &mut World, count: usize) {
    for _ in 0..count {
        answer_rightly(world);
        world.send(LessonEvent::Another);
    }
}

#[test]
fn a_technique_is_a_lesson_five_drills_and_a_puzzle_and_then_its_level_is_offered() {
    let mut world = World::new();
    world.send(LearnEvent::Next);
    assert_eq!((lesson(&world).technique, lesson(&world).page), (NakedSingle, LessonPage::Idea));
    world.send(LessonEvent::Open(LessonPage::Try));
    for number in 0..DRILLS {
        world = world.relaunch();
        world.send(LearnEvent::Next);
        assert_eq!(lesson(&world).task, Task::Drill(number));
        answer_rightly(&mut world);
    }
    world.send(LearnEvent::Next);
    let puzzle = world.game().id;
    let mut world = world.relaunch();
    world.send(LearnEvent::Next);
    assert_eq!(world.game().id, puzzle);
    world.solve_after(10);
    assert_eq!(world.saves().progress.taught_by(world.game()), Some(NakedSingle));
    world.send(LearnEvent::GoOn);
    assert!(world.model.screen().is_none() && world.model.tab() == Tab::Learn);
    assert_eq!(next_step(&world), NextStep::Level(Level::Easy));
    world.send(LearnEvent::Next);
    world.solve_after(10);
    assert_eq!(next_step(&world), NextStep::Study(HiddenSingle, Stage::Lesson));
}

#[test]
fn help_comes_in_three_stages_and_a_shown_drill_does_not_count() {
    let mut world = trying(Pointing);
    for help in [HintStage::Name, HintStage::Place] {
        world.send(LessonEvent::Help(help));
        assert!(lesson(&world).shows_help && lesson(&world).is_asking());
        world.tap(exercise(&world).position.open().first().unwrap());
        assert!(!lesson(&world).shows_help);
        world.send(LessonEvent::Help(HintStage::Name));
        assert_eq!(lesson(&world).help, Some(help));
    }
    world.send(LessonEvent::Help(HintStage::Reasoning));
    assert_eq!(lesson(&world).verdict, Verdict::Shown);
    assert_eq!(stage(&world, Pointing), Some(Stage::Drill(0)));
}

#[test]
fn being_shown_where_passes_all_but_the_last_drill_and_is_not_timed() {
    let mut world = trying(Pointing);
    for _ in 0..DRILLS {
        world.send(LessonEvent::Help(HintStage::Place));
        pass_drills(&mut world, 1);
    }
    assert_eq!(stage(&world, Pointing), Some(Stage::Drill(DRILLS - 1)));
    assert_eq!(world.saves().progress.spotting_time(Pointing), None);
}

#[test]
fn a_drill_survives_one_miss_even_if_it_is_tapped_twice_but_not_two() {
    for (squares, passed) in [([0, 0], 1), ([0, 1], 0)] {
        let mut world = trying(Pointing);
        for square in squares {
            let cell = exercise(&world).position.open().iter().nth(square).unwrap();
            let digit = solution(&world)[cell].unwrap();
            answer(&mut world, (cell, digit));
        }
        answer_rightly(&mut world);
        assert_eq!(stage(&world, Pointing), Some(Stage::Drill(passed)));
    }
}

#[test]
fn nothing_is_locked_and_a_puzzle_far_ahead_names_what_else_it_needs() {
    let mut world = World::new();
    world.send(LearnEvent::Puzzle(XChain));
    assert_eq!(world.game().needs.hardest(), Some(XChain));
    let has_others = world.game().needs.iter().any(|it| ![NakedSingle, XChain].contains(&it));
    assert_eq!(world.toast().contains("also needs"), has_others);
    world.solve_after(10);
    assert_eq!(stage(&world, XChain), Some(Stage::Drill(0)));
}

#[test]
fn a_puzzle_played_before_its_drills_leads_on_to_them() {
    let mut world = World::new();
    world.send(LearnEvent::Puzzle(Pointing));
    world.solve_after(10);
    world.send(LearnEvent::GoOn);
    assert_eq!((lesson(&world).technique, &lesson(&world).task), (Pointing, &Task::Drill(0)));
}

#[test]
fn other_practice_is_not_the_courses() {
    let mut world = trying(Pointing);
    world.send(StartEvent::Practice(Target::Technique(Pointing)));
    assert_eq!(world.saves().progress.taught_by(world.game()), None);
}

#[test]
fn a_skip_can_be_undone() {
    let mut world = World::new();
    world.send(LearnEvent::Skip(NakedSingle));
    assert_eq!(next_step(&world), NextStep::Level(Level::Easy));
    world.send(world.toast_undo().unwrap());
    assert_eq!(next_step(&world), NextStep::Study(NakedSingle, Stage::Lesson));
}

#[test]
fn a_player_who_plays_well_is_not_sent_to_the_singles() {
    let mut world = World::new();
    for _ in 0..3 {
        world.send(StartEvent::Level(Level::Normal.into()));
        world.play_singles();
        world.settle();
    }
    assert_eq!(next_step(&world), NextStep::Study(Pointing, Stage::Lesson));
    assert!(world.saves().progress.known().contains(HiddenSingle));
}

#[test]
fn the_course_merges_between_windows_and_on_restore() {
    let mut first = trying(NakedSingle);
    first.send(HIDDEN);
    let mut second = first.second_window();
    second.send(LearnEvent::Lesson(Pointing));
    second.send(LessonEvent::Open(LessonPage::Try));
    pass_drills(&mut second, 3);
    pass_drills(&mut first, 2);
    first.send(SHOWN);
    let stages = |world: &World| [NakedSingle, Pointing].map(|it| stage(world, it));
    assert_eq!(stages(&first), [Some(Stage::Drill(2)), Some(Stage::Drill(3))]);

    let mut elsewhere = trying(NakedSingle);
    pass_drills(&mut elsewhere, 4);
    elsewhere.restore(first.export());
    assert_eq!(stages(&elsewhere), [Some(Stage::Drill(4)), Some(Stage::Drill(3))]);
}

#[test]
fn the_help_that_would_spoil_a_drill_is_known_beforehand() {
    let spoils = |world: &World| {
        [HintStage::Name, HintStage::Place, HintStage::Reasoning]
            .map(|stage| lesson(world).is_spoilt_by(stage))
    };
    let mut world = trying(Pointing);
    assert_eq!(spoils(&world), [false, false, true]);
    pass_drills(&mut world, DRILLS - 1);
    assert_eq!(spoils(&world), [false, true, true]);
}
