use ahop::engine::{Cell, CellSet, Digit, Rules};
use ahop::game::{Action, Game, Move, NoteKind, NoteMode, Origin, TimedMove};

use crate::{act, at, first_blank, new_game};

const FIVE: Digit = Digit::from_index(4);
const SIX: Digit = Digit::from_index(5);

/// A game with a 5 pencilled in one blank square, and two more blanks that see it.
fn noted() -> (Game, Cell, [Cell; 2]) {
    let mut game = new_game(Origin::Level);
    let cell = first_blank(&game);
    let mut peers = (Rules::classic().peers(cell) & game.board().blanks()).iter();
    act(&mut game, Action::Note(CellSet::of(cell), FIVE, NoteKind::Keypad));
    (game, cell, [peers.next().unwrap(), peers.next().unwrap()])
}

fn has_five(game: &Game, cell: Cell) -> bool {
    game.board()[cell].all_notes().contains(FIVE)
}

#[test]
fn givens_cannot_be_changed() {
    let mut game = new_game(Origin::Level);
    let givens = game.board().givens();
    for cell in givens {
        assert!(!act(&mut game, Action::Place(cell, FIVE)));
        assert!(!act(&mut game, Action::PlaceAndSweep(cell, FIVE)));
    }
    assert!(!act(&mut game, Action::Erase(givens)));
    assert!(!act(&mut game, Action::Note(givens, FIVE, NoteKind::Keypad)));
    assert!(!act(&mut game, Action::GoBack { depth: 0, erase: givens }));
}

#[test]
fn a_plain_placement_leaves_notes_alone() {
    let (mut game, cell, [peer, _]) = noted();
    act(&mut game, Action::Place(peer, FIVE));
    assert!(has_five(&game, cell));
}

#[test]
fn erasing_takes_the_digit_first_and_then_the_notes_under_it() {
    let (mut game, cell, _) = noted();
    act(&mut game, Action::Place(cell, SIX));
    act(&mut game, Action::Erase(CellSet::of(cell)));
    assert_eq!((game.board()[cell].digit, has_five(&game, cell)), (None, true));
    act(&mut game, Action::Erase(CellSet::of(cell)));
    assert!(!has_five(&game, cell));
}

#[test]
fn swept_notes_return_when_the_digit_is_undone_erased_or_corrected() {
    let (mut game, cell, [peer, _]) = noted();
    act(&mut game, Action::PlaceAndSweep(peer, FIVE));
    assert!(!has_five(&game, cell));
    let erase = Action::Erase(CellSet::of(peer));
    for retraction in [Move::Undo, Move::Do(erase), Move::Do(Action::PlaceAndSweep(peer, SIX))] {
        let mut game = game.clone();
        game.play(retraction, at(2));
        assert!(has_five(&game, cell));
    }
}

#[test]
fn a_swept_note_stays_away_while_another_such_digit_sees_it() {
    let (mut game, cell, [first, second]) = noted();
    act(&mut game, Action::PlaceAndSweep(first, FIVE));
    act(&mut game, Action::PlaceAndSweep(second, FIVE));
    act(&mut game, Action::Erase(CellSet::of(first)));
    assert!(!has_five(&game, cell));
    act(&mut game, Action::Erase(CellSet::of(second)));
    assert!(has_five(&game, cell));
}

#[test]
fn filled_notes_hold_every_true_digit_and_no_clashing_one() {
    let mut game = new_game(Origin::Level);
    act(&mut game, Action::FillCandidates);
    let (board, puzzle) = (game.board(), game.transcript().puzzle.clone());
    for cell in board.blanks() {
        let notes = board[cell].notes(NoteKind::Keypad);
        assert!(notes.contains(puzzle.solution()[cell].unwrap()));
        assert!(
            Rules::classic()
                .peers(cell)
                .iter()
                .filter_map(|p| board[p].digit)
                .all(|d| !notes.contains(d))
        );
    }
}

#[test]
fn a_full_grid_with_a_clash_is_not_finished() {
    let mut game = new_game(Origin::Level);
    for cell in game.board().blanks() {
        act(&mut game, Action::Place(cell, FIVE));
    }
    assert!(game.board().blanks().is_empty() && !game.is_finished());
}

#[test]
fn what_a_digit_kept_out_of_filled_notes_comes_back_by_any_way_that_it_goes() {
    let blank = new_game(Origin::Level);
    let cell = blank.board().blanks().iter().find(|&c| blank.board().allowed(c).len() > 2).unwrap();
    let [digit, other, ..] = Vec::from_iter(blank.board().allowed(cell))[..] else { panic!() };
    let here = CellSet::of(cell);
    let pencil = Action::Pencil { cells: Rules::classic().cells(), without: Vec::new() };
    for fill in [Action::FillCandidates, pencil] {
        for removal in [
            Action::Erase(here),
            Action::EraseAuto(here),
            Action::PlaceAndSweep(cell, other),
            Action::GoBack { depth: 2, erase: here },
        ] {
            let mut game = blank.clone();
            for action in [Action::Place(cell, digit), fill.clone(), removal] {
                assert!(act(&mut game, action));
                let board = game.board();
                let is_full = |c| board.shown_notes(c, NoteMode::Own) == board.allowed(c);
                assert!(game.transcript().log.len() == 1 || Cell::all().all(is_full));
            }
        }
    }
}

#[test]
fn a_move_that_cannot_be_seen_is_not_logged_and_leaves_redo_alone() {
    let (mut game, cell, [peer, _]) = noted();
    act(&mut game, Action::Unnote(CellSet::of(cell), FIVE, NoteKind::Keypad));
    act(&mut game, Action::Place(peer, SIX));
    game.play(Move::Undo, at(1));
    let before = game.clone();
    assert!(!act(&mut game, Action::Erase(CellSet::of(cell))));
    assert!(game == before && game.can_redo());
}

#[test]
fn an_older_log_still_undoes_its_unseen_step() {
    let (mut game, cell, _) = noted();
    act(&mut game, Action::Unnote(CellSet::of(cell), FIVE, NoteKind::Keypad));
    let mut transcript = game.transcript().clone();
    let moves = [Move::Do(Action::Erase(CellSet::of(cell))), Move::Undo];
    transcript.log.extend(moves.map(|made| TimedMove(transcript.elapsed, made)));
    assert_eq!(Game::from(transcript).board(), game.board());
}

#[test]
fn finish_for_me_waits_until_every_empty_square_is_forced() {
    let mut game = new_game(Origin::Level);
    let solution = *game.transcript().puzzle.solution();
    while game.board().blanks().iter().any(|cell| game.board().allowed(cell).len() > 1) {
        assert!(!game.board().can_finish_for_me() && !act(&mut game, Action::FinishForMe));
        let cell = first_blank(&game);
        act(&mut game, Action::Place(cell, solution[cell].unwrap()));
    }
    // A clash that no empty square sees leaves each of them one candidate.
    let blanks = game.board().blanks();
    let mut written = ((Rules::classic().cells() - blanks) - game.board().givens()).iter();
    let far = written.find(|&cell| !Rules::classic().peers(cell).intersects(blanks)).unwrap();
    act(&mut game, Action::Place(far, if solution[far] == Some(FIVE) { SIX } else { FIVE }));
    assert!(!game.board().can_finish_for_me());
    game.play(Move::Undo, at(1));
    assert!(game.board().can_finish_for_me() && act(&mut game, Action::FinishForMe));
    assert!(game.is_finished() && !game.board().can_finish_for_me());
    assert_eq!(game.board().grid(), solution);
}
