//! Lessons, "Try it" and weak spots.

use crate::app::*;
use ahop::coach::{Exercise, NextStep, WrongAnswer};
use ahop::engine::{
    Candidate, Cell, Digit, Grid, Level, Position, Puzzle, Rules, Target, Technique,
};
use ahop::game::PlayTime;
use ahop::text::where_to_look;
use chrono::TimeDelta;

use crate::world::{DAY, FIVE, World};

pub fn lesson(world: &World) -> &Lesson {
    let Some(Screen::Lesson(lesson)) = world.model.screen() else { panic!("no lesson is open") };
    lesson
}

pub fn exercise(world: &World) -> &Exercise {
    &lesson(world).explanation.as_ref().expect("a position is on show").exercise
}

pub fn solution(world: &World) -> Grid {
    *Puzzle::new(Rules::classic(), exercise(world).position.grid()).unwrap().solution()
}

pub fn trying(technique: Technique) -> World {
    let mut world = World::new();
    world.send(LearnEvent::Lesson(technique));
    world.send(LessonEvent::Open(LessonPage::Try));
    world
}

pub fn answer(world: &mut World, candidate: (Cell, Digit)) -> Verdict {
    world.write(candidate);
    world.settle();
    lesson(world).verdict
}

pub fn answer_rightly(world: &mut World) -> Verdict {
    let step = &exercise(world).step;
    let Candidate { cell, digit } =
        *step.placements.iter().chain(&step.eliminations).next().unwrap();
    answer(world, (cell, digit))
}

fn why_wrong(world: &mut World, candidate: (Cell, Digit)) -> WrongAnswer {
    let Verdict::Wrong(_, why) = answer(world, candidate) else { panic!("it was accepted") };
    why
}

/// The weak spot that a five-minute stall left, two days later.
fn at_a_weak_spot() -> World {
    let mut world = World::playing(Level::Easy);
    world.wait(300);
    world.play_singles();
    world.settle();
    let mut world = world.relaunch();
    world.wait(2 * DAY);
    world.send(LearnEvent::WeakSpots);
    assert!(matches!(lesson(&world).task, Task::WeakSpot(..)));
    world
}

#[test]
fn a_lesson_times_only_the_looking() {
    let mut world = World::new();
    world.send(LearnEvent::Lesson(Technique::NakedPair));
    let example = exercise(&world).clone();
    world.wait(500);
    world.send(LessonEvent::Open(LessonPage::Try));
    assert_ne!(exercise(&world), &example);
    world.wait(20);
    let time = PlayTime::from_seconds(20);
    assert_eq!(answer_rightly(&mut world), Verdict::Right(time));
    assert_eq!(world.relaunch().saves().progress.spotting_time(Technique::NakedPair), Some(time));
}

#[test]
fn a_lesson_opened_from_a_practice_game_leads_back_to_it() {
    let mut world = World::new();
    world.send(LearnEvent::Lesson(Technique::Pointing));
    world.send(StartEvent::Practice(Target::Technique(Technique::Pointing)));
    world.send(LearnEvent::Lesson(Technique::HiddenSingle));
    world.send(Event::Back);
    assert!(matches!(world.model.screen(), Some(Screen::Play(_))));
}

#[test]
fn a_cancelled_search_for_the_example_is_made_again_when_it_is_wanted() {
    let mut world = World::new();
    world.post(LearnEvent::Lesson(Technique::Pointing));
    world.send(Event::StopWaiting);
    world.send(LessonEvent::Open(LessonPage::Example));
    assert_eq!(exercise(&world).step.technique, Technique::Pointing);
}

#[test]
fn a_true_digit_that_needs_another_technique_is_called_true_and_is_no_miss() {
    let mut world = trying(Technique::NakedSingle);
    let position = exercise(&world).position;
    let is_harder = |&(cell, _): &(Cell, Digit)| position.candidates(cell).len() > 1;
    let harder = solution(&world).digits().find(is_harder).unwrap();
    assert!(matches!(why_wrong(&mut world, harder), WrongAnswer::TrueDigit { .. }));
    assert!(matches!(answer_rightly(&mut world), Verdict::Right(_)));
}

#[test]
fn striking_a_squares_answer_is_named_and_is_a_miss() {
    let mut world = trying(Technique::XWing);
    let cell = exercise(&world).position.open().first().unwrap();
    let digit = solution(&world)[cell].unwrap();
    assert_eq!(why_wrong(&mut world, (cell, digit)), WrongAnswer::StruckAnswer);
    assert_eq!(answer_rightly(&mut world), Verdict::RightAtLast);
    assert_eq!(world.saves().progress.spotting_time(Technique::XWing), None);
}

#[test]
fn a_tap_on_a_filled_square_does_not_fail_a_weak_spot() {
    let mut world = at_a_weak_spot();
    let filled = exercise(&world).position.grid().digits().next().unwrap();
    assert_eq!(why_wrong(&mut world, filled), WrongAnswer::Filled);
    assert!(matches!(answer_rightly(&mut world), Verdict::Right(_)));
    assert_eq!(world.saves().progress.due(world.now.utc + TimeDelta::hours(1)), []);
    world.send(LessonEvent::Another);
    assert!(world.model.screen().is_none() && world.model.tab() == Tab::Learn);
}

