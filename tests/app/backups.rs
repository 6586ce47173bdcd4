//! Exporting and restoring.

use crate::app::*;
use ahop::engine::Level;

use crate::dailies::{solve_today, streak};
use crate::world::{DAY, World};

#[test]
fn an_export_restores_elsewhere_and_a_bad_file_is_named() {
    let mut world = World::playing(Level::Easy);
    world.solve_after(75);
    let mut elsewhere = World::new();
    elsewhere.restore(b"shopping list".to_vec());
    assert!(elsewhere.toast().contains("not an Ahop export"));
    elsewhere.restore(world.export());
    assert_eq!(elsewhere.best(Level::Easy), Some(75));
}

#[test]
fn a_restore_brings_back_a_game_discarded_since() {
    let mut world = World::playing(Level::Easy);
    world.write(world.answers()[0]);
    world.send(Event::Back);
    let (export, games) = (world.export(), world.saves().games.clone());
    world.send(StartEvent::Discard(games[0].id));
    for told in ["Restored, with one game added.", "Restored. Every game in it was already here."] {
        world.restore(export.clone());
        assert_eq!((world.toast(), &world.saves().games), (told, &games));
    }
}

#[test]
fn a_restored_late_finish_does_not_replace_one_that_was_on_time() {
    let mut late = World::new();
    let date = late.model.context.today();
    late.wait(DAY);
    late.send(StartEvent::Daily(date));
    late.solve_after(30);

    // Begun in time, and finished after the late one.
    let mut world = World::new().second_window();
    world.send(StartEvent::Daily(date));
    world.solve_after(DAY + 600);
    world.send(Event::Back);
    solve_today(&mut world);
    world.restore(late.export());
    assert_eq!((world.toast(), streak(&world).days), ("Restored, with one game added.", 2));
}
