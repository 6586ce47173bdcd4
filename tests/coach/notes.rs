//! Hints and the notes on screen.

use ahop::coach::{Exercise, Hint, NoteOffer, differs_from_notes, note_offer};
use ahop::engine::{CellSet, Rules, Technique};
use ahop::game::{Action, Move, NoteMode};
use ahop::text::{Language, where_to_look};

use crate::hints::{next_step, play_singles};
use crate::player::Player;
use crate::puzzle_z;

/// Z after its singles, with the Pointing hint shown.
fn at_pointing(prepare: impl Fn(&mut Player)) -> (Player, Exercise) {
    let mut player = Player::new(puzzle_z());
    play_singles(&mut player);
    prepare(&mut player);
    let exercise = next_step(&player);
    assert_eq!(exercise.step.technique, Technique::Pointing);
    player.play(Move::Shown(exercise.step.eliminations.clone()));
    (player, exercise)
}

fn with_every_candidate_on_screen() -> [(Player, Exercise); 2] {
    [
        at_pointing(|player| player.act(Action::FillCandidates)),
        at_pointing(|player| player.set_mode(NoteMode::Auto)),
    ]
}

fn offer(player: &Player, exercise: &Exercise) -> Option<NoteOffer> {
    note_offer(exercise, player.game.board(), player.mode)
}

fn differs(player: &Player, Exercise { position, .. }: &Exercise) -> bool {
    differs_from_notes(position, position.open(), player.game.board(), player.mode)
}

#[test]
fn an_elimination_that_was_shown_but_not_made_comes_back() {
    for (player, exercise) in with_every_candidate_on_screen() {
        assert_eq!(player.hint(), Some(Hint::Step { exercise: exercise.into(), repeated: true }));
    }
}

#[test]
fn removing_the_notes_is_one_undo_and_moves_the_hint_on() {
    for (mut player, exercise) in with_every_candidate_on_screen() {
        let before = player.game.board().clone();
        let Some(NoteOffer::Remove(action)) = offer(&player, &exercise) else {
            panic!("no offer to remove the notes");
        };
        assert!(!differs(&player, &exercise));
        player.act(action);
        assert_eq!(offer(&player, &exercise), None);
        let Some(Hint::Step { exercise: next, repeated: false }) = player.hint() else {
            panic!("the hint did not move on");
        };
        assert!(exercise.step.eliminations.iter().all(|&gone| !next.position.has(gone)));
        player.play(Move::Undo);
        assert_eq!(*player.game.board(), before);
    }
}

#[test]
fn a_player_with_no_notes_is_moved_on_and_offered_the_candidates_that_are_left() {
    let (mut player, exercise) = at_pointing(|_| {});
    let next = next_step(&player);
    assert_ne!(next.step, exercise.step);
    assert!(differs(&player, &exercise));
    let Some(NoteOffer::Pencil(action)) = offer(&player, &exercise) else {
        panic!("no offer to pencil");
    };
    let before = player.game.board().clone();
    player.act(action);
    let board = player.game.board();
    assert_eq!(board.differences(&before).len(), exercise.step.eliminations.len());
    for gone in &exercise.step.eliminations {
        let notes = board.shown_notes(gone.cell, NoteMode::Own);
        assert_eq!(notes, next.position.candidates(gone.cell));
        assert!(!notes.contains(gone.digit));
    }
    assert_eq!(offer(&player, &exercise), None);
    assert_eq!(next_step(&player), next);
}

#[test]
fn a_crossed_out_candidate_that_the_notes_lack_sets_the_drawing_apart_from_them() {
    for (mut player, exercise) in with_every_candidate_on_screen() {
        player.act(Action::RemoveNotes(vec![exercise.step.eliminations[0]], player.mode));
        assert!(differs(&player, &exercise));
    }
}

#[test]
fn where_to_look_draws_a_singles_candidates_only_if_it_needs_an_elimination() {
    let drawn = |Exercise { position, step, .. }: &Exercise| {
        where_to_look(Rules::classic(), Language::English.into(), position, step).drawing.candidates
    };
    let mut player = Player::new(puzzle_z());
    assert_eq!(drawn(&next_step(&player)), CellSet::EMPTY);
    play_singles(&mut player);
    while !next_step(&player).places() {
        player.follow(&player.hint().unwrap());
    }
    let single = next_step(&player);
    assert!(drawn(&single).contains(single.step.placements[0].cell));
}
