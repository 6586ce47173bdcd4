use ahop::engine::{Cell, CellSet, Digit};
use ahop::game::{Action, Colour, Game, Move, NoteKind, Origin};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{act, at, new_game};

fn actions() -> impl Strategy<Value = Vec<Action>> {
    // Few cells and digits, so that actions often land on one another.
    let cell = || (0..20_usize).prop_map(Cell::from_index);
    let cells = || prop::collection::vec(cell(), 1..4).prop_map(CellSet::from);
    let digit = || (0..3_usize).prop_map(Digit::from_index);
    let kind = || select(NoteKind::ALL.to_vec());
    let colour = || prop::option::of(select(Colour::ALL.to_vec()));
    let action = prop_oneof![
        3 => (cell(), digit()).prop_map(|(c, d)| Action::Place(c, d)),
        3 => (cell(), digit()).prop_map(|(c, d)| Action::PlaceAndSweep(c, d)),
        3 => cells().prop_map(Action::Erase),
        3 => (cells(), digit(), kind()).prop_map(|(c, d, k)| Action::Note(c, d, k)),
        3 => (cells(), digit(), kind()).prop_map(|(c, d, k)| Action::Unnote(c, d, k)),
        1 => (cells(), colour()).prop_map(|(c, paint)| Action::Paint(c, paint)),
        1 => (cells(), digit(), colour()).prop_map(|(c, d, paint)| Action::PaintNote(c, d, paint)),
        1 => (0..30_usize, cells()).prop_map(|(depth, erase)| Action::GoBack { depth, erase }),
        1 => select(vec![Action::FillCandidates, Action::Restart]),
        4 => prop_oneof![
            (cells(), digit()).prop_map(|(c, d)| Action::Strike(c, d)),
            (cells(), digit()).prop_map(|(c, d)| Action::Unstrike(c, d)),
            cells().prop_map(Action::EraseAuto),
            cells().prop_map(|cells| Action::Pencil { cells, without: Vec::new() }),
        ],
    ];
    prop::collection::vec(action, 0..60)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_and_redo_pass_through_every_board(actions in actions()) {
        let mut game = new_game(Origin::Level);
        let mut boards = vec![game.board().clone()];
        for action in actions {
            if act(&mut game, action) {
                boards.push(game.board().clone());
            }
        }
        for (depth, board) in boards.iter().enumerate() {
            prop_assert_eq!(&game.board_at(depth), board);
        }
        for board in boards.iter().rev().skip(1) {
            prop_assert!(game.play(Move::Undo, at(2)));
            prop_assert_eq!(game.board(), board);
        }
        prop_assert!(!game.can_undo());
        for board in &boards[1..] {
            prop_assert!(game.play(Move::Redo, at(3)));
            prop_assert_eq!(game.board(), board);
        }
        prop_assert!(!game.can_redo());
    }

    #[test]
    fn a_game_is_rebuilt_whole_from_its_transcript(actions in actions(), undos in 0..5) {
        let mut game = new_game(Origin::Level);
        for action in actions {
            act(&mut game, action);
        }
        for _ in 0..undos {
            game.play(Move::Undo, at(2));
        }
        game.hide(at(3));
        let json = serde_json::to_string(game.transcript()).unwrap();
        let transcript: ahop::game::Transcript = serde_json::from_str(&json).unwrap();
        prop_assert_eq!(Game::from(transcript), game);
    }
}
