//! A seeded sample of the corpus, solved to the end. The benchmark `explain` takes all of it.

use ahop::engine::{Puzzle, Rng, Rules, TechniqueSet, explain};

use crate::{corpus, proof, words};

fn sample<T>(mut items: Vec<T>, size: usize) -> Vec<T> {
    Rng::from_seed(9).shuffle(&mut items);
    items.truncate(size);
    assert_eq!(items.len(), size);
    items
}

/// Checks every step of the puzzle's solve, and gives the techniques used.
pub fn solve(puzzle: &Puzzle) -> TechniqueSet {
    let mut position = puzzle.start();
    let mut used = TechniqueSet::EMPTY;
    for step in explain(puzzle) {
        proof::check(puzzle, &position, &step);
        words::check(&position, &step);
        position.apply(Rules::classic(), &step);
        used.insert(step.technique);
    }
    assert_eq!(&position.grid(), puzzle.solution(), "stuck on {}", puzzle.givens());
    used
}

#[test]
#[ignore = "needs AHOP_CORPUS"]
fn rated_puzzles_are_explained_to_the_end() {
    for (puzzle, _) in sample(corpus::rated(), 60) {
        solve(&puzzle);
    }
}

#[test]
#[ignore = "needs AHOP_CORPUS"]
fn the_hardest_puzzles_are_explained_to_the_end() {
    for puzzle in sample(corpus::hardest(), 1) {
        assert!(solve(&puzzle).hardest().unwrap().is_forcing());
    }
}

#[test]
#[ignore = "needs AHOP_CORPUS"]
fn puzzles_rated_for_patterns_and_chains_need_no_forcing() {
    let mut rated = corpus::rated();
    rated.retain(|(_, rating)| corpus::PATTERN_RATINGS.contains(rating));
    let forces = |(puzzle, _): &&(Puzzle, f64)| explain(puzzle).any(|s| s.technique.is_forcing());
    assert!(sample(rated, 100).iter().filter(forces).count() <= 2);
}
