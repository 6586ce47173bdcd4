//! Two windows on one set of saves, and answers from storage that come late.

use ahop::app::*;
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
    first.send(StartEvent::Level(Level::Easy));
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
    world.send(StartEvent::Level(Level::Easy));
    assert!(world.model.context.saves.settings.left_handed && world.model.play().is_some());
}

#[test]
fn storage_that_cannot_be_read_is_not_taken_for_empty() {
    let mut world = World::playing(Level::Easy);
    world.send(HIDDEN);
    world.post(SHOWN);
    world.post(Event::Stored(Reply::Error(StorageError::Refused)));
    world.post(Event::Stored(Reply::Loaded(Box::default())));
    assert!(world.model.play().is_some());
}

#[test]
fn a_past_game_that_arrives_after_the_player_has_moved_on_is_dropped() {
    let mut world = World::playing(Level::Easy);
    world.solve_after(50);
    let id = world.play().game.transcript().id;
    world.send(Tab::Records);
    world.post(RecordsEvent::Open(id));
    world.send(Tab::Settings);
    assert!(world.model.screen().is_none());
}
