//! The coach, driven by a simulated player.

mod course;
mod hints;
mod learning;
mod mistakes;
mod notes;
mod player;
mod progress;
mod review;
mod singles;

use ahop::engine::{Candidate, Cell, Digit, Grid, Puzzle, Rng, Rules, Step, Target, generate};

fn puzzle(target: Target, seed: u64) -> Puzzle {
    generate(target, &mut Rng::from_seed(seed), &|| false).unwrap()
}

/// An Expert puzzle in which Pointing is the first step after the singles.
fn puzzle_z() -> Puzzle {
    let givens =
        "000905001020013005000006800300020900000700500080500004700002300910000000005800016";
    Puzzle::new(Rules::classic(), givens.parse::<Grid>().unwrap()).unwrap()
}

/// Rows and columns count from 1, as a player's do.
fn candidate(digit: u8, row: usize, column: usize) -> Candidate {
    Candidate::new(Cell::at(row - 1, column - 1), Digit::new(digit).unwrap())
}

#[track_caller]
fn assert_sound(step: &Step, puzzle: &Puzzle) {
    let is_true = |c: &Candidate| puzzle.solution()[c.cell] == Some(c.digit);
    assert!(step.placements.iter().all(is_true), "{step:?} in {puzzle:?}");
    assert!(!step.eliminations.iter().any(is_true), "{step:?} in {puzzle:?}");
    assert!(step.placements.len() + step.eliminations.len() > 0);
}
