use std::collections::BTreeSet;

use ahop::coach::{Exercise, Family, Hint, Stocked, check, hint};
use ahop::engine::{
    Candidate, CellSet, Level, Position, Puzzle, Rng, Target, Technique, TechniqueSet,
};
use ahop::game::{Action, Move, NoteKind};

use crate::player::Player;
use crate::{assert_sound, puzzle};

fn next_step(player: &Player) -> Exercise {
    match hint(&player.game) {
        Some(Hint::Step(exercise)) => *exercise,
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
    let puzzle = player.game.transcript().puzzle;
    let label = player.game.transcript().needs.hardest().unwrap();
    let mut told = BTreeSet::new();
    let mut steps = Vec::new();
    while let Some(hint) = hint(&player.game) {
        let board = player.game.board().clone();
        let is_wrong = |&cell: &_| board[cell].digit != puzzle.solution()[cell];
        let wrong: CellSet = (!board.blanks()).iter().filter(is_wrong).collect();
        assert_eq!(check(&player.game).map_or(CellSet::EMPTY, |mistake| mistake.wrong), wrong);
        assert_eq!(matches!(hint, Hint::Mistake(_)), !wrong.is_empty());
        match &hint {
            Hint::Mistake(mistake) => assert!(wrong.contains(mistake.first.cell)),
            &Hint::ErasedCandidate(erased) => {
                assert_eq!(erased, player.answer(erased.cell));
                assert!(told.insert(erased), "nagged about {erased:?}");
            }
            Hint::Step(exercise) => {
                let step = &exercise.step;
                assert_sound(step, &puzzle);
                assert!(step.technique <= label, "{step:?} is past {label} in {puzzle:?}");
                assert!(board.blanks().is_subset(exercise.position.open()));
                assert!(step.placements.iter().all(|digit| board.blanks().contains(digit.cell)));
                for &candidate in &step.eliminations {
                    assert!(Position::new(&board.grid()).has(candidate));
                    assert!(!board[candidate.cell].struck.contains(candidate.digit));
                    assert!(told.insert(candidate), "repeated {candidate:?} in {puzzle:?}");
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

fn stocked_puzzles(technique: Technique) -> impl Iterator<Item = Puzzle> {
    Stocked::of(technique).filter(|line| line.is_hardest).map(|line| line.sketch.puzzle().unwrap())
}

#[test]
fn hints_alone_finish_a_puzzle_of_every_hard_technique() {
    let named = Technique::ALL.into_iter().filter(|&t| t <= Technique::ForcingNet);
    let puzzles: Vec<_> = named.filter_map(|technique| stocked_puzzles(technique).next()).collect();
    assert!(puzzles.len() > 30);
    for puzzle in puzzles {
        finish_by_hints(&mut Player::new(puzzle), |_| {});
    }
}

#[test]
fn a_true_digit_that_hides_a_uniqueness_pattern_does_not_raise_the_label() {
    let mut hidden = 0;
    for technique in Family::Uniqueness.techniques() {
        for puzzle in stocked_puzzles(technique) {
            let pattern =
                Exercise::all_in(&puzzle).find(|e| e.step.technique == technique).unwrap();
            let look =
                ahop::text::where_to_look(Default::default(), &pattern.position, &pattern.step);
            for corner in look.drawing.area & pattern.position.open() {
                let mut player = Player::new(puzzle);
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
        let apply = || position.next_step_within(techniques).inspect(|step| position.apply(step));
        std::iter::from_fn(apply).any(|step| !step.placements.is_empty())
    };
    let mut listed = TechniqueSet::up_to(Technique::NakedTriple);
    listed.remove(Technique::Pointing);
    listed.remove(Technique::Claiming);
    let mut passed_over = 0;
    for seed in 0..20 {
        let mut player = Player::labelled(puzzle(Target::Level(Level::Hard), seed), listed);
        for Exercise { position, step, .. } in finish_by_hints(&mut player, |_| {}) {
            assert!(listed.contains(step.technique) || !reaches_a_digit(position, listed));
            let easiest = position.next_step().unwrap().technique;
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
        let steps = finish_by_hints(&mut Player::new(puzzle), |_| {});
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
        player.follow(&hint(&player.game).unwrap());
    }
    player.act(Action::Restart);
    let label = TechniqueSet::up_to(Technique::NakedTriple);
    while !player.game.is_finished() {
        let exercise = next_step(&player);
        let mut provable = Position::new(&player.game.board().grid());
        let eliminating = || label.iter().skip(2);
        while let Some(step) = provable.next_step_within(eliminating().collect()) {
            provable.apply(&step);
        }
        for cell in provable.open() {
            assert!((provable.candidates(cell) - exercise.position.candidates(cell)).is_empty());
        }
        player.follow(&Hint::Step(Box::new(exercise)));
    }
}

#[test]
fn an_erased_answer_is_mentioned_once_and_stays_a_candidate() {
    let mut player = Player::new(puzzle(Target::Level(Level::Medium), 4));
    let before = play_singles(&mut player);
    let answer = player.answer(player.game.board().blanks().first().unwrap());
    player.strike(answer);
    assert_eq!(hint(&player.game), Some(Hint::ErasedCandidate(answer)));
    player.play(Move::Shown(vec![answer]));
    assert_eq!(next_step(&player), before);
}
