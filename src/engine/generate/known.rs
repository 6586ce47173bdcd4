//! Puzzles that need a nested forcing net, which are too rare to find by digging.

use crate::engine::{Grid, Puzzle, Rng, Rules, Shuffle, Technique, needs};

/// Found by the hill climbing in `examples/`.
const NESTED: [&str; 2] = [
    ".....7.4..2.4..1....9.....5....3.9...1......86..5.8....83..27..1...6......6.....3",
    ".7......9....496....5.1..8..6..5.8..8..1...5......79...4..8.3....3......9..2...1.",
];

/// A random shuffle of one of them.
pub fn nested(rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    while !cancelled() {
        let givens: Grid = NESTED[rng.below(NESTED.len())].parse().expect("it is a grid");
        let shuffled = Shuffle::random(rng).grid(&givens);
        let puzzle = Puzzle::new(Rules::classic(), shuffled).expect("it has one solution");
        // A shuffle can change the solver's path.
        if needs(&puzzle).contains(Technique::NestedForcingNet) {
            return Some(puzzle);
        }
    }
    None
}
