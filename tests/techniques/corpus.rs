//! Reads puzzles made elsewhere from the folder that `AHOP_CORPUS` names.

use std::path::Path;

use ahop::engine::{Cage, Cell, Layout, Puzzle, Rules};
use serde_json::Value;

/// The ratings within which nearly every puzzle must be finished without forcing.
pub const PATTERN_RATINGS: std::ops::RangeInclusive<f64> = 4.2..=7.3;

/// `killers.jsonl` begins with this many of Krazydad's, and the rest are janko.at's.
pub const KRAZYDADS: usize = 200;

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

/// The rules of each Killer in a file of f-puzzles JSON. None of them has a given.
pub fn killers(name: &str) -> Vec<Layout> {
    let cell = |name: &Value| {
        let name = name.as_str().unwrap().as_bytes();
        Cell::at(usize::from(name[1] - b'1'), usize::from(name[3] - b'1'))
    };
    let cage = |cage: &Value| Cage {
        cells: cage["cells"].as_array().unwrap().iter().map(cell).collect(),
        total: cage["value"].as_str().and_then(|total| total.parse().ok()),
    };
    let layout = |line| {
        let json: Value = serde_json::from_str(line).unwrap();
        let cages = json["killercage"].as_array().unwrap().iter().map(cage).collect();
        Layout { cages, ..Layout::with_boxes(3, 3) }
    };
    read(name).lines().map(layout).collect()
}
