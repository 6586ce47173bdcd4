//! Two windows on one set of saves, and answers from storage that come late.

use crate::app::*;
use ahop::engine::Level;
use ahop::saves::{Reply, Settings, StorageError};

use crate::world::{HIDDEN, SHOWN, World};

/// One window in the background, and a second that has opened the same game.
fn handed_over(mut first: World) -> (World, World) {
    first.send(HIDDEN);
    let mut second = first.second_window();
    second.send(StartEvent::Resume(second.model.context.saves.games[0].id));
    (first, second)
}

#[test]
fn coming_back_takes_up_the_other_windows_moves_time_and_pause() {
    let (mut first, mut second) = handed_over(World::playing(Level::Easy));
    second.write(second.answers()[0]);
    second.wait(7);
    second.send(PlayEvent::TogglePause);
    first.send(SHOWN);
    assert_eq!(first.play().game.transcript(), second.play().game.transcript());
}

#[test]
fn a_game_finished_elsewhere_cannot_be_finished_again() {
    let (mut first, mut second) = handed_over(World::playing(Level::Easy));
    second.solve_after(50);
    first.send(SHOWN);
    assert!(first.model.screen().is_none() && first.model.context.saves.games.is_empty());
    assert_eq!(first.model.context.saves.records, second.model.context.saves.records);
}

#[test]
fn a_question_about_a_game_finished_elsewhere_is_withdrawn() {
    let mut first = World::playing(Level::Easy);
    first.send(Event::Back);
    first.send(StartEvent::Level(Level::Easy.into()));
    let (mut first, mut second) = handed_over(first);
    second.solve_after(50);
    first.send(SHOWN);
    assert_eq!(first.model.context.dialog, None);
}

#[test]
fn a_load_that_the_player_has_overtaken_undoes_nothing() {
    let mut world = World::new();
    world.send(HIDDEN);
    world.post(SHOWN);
    world.let_storage_finish();
    world.post(SettingsEvent::Change(Settings { left_handed: true, ..Settings::default() }));
    world.send(StartEvent::Level(Level::Easy.into()));
    assert!(world.saves().settings.left_handed && world.model.play().is_some());
}

#[test]
fn storage_that_cannot_be_read_is_not_taken_for_empty() {
    let mut world = World::playing(Level::Easy);
    world.send(HIDDEN);
    world.post(SHOWN);
    world.post(Event::Stored(Reply::Error(StorageError::Refused)));
    world.post(Event::Loaded(Box::default()));
    assert!(world.model.play().is_some());
}

#[test]
fn a_past_game_that_arrives_after_the_player_has_moved_on_is_dropped() {
    let mut world = World::playing(Level::Easy);
    world.solve_after(50);
    let id = world.game().id;
    world.send(Tab::Records);
    world.post(RecordsEvent::Open(id));
    world.send(Tab::Settings);
    assert!(world.model.screen().is_none());
}

#[test]
fn each_window_changes_only_the_settings_that_it_touches() {
    let mut first = World::new();
    let mut second = first.second_window();
    first.configure(|settings| settings.left_handed = true);
    second.configure(|settings| settings.sound = true);
    let expected = Settings { left_handed: true, sound: true, ..Settings::default() };
    assert_eq!(first.relaunch().saves().settings, expected);
}

#[test]
fn a_hint_in_one_window_costs_the_record_in_the_other() {
    // The first window hears of the hint at once, or only after its last digit.
    for hears_early in [true, false] {
        let mut first = World::playing(Level::Easy);
        first.wait(60);
        let mut second = first.second_window();
        second.send(StartEvent::Resume(first.game().id));
        second.ask(Help::Hint);
        for answer in first.answers() {
            first.write(answer);
            if hears_early {
                first.settle();
            }
        }
        first.settle();
        assert!(first.game().is_assisted());
        assert_eq!(
            (first.result().achievement, first.best(Level::Easy)),
            (Achievement::Ordinary, None)
        );
        assert!(first.result().review.is_some());
        assert_eq!(first.relaunch().best(Level::Easy), None);
    }
}

#[test]
fn a_game_taken_two_ways_is_kept_both_ways() {
    let mut first = World::playing(Level::Easy);
    let mut second = first.second_window();
    second.send(StartEvent::Resume(first.game().id));
    for (index, world) in [&mut second, &mut first].into_iter().enumerate() {
        world.write(world.answers()[index]);
        world.settle();
    }
    assert!(first.toast().contains("Both versions are kept"));
    assert_eq!(first.unfinished(), [second.game().id]);
    assert_ne!(first.game().id, second.game().id);
}
