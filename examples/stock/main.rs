//! Remakes the coach's rare positions.
//!
//! ```sh
//! cargo run --release --no-default-features --example stock [TECHNIQUE...]
//! ```
//!
//! It rewrites the lines of the techniques named, or else all of them, in `src/coach/rare_positions.txt`.

mod climb;
mod distance;

use std::cell::Cell;
use std::error::Error;
use std::fs;
use std::time::Instant;

use ahop::coach::{Exercise, RarePosition, SavedExercise};
use ahop::engine::{
    Candidate, Ladder, Level, Puzzle, Rng, Rules, Shuffle, Target, Technique, generate, needs,
};
use climb::climb;
use distance::distance;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/coach/rare_positions.txt");
/// How long the generator digs before hill climbing takes over.
const DIGS: usize = 2_000;
/// A puzzle is kept only if this many shuffles of it all keep their hardest technique.
const TRIAL_SHUFFLES: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let mut wanted: Vec<Technique> =
        std::env::args().skip(1).map(|id| id.parse()).collect::<Result<_, _>>()?;
    if wanted.is_empty() {
        wanted.extend(Technique::classic().filter(|&technique| is_rare(technique)));
    }
    for technique in wanted {
        let start = Instant::now();
        // A seed from the id leaves a technique's search as it is when others join the ladder.
        let mut rng = Rng::from_seed(technique.id().bytes().map(u64::from).sum());
        let found = std::iter::repeat_with(|| search(technique, &mut rng)).flatten();
        let mut lines = Vec::new();
        for line in found.take(lines_wanted(technique)) {
            lines.push(line);
            replace(technique, &lines)?;
        }
        eprintln!("{technique}: {:.1?}", start.elapsed());
    }
    Ok(())
}

/// The generator makes the others while the player waits.
fn is_rare(technique: Technique) -> bool {
    technique == Technique::Swordfish || technique > Technique::XyWing
}

/// Each of the rarest takes the better part of a minute to find.
fn lines_wanted(technique: Technique) -> usize {
    use Technique::*;
    match technique {
        UniqueRectangle5 | HiddenQuad | Jellyfish | FinnedJellyfish | SashimiJellyfish
        | NestedForcingNet => 2,
        _ => 5,
    }
}

fn search(technique: Technique, rng: &mut Rng) -> Option<RarePosition> {
    // One corner must lack a digit that is still open in its row, column and box. Placed digits
    // cannot do that, and easier steps so seldom do that no whole puzzle has turned up.
    if technique == Technique::UniqueRectangle5 {
        return position_after_a_strike(technique, rng);
    }
    whole_puzzle(technique, rng)
}

/// A position in which `technique` is the easiest step once one more wrong candidate is struck.
fn position_after_a_strike(technique: Technique, rng: &mut Rng) -> Option<RarePosition> {
    let puzzle = generate(Target::Level(Level::Evil), rng, &|| false)?;
    let mut solve = Exercise::all_in(&puzzle);
    let Exercise { givens, position, .. } = solve.find(|found| found.step.technique > technique)?;
    let mut wrong = position.cells_with_candidates(3).iter().flat_map(|cell| {
        let digits = position.candidates(cell).iter();
        let value = puzzle.clone();
        let digits = digits.filter(move |&digit| value.solution()[cell] != Some(digit));
        digits.map(move |digit| Candidate::new(cell, digit))
    });
    wrong.find_map(|candidate| {
        let mut position = position;
        position.eliminate(candidate);
        let step = position.next_step_within(Rules::classic(), Ladder::CLASSIC.up_to(technique))?;
        let exercise = SavedExercise::from(&Exercise {
            rules: Rules::classic().clone(),
            givens,
            position,
            step,
        });
        (exercise.technique() == technique).then_some(RarePosition { exercise, is_hardest: false })
    })
}

fn whole_puzzle(technique: Technique, rng: &mut Rng) -> Option<RarePosition> {
    let digs = Cell::new(0);
    let gives_up = || digs.replace(digs.get() + 1) > DIGS || technique > Technique::ForcingNet;
    let puzzle = generate(Target::Technique(technique), rng, &gives_up)
        .or_else(|| climb(|puzzle| distance(puzzle, technique), rng))?;
    let qualifies = |puzzle: &Puzzle| needs(puzzle).hardest() == Some(technique);
    let trials = if technique.is_forcing() { 0 } else { TRIAL_SHUFFLES };
    let is_steady = (0..trials).all(|_| qualifies(&Shuffle::random(rng).puzzle(&puzzle)));
    let exercise = Exercise::all_in(&puzzle).find(|found| found.step.technique == technique)?;
    is_steady.then(|| RarePosition { exercise: SavedExercise::from(&exercise), is_hardest: true })
}

fn replace(technique: Technique, new: &[RarePosition]) -> Result<(), Box<dyn Error>> {
    let mut lines: Vec<RarePosition> =
        fs::read_to_string(FILE)?.lines().map(str::parse).collect::<Result<_, _>>()?;
    lines.retain(|line| line.exercise.technique() != technique);
    lines.extend_from_slice(new);
    lines.sort_by_key(|line| line.exercise.technique());
    Ok(fs::write(FILE, lines.iter().map(|line| format!("{line}\n")).collect::<String>())?)
}
