//! Positions and puzzles to order, without a wait.

use super::{Exercise, Stocked};
use crate::engine::{self, Puzzle, Rng, Shuffle, Target, Technique, TechniqueSet};

/// How many shuffles of the stock are tried before the generator is asked instead.
const SHUFFLES: usize = 32;
/// How many puzzles are tried for a player whose techniques leave gaps in the ladder.
const TRIES_ACROSS_GAPS: usize = 12;

/// A new position in which `technique` is the easiest step, or `None` if cancelled.
pub fn exercise(
    technique: Technique,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Exercise> {
    let stock: Vec<Stocked> = Stocked::of(technique).collect();
    let shuffled =
        from_stock(&stock, rng, cancelled, |line, rng| line.sketch.shuffled(rng).exercise());
    shuffled.or_else(|| {
        let puzzle = engine::generate(Target::Technique(technique), rng, cancelled)?;
        Exercise::all_in(&puzzle).find(|exercise| exercise.step.technique == technique)
    })
}

/// A new puzzle that needs no forcing. `None` if cancelled, or if the target is a technique
/// without [a full puzzle](has_full_puzzle).
pub fn practice(target: Target, rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    match target {
        Target::Level(_) | Target::Evil(_) => engine::generate(target, rng, cancelled),
        Target::Within(known) => within(known, rng, cancelled),
        Target::Technique(technique) if has_full_puzzle(technique) => {
            let stock: Vec<_> = Stocked::of(technique).filter(|line| line.is_hardest).collect();
            let shuffled = from_stock(&stock, rng, cancelled, |line, rng| {
                let puzzle = Shuffle::random(rng).puzzle(&line.sketch.puzzle()?);
                // Past the ten techniques the solver's path depends on the order of the squares.
                (engine::needs(&puzzle).hardest() == Some(technique)).then_some(puzzle)
            });
            shuffled.or_else(|| engine::generate(target, rng, cancelled))
        }
        Target::Technique(_) => None,
    }
}

/// Whether [`practice`] has a whole puzzle for `technique`. Every technique has [`exercise`]s.
///
/// The forcing techniques have none, since no puzzle that is handed out needs forcing. Nor
/// has a pattern so rare that the stock holds only positions for it.
pub fn has_full_puzzle(technique: Technique) -> bool {
    let mut stock = Stocked::of(technique).peekable();
    !technique.is_forcing() && (stock.peek().is_none() || stock.any(|line| line.is_hardest))
}

/// A puzzle whose label lists only `known` techniques.
///
/// That they finish it is not enough, as the grader takes any easier step that is open. If every
/// try has one of those, the puzzle stays below the first gap in what the player knows.
fn within(known: TechniqueSet, rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    let is_known =
        |&t: &Technique| t == Technique::NakedSingle || known.contains(t) && !t.is_forcing();
    let ladder = TechniqueSet::ALL.iter();
    for _ in 0..TRIES_ACROSS_GAPS {
        let target = Target::Within(ladder.clone().filter(is_known).collect());
        let puzzle = engine::generate(target, rng, cancelled)?;
        if engine::explain(&puzzle).all(|step| is_known(&step.technique)) {
            return Some(puzzle);
        }
    }
    engine::generate(Target::Within(ladder.take_while(is_known).collect()), rng, cancelled)
}

fn from_stock<T>(
    stock: &[Stocked],
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
    disguise: impl Fn(&Stocked, &mut Rng) -> Option<T>,
) -> Option<T> {
    let mut tries = (0..SHUFFLES).take_while(|_| !stock.is_empty() && !cancelled());
    tries.find_map(|_| disguise(&stock[rng.below(stock.len())], rng))
}
