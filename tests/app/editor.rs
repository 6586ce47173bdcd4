//! Typing a puzzle in.

use crate::app::*;
use ahop::engine::{Cell, CellSet, Digit, Grid, Level, Rules, daily};
use ahop::saves::{Draft, TypedPuzzle};

use crate::world::{FIVE, HIDDEN, SHOWN, World, other_than};

fn editor(world: &World) -> &Editor {
    let Some(Screen::Editor(editor)) = world.model.screen() else { panic!("no editor is open") };
    editor
}

fn typing(world: &World) -> Typing {
    editor(world).typing
}

fn editing(typed: TypedPuzzle) -> World {
    let mut world = World::new();
    world.send(LibraryEvent::TypeOn(Box::new(typed.into())));
    world
}

/// What is left after a restart, the latest first.
fn saved(world: World) -> Vec<TypedPuzzle> {
    world.relaunch().saves().typed_puzzle.iter().map(Draft::digits).collect()
}

/// Givens and own digits from their first squares.
fn starting(givens: &str, own: &str) -> TypedPuzzle {
    let [givens, own] = [givens, own].map(|start| format!("{start:.<81}").parse().unwrap());
    TypedPuzzle { givens, own }
}

/// A day's board with every other blank filled in rightly.
fn half_done(day: i32) -> TypedPuzzle {
    let puzzle = daily(day);
    let mut typed = TypedPuzzle::new(*puzzle.givens(), &Grid::EMPTY);
    for cell in (Rules::classic().cells() - typed.givens.filled()).iter().step_by(2) {
        typed.own[cell] = puzzle.solution()[cell];
    }
    typed
}

fn type_out(world: &mut World, squares: &str) {
    for square in squares.chars() {
        world.post(Digit::from_char(square).map_or(Input::Erase, Input::Pad));
    }
}

#[test]
fn a_puzzle_is_typed_in_reading_order_and_outlasts_a_stray_back() {
    let mut world = editing(TypedPuzzle::default());
    for cell in Cell::all() {
        world.post(Input::Type(FIVE));
        world.post(Input::Backspace);
        world.post(daily(3).givens()[cell].map_or(Input::Erase, Input::Pad));
    }
    world.send(Event::Back);
    world.send(LibraryEvent::Type);
    assert_eq!(editor(&world).status, Status::Ready(daily(3), Level::Normal));
    world.send(EditorEvent::Start(Opening::Play));
    assert_eq!((world.game().puzzle.clone(), &world.play().hint), (daily(3), &None));
    assert_eq!(saved(world), []);
}

#[test]
fn both_layers_outlast_the_app() {
    let mut world = editing(TypedPuzzle::default());
    type_out(&mut world, "5.3");
    world.post(Input::Hold(FIVE));
    let mut world = world.relaunch();
    world.send(LibraryEvent::Type);
    let Typing { typed, cursor, layer, .. } = typing(&world);
    assert_eq!((typed, cursor, layer), (starting("5.3", "...5"), Cell::at(0, 4), Layer::Givens));
}

#[test]
fn one_pass_takes_a_press_for_each_digit_and_one_for_each_gap() {
    let typed = half_done(3);
    let mut world = editing(TypedPuzzle::default());
    let mut presses = 0;
    for (cell, digit) in typed.grid().digits() {
        if typing(&world).cursor != cell {
            world.tap(cell);
            presses += 1;
        }
        world.post(if typed.own[cell].is_some() { Input::Hold(digit) } else { Input::Pad(digit) });
        presses += 1;
    }
    assert!(presses <= 81, "{presses}");
    world.send(EditorEvent::Start(Opening::Hint));
    assert_eq!((world.grid(), world.board().givens()), (typed.grid(), typed.givens.filled()));
    assert!(matches!(world.card().topic, HintTopic::Step { .. }));
}

#[test]
fn a_second_pass_starts_from_the_top_and_goes_round_the_givens() {
    let typed = half_done(3);
    let mut world = editing(TypedPuzzle::default());
    type_out(&mut world, &typed.givens.to_string());
    world.post(EditorEvent::SwitchLayer);
    for cell in Rules::classic().cells() - typed.givens.filled() {
        world.post(Input::Pad(FIVE));
        world.post(Input::Backspace);
        world.post(typed.own[cell].map_or(Input::Erase, Input::Pad));
    }
    assert_eq!(typing(&world).typed, typed);
    let mut world = world.relaunch();
    world.send(LibraryEvent::Type);
    assert_eq!(typing(&world).layer, Layer::Own);
}

