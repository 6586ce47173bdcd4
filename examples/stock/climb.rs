//! Hill climbing, for puzzles that random digs all but never make.

use ahop::engine::{
    Cell, CellSet, Grid, Level, Position, Puzzle, PuzzleError, Rng, Rules, Target, generate,
};

/// How many of the best puzzles so far are kept to vary.
const POOL: usize = 30;
/// A climb that takes longer than this is stuck, and is given up.
const VARIATIONS: usize = 200_000;

/// Varies the nearest puzzles found, a given or two at a time, until one is at distance 0.
pub fn climb(distance: impl Fn(&Puzzle) -> usize, rng: &mut Rng) -> Option<Puzzle> {
    let mut pool: Vec<(usize, Puzzle)> = Vec::new();
    (0..VARIATIONS).find_map(|_| {
        let puzzle = match pool.get(rng.below(POOL)) {
            Some((_, parent)) => vary(parent, rng)?,
            None => generate(Target::Level(Level::Evil), rng, &|| false)?,
        };
        if pool.iter().any(|(_, known)| *known == puzzle) {
            return None;
        }
        let distance = distance(&puzzle);
        // A new puzzle goes before those at the same distance, so that the pool keeps changing.
        pool.insert(
            pool.partition_point(|&(other, _)| other < distance),
            (distance, puzzle.clone()),
        );
        pool.truncate(POOL);
        (distance == 0).then_some(puzzle)
    })
}

/// Takes out a given or two, adds others at random until the puzzle is proper, and trims it.
fn vary(parent: &Puzzle, rng: &mut Rng) -> Option<Puzzle> {
    let mut givens = *parent.givens();
    for cell in shuffled(givens.filled(), rng).into_iter().take(1 + rng.below(2)) {
        givens[cell] = None;
    }
    let position = Position::new(Rules::classic(), &givens);
    for cell in shuffled(position.open(), rng).into_iter().take(2) {
        let digits = position.candidates(cell);
        givens[cell] = digits.iter().nth(rng.below(digits.len()));
        match Puzzle::new(Rules::classic(), givens) {
            Ok(puzzle) => return Some(trimmed(puzzle, rng)),
            Err(PuzzleError::ManySolutions) => {}
            Err(_) => return None,
        }
    }
    None
}

fn trimmed(puzzle: Puzzle, rng: &mut Rng) -> Puzzle {
    shuffled(puzzle.givens().filled(), rng).into_iter().fold(puzzle, |puzzle, cell| {
        let mut fewer: Grid = *puzzle.givens();
        fewer[cell] = None;
        Puzzle::new(Rules::classic(), fewer).unwrap_or(puzzle)
    })
}

fn shuffled(cells: CellSet, rng: &mut Rng) -> Vec<Cell> {
    let mut cells = Vec::from(cells);
    rng.shuffle(&mut cells);
    cells
}
