//! Messages that go away by themselves.

use std::time::Duration;

use crate::app::*;
use ahop::engine::Level;

use crate::world::World;

/// How many seconds the toast stays, if the app wakes only when it asks to.
fn seconds_on_show(world: &mut World) -> u64 {
    let since = world.now.uptime;
    while !world.toast().is_empty() {
        world.now.uptime += world.model.device_state().wake_in.expect("a toast needs a wake");
        world.send(Event::Tick);
    }
    (world.now.uptime - since).as_secs()
}

#[test]
fn a_toast_goes_after_six_seconds_even_where_nothing_else_ticks() {
    let mut world = World::new();
    world.send(LearnEvent::Known);
    world.send(Event::Shared(Shared::Clipboard));
    assert_eq!(world.model.device_state().wake_in, Some(Duration::from_secs(6)));
    assert_eq!(seconds_on_show(&mut world), 6);
    assert_eq!(world.model.device_state().wake_in, None);
}

#[test]
fn a_toast_with_undo_stays_for_fifteen() {
    let mut world = World::playing(Level::Easy);
    world.send(Event::Back);
    world.send(StartEvent::Discard(world.unfinished()[0]));
    assert_eq!(seconds_on_show(&mut world), 15);
}

#[test]
fn a_toast_goes_with_its_screen_but_not_with_a_dialog() {
    let mut world = World::playing(Level::Easy);
    world.send(BoardEvent::Bookmark);
    [Dialog::Menu.into(), Event::Back].into_iter().for_each(|event| world.send(event));
    assert!(world.toast().starts_with("Bookmarked"));
    world.send(Event::Back);
    assert_eq!(world.toast(), "");
}
