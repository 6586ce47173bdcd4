//! Returning to a bookmark, or to the position that a game opened with.

use ahop::engine::{CellSet, Digit};
use ahop::game::{Action, Game, Move, Origin, Transcript};

use crate::{act, at, first_blank, new_game};

const ONE: Digit = Digit::from_index(0);

fn write_a_digit(game: &mut Game) {
    let cell = first_blank(game);
    assert!(act(game, Action::Place(cell, ONE)));
}

fn reloaded(game: &Game) -> Game {
    let json = serde_json::to_string(game.transcript()).unwrap();
    serde_json::from_str::<Transcript>(&json).unwrap().into()
}

#[test]
fn returning_to_the_bookmark_is_one_undo() {
    let mut game = new_game(Origin::Level);
    write_a_digit(&mut game);
    assert!(!game.can_return_to_bookmark() && !act(&mut game, Action::ReturnToBookmark));
    let marked = game.board().clone();
    assert_eq!([(); 2].map(|()| game.play(Move::Bookmark, at(1))), [true, false]);
    assert!(!game.can_return_to_bookmark());
    write_a_digit(&mut game);
    act(&mut game, Action::FillCandidates);
    let explored = game.board().clone();
    assert!(game.can_return_to_bookmark() && act(&mut game, Action::ReturnToBookmark));
    assert_eq!(*game.board(), marked);
    game.play(Move::Undo, at(1));
    assert_eq!(*game.board(), explored);
}

#[test]
fn a_bookmark_leaves_redo_alone_and_survives_saving_and_undo_past_it() {
    let mut game = new_game(Origin::Level);
    (0..3).for_each(|_| write_a_digit(&mut game));
    game.play(Move::Undo, at(1));
    game.play(Move::Bookmark, at(1));
    assert!(game.can_redo());
    let marked = game.board().clone();
    while game.play(Move::Undo, at(1)) {}
    act(&mut game, Action::FillCandidates);
    let mut game = reloaded(&game);
    assert!(act(&mut game, Action::ReturnToBookmark));
    assert_eq!(*game.board(), marked);
}

#[test]
fn an_imported_position_cannot_be_undone_and_restart_returns_to_it() {
    let blank = new_game(Origin::Import(None));
    let cell = first_blank(&blank);
    let start = vec![Action::Place(cell, ONE)];
    let mut game = reloaded(&Transcript { start, ..blank.transcript().clone() }.into());
    let first = game.transcript().first_board();
    assert_eq!((first[cell].digit, game.board()), (Some(ONE), &first));
    assert!(!game.can_undo() && !act(&mut game, Action::Restart));
    assert!(act(&mut game, Action::Erase(CellSet::of(cell))));
    assert!(act(&mut game, Action::Restart));
    assert_eq!((game.board(), game.placement(cell)), (&first, None));
}
