//! Starter puzzles, checked against their definition square by square.

use std::collections::BTreeSet;

use ahop::engine::*;

use crate::{is_symmetric, made, made_symmetric};

/// How many naked singles each round has, or `None` if they do not finish the puzzle.
fn rounds(puzzle: &Puzzle) -> Option<Vec<usize>> {
    let (mut grid, mut rounds) = (*puzzle.givens(), Vec::new());
    while grid != *puzzle.solution() {
        let seen = |cell: Cell| {
            Rules::classic().peers(cell).iter().filter_map(|peer| grid[peer]).collect()
        };
        let is_single = |&cell: &Cell| DigitSet::len(seen(cell)) == 8;
        let singles: Vec<Cell> =
            (Rules::classic().cells() - grid.filled()).iter().filter(is_single).collect();
        if singles.is_empty() {
            return None;
        }
        rounds.push(singles.len());
        singles.into_iter().for_each(|cell| grid[cell] = puzzle.solution()[cell]);
    }
    Some(rounds)
}

/// Whether the puzzle has a Starter's number of givens, symmetry and rounds.
fn conditions(puzzle: &Puzzle) -> [bool; 3] {
    [
        (36..=42).contains(&puzzle.givens().filled().len()),
        is_symmetric(puzzle),
        rounds(puzzle).is_some_and(|rounds| rounds.iter().rev().skip(1).all(|&count| count >= 4)),
    ]
}

#[test]
fn a_starter_meets_its_definition_and_grades_as_easy() {
    let mut rng = Rng::from_seed(1);
    let mut sizes = BTreeSet::new();
    for _ in 0..200 {
        let puzzle = made(Target::Level(Level::Starter), &mut rng);
        assert_eq!(Puzzle::new(Rules::classic(), *puzzle.givens()), Ok(puzzle.clone()));
        assert_eq!(conditions(&puzzle), [true; 3], "{puzzle:?}");
        assert_eq!(grade(&puzzle).level, Level::Easy);
        sizes.insert(puzzle.givens().filled().len());
    }
    assert_eq!(sizes, (36..=42).collect());
}

#[test]
fn is_starter_asks_for_every_condition() {
    let mut rng = Rng::from_seed(2);
    let mut met = BTreeSet::new();
    for _ in 0..40 {
        // Filling in a symmetric puzzle, a square at a time, crosses each boundary.
        let start = made_symmetric(Target::Level(Level::Easy), &mut rng);
        let mut givens = *start.givens();
        let mut blanks: Vec<usize> =
            (Rules::classic().cells() - givens.filled()).iter().map(Cell::index).collect();
        rng.shuffle(&mut blanks);
        for cell in blanks.into_iter().flat_map(|n| [n, 80 - n]).map(Cell::from_index) {
            givens[cell] = start.solution()[cell];
            let puzzle = Puzzle::new(Rules::classic(), givens).unwrap();
            let conditions = conditions(&puzzle);
            assert_eq!(is_starter(&puzzle), conditions == [true; 3], "{puzzle:?}");
            met.insert(conditions);
        }
    }
    assert_eq!(met.len(), 8, "{met:?}");
}
