use ahop::app::*;
use ahop::engine::{Cell, CellSet, Digit, DigitSet, Level};
use ahop::game::{Colour, NoteKind};

use crate::world::World;

const FIVE: Digit = Digit::from_index(4);

fn with_three_blanks() -> (World, [Cell; 3]) {
    let world = World::playing(Level::Easy);
    let blanks = [0, 1, 2].map(|index| world.answers()[index].0);
    (world, blanks)
}

fn drag(world: &mut World, cells: &[Cell]) {
    world.post(Input::Touch(cells[0]));
    cells.iter().for_each(|&cell| world.post(Input::DragTo(cell)));
    world.post(Input::EndDrag);
}

fn noted(world: &World, kind: NoteKind) -> CellSet {
    let board = world.play().game.board();
    Cell::all().filter(|&cell| board[cell].notes(kind).contains(FIVE)).collect()
}

#[test]
fn a_drag_pencils_its_squares_together_as_one_undo() {
    let (mut world, cells) = with_three_blanks();
    drag(&mut world, &cells);
    world.post(Input::Pad(FIVE));
    assert_eq!(noted(&world, NoteKind::Keypad), cells.into_iter().collect());
    world.post(PlayEvent::Undo);
    assert!(!world.play().game.can_undo());
}

#[test]
fn digit_first_writes_once_a_tap_and_pencils_a_drag() {
    let (mut world, [first, second, third]) = with_three_blanks();
    world.configure(|settings| settings.digit_first = true);
    world.post(Input::Pad(FIVE));
    world.tap(first);
    assert_eq!(world.play().game.board()[first].digit, Some(FIVE));

    drag(&mut world, &[second, third]);
    assert_eq!(noted(&world, NoteKind::Keypad), [second, third].into_iter().collect());
    assert_eq!(world.play().game.transcript().log.len(), 2);
}

#[test]
fn a_note_is_toggled_by_notes_mode_or_a_long_press() {
    let (mut world, [cell, ..]) = with_three_blanks();
    world.tap(cell);
    world.post(Input::Pencil(FIVE));
    assert_eq!(noted(&world, NoteKind::Keypad), CellSet::of(cell));
    world.post(PlayEvent::ToggleNotes);
    world.post(Input::Pad(FIVE));
    assert_eq!(world.play().game.board()[cell].all_notes(), DigitSet::EMPTY);
}

#[test]
fn notes_are_swept_only_when_the_player_has_asked_for_it() {
    for sweeps in [false, true] {
        let mut world = World::playing(Level::Easy);
        assert!(!world.model.context.saves.settings.sweep_notes);
        world.configure(|settings| settings.sweep_notes = sweeps);
        let cell = world.answers()[0].0;
        let peer = (cell.peers() & world.play().game.board().blanks()).first().unwrap();
        world.tap(peer);
        world.post(Input::Pencil(FIVE));
        world.write((cell, FIVE));
        assert_eq!(noted(&world, NoteKind::Keypad).is_empty(), sweeps);
    }
}

#[test]
fn a_colour_marks_squares_or_with_notes_on_a_note() {
    let (mut world, [cell, ..]) = with_three_blanks();
    world.tap(cell);
    world.post(PlayEvent::Colour(Colour::Green));
    world.post(PlayEvent::ToggleCentre);
    world.post(Input::Pad(FIVE));
    world.post(PlayEvent::Colour(Colour::Teal));
    world.post(Input::Pad(FIVE));
    let square = world.play().game.board()[cell];
    assert_eq!(noted(&world, NoteKind::Centre), CellSet::of(cell));
    assert_eq!(square.colour, Some(Colour::Green));
    assert_eq!(square.note_colours[FIVE.index()], Some(Colour::Teal));
}

#[test]
fn arrows_wrap_round_the_board() {
    let mut world = World::playing(Level::Easy);
    world.tap(Cell::at(0, 0));
    world.post(Input::Step(Direction::Up));
    world.post(Input::Extend(Direction::Left));
    assert_eq!(
        world.play().selection.cells,
        [Cell::at(8, 0), Cell::at(8, 8)].into_iter().collect()
    );
}

#[test]
fn a_paused_game_takes_no_input_and_reads_nothing_out() {
    let (mut world, [cell, ..]) = with_three_blanks();
    world.tap(cell);
    world.post(PlayEvent::TogglePause);
    world.post(Input::Type(FIVE));
    world.post(Input::Read(ahop::engine::HouseKind::Row));
    assert_eq!(world.play().game.transcript().log, []);
    assert_eq!(world.model.context.notices.spoken.text, "");
}
