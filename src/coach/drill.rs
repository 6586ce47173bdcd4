//! Exercises that get harder.

use std::sync::OnceLock;

use super::pattern::Pattern;
use super::{Exercise, RarePosition, SavedExercise};
use crate::engine::{
    self, Candidate, Digit, Evidence, Level, Position, Puzzle, Rng, Rules, Step, Target, Technique,
    TechniqueSet,
};
use crate::game::Category;

/// How many drills a technique has.
pub const DRILLS: usize = 5;
/// How many puzzles give the positions of a technique that is quick to generate.
const PUZZLES: usize = 10;
/// How many shuffles are tried before a position is given as it is.
const SHUFFLES: usize = 4;
/// With fewer empty squares there is nothing to search.
const FEWEST_OPEN: usize = 8;

/// A position for drill `number`, from 0. It is harder than any with a lower number, unless the
/// technique has too few positions to tell five apart.
pub fn drill(
    technique: Technique,
    number: usize,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Exercise> {
    let ranked = ranked(technique, cancelled)?;
    let start = number * ranked.len() / DRILLS;
    let share = ((number + 1) * ranked.len() / DRILLS - start).max(1);
    let chosen = ranked.get(start + rng.below(share))?;
    let saved = SavedExercise::from(chosen);
    // After a shuffle the solver may find a chain of another length.
    let mut shuffles = (0..SHUFFLES).filter_map(|_| saved.shuffled(rng).exercise());
    let shuffled = shuffles.find(|shuffled| difficulty(shuffled) == difficulty(chosen));
    let mut exercise = shuffled.unwrap_or_else(|| chosen.clone());
    // Help should lead to the instance that is easiest to see.
    let position = exercise.position;
    exercise.step = instances(&exercise)
        .into_iter()
        .min_by_key(|step| size(&exercise.rules, step, &position))?;
    Some(exercise)
}

/// How hard an exercise is: the candidates to search, times the size of the smallest instance,
/// over the number of instances to hit on.
pub fn difficulty(exercise: &Exercise) -> usize {
    let position = &exercise.position;
    let candidates: usize = Digit::all().map(|digit| position.places(digit).len()).sum();
    let instances = instances(exercise);
    let smallest = instances
        .iter()
        .map(|step| size(&exercise.rules, step, position))
        .min()
        .unwrap_or_default();
    // Two houses may prove the same thing.
    let is_new = |&(index, step): &(usize, &Step)| {
        let is_same = |other: &Step| {
            other.placements == step.placements && other.eliminations == step.eliminations
        };
        !instances[..index].iter().any(is_same)
    };
    candidates * smallest / instances.iter().enumerate().filter(is_new).count().max(1)
}

/// Every instance of the exercise's technique. For chains it gives only the solver's own, since
/// listing them all is slow and varies with a shuffle.
fn instances(Exercise { rules, position, step, .. }: &Exercise) -> Vec<Step> {
    let is_long = step.technique >= Technique::XChain && step.technique != Technique::SueDeCoq;
    if is_long { vec![step.clone()] } else { position.steps(rules, step.technique) }
}

/// An instance's size: the empty squares of a single's house, the candidates that a pattern rests
/// on, or the length of a chain.
fn size(rules: &Rules, step: &Step, position: &Position) -> usize {
    match &step.evidence {
        Evidence::NakedSingle => {
            let houses = rules.houses_of(step.placements[0].cell);
            let gaps = houses.iter().map(|house| (rules.cells_of(house) & position.open()).len());
            gaps.min().unwrap_or_default()
        }
        Evidence::HiddenSingle { house } => (rules.cells_of(*house) & position.open()).len(),
        Evidence::Chain { links, .. } => 2 * links.len(),
        Evidence::Forcing(refutation) => refutation.inferences.len() + 1,
        _ => Pattern::of(rules, step).candidates_in(position),
    }
}

/// One position of each difficulty, easiest first. The list is the same on every device and at
/// every start, which is what lets each drill take its own fifth of it.
fn ranked(technique: Technique, cancelled: &dyn Fn() -> bool) -> Option<&'static [Exercise]> {
    static LISTS: [OnceLock<Vec<Exercise>>; Technique::ALL.len()] =
        [const { OnceLock::new() }; Technique::ALL.len()];
    let list = &LISTS[technique as usize];
    if list.get().is_none() {
        let ranked = rank(technique, cancelled)?;
        list.get_or_init(|| ranked);
    }
    list.get().map(Vec::as_slice)
}

fn rank(technique: Technique, cancelled: &dyn Fn() -> bool) -> Option<Vec<Exercise>> {
    let mut ranked: Vec<(usize, Exercise)> = Vec::new();
    let mut add = |exercise: Exercise| {
        let difficulty = difficulty(&exercise);
        if ranked.iter().all(|(other, _)| *other != difficulty) {
            ranked.push((difficulty, exercise));
        }
        ranked.len()
    };
    let positions = positions(technique, cancelled)?;
    let count = positions.iter().cloned().map(&mut add).max()?;
    // The rarest have too few positions, so easier ones are made. Forcing is too slow for that.
    if count < DRILLS && !technique.is_forcing() {
        positions.iter().flat_map(eased).any(|exercise| add(exercise) == DRILLS);
    }
    ranked.sort_by_key(|&(difficulty, _)| difficulty);
    Some(ranked.into_iter().map(|(_, exercise)| exercise).collect())
}

fn positions(technique: Technique, cancelled: &dyn Fn() -> bool) -> Option<Vec<Exercise>> {
    let mut all: Vec<Exercise> =
        RarePosition::of(technique).filter_map(|line| line.exercise.exercise()).collect();
    if !all.is_empty() {
        return Some(all);
    }
    let mut rng = Rng::from_seed(0);
    for _ in 0..PUZZLES {
        let puzzle = needing(technique, &mut rng, cancelled)?;
        all.extend(Exercise::all_in(&puzzle).filter(|Exercise { position, step, .. }| {
            step.technique == technique && position.open().len() >= FEWEST_OPEN
        }));
    }
    Some(all)
}

/// A new puzzle whose solve uses `technique`, of the first kind and level that may need it.
pub(super) fn needing(
    technique: Technique,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Puzzle> {
    let Category { kind, level } = Category::needing(technique);
    if kind.is_classic() {
        return engine::generate(gentlest(technique), rng, cancelled);
    }
    std::iter::from_fn(|| engine::generate(Target::Kind(kind, level), rng, cancelled))
        .find(|puzzle| engine::explain(puzzle).any(|step| step.technique == technique))
}

/// The gentlest classic puzzle that has `technique` as its hardest step.
pub(super) fn gentlest(technique: Technique) -> Target {
    match technique {
        Technique::NakedSingle => Target::Level(Level::Starter),
        _ => Target::Technique(technique),
    }
}

/// The same exercise further on: with one more right digit, and every easier step that follows.
fn eased(exercise: &Exercise) -> impl Iterator<Item = Exercise> {
    let (rules, technique) = (&exercise.rules, exercise.step.technique);
    let puzzle = Puzzle::new(rules, exercise.position.grid()).ok();
    exercise.position.open().iter().filter_map(move |cell| {
        let mut position = exercise.position;
        position.place(rules, Candidate::new(cell, puzzle.as_ref()?.solution()[cell]?));
        loop {
            let step = position.next_step_within(rules, TechniqueSet::up_to(technique))?;
            if step.technique == technique {
                return Some(Exercise {
                    rules: rules.clone(),
                    givens: exercise.givens,
                    position,
                    step,
                });
            }
            position.apply(rules, &step);
        }
    })
}
