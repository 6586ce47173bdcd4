//! Taps and keys, in either order.

use crate::app::*;
use ahop::engine::{Cell, CellSet, DigitSet, Level, Rules};
use ahop::game::{Colour, NoteKind};

use crate::world::{FIVE, World, other_than};

fn with_three_blanks() -> (World, [Cell; 3]) {
    let world = World::playing(Level::Easy);
    let blanks = [0, 1, 2].map(|index| world.answers()[index].0);
    (world, blanks)
}

fn noted(world: &World, kind: NoteKind) -> CellSet {
    let board = world.board();
    Cell::all().filter(|&cell| board[cell].notes(kind).contains(FIVE)).collect()
}

const HELD_FIVE: Held = Held { digit: FIVE, is_note: false };

#[test]
fn a_drag_pencils_its_squares_together_as_one_undo() {
    let (mut world, cells) = with_three_blanks();
    world.drag(&cells);
    world.post(Input::Pad(FIVE));
    assert_eq!(noted(&world, NoteKind::Keypad), cells.into_iter().collect());
    world.post(BoardEvent::Undo);
    assert!(!world.play().game.can_undo());
}

#[test]
fn digit_first_writes_once_a_tap_and_pencils_a_drag() {
    let (mut world, [first, second, third]) = with_three_blanks();
    world.configure(|settings| settings.digit_first = true);
    world.post(Input::Pad(FIVE));
    world.tap(first);
    assert_eq!(world.board()[first].digit, Some(FIVE));

    world.drag(&[second, third]);
    assert_eq!(noted(&world, NoteKind::Keypad), [second, third].into_iter().collect());
    assert_eq!(world.game().log.len(), 2);
}

#[test]
fn a_note_is_toggled_by_notes_mode_or_a_long_press() {
    let (mut world, [cell, ..]) = with_three_blanks();
    world.tap(cell);
    world.post(Input::Pencil(FIVE));
    assert_eq!(noted(&world, NoteKind::Keypad), CellSet::of(cell));
    world.post(BoardEvent::ToggleNotes);
    world.post(Input::Pad(FIVE));
    assert_eq!(world.board()[cell].all_notes(), DigitSet::EMPTY);
}

#[test]
fn notes_are_swept_only_when_the_player_has_asked_for_it() {
    for sweeps in [false, true] {
        let mut world = World::playing(Level::Easy);
        assert!(!world.saves().settings.sweep_notes);
        world.configure(|settings| settings.sweep_notes = sweeps);
        let cell = world.answers()[0].0;
        let peer = (Rules::classic().peers(cell) & world.board().blanks()).first().unwrap();
        world.tap(peer);
        world.post(Input::Pencil(FIVE));
        world.write((cell, FIVE));
        assert_eq!(noted(&world, NoteKind::Keypad).is_empty(), sweeps);
    }
}

#[test]
fn a_colour_marks_squares_or_with_notes_on_a_note() {
    let (mut world, [cell, ..]) = with_three_blanks();
    world.configure(|settings| settings.extra_marks = true);
    world.tap(cell);
    world.post(BoardEvent::Colour(Colour::Green));
    world.post(BoardEvent::ToggleCentre);
    world.post(Input::Pad(FIVE));
    world.post(BoardEvent::Colour(Colour::Teal));
    world.post(Input::Pad(FIVE));
    let square = world.board()[cell];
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
    assert_eq!(world.game().log, []);
    assert_eq!(world.model.context.notices.spoken, "");
}

#[test]
fn with_no_square_selected_a_key_picks_its_digit_up() {
    let (mut world, [first, second, third]) = with_three_blanks();
    world.post(Input::Pad(FIVE));
    assert_eq!((world.play().pen.held, world.play().lit), (Some(HELD_FIVE), Some(FIVE)));
    world.tap(first);
    world.tap(second);
    // The same key puts it down, and then the square comes first again.
    world.post(Input::Pad(FIVE));
    world.tap(third);
    assert_eq!(
        [first, second, third].map(|cell| world.grid()[cell]),
        [Some(FIVE), Some(FIVE), None]
    );
    world.post(Input::Pad(other_than(FIVE)));
    assert_eq!((world.grid()[third], world.play().pen.held), (Some(other_than(FIVE)), None));
}

#[test]
fn a_slow_press_on_another_key_picks_it_up_as_a_note_and_pencils_nothing_yet() {
    for digit_first in [true, false] {
        let (mut world, [cell, ..]) = with_three_blanks();
        world.configure(|settings| settings.digit_first = digit_first);
        world.post(Input::Pad(other_than(FIVE)));
        world.drag(&[cell, world.answers()[1].0]);
        world.post(Input::Hold(FIVE));
        assert_eq!(world.play().pen.held, Some(Held { digit: FIVE, is_note: true }));
        assert_eq!(noted(&world, NoteKind::Keypad), CellSet::EMPTY);
    }
}

#[test]
fn a_slow_press_pencils_the_selected_square() {
    let (mut world, [cell, ..]) = with_three_blanks();
    world.tap(cell);
    world.post(Input::Hold(FIVE));
    assert_eq!(noted(&world, NoteKind::Keypad), CellSet::of(cell));
}

