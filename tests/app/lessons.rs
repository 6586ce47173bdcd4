use ahop::app::*;
use ahop::coach::Hint;
use ahop::engine::{Level, Target, Technique};
use ahop::game::PlayTime;

use crate::world::{World, other_than};

fn lesson(world: &World) -> &Lesson {
    let Some(Screen::Lesson(lesson)) = world.model.screen() else { panic!("no lesson is open") };
    lesson
}

fn answer_rightly(world: &mut World) {
    let step = &lesson(world).exercise.as_ref().unwrap().step;
    let answer = *step.placements.iter().chain(&step.eliminations).next().unwrap();
    world.write((answer.cell, answer.digit));
    world.settle();
    assert!(matches!(lesson(world).verdict, Verdict::Right(..)));
}

#[test]
fn the_first_hint_warns_and_declining_costs_nothing() {
    let mut world = World::playing(Level::Easy);
    for ask in [HintEvent::More, HintEvent::Check] {
        world.send(ask.clone());
        // A double tap is no consent.
        world.send(ask.clone());
        assert_eq!(world.play().hint, Some(HintCard::Warning(ask, world.now.uptime)));
        world.send(HintEvent::Dismiss);
    }
    world.solve_after(60);
    assert_eq!(
        world.model.context.saves.records.best(Level::Easy),
        Some(PlayTime::from_seconds(60))
    );
}

#[test]
fn a_hint_opens_in_three_steps_fills_nothing_and_costs_the_record() {
    let mut world = World::playing(Level::Normal);
    let board = world.play().game.board().clone();
    world.send(HintEvent::More);
    world.wait(1);
    for expected in [HintStage::Name, HintStage::Place, HintStage::Reasoning] {
        world.send(HintEvent::More);
        assert!(
            matches!(world.play().hint, Some(HintCard::Hint(Hint::Step(_), d)) if d == expected)
        );
    }
    assert_eq!(world.play().game.board(), &board);

    world.send(PlayEvent::FillNotes);
    assert!(world.play().hint.is_some(), "notes leave the hint open");
    world.write(world.answers()[0]);
    assert_eq!(world.play().hint, None);
    world.solve_after(60);
    assert_eq!(world.relaunch().model.context.saves.records.best(Level::Normal), None);
}

#[test]
fn a_hint_for_a_board_that_has_since_changed_is_dropped() {
    let mut world = World::playing(Level::Easy);
    world.send(HintEvent::More);
    world.post(HintEvent::Accept);
    world.write(world.answers()[0]);
    world.settle();
    assert_eq!(world.play().hint, None);
    assert!(!world.play().game.transcript().is_assisted());
}

#[test]
fn a_slip_can_be_gone_back_to_or_removed() {
    for (remedy, later_digit_stays) in [(HintEvent::GoBack, false), (HintEvent::RemoveWrong, true)]
    {
        let mut world = World::playing(Level::Easy);
        let [earlier, slip, later] = [0, 1, 2].map(|index| world.answers()[index]);
        [earlier, (slip.0, other_than(slip.1)), later].into_iter().for_each(|m| world.write(m));
        for event in [HintEvent::More, HintEvent::Accept, HintEvent::More, remedy] {
            world.send(event);
        }
        let filled = [earlier, slip, later].map(|m| world.play().game.board()[m.0].digit.is_some());
        assert_eq!(filled, [true, false, later_digit_stays]);
    }
}

#[test]
fn a_lesson_times_only_the_looking() {
    let mut world = World::new();
    world.send(LearnEvent::Lesson(Technique::NakedPair));
    let example = lesson(&world).exercise.clone();
    world.wait(500);
    world.send(LessonEvent::Turn(Page::Try));
    assert_ne!(lesson(&world).exercise, example);
    world.wait(20);
    answer_rightly(&mut world);
    let spotted = world.relaunch().model.context.saves.progress.spotting_time(Technique::NakedPair);
    assert_eq!(spotted, Some(PlayTime::from_seconds(20)));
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
fn a_wrong_answer_leaves_the_position_open() {
    let mut world = World::new();
    world.send(LearnEvent::Lesson(Technique::XWing));
    world.send(LessonEvent::Turn(Page::Try));
    let given = lesson(&world).exercise.as_ref().unwrap().position.grid().digits().next().unwrap();
    world.tap(given.0);
    world.send(Input::Pad(given.1));
    assert!(matches!(lesson(&world).verdict, Verdict::Wrong(_)));
    answer_rightly(&mut world);
    assert_eq!(world.model.context.saves.progress.spotting_time(Technique::XWing), None);
}

#[test]
fn a_stall_is_reviewed_and_comes_back_as_a_weak_spot() {
    let mut world = World::playing(Level::Easy);
    for (index, answer) in world.answers().into_iter().enumerate() {
        world.wait(if index == 10 { 300 } else { 2 });
        world.write(answer);
    }
    world.settle();
    let id = world.play().game.transcript().id;

    let mut world = world.relaunch();
    world.send(RecordsEvent::Open(id));
    world.send(ReviewEvent::Show(Moment::Stall(0)));
    let Some(Screen::Review(replay)) = world.model.screen() else { panic!("no review is open") };
    assert_eq!((replay.moves, replay.time().seconds()), (10, 20));
    assert_eq!(replay.exercise().unwrap().position.grid(), replay.board.grid());

    world.send(Event::Back);
    world.wait(2 * 24 * 3600);
    world.send(LearnEvent::WeakSpots);
    answer_rightly(&mut world);
    assert_eq!(world.model.context.saves.progress.due(world.now.utc), []);
}
