//! Starting and leaving games, and their clocks.

use std::time::Duration;

use crate::app::*;
use ahop::engine::{EvilKind, Level, Target, Technique, grade, is_starter};

use crate::world::{HIDDEN, SHOWN, World};

#[test]
fn each_level_starts_at_once_with_a_fresh_puzzle_of_that_level() {
    let mut world = World::new();
    for level in Level::ALL {
        world.post(StartEvent::Level(level.into()));
        assert_eq!(world.game().level(), level);
        assert_eq!(grade(&world.game().puzzle).level, level.max(Level::Easy));
        assert_eq!(is_starter(&world.game().puzzle), level == Level::Starter);
        world.send(Event::Back);
    }
    assert_eq!(world.relaunch().model.context.saves.games.len(), 7);
}

#[test]
fn a_killed_game_comes_back_with_its_undo_history_and_time() {
    let mut world = World::playing(Level::Hard);
    world.send(BoardEvent::FillNotes);
    let noted = world.board().clone();
    world.write(world.answers()[0]);
    world.wait(42);
    let board = world.board().clone();

    let mut world = world.relaunch_into_game();
    assert_eq!((world.board(), world.seconds()), (&board, 42));
    world.send(BoardEvent::Undo);
    assert_eq!(world.board(), &noted);
}

#[test]
fn a_very_long_game_that_is_killed_loses_no_move() {
    let mut world = World::playing(Level::Hard);
    world.send(BoardEvent::FillNotes);
    for _ in 0..ahop::saves::LONG_GAME {
        [BoardEvent::Undo, BoardEvent::Redo].into_iter().for_each(|event| world.post(event));
    }
    world.write(world.answers()[0]);
    world.wait(42);
    assert_ne!(std::fs::read_dir(world.folder().join("tails")).unwrap().count(), 0);
    let game = world.game().clone();

    let world = world.relaunch_into_game();
    assert_eq!((&world.game().log, world.seconds()), (&game.log, 42));
}

#[test]
fn the_clock_runs_only_while_the_board_is_in_view() {
    let mut world = World::playing(Level::Easy);
    let id = world.game().id;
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
    assert_eq!(world.game().needs.hardest(), Some(Technique::Pointing));
    assert_eq!(world.saves().games, []);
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

#[test]
fn an_evil_is_of_the_kind_that_the_player_chose_last() {
    let mut world = World::playing(Level::Evil);
    for kind in [EvilKind::Patterns, EvilKind::Chains].repeat(3) {
        world.send(Event::Back);
        world.configure(|settings| settings.evil_kind = kind);
        world.send(StartEvent::Replace(Level::Evil.into(), world.unfinished()[0]));
        let has_chain = world.game().needs.iter().any(Technique::is_chain);
        assert_eq!((world.game().level(), has_chain), (Level::Evil, kind == EvilKind::Chains));
    }
}

#[test]
fn a_second_tap_on_a_way_in_starts_no_twin() {
    let today = World::new().model.context.today();
    for start in [StartEvent::Level(Level::Easy.into()), StartEvent::Daily(today)] {
        let mut world = World::new();
        world.send(start.clone());
        world.send(start);
        assert_eq!(world.unfinished(), []);
        world.solve_after(60);
        world.send(PlayEvent::Next);
        world.send(PlayEvent::Next);
        assert_eq!(world.relaunch().unfinished().len(), 1);
    }
}

#[test]
fn only_what_i_know_says_when_the_puzzle_is_easier_than_asked() {
    let mut world = World::new();
    let mut told = Vec::new();
    for hardest in [Technique::Pointing, Technique::Jellyfish] {
        let known = [Technique::NakedSingle, Technique::HiddenSingle, hardest];
        world.send(StartEvent::Practice(Target::Within(known.into_iter().collect())));
        told.push((world.game().needs.contains(hardest), world.toast().to_owned()));
    }
    let sorry = "No Jellyfish puzzle found. This needs Hidden single.";
    assert_eq!(told, [(true, String::new()), (false, sorry.to_owned())]);
}

#[test]
fn the_clock_stops_under_the_settings_but_not_under_the_menu() {
    let mut world = World::playing(Level::Easy);
    for dialog in [Dialog::Menu, Dialog::GameSettings] {
        world.send(dialog);
        world.wait(7);
    }
    world.send(Event::Back);
    world.wait(1);
    assert_eq!(world.seconds(), 8);
}

#[test]
fn an_untouched_game_lets_the_screen_sleep() {
    let mut world = World::playing(Level::Easy);
    let awake = [200, 200].map(|seconds| {
        world.wait(seconds);
        world.model.device_state().awake
    });
    world.tap(world.answers()[0].0);
    assert_eq!((awake, world.model.device_state().awake), ([true, false], true));
}