#[test]
fn the_highlight_stays_on_an_empty_square_and_follows_a_filled_one() {
    let (mut world, [blank, ..]) = with_three_blanks();
    let (given, digit) = world.grid().digits().next().unwrap();
    world.tap(given);
    world.tap(blank);
    assert_eq!(world.play().lit, Some(digit));
    world.post(Input::Pad(FIVE));
    world.post(Input::Pad(other_than(FIVE)));
    world.post(BoardEvent::Undo);
    assert_eq!(world.play().lit, Some(FIVE));
    world.post(Input::Deselect);
    assert_eq!(world.play().lit, None);
}

#[test]
fn a_held_digit_leaves_a_given_and_its_colour_alone() {
    let mut world = World::playing(Level::Easy);
    let (given, digit) = world.grid().digits().next().unwrap();
    world.tap(given);
    world.post(BoardEvent::Colour(Colour::Green));
    let board = world.board().clone();
    world.post(Input::Deselect);
    world.post(Input::Pad(digit));
    world.tap(given);
    assert_eq!(world.board(), &board);
}

#[test]
fn turning_extra_marks_off_puts_their_pens_down() {
    let (mut world, [cell, ..]) = with_three_blanks();
    world.configure(|settings| settings.extra_marks = true);
    world.post(BoardEvent::ToggleCentre);
    world.post(BoardEvent::Colour(Colour::Teal));
    world.configure(|settings| settings.extra_marks = false);
    world.tap(cell);
    world.post(Input::Pad(FIVE));
    assert_eq!(noted(&world, NoteKind::Keypad), CellSet::of(cell));
}

#[test]
fn erase_on_a_blank_square_is_no_step_and_keeps_redo() {
    let (mut world, [first, second, _]) = with_three_blanks();
    world.write((first, FIVE));
    world.post(BoardEvent::Undo);
    world.tap(second);
    world.post(Input::Erase);
    assert!(world.play().game.can_redo() && !world.play().game.can_undo());
}

#[test]
fn returning_to_the_bookmark_is_one_undo_and_outlasts_a_relaunch() {
    let mut world = World::playing(Level::Easy);
    world.write(world.answers()[0]);
    world.send(BoardEvent::Bookmark);
    let marked = world.board().clone();
    assert!(world.toast().starts_with("Bookmarked") && !world.play().game.can_return_to_bookmark());
    world.write(world.answers()[0]);
    world.pencil(world.answers()[0]);
    let later = world.board().clone();

    let mut world = world.relaunch_into_game();
    world.send(BoardEvent::ReturnToBookmark);
    assert_eq!(world.board(), &marked);
    world.send(BoardEvent::Undo);
    assert_eq!(world.board(), &later);
    assert!(!world.game().is_assisted());
}

#[test]
fn centre_is_on_only_while_a_key_would_write_a_centre_mark() {
    let mut world = World::playing(Level::Easy);
    world.configure(|settings| settings.extra_marks = true);
    let states = [BoardEvent::ToggleCentre, BoardEvent::ToggleNotes, BoardEvent::ToggleCentre].map(
        |event| {
            world.send(event);
            world.play().pen.writes_centre_marks()
        },
    );
    assert_eq!(states, [true, false, true]);
}

#[test]
fn the_ninth_of_a_digit_puts_it_down_and_the_next_key_overwrites_nothing() {
    let mut world = World::playing(Level::Hard);
    let digit = world.answers()[0].1;
    world.send(Input::Pad(digit));
    for (cell, _) in world.answers().into_iter().filter(|answer| answer.1 == digit) {
        assert!(world.play().pen.held.is_some());
        world.tap(cell);
    }
    assert_eq!(world.play().pen.held, None);
    world.send(Input::Pad(other_than(digit)));
    assert_eq!(world.board().remaining(digit), 0);
}

#[test]
fn with_digit_first_a_held_key_pencils_in_either_order() {
    let mut world = World::playing(Level::Hard);
    world.configure(|settings| settings.digit_first = true);
    let [(first, one), (second, other), (third, _), ..] = world.answers()[..] else { panic!() };
    world.tap(first);
    world.send(Input::Hold(one));
    world.send(Input::Deselect);
    world.send(Input::Hold(other));
    [second, third].into_iter().for_each(|cell| world.tap(cell));
    let notes = [first, second, third].map(|cell| world.board()[cell].all_notes().single());
    assert_eq!(notes, [one, other, other].map(Some));
}

#[test]
fn a_fingers_lift_is_awaited_only_with_a_digit_in_hand() {
    let (mut world, [first, second, _]) = with_three_blanks();
    world.post(Input::Touch(first));
    assert!(!world.model.awaits_lift());
    world.post(Input::Pad(FIVE));
    assert_eq!(world.board()[first].digit, Some(FIVE));

    for input in [Input::Deselect, Input::Pad(FIVE), Input::Touch(second)] {
        world.post(input);
    }
    assert!(world.model.awaits_lift() && world.board()[second].digit.is_none());
}