#[test]
fn a_weak_spot_that_had_to_be_shown_comes_back_in_ten_minutes() {
    let mut world = at_a_weak_spot();
    world.send(LessonEvent::Help(HintStage::Reasoning));
    let wait = world.saves().progress.next_due().unwrap() - world.now.utc;
    assert_eq!((wait + TimeDelta::seconds(1)).num_minutes(), 10);
}

#[test]
fn an_answer_can_be_given_digit_first() {
    let mut world = trying(Technique::HiddenSingle);
    let answer = exercise(&world).step.placements[0];
    world.send(Input::Pad(answer.digit));
    world.tap(answer.cell);
    world.settle();
    assert!(matches!(lesson(&world).verdict, Verdict::Right(_)));
}

#[test]
fn a_digit_in_hand_is_put_down_by_its_key_or_by_a_tap_beside_the_board() {
    let mut world = trying(Technique::HiddenSingle);
    for put_down in [Input::Pad(FIVE), Input::Deselect] {
        world.send(Input::Pad(FIVE));
        assert_eq!(lesson(&world).held, Some(FIVE));
        world.send(put_down);
        assert_eq!(lesson(&world).held, None);
    }
}

/// A square's answer, which it is a miss to strike, and a candidate that the technique does strike.
fn a_miss_and_a_hit(world: &World) -> [(Cell, Digit); 2] {
    let Exercise { position, step, .. } = exercise(world);
    let hit = step.eliminations[0];
    let is_apart = |&(cell, digit): &(Cell, Digit)| {
        position.open().contains(cell) && cell != hit.cell && digit != hit.digit
    };
    [solution(world).digits().find(is_apart).unwrap(), (hit.cell, hit.digit)]
}

/// Answers by touch, and makes the last tap `taps` times.
fn tap_answer(world: &mut World, (cell, digit): (Cell, Digit), digit_first: bool, taps: usize) {
    let tap = |world: &mut World, is_key| {
        if is_key {
            world.post(Input::Pad(digit))
        } else {
            world.tap(cell)
        }
        world.settle();
    };
    world.wait(1);
    tap(world, digit_first);
    (0..taps).for_each(|_| tap(world, !digit_first));
}

#[test]
fn one_miss_is_one_miss_in_any_order_of_taps_even_double_ones() {
    for orders in [[false, false], [false, true], [true, false], [true, true]] {
        for taps in [1, 2] {
            let mut world = trying(Technique::Pointing);
            let [miss, hit] = a_miss_and_a_hit(&world);
            tap_answer(&mut world, miss, orders[0], taps);
            assert!(matches!(lesson(&world).verdict, Verdict::Wrong(..)));
            tap_answer(&mut world, hit, orders[1], taps);
            assert!(lesson(&world).is_passed(), "{orders:?}, {taps}");
        }
    }
}

#[test]
fn a_square_that_is_only_being_looked_at_takes_no_answer() {
    for digit_first in [false, true] {
        let mut world = trying(Technique::Pointing);
        world.configure(|settings| settings.digit_first = digit_first);
        let (open, [_, hit]) = (exercise(&world).position.open(), a_miss_and_a_hit(&world));
        let looked_at = if digit_first {
            open.iter().find(|&it| it != hit.0)
        } else {
            (Rules::classic().cells() - open).first()
        };
        world.tap(looked_at.unwrap());
        tap_answer(&mut world, hit, true, 1);
        assert!(matches!(lesson(&world).verdict, Verdict::Right(_)));
    }
}

#[test]
fn a_single_that_followed_struck_candidates_comes_back_with_them_once_candidates_are_known() {
    let mut world = World::playing(Level::Medium);
    world.configure(|settings| settings.auto_candidates = true);
    world.play_singles();
    let mut position = Position::new(Rules::classic(), &world.grid());
    while let Some(step) =
        position.next_step(Rules::classic()).filter(|step| step.placements.is_empty())
    {
        step.eliminations.iter().for_each(|gone| world.pencil((gone.cell, gone.digit)));
        position.apply(Rules::classic(), &step);
    }
    world.solve_after(50);
    let is_offered =
        |world: &World| matches!(next_step(&world.model.context), NextStep::WeakSpot(_));
    for technique in [Technique::NakedSingle, Technique::HiddenSingle, Technique::Pointing] {
        assert!(!is_offered(&world));
        world.send(LearnEvent::Drills(technique));
    }
    assert!(is_offered(&world));
    world.send(LearnEvent::Next);
    let spot = exercise(&world);
    assert!(spot.places() && spot.shown_candidates() == spot.position.open());
}

#[test]
fn a_lesson_opened_from_a_hint_is_used_in_that_same_game() {
    let mut world = World::at_pointing();
    let id = world.game().id;
    world.ask(Help::Hint);
    world.send(LearnEvent::Lesson(Technique::Pointing));
    for _ in 0..2 {
        world.send(LearnEvent::Puzzle(Technique::Pointing));
        assert!(matches!(world.model.screen(), Some(Screen::Play(_))) && world.game().id == id);
    }
    assert_eq!(world.relaunch().unfinished(), [id]);
}

#[test]
fn the_skyscrapers_lesson_is_drawn_in_the_rows_that_it_tells_of() {
    let mut world = World::new();
    for _ in 0..8 {
        world.send(LearnEvent::Lesson(Technique::Skyscraper));
        let Exercise { position, step, .. } = exercise(&world);
        let place =
            where_to_look(Rules::classic(), world.model.context.wording(), position, step).text;
        assert!(place.contains(" in rows "), "{place}");
    }
}
