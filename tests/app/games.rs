use std::time::Duration;

use ahop::app::*;
use ahop::engine::{Level, Target, Technique, grade};
use ahop::game::{Origin, PlayTime};

use crate::world::{HIDDEN, SHOWN, World};

#[test]
fn each_level_starts_at_once_with_a_fresh_puzzle_of_that_level() {
    let mut world = World::new();
    for level in Level::ALL {
        world.post(StartEvent::Level(level));
        assert_eq!(grade(&world.play().game.transcript().puzzle).level, level);
        world.send(Event::Back);
    }
    assert_eq!(world.relaunch().model.context.saves.games.len(), 6);
}

#[test]
fn a_record_survives_a_relaunch_and_a_slower_time() {
    let mut world = World::playing(Level::Easy);
    world.solve_after(100);
    assert_eq!(world.model.context.dialog, Some(Dialog::Finish(Achievement::Record(None))));
    let first = world.play().game.transcript().puzzle;

    world.send(PlayEvent::Next);
    assert_ne!(world.play().game.transcript().puzzle, first);
    world.solve_after(120);
    assert_eq!(world.model.context.dialog, Some(Dialog::Finish(Achievement::Ordinary)));

    let mut world = world.relaunch();
    assert_eq!(
        world.model.context.saves.records.best(Level::Easy),
        Some(PlayTime::from_seconds(100))
    );
    assert_eq!(world.model.context.saves.games, []);
    world.send(Tab::Records);
    assert_eq!(world.model.records.past_games.unwrap().statistics[0].games, 2);
}

#[test]
fn a_killed_game_comes_back_with_its_undo_history_and_time() {
    let mut world = World::playing(Level::Hard);
    world.send(PlayEvent::FillNotes);
    let noted = world.play().game.board().clone();
    world.write(world.answers()[0]);
    world.wait(42);
    let board = world.play().game.board().clone();

    let mut world = world.relaunch();
    world.send(StartEvent::Resume(world.model.context.saves.games[0].id));
    assert_eq!((world.play().game.board(), world.seconds()), (&board, 42));
    world.send(PlayEvent::Undo);
    assert_eq!(world.play().game.board(), &noted);
}

#[test]
fn the_clock_runs_only_while_the_board_is_in_view() {
    let mut world = World::playing(Level::Easy);
    let id = world.play().game.transcript().id;
    let absences = [
        (HIDDEN, SHOWN),
        (PlayEvent::TogglePause.into(), PlayEvent::TogglePause.into()),
        (LearnEvent::Lesson(Technique::XWing).into(), Event::Back),
        (Event::Back, StartEvent::Resume(id).into()),
    ];
    for (leave, come_back) in absences {
        world.wait(3);
        world.send(leave);
        assert!(!world.model.device_state().awake);
        world.wait(1000);
        world.send(come_back);
        assert!(world.model.device_state().awake);
    }
    assert_eq!(world.seconds(), 12);
}

#[test]
fn going_to_the_background_flushes_and_then_does_no_work() {
    let mut world = World::playing(Level::Easy);
    assert_eq!(world.model.device_state().wake_in, Some(Duration::from_secs(1)));
    world.wait(3);
    world.send(HIDDEN);
    assert_eq!(world.outside.last(), Some(&Effect::Flush));
    assert_eq!(world.model.device_state().wake_in, None);
    assert_eq!(world.relaunch().model.context.saves.games[0].elapsed.seconds(), 3);
}

#[test]
fn a_pause_outlasts_the_background() {
    let mut world = World::playing(Level::Easy);
    world.send(PlayEvent::TogglePause);
    world.send(HIDDEN);
    world.send(SHOWN);
    world.wait(60);
    assert_eq!((world.seconds(), world.model.device_state().wake_in), (0, None));
}

#[test]
fn a_level_game_is_replaced_only_after_asking_and_once_the_new_one_starts() {
    let mut world = World::new();
    world.post(StartEvent::Level(Level::Medium));
    let id = world.play().game.transcript().id;
    world.post(Event::Back);
    world.post(StartEvent::Level(Level::Medium));
    assert_eq!(world.model.context.dialog, Some(Dialog::Replace(Level::Medium, id)));

    world.post(StartEvent::Replace(Level::Medium, id));
    world.send(Event::StopWaiting);
    assert_eq!(world.model.context.saves.games[0].id, id);

    world.send(StartEvent::Replace(Level::Medium, id));
    let ids: Vec<_> =
        world.relaunch().model.context.saves.games.iter().map(|game| game.id).collect();
    assert!(ids.len() == 1 && ids[0] != id);
}

#[test]
fn a_search_that_was_cancelled_or_overtaken_starts_nothing() {
    let practise = |technique| StartEvent::Practice(Target::Technique(technique));
    let mut world = World::new();
    world.post(practise(Technique::XWing));
    world.send(Tab::Learn);
    assert!(world.outside.contains(&Effect::Cancel) && world.model.screen().is_none());

    world.post(practise(Technique::XWing));
    world.post(practise(Technique::Pointing));
    world.jobs.reverse();
    world.settle();
    assert_eq!(world.play().game.transcript().needs.hardest(), Some(Technique::Pointing));
    assert_eq!(world.model.context.saves.games, []);
}

#[test]
fn a_daily_begun_before_midnight_belongs_to_its_own_date() {
    let mut world = World::new();
    let date = world.model.context.today();
    world.wait(12 * 3600 - 60);
    world.send(StartEvent::Daily(date));
    world.solve_after(300);
    assert_eq!(world.model.context.dialog, Some(Dialog::Finish(Achievement::Daily)));

    let mut world = world.relaunch();
    let (saves, today) = (&world.model.context.saves, world.model.context.today());
    assert_eq!((today.pred_opt(), saves.dailies.streak(today)), (Some(date), 1));
    assert_eq!(saves.records.best(Level::Normal), None);
    world.send(StartEvent::Daily(date));
    assert_eq!(world.model.context.dialog, Some(Dialog::Daily(date)));
    world.send(StartEvent::Daily(today));
    assert_eq!(world.play().game.transcript().origin, Origin::Daily(today));
}

#[test]
fn todays_board_cannot_be_discarded_until_tomorrow() {
    let mut world = World::new();
    world.send(StartEvent::Daily(world.model.context.today()));
    world.send(Event::Back);
    let discard = StartEvent::Discard(world.model.context.saves.games[0].id);
    for games_left in [1, 0] {
        world.send(discard.clone());
        assert_eq!(world.model.context.saves.games.len(), games_left);
        world.wait(24 * 3600);
    }
}

#[test]
fn tomorrows_board_cannot_be_opened() {
    let mut world = World::new();
    world.send(StartEvent::Daily(world.model.context.today().succ_opt().unwrap()));
    assert!(world.model.screen().is_none());
}

#[test]
fn back_closes_the_dialog_then_the_screen_then_the_tab() {
    let mut world = World::new();
    world.send(Tab::Learn);
    world.send(StartEvent::Practice(Target::Technique(Technique::Pointing)));
    world.send(Dialog::Menu);
    let mut states = vec![];
    while world.model.device_state().back_depth > 0 {
        world.send(Event::System(SystemEvent::Back));
        states.push((
            world.model.context.dialog.is_some(),
            world.model.screen().is_some(),
            world.model.tab(),
        ));
    }
    let expected =
        [(false, true, Tab::Learn), (false, false, Tab::Learn), (false, false, Tab::Play)];
    assert_eq!(states, expected);
}