#[test]
fn hint_now_finds_a_wrong_digit_that_came_through_as_written() {
    let mut typed = half_done(4);
    let cell = typed.own.filled().first().unwrap();
    let seen_given = (Rules::classic().peers(cell) & typed.givens.filled()).first().unwrap();
    typed.own[cell] = typed.givens[seen_given];
    let mut world = editing(typed);
    (0..2).for_each(|_| world.post(EditorEvent::Start(Opening::Hint)));
    world.settle();
    assert_eq!((world.grid(), world.unfinished()), (typed.grid(), vec![]));
    let HintTopic::Mistake(mistake) = &world.card().topic else { panic!("no mistake was found") };
    assert_eq!((mistake.wrong, world.card().stage), (CellSet::of(cell), HintStage::Name));
}

#[test]
fn no_game_starts_from_an_unfinished_or_a_solved_grid() {
    let solved = TypedPuzzle::new(*daily(4).givens(), daily(4).solution());
    for typed in [starting("5.3", ""), solved] {
        let mut world = editing(typed);
        world.send(EditorEvent::Start(Opening::Hint));
        assert_eq!((typing(&world).typed, editor(&world).playable()), (typed, None));
    }
}

#[test]
fn a_key_pressed_while_the_game_is_on_its_way_keeps_the_editor_open() {
    let mut world = editing(half_done(4));
    world.post(EditorEvent::Start(Opening::Play));
    world.send(Input::Backspace);
    assert!(editor(&world).can_undo());
}

#[test]
fn insert_and_delete_shift_both_layers_after_the_cursor() {
    let before = starting("12.4....9", "..3");
    let mut world = editing(before);
    world.tap(Cell::at(0, 1));
    world.post(EditorEvent::Insert);
    assert_eq!(typing(&world).typed, starting("1.2.4....9", "...3"));
    world.post(EditorEvent::Delete);
    assert_eq!((typing(&world).typed, typing(&world).cursor), (before, Cell::at(0, 1)));
}

#[test]
fn shifting_the_players_own_digits_leaves_the_givens_alone() {
    let mut world = editing(starting("1.3.5", ".2.4"));
    world.post(EditorEvent::SwitchLayer);
    world.tap(Cell::at(0, 1));
    world.post(EditorEvent::Insert);
    assert_eq!(typing(&world).typed, starting("1.3.5", "...2.4"));
    (0..2).for_each(|_| world.post(EditorEvent::Delete));
    assert_eq!(typing(&world).typed, starting("1.3.5", ".4"));
}

#[test]
fn undo_takes_back_each_kind_of_change_even_a_digit_pushed_off_the_end() {
    let typed = starting(&format!("{:.<80}7", "12...9"), "..3");
    let mut world = editing(typed);
    world.tap(Cell::at(0, 0));
    let changes: [Event; 7] = [
        EditorEvent::Insert.into(),
        Input::Pad(FIVE).into(),
        Input::Hold(FIVE).into(),
        Input::Erase.into(),
        Input::Backspace.into(),
        EditorEvent::Delete.into(),
        EditorEvent::Clear.into(),
    ];
    let drafts = changes.map(|change| {
        let before = typing(&world);
        world.post(change);
        before
    });
    for before in drafts.into_iter().rev() {
        world.post(EditorEvent::Undo);
        assert_eq!(typing(&world), before);
    }
    assert!(!editor(&world).can_undo());
    assert_eq!(saved(world), [typed]);
}

#[test]
fn a_mistyped_given_is_marked_until_it_is_mended() {
    let mut typed = TypedPuzzle::new(*daily(4).solution(), &Grid::EMPTY);
    let cell = Cell::at(4, 4);
    typed.givens[cell] = typed.givens[cell].map(other_than);
    let mut world = editing(typed);
    assert_eq!(editor(&world).status, Status::NoSolution(Some(CellSet::of(cell))));
    world.tap(cell);
    world.send(Input::Erase);
    assert!(matches!(editor(&world).status, Status::Ready(..)));
}

#[test]
fn marks_for_digits_that_have_since_changed_never_show() {
    let mut world = editing(TypedPuzzle::default());
    type_out(&mut world, "55");
    world.send(EditorEvent::Undo);
    assert_eq!(editor(&world).status, Status::Unfinished);
}

#[test]
fn hint_now_is_for_the_typed_position_even_if_its_game_has_gone_further_or_is_paused() {
    for typed in [half_done(4), TypedPuzzle::new(*daily(4).givens(), &Grid::EMPTY)] {
        let mut world = World::new();
        for earlier_games in 0..3 {
            world.send(LibraryEvent::TypeOn(Box::new(typed.into())));
            world.send(EditorEvent::Start(Opening::Hint));
            assert_eq!((world.grid(), world.unfinished().len()), (typed.grid(), earlier_games));
            assert!(world.play().hint.is_some());
            match earlier_games {
                0 => world.write(world.answers()[0]),
                _ => world.send(PlayEvent::TogglePause),
            }
            world.send(Tab::Play);
        }
    }
}

