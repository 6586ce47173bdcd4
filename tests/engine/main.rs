//! The engine, through its public interface.

mod corpus;
mod counting;
mod daily;
mod generation;
mod grading;
mod kinds;
mod ladder;
mod paths;
mod rules;
mod starter;
mod typos;

use ahop::engine::{
    Cell, Grid, Level, Puzzle, Rng, Rules, Symmetry, Target, generate, generate_with,
};

fn made(target: Target, rng: &mut Rng) -> Puzzle {
    generate(target, rng, &|| false).unwrap()
}

fn made_symmetric(target: Target, rng: &mut Rng) -> Puzzle {
    generate_with(target, Symmetry::HalfTurn, rng, &|| false).unwrap()
}

fn is_symmetric(puzzle: &Puzzle) -> bool {
    let is_given = |row, column| puzzle.givens()[Cell::at(row, column)].is_some();
    puzzle.givens().filled().iter().all(|cell| is_given(8 - cell.row(), 8 - cell.column()))
}

/// The levels that the grader gives.
fn graded_levels() -> impl Iterator<Item = Level> {
    Level::ALL.into_iter().filter(|&level| level != Level::Starter)
}

/// The same `count` puzzles of each graded level, every time.
fn of_every_level(count: usize) -> impl Iterator<Item = (Level, Puzzle)> {
    let mut rng = Rng::from_seed(9);
    let levels = graded_levels().flat_map(move |level| vec![level; count]);
    levels.map(move |level| (level, made(Target::Level(level), &mut rng)))
}

fn any_cell(rng: &mut Rng) -> Cell {
    Cell::from_index(rng.below(81))
}

fn is_solution_of(solution: &Grid, givens: &Grid) -> bool {
    solution.filled().len() == 81
        && Rules::classic().clashes(&solution).is_empty()
        && givens.digits().all(|(cell, digit)| solution[cell] == Some(digit))
}
