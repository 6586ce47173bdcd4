//! Positions and puzzles for a chosen technique, without a wait.

use super::{Exercise, RarePosition};
use crate::engine::{self, Position, Puzzle, Rng, Shuffle, Step, Target, Technique, TechniqueSet};

/// How many shuffles of the rare positions are tried before the generator is asked instead.
const SHUFFLES: usize = 32;
/// How many puzzles are tried for one known technique before the next easier one gets its turn.
const TRIES: usize = 12;
/// How many givens a puzzle may gain, to do without the techniques that the player does not know.
const MOST_EXTRA_GIVENS: usize = 6;

/// A new position in which `technique` is the easiest step, or `None` if cancelled.
pub fn exercise(
    technique: Technique,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Exercise> {
    let lines: Vec<RarePosition> = RarePosition::of(technique).collect();
    let shuffled =
        first_shuffled(&lines, rng, cancelled, |line, rng| line.exercise.shuffled(rng).exercise());
    shuffled.or_else(|| {
        let puzzle = engine::generate(Target::Technique(technique), rng, cancelled)?;
        Exercise::all_in(&puzzle).find(|exercise| exercise.step.technique == technique)
    })
}

/// A new puzzle that needs no forcing. `None` if cancelled, or if the target is a technique
/// without [a full puzzle](has_full_puzzle).
pub fn practice(target: Target, rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    match target {
        Target::Within(known) => within(known, rng, cancelled),
        Target::Technique(technique) if !has_full_puzzle(technique) => None,
        Target::Technique(technique) => with_hardest(technique, rng, cancelled),
        _ => engine::generate(target, rng, cancelled),
    }
}

/// Whether [`practice`] has a whole puzzle for `technique`. Every technique has [`exercise`]s.
///
/// The forcing techniques have none, since no puzzle that is handed out needs forcing. Nor
/// has a pattern so rare that only positions have been found for it.
pub fn has_full_puzzle(technique: Technique) -> bool {
    let mut lines = RarePosition::of(technique).peekable();
    !technique.is_forcing() && (lines.peek().is_none() || lines.any(|line| line.is_hardest))
}

/// The hardest `known` technique that a puzzle could need, if this one's `needs` lack it.
pub fn missing_technique(known: TechniqueSet, needs: TechniqueSet) -> Option<Technique> {
    hardest_first(known).next().filter(|&hardest| !needs.contains(hardest))
}

fn hardest_first(known: TechniqueSet) -> impl Iterator<Item = Technique> {
    known.iter().rev().filter(|&technique| has_full_puzzle(technique))
}

fn with_hardest(
    technique: Technique,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Puzzle> {
    let lines: Vec<_> = RarePosition::of(technique).filter(|line| line.is_hardest).collect();
    let shuffled = first_shuffled(&lines, rng, cancelled, |line, rng| {
        let puzzle = Shuffle::random(rng).puzzle(&line.exercise.puzzle()?);
        // Past XY-Wing, the solver's path depends on the order of the squares.
        solve_needing(technique, &puzzle).map(|_| puzzle)
    });
    shuffled.or_else(|| engine::generate(Target::Technique(technique), rng, cancelled))
}

/// A puzzle whose label lists only `known` techniques, and the hardest of them if it can.
fn within(mut known: TechniqueSet, rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    known.insert(Technique::NakedSingle);
    let hardest = hardest_first(known).next()?;
    // There are only a few rare positions for a technique, so a new puzzle gets a chance first.
    if RarePosition::of(hardest).next().is_some() {
        let allowed = known.iter().filter(|&technique| technique <= hardest).collect();
        let fresh = engine::generate(Target::Within(allowed), rng, cancelled)?;
        if let Some(puzzle) = without_unknown_steps(fresh, hardest, known) {
            return Some(puzzle);
        }
    }
    for technique in hardest_first(known).flat_map(|technique| [technique; TRIES]) {
        let puzzle = with_hardest(technique, rng, cancelled)?;
        if let Some(puzzle) = without_unknown_steps(puzzle, technique, known) {
            return Some(puzzle);
        }
    }
    None
}

/// Adds givens until the grader takes only `known` steps, keeping `hardest` among them.
///
/// That the known techniques finish a puzzle is not enough: the grader takes any easier step that
/// is open. Giving away a square that such a step works on gets rid of it.
fn without_unknown_steps(
    mut puzzle: Puzzle,
    hardest: Technique,
    known: TechniqueSet,
) -> Option<Puzzle> {
    let mut steps = solve_needing(hardest, &puzzle)?;
    for _ in 0..=MOST_EXTRA_GIVENS {
        let Some(unknown) = steps.iter().find(|step| !known.contains(step.technique)) else {
            return Some(puzzle);
        };
        let mut worked_on = unknown.placements.iter().chain(&unknown.eliminations);
        (puzzle, steps) = worked_on.find_map(|candidate| {
            let mut givens = *puzzle.givens();
            givens[candidate.cell] = puzzle.solution()[candidate.cell];
            let easier = Puzzle::try_from(givens).ok()?;
            Some((easier, solve_needing(hardest, &easier)?))
        })?;
    }
    None
}

/// The grader's steps, if the hardest of them is `hardest`.
fn solve_needing(hardest: Technique, puzzle: &Puzzle) -> Option<Vec<Step>> {
    let mut position = Position::new(puzzle.givens());
    let mut steps = Vec::new();
    while !position.is_solved() {
        let step = position.next_step_within(TechniqueSet::up_to(hardest))?;
        position.apply(&step);
        steps.push(step);
    }
    steps.iter().any(|step| step.technique == hardest).then_some(steps)
}

/// The first that `shuffle` makes of a line picked at random.
fn first_shuffled<T>(
    lines: &[RarePosition],
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
    shuffle: impl Fn(&RarePosition, &mut Rng) -> Option<T>,
) -> Option<T> {
    let mut tries = (0..SHUFFLES).take_while(|_| !lines.is_empty() && !cancelled());
    tries.find_map(|_| shuffle(&lines[rng.below(lines.len())], rng))
}
