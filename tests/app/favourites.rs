//! Puzzles kept from games.

use crate::app::*;
use ahop::engine::{Grid, Level, daily};
use ahop::game::CollectionId;
use ahop::saves::CollectionItem;

use crate::world::World;

pub fn keep(world: &mut World) {
    world.wait(1);
    let cx = &world.model.context;
    let favourite = world.model.collections.favourite(world.game(), cx.today(), cx);
    world.send(CollectionEvent::Keep(Box::new(favourite)));
}

/// Keeps each of these days' boards, unfinished.
fn keeping(days: &[i32]) -> World {
    let mut world = World::new();
    for &day in days {
        world.follow_link(daily(day).givens());
        keep(&mut world);
    }
    world
}

fn rows(world: &World) -> Vec<Grid> {
    let givens = |row: ShownItem| match row.item {
        Some(Some(CollectionItem::Puzzle(puzzle))) => puzzle.givens,
        other => panic!("not a puzzle: {other:?}"),
    };
    world.collection().shown().map(givens).collect()
}

fn open(world: &mut World) -> Vec<Grid> {
    world.send(Tab::Play);
    world.send(CollectionEvent::Open(CollectionId::FAVOURITES));
    rows(world)
}

fn boards<const N: usize>(days: [i32; N]) -> [Grid; N] {
    days.map(|day| *daily(day).givens())
}

#[test]
fn a_favourite_goes_on_with_its_game_takes_its_time_and_a_replay_sets_no_record() {
    let mut world = World::playing(Level::Medium);
    let (game, givens) = (world.game().id, world.grid());
    keep(&mut world);
    keep(&mut world);
    let mut world = world.relaunch();
    assert_eq!(open(&mut world), [givens]);
    assert_eq!(world.collection().contents.level(1), Some(Level::Medium));
    world.play_number(1);
    assert_eq!(world.game().id, game);
    world.solve_after(50);
    let record = world.best(Level::Medium);
    open(&mut world);
    assert_eq!(world.collection().contents.collection.time(1).map(|it| it.seconds()), record);
    world.play_number(1);
    world.solve_after(3);
    assert_eq!(world.best(Level::Medium), record);
}

#[test]
fn dropping_one_can_be_undone_and_it_returns_to_its_place() {
    let mut world = keeping(&[1, 2, 3]);
    open(&mut world);
    world.send(CollectionEvent::Drop(daily(2).problem()));
    assert_eq!(rows(&world), boards([1, 3]));
    world.send(world.toast_undo().unwrap());
    assert_eq!(rows(&world), boards([1, 2, 3]));
}

#[test]
fn next_skips_none_when_the_one_being_played_is_dropped() {
    let mut world = keeping(&[1, 2, 3]);
    world.send(Tab::Play);
    world.unfinished().into_iter().for_each(|id| world.send(StartEvent::Discard(id)));
    open(&mut world);
    world.play_number(1);
    world.send(CollectionEvent::Drop(world.game().puzzle.problem()));
    for expected in boards([2, 3]) {
        world.solve_after(2);
        world.send(PlayEvent::Next);
        assert_eq!(world.grid(), expected);
    }
}

#[test]
fn a_restore_merges_both_devices_favourites() {
    let (mut phone, export) = (keeping(&[1, 2]), keeping(&[4, 2, 3]).export());
    phone.restore(export.clone());
    phone.restore(export);
    assert_eq!(open(&mut phone), boards([1, 4, 2, 3]));
}

#[test]
fn a_favourite_is_titled_by_its_own_title_or_its_source_or_its_day() {
    let mut world = keeping(&[1]);
    world.send(Tab::Play);
    world.send(StartEvent::Daily(world.model.context.today()));
    keep(&mut world);
    world.send(Tab::Play);
    world.send(LibraryEvent::Import);
    let file = format!("{} # Sunday\n{}", daily(2).givens(), daily(3).givens());
    world.send(ImportEvent::Opened("Book.txt".into(), file.into()));
    for number in [1, 2] {
        world.play_number(number);
        keep(&mut world);
        world.send(Event::Back);
    }
    let favourites = &world.model.collections.list.as_ref().unwrap().favourites;
    let titles = Vec::from_iter(favourites.iter().filter_map(|it| it.title.as_deref()));
    assert_eq!(titles, ["Kept on Jan 2", "Daily · Jan 2", "Sunday", "Book · 2"]);
}