#[test]
fn insert_tells_of_a_digit_that_it_pushes_off_the_end() {
    let typed = starting(&format!("{:.<80}7", "12"), "");
    let mut world = editing(typed);
    world.tap(Cell::at(0, 0));
    world.send(EditorEvent::Insert);
    assert!(world.toast().contains("digit, 7,"));
    world.send(world.toast_undo().unwrap());
    assert_eq!((typing(&world).typed, world.toast()), (typed, ""));
    (0..2).for_each(|_| world.send(EditorEvent::Insert));
    assert_eq!(world.toast(), "", "the second dropped nothing");
}

#[test]
fn a_key_after_the_last_square_changes_nothing_until_a_square_is_picked() {
    let last = Cell::at(8, 8);
    for end in ["7", "."] {
        let squares = format!("{:.<79}3{end}", "12");
        let mut world = editing(TypedPuzzle::default());
        type_out(&mut world, &squares);
        world.post(Input::Focus(last));
        type_out(&mut world, "4.");
        assert_eq!(typing(&world).typed, starting(&squares, ""));
        assert!(world.toast().contains("last square"));
        world.post(Input::Backspace);
        type_out(&mut world, "89");
        assert_eq!(typing(&world).typed, starting(&format!("{squares:.80}8"), ""));
        world.write((last, FIVE));
        assert_eq!(typing(&world).typed.givens[last], Some(FIVE));
    }
}

/// `givens` with the blank at `skipped` left out, which brings the rest of its row forward.
fn slipping(givens: &Grid, skipped: Cell) -> TypedPuzzle {
    let mut squares = givens.to_string();
    squares.remove(skipped.index());
    squares.insert(skipped.row() * 9 + 8, '.');
    starting(&squares, "")
}

#[test]
fn a_square_skipped_within_a_row_is_blamed_on_that_row_and_mended_there() {
    let (mut slips, mut named) = (0, 0);
    for puzzle in (0..4).map(daily) {
        let givens = puzzle.givens();
        for skipped in (Rules::classic().cells() - givens.filled()).iter().step_by(3) {
            let typed = slipping(givens, skipped);
            let mut world = editing(typed);
            if !matches!(editor(&world).status, Status::NoSolution(_)) {
                continue;
            }
            let suspects = editor(&world).suspects();
            assert!(suspects.iter().any(|cell| cell.row() == skipped.row()), "{}", typed.givens);
            slips += 1;
            named += usize::from(editor(&world).slipped_row() == Some(skipped.row()));
            world.tap(skipped);
            world.send(EditorEvent::Insert);
            assert_eq!(editor(&world).playable(), Some(&puzzle), "{}", typed.givens);
        }
    }
    assert!(slips > 30 && named * 2 > slips, "{named} of {slips}");
}

#[test]
fn delete_leaves_the_rows_below_alone_if_they_are_in_their_places() {
    let mut squares = daily(3).givens().to_string();
    let row = (0..8).find(|row| squares[row * 9 + 8..].starts_with('.')).unwrap();
    squares.remove(row * 9 + 8);
    squares.insert(row * 9, '.');
    let mut world = editing(starting(&squares, ""));
    world.tap(Cell::at(row, 0));
    world.send(EditorEvent::Delete);
    assert_eq!(editor(&world).playable(), Some(&daily(3)));
}

#[test]
fn two_windows_that_type_at_once_each_keep_their_own() {
    let mut first = editing(TypedPuzzle::default());
    let mut second = first.second_window();
    second.send(LibraryEvent::Type);
    for [one, other] in [["12", "98"], ["3", "7"]] {
        for (world, squares) in [(&mut first, one), (&mut second, other)] {
            type_out(world, squares);
            world.settle();
        }
    }
    second.send(EditorEvent::Clear);
    type_out(&mut second, "6");
    assert_eq!(saved(second), [starting("6", ""), starting("123", "")]);
}

#[test]
fn a_window_goes_on_from_where_another_has_taken_its_typing() {
    let mut first = editing(TypedPuzzle::default());
    type_out(&mut first, "12");
    first.send(HIDDEN);
    let mut second = first.second_window();
    second.send(LibraryEvent::Type);
    type_out(&mut second, "3");
    second.send(HIDDEN);
    first.send(SHOWN);
    type_out(&mut first, "4");
    assert_eq!(saved(first), [starting("1234", "")]);
}
