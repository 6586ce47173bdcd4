use std::collections::BTreeSet;

use ahop::coach::{Exercise, Family, Hint, RarePosition, check};
use ahop::engine::{
    Candidate, CellSet, Evidence, Ladder, Level, Position, Puzzle, Rng, Rules, Target, Technique,
};
use ahop::game::{Action, Move, NoteKind, NoteMode};

use crate::player::Player;
use crate::{assert_sound, puzzle};

pub fn next_step(player: &Player) -> Exercise {
    match player.hint() {
        Some(Hint::Step { exercise, .. }) => *exercise,
        other => panic!("expected a step, not {other:?}"),
    }
}

/// Follows hints until one is not a single, and returns that one.
pub fn play_singles(player: &mut Player) -> Exercise {
    loop {
        let exercise = next_step(player);
        if exercise.step.technique > Technique::HiddenSingle {
            return exercise;
        }
        player.place(exercise.step.placements[0]);
    }
}

/// Finishes a game by hints, checking each, and returns their steps.
fn finish_by_hints(player: &mut Player, mut interfere: impl FnMut(&mut Player)) -> Vec<Exercise> {
    let puzzle = player.game.transcript().puzzle.clone();
    let label = player.game.transcript().needs.hardest().unwrap();
    let mut told = BTreeSet::new();
    let mut steps = Vec::new();
    while let Some(hint) = player.hint() {
        let board = player.game.board().clone();
        let is_wrong = |&cell: &_| board[cell].digit != puzzle.solution()[cell];
        let wrong: CellSet =
            (Rules::classic().cells() - board.blanks()).iter().filter(is_wrong).collect();
        assert_eq!(check(&player.game).map_or(CellSet::EMPTY, |mistake| mistake.wrong), wrong);
        assert_eq!(matches!(hint, Hint::Mistake(_)), !wrong.is_empty());
        match &hint {
            Hint::Mistake(mistake) => assert!(wrong.contains(mistake.first.cell)),
            &Hint::ErasedCandidate(erased) => {
                assert_eq!(erased, player.answer(erased.cell));
                assert!(told.insert(erased), "nagged about {erased:?}");
            }
            Hint::Step { exercise, .. } => {
                let step = &exercise.step;
                assert_sound(step, &puzzle);
                assert!(step.technique <= label, "{step:?} is past {label} in {puzzle:?}");
                assert!(board.blanks().is_subset(exercise.position.open()));
                assert!(step.placements.iter().all(|digit| board.blanks().contains(digit.cell)));
                for &candidate in &step.eliminations {
                    assert!(Position::new(Rules::classic(), &board.grid()).has(candidate));
                    let Candidate { cell, digit } = candidate;
                    let is_shown = board.shown_notes(cell, player.mode).contains(digit);
                    assert!(is_shown || !board[cell].struck_in(player.mode).contains(digit));
                    let is_new = told.insert(candidate);
                    assert!(is_new || is_shown, "repeated {candidate:?} in {puzzle:?}");
                }
                for cell in board.blanks() {
                    let notes = board.shown_notes(cell, player.mode) & board.allowed(cell);
                    let denied = notes - exercise.position.candidates(cell);
                    assert!(denied.is_empty(), "{step:?} contradicts {cell:?} in {puzzle:?}");
                }
                steps.push(*exercise.clone());
            }
        }
        player.follow(&hint);
        interfere(player);
        assert!(player.game.transcript().log.len() < 5000, "no end to {puzzle:?}");
    }
    assert!(player.game.is_finished(), "out of hints in {puzzle:?}");
    steps
}

#[test]
fn hints_are_true_new_and_within_the_label_whatever_the_player_does() {
    for level in Level::ALL {
        for seed in 0..if level == Level::Evil { 60 } else { 12 } {
            let mut rng = Rng::from_seed(seed);
            let mut player = Player::new(puzzle(Target::Level(level), seed));
            (0..rng.below(30)).for_each(|_| player.blunder_about(&mut rng));
            finish_by_hints(&mut player, |player| {
                if rng.below(3) == 0 {
                    player.blunder_about(&mut rng);
                }
            });
        }
    }
}

fn rare_puzzles(technique: Technique) -> impl Iterator<Item = Puzzle> {
    RarePosition::of(technique)
        .filter(|line| line.is_hardest)
        .map(|line| line.exercise.puzzle().unwrap())
}

#[test]
fn hints_alone_finish_a_puzzle_of_every_hard_technique() {
    let named = Technique::classic().filter(|&t| t <= Technique::ForcingNet);
    let puzzles: Vec<_> = named.filter_map(|technique| rare_puzzles(technique).next()).collect();
    assert!(puzzles.len() > 30);
    let modes = [NoteMode::Own, NoteMode::Auto].into_iter().cycle();
    for (puzzle, mode) in puzzles.into_iter().zip(modes) {
        let mut player = Player::new(puzzle);
        player.set_mode(mode);
        finish_by_hints(&mut player, |_| {});
    }
}

