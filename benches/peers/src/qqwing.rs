//! The same jobs, done by the `qqwing` program. Each time is `None` if it is not installed.

use ahop::engine::{Grid, Level, Target};

use crate::program;

const PUZZLES_MADE: usize = 40;

/// Seconds a puzzle, where qqwing has the level. Its "intermediate" spans Medium and Hard.
pub fn generate(target: Target) -> Option<f64> {
    let difficulty = match target {
        Target::Level(Level::Easy) => "simple",
        Target::Level(Level::Normal) => "easy",
        Target::Level(Level::Medium | Level::Hard) => "intermediate",
        _ => return None,
    };
    let count = PUZZLES_MADE.to_string();
    Some(run(&["--generate", &count, "--difficulty", difficulty], &[])? / PUZZLES_MADE as f64)
}

/// Seconds a puzzle to count its solutions and rate it.
pub fn check_and_grade(puzzles: &[Grid]) -> Option<f64> {
    Some(run(&["--solve", "--count-solutions", "--stats"], puzzles)? / puzzles.len() as f64)
}

/// Seconds a puzzle to solve it and count its solutions.
pub fn solve(puzzles: &[Grid]) -> Option<f64> {
    Some(run(&["--solve", "--count-solutions"], puzzles)? / puzzles.len() as f64)
}

fn run(arguments: &[&str], input: &[Grid]) -> Option<f64> {
    let lines: String = input.iter().map(|grid| format!("{grid}\n")).collect();
    program::run("qqwing", &[arguments, &["--one-line"]].concat(), &lines)
}
