//! Reads puzzles made elsewhere from the folder that `AHOP_CORPUS` names.

use std::path::Path;

use ahop::engine::{Puzzle, Rules};

/// The ratings within which nearly every puzzle must be finished without forcing.
pub const PATTERN_RATINGS: std::ops::RangeInclusive<f64> = 4.2..=7.3;

pub fn read(name: &str) -> String {
    let folder = std::env::var_os("AHOP_CORPUS").expect("AHOP_CORPUS names the corpus folder");
    std::fs::read_to_string(Path::new(&folder).join(name)).unwrap()
}

/// Each puzzle with its Sudoku Explainer rating.
pub fn rated() -> Vec<(Puzzle, f64)> {
    let rating = |line: &str| line.split(' ').nth(1).unwrap().parse().unwrap();
    read("rated.txt").lines().map(|line| (puzzle(line), rating(line))).collect()
}

pub fn hardest() -> Vec<Puzzle> {
    read("hardest.txt").lines().map(puzzle).collect()
}

fn puzzle(line: &str) -> Puzzle {
    Puzzle::new(Rules::classic(), line[..81].parse().unwrap()).unwrap()
}
