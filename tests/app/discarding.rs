//! Discarding and replacing games, and taking that back.

use crate::app::*;
use ahop::engine::Level;
use ahop::game::Transcript;

use crate::world::World;

/// The home screen, with a Medium game one move in.
fn with_a_game_left() -> (World, Transcript) {
    let mut world = World::playing(Level::Medium);
    world.wait(5);
    world.write(world.answers()[0]);
    world.send(Event::Back);
    let game = world.saves().games[0].clone();
    (world, game)
}

#[test]
fn a_level_game_is_replaced_only_after_asking_and_once_the_new_one_starts() {
    let mut world = World::new();
    world.post(StartEvent::Level(Level::Medium.into()));
    let id = world.game().id;
    world.post(Event::Back);
    world.post(StartEvent::Level(Level::Medium.into()));
    assert_eq!(world.model.context.dialog, Some(Dialog::Replace(Level::Medium.into(), id)));

    world.post(StartEvent::Replace(Level::Medium.into(), id));
    world.send(Event::StopWaiting);
    assert_eq!(world.saves().games[0].id, id);

    world.send(StartEvent::Replace(Level::Medium.into(), id));
    let ids: Vec<_> =
        world.relaunch().model.context.saves.games.iter().map(|game| game.id).collect();
    assert!(ids.len() == 1 && ids[0] != id);
}

#[test]
fn a_discard_names_its_game_and_can_be_undone_once() {
    let (mut world, game) = with_a_game_left();
    world.send(StartEvent::Discard(game.id));
    assert_eq!((world.toast(), world.unfinished()), ("Discarded “Medium”.", vec![]));
    assert_eq!(world.second_window().unfinished(), []);

    let undo = world.toast_undo().unwrap();
    world.send(undo.clone());
    world.send(undo);
    assert_eq!((world.toast(), world.unfinished()), ("", vec![game.id]));
    assert_eq!(world.relaunch().saves().games, [game]);
}

#[test]
fn undoing_a_replacement_goes_back_into_the_old_game_and_drops_the_new() {
    let (mut world, game) = with_a_game_left();
    world.send(StartEvent::Replace(Level::Medium.into(), game.id));
    assert_ne!(world.game().id, game.id);
    let undo = world.toast_undo().unwrap();
    world.send(undo.clone());
    world.send(undo);
    assert_eq!((world.game().id, &world.game().log, world.seconds()), (game.id, &game.log, 5));
    assert_eq!(world.relaunch().unfinished(), [game.id]);
}

#[test]
fn the_first_move_in_the_new_game_withdraws_the_undo() {
    let (mut world, game) = with_a_game_left();
    world.send(StartEvent::Replace(Level::Medium.into(), game.id));
    assert!(world.toast_undo().is_some());
    world.write(world.answers()[0]);
    assert_eq!(world.toast_undo(), None);
}

#[test]
fn undoing_a_discard_calls_off_the_puzzle_that_would_take_its_place() {
    let mut world = World::new();
    // The puzzle that was ready is used up, and the next is not yet made.
    world.post(StartEvent::Level(Level::Medium.into()));
    let id = world.game().id;
    world.post(Event::Back);
    world.post(StartEvent::Discard(id));
    world.post(StartEvent::Level(Level::Medium.into()));
    assert!(world.model.context.is_waiting());
    world.send(world.toast_undo().unwrap());
    assert_eq!(world.relaunch().unfinished(), [id]);
}

#[test]
fn a_discarded_game_can_be_taken_up_again_after_a_restart_and_others_moves() {
    let (mut world, game) = with_a_game_left();
    world.send(StartEvent::Replace(Level::Medium.into(), game.id));
    world.write(world.answers()[0]);
    let mut world = world.relaunch();
    assert_eq!(world.saves().discarded, std::slice::from_ref(&game));
    world.send(StartEvent::TakeUp(Box::new(game.clone())));
    assert_eq!((world.game().id, &world.game().log, world.seconds()), (game.id, &game.log, 5));
    let world = world.relaunch();
    assert_eq!((world.unfinished().len(), world.saves().discarded.len()), (2, 0));
}

#[test]
fn untouched_games_push_no_real_one_off_the_discarded_list() {
    let (mut world, game) = with_a_game_left();
    for _ in 0..12 {
        world.send(StartEvent::Replace(Level::Medium.into(), world.unfinished()[0]));
        world.send(Event::Back);
    }
    assert_eq!(world.saves().discarded, std::slice::from_ref(&game));
    assert_eq!(world.relaunch().saves().discarded, [game]);
}
