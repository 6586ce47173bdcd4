use ahop::engine::{Candidate, Cell, CellSet, Digit, Position, Rules};
use ahop::game::{Action, Colour, Game, Move, NoteKind, NoteMode, Origin};

use crate::{act, at, first_blank, new_game};

/// A game, and a candidate of its first empty square.
fn with_candidate() -> (Game, Cell, Digit) {
    let game = new_game(Origin::Level);
    let cell = first_blank(&game);
    let digit = game.board().auto_candidates(cell).first().unwrap();
    (game, cell, digit)
}

#[test]
fn auto_follows_the_digits() {
    let (mut game, cell, digit) = with_candidate();
    for made in [Move::Do(Action::Place(cell, digit)), Move::Undo] {
        game.play(made, at(1));
        let position = Position::new(Rules::classic(), &game.board().grid());
        assert!(Cell::all().all(|c| game.board().auto_candidates(c) == position.candidates(c)));
    }
}

#[test]
fn a_candidate_is_struck_and_restored_in_several_squares() {
    let (mut game, _, digit) = with_candidate();
    let showing = |game: &Game| {
        Cell::all().filter(|&cell| game.board().auto_candidates(cell).contains(digit)).count()
    };
    let before = showing(&game);
    assert!(before > 1 && act(&mut game, Action::Strike(Rules::classic().cells(), digit)));
    assert_eq!(showing(&game), 0);
    assert!(act(&mut game, Action::Unstrike(Rules::classic().cells(), digit)));
    assert_eq!(showing(&game), before);
}

#[test]
fn nothing_done_under_auto_touches_the_players_own_notes() {
    let (mut game, cell, digit) = with_candidate();
    let here = CellSet::of(cell);
    act(&mut game, Action::Note(here, digit, NoteKind::Keypad));
    assert!(!act(&mut game, Action::EraseAuto(here)));
    for (action, is_shown, colour) in [
        (Action::PaintAuto(here, digit, Some(Colour::Teal)), true, Some(Colour::Teal)),
        (Action::Strike(here, digit), false, None),
        (Action::EraseAuto(here), true, None),
        (Action::RemoveNotes(vec![Candidate::new(cell, digit)], NoteMode::Auto), false, None),
    ] {
        assert!(act(&mut game, action));
        let board = game.board();
        assert_eq!(board.auto_candidates(cell).contains(digit), is_shown);
        assert_eq!(board.note_colour(cell, digit, NoteMode::Auto), colour);
        assert_eq!(board.shown_notes(cell, NoteMode::Own).single(), Some(digit));
        assert_eq!(board.note_colour(cell, digit, NoteMode::Own), None);
    }
    assert!(act(&mut game, Action::Erase(here)));
    assert!(!game.board().auto_candidates(cell).contains(digit));
}

#[test]
fn only_a_change_of_mode_is_logged_and_it_is_no_help() {
    let mut game = new_game(Origin::Level);
    let modes = [NoteMode::Own, NoteMode::Auto, NoteMode::Auto, NoteMode::Own];
    assert_eq!(modes.map(|mode| game.play(Move::Notes(mode), at(1))), [false, true, false, true]);
    assert!(!game.can_undo() && !game.transcript().is_assisted());
}