#[test]
fn a_true_digit_that_hides_a_uniqueness_pattern_does_not_raise_the_label() {
    let mut hidden = 0;
    for technique in Family::Uniqueness.techniques() {
        for puzzle in rare_puzzles(technique) {
            let pattern =
                Exercise::all_in(&puzzle).find(|e| e.step.technique == technique).unwrap();
            let Evidence::Rectangle(rectangle, _) = pattern.step.evidence else { continue };
            for corner in rectangle.corners {
                let mut player = Player::new(puzzle.clone());
                player.place(player.answer(corner));
                let steps = finish_by_hints(&mut player, |_| {});
                hidden += steps.iter().filter(|e| e.position.open().contains(corner)).count();
            }
        }
    }
    assert!(hidden > 0, "no case needed the grader's own step");
}

#[test]
fn hints_keep_to_the_listed_techniques_while_those_reach_a_digit() {
    let reaches_a_digit = |mut position: Position, techniques| {
        let apply = || {
            position
                .next_step_within(Rules::classic(), techniques)
                .inspect(|step| position.apply(Rules::classic(), step))
        };
        std::iter::from_fn(apply).any(|step| !step.placements.is_empty())
    };
    let mut listed = Ladder::CLASSIC.up_to(Technique::NakedTriple);
    listed.remove(Technique::Pointing);
    listed.remove(Technique::Claiming);
    let mut passed_over = 0;
    for seed in 0..20 {
        let mut player = Player::labelled(puzzle(Target::Level(Level::Hard), seed), listed);
        for Exercise { position, step, .. } in finish_by_hints(&mut player, |_| {}) {
            assert!(listed.contains(step.technique) || !reaches_a_digit(position, listed));
            let easiest = position.next_step(Rules::classic()).unwrap().technique;
            passed_over +=
                usize::from(listed.contains(step.technique) && !listed.contains(easiest));
        }
    }
    assert!(passed_over > 0, "no unlisted technique was ever the easiest");
}

#[test]
fn notes_do_not_change_a_hint() {
    let mut player = Player::new(puzzle(Target::Level(Level::Expert), 1));
    let before = play_singles(&mut player);
    for cell in player.game.board().blanks() {
        player.act(Action::Note(CellSet::of(cell), player.answer(cell).digit, NoteKind::Keypad));
    }
    assert_eq!(next_step(&player), before);
}

#[test]
fn a_lucky_strike_is_not_taken_as_proof() {
    let mut player = Player::new(puzzle(Target::Level(Level::Easy), 2));
    let before = next_step(&player);
    let cell = before.position.cells_with_candidates(3).first().unwrap();
    for digit in before.position.candidates(cell) {
        if digit != player.answer(cell).digit {
            player.strike(Candidate::new(cell, digit));
        }
    }
    assert_eq!(next_step(&player), before);
}

#[test]
fn making_an_elimination_moves_the_hint_on_as_seeing_it_does() {
    for seed in 0..10 {
        let mut player = Player::new(puzzle(Target::Level(Level::Hard), seed));
        let mut exercise = play_singles(&mut player);
        while !exercise.places() {
            exercise.step.eliminations.iter().for_each(|&candidate| player.strike(candidate));
            let next = next_step(&player);
            assert!(exercise.step.eliminations.iter().all(|&gone| !next.position.has(gone)));
            exercise = next;
        }
    }
}

#[test]
fn eliminations_that_lead_nowhere_are_skipped() {
    let (mut hinted, mut graded) = (0, 0);
    for seed in 0..20 {
        let puzzle = puzzle(Target::Level(Level::Expert), seed);
        let steps = finish_by_hints(&mut Player::new(puzzle.clone()), |_| {});
        hinted += steps.iter().filter(|exercise| !exercise.places()).count();
        graded += Exercise::all_in(&puzzle).filter(|exercise| !exercise.places()).count();
    }
    assert!(hinted * 3 < graded * 2, "{hinted} hints for {graded} eliminations");
}

#[test]
fn after_a_restart_hints_do_not_lean_on_the_old_board() {
    let mut player = Player::new(puzzle(Target::Level(Level::Hard), 3));
    play_singles(&mut player);
    while player.game.board().blanks().len() > 1 {
        player.follow(&player.hint().unwrap());
    }
    player.act(Action::Restart);
    let label = Ladder::CLASSIC.up_to(Technique::NakedTriple);
    while !player.game.is_finished() {
        let exercise = next_step(&player);
        let mut provable = Position::new(Rules::classic(), &player.game.board().grid());
        let eliminating = || label.iter().skip(2);
        while let Some(step) = provable.next_step_within(Rules::classic(), eliminating().collect())
        {
            provable.apply(Rules::classic(), &step);
        }
        for cell in provable.open() {
            assert!((provable.candidates(cell) - exercise.position.candidates(cell)).is_empty());
        }
        player.follow(&Hint::Step { exercise: Box::new(exercise), repeated: false });
    }
}

#[test]
fn an_erased_answer_is_mentioned_once_and_stays_a_candidate() {
    for mode in [NoteMode::Own, NoteMode::Auto] {
        let mut player = Player::new(puzzle(Target::Level(Level::Medium), 4));
        player.set_mode(mode);
        let before = play_singles(&mut player);
        let answer = player.answer(player.game.board().blanks().first().unwrap());
        player.strike(answer);
        assert_eq!(player.hint(), Some(Hint::ErasedCandidate(answer)));
        player.play(Move::Shown(vec![answer]));
        assert_eq!(next_step(&player), before);
    }
}
