//! Filled-in candidates, and Auto.

use crate::app::*;
use ahop::engine::{Cell, DigitSet, Level, Rules};

use crate::world::{World, other_than};

fn shown(world: &World, cell: Cell) -> DigitSet {
    world.board().shown_notes(cell, world.play().note_mode())
}

fn set_auto(world: &mut World, is_on: bool) {
    world.configure(|settings| settings.auto_candidates = is_on);
}

#[test]
fn what_a_wrong_digit_kept_out_of_the_notes_comes_back_when_it_goes() {
    for removal in [Event::from(Input::Erase), HintEvent::RemoveWrong.into()] {
        let mut world = World::playing(Level::Easy);
        let (cell, digit) = world.answers()[0];
        let peer = (Rules::classic().peers(cell) & world.board().blanks()).first().unwrap();
        world.write((peer, digit));
        world.send(BoardEvent::FillNotes);
        assert!(!shown(&world, cell).contains(digit));
        world.ask(Help::Check);
        world.send(removal);
        for (cell, _) in world.answers() {
            assert_eq!(shown(&world, cell), world.board().allowed(cell), "{cell:?}");
        }
    }
}

#[test]
fn auto_follows_every_move_and_is_not_help() {
    let mut world = World::playing(Level::Easy);
    set_auto(&mut world, true);
    let (cell, _) = world.answers()[0];
    let peer = (Rules::classic().peers(cell) & world.board().blanks()).first().unwrap();
    let before = shown(&world, peer);
    let digit = before.iter().next().unwrap();
    world.write((cell, digit));
    assert_eq!((before - shown(&world, peer)).single(), Some(digit));
    world.send(BoardEvent::Undo);
    assert_eq!(shown(&world, peer), before);
    world.solve_after(60);
    assert_eq!(world.best(Level::Easy), Some(60));
}

#[test]
fn auto_and_own_notes_are_kept_apart_and_both_outlast_a_relaunch() {
    let mut world = World::playing(Level::Easy);
    let (cell, digit) = world.answers()[0];
    world.pencil((cell, other_than(digit)));
    let (own, allowed) = (shown(&world, cell), world.board().allowed(cell));
    set_auto(&mut world, true);
    assert_eq!(shown(&world, cell), allowed);
    world.pencil((cell, digit));

    let mut world = world.relaunch_into_game();
    assert_eq!((allowed - shown(&world, cell)).single(), Some(digit));
    world.tap(cell);
    world.post(Input::Erase);
    assert_eq!(shown(&world, cell), allowed);
    set_auto(&mut world, false);
    assert_eq!((shown(&world, cell), own.single()), (own, Some(other_than(digit))));
}

#[test]
fn under_auto_a_key_strikes_a_candidate_and_then_brings_it_back() {
    let mut world = World::playing(Level::Easy);
    set_auto(&mut world, true);
    let (cell, digit) = world.answers()[0];
    for is_shown in [false, true] {
        world.pencil((cell, digit));
        assert_eq!(shown(&world, cell).contains(digit), is_shown);
    }
}
