//! Positions and puzzles for a chosen technique, without a wait.

use super::drill::{gentlest, needing};
use super::solve::Solve;
use super::{Chapter, Exercise, RarePosition, SavedExercise};
use crate::engine::{
    self, Evidence, HouseKind, Kind, LinkReason, Puzzle, Rng, Shuffle, Step, Symmetry, Target,
    Technique, TechniqueSet,
};

/// How many shuffles of the rare positions are tried before the generator is asked instead.
const SHUFFLES: usize = 32;
/// How many puzzles are tried for a known technique before the next easier one gets its turn.
const TRIES: usize = 32;
/// The same for a technique with rare positions, whose puzzles are slower to make and to grade.
const RARE_TRIES: usize = 5;
/// How many such techniques get a turn.
const MOST_RARE_TECHNIQUES: usize = 2;
/// How many puzzles are tried for a player who has jumped ahead in the course. Most would fail.
const TRIES_AHEAD: usize = 3;
/// How many puzzles of another kind are made, to give the one that needs least that is new.
const TRIES_OF_A_KIND: usize = 3;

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
        let puzzles = std::iter::from_fn(|| needing(technique, rng, cancelled));
        let mut exercises = puzzles.flat_map(|puzzle| Exercise::all_in(&puzzle));
        exercises.find(|Exercise { step, .. }| step.technique == technique && !is_given_away(step))
    })
}

/// A cage of one square shows its digit, and teaches nothing.
fn is_given_away(step: &Step) -> bool {
    matches!(step.evidence, Evidence::Sum(sum, _) if sum.is_cage() && sum.cells.len() == 1)
}

/// An [`exercise`] to draw beside the lesson, which tells of a pattern in rows.
pub fn example(
    technique: Technique,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Exercise> {
    let first = exercise(technique, rng, cancelled)?;
    let saved = SavedExercise::from(&first);
    // Every second shuffle swaps rows with columns.
    let shuffles = (0..SHUFFLES).filter_map(|_| saved.shuffled(rng).exercise());
    [first].into_iter().chain(shuffles).find(|exercise| !lies_in_columns(&exercise.step))
}

/// Whether the step starts from a digit's places in several columns, and in nothing else.
fn lies_in_columns(step: &Step) -> bool {
    match &step.evidence {
        Evidence::Fish { base, .. } => base[0].kind() == HouseKind::Column,
        Evidence::Chain { links, .. } => links.iter().all(
            |link| matches!(link.reason, LinkReason::House(house) if house.kind() == HouseKind::Column),
        ),
        _ => false,
    }
}

/// A new puzzle that needs no forcing. `None` if cancelled, or if the target is a technique
/// without [a full puzzle](has_full_puzzle).
pub fn practice(target: Target, rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    match target {
        Target::Within(known) => within(known, rng, cancelled),
        Target::Technique(technique) if !has_full_puzzle(technique) => None,
        Target::Technique(technique) if !Kind::bringing(technique).is_classic() => {
            needing(technique, rng, cancelled)
        }
        Target::Technique(technique) => with_hardest(technique, rng, cancelled),
        _ => engine::generate(target, rng, cancelled),
    }
}

/// A puzzle with `technique` as its hardest step, whose label lists nothing else but `met`.
///
/// For a player who has jumped far ahead there may be none, and it then needs easier techniques
/// that they have not met. One of another kind may need any technique of its level. `None` as for
/// [`practice`].
pub fn course_puzzle(
    technique: Technique,
    mut met: TechniqueSet,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Puzzle> {
    met.insert(technique);
    if !Kind::bringing(technique).is_classic() {
        let puzzles = (0..TRIES_OF_A_KIND).map_while(|_| needing(technique, rng, cancelled));
        return puzzles.min_by_key(|puzzle| (engine::needs(puzzle) - met).count());
    }
    let is_on_path =
        Chapter::path(Kind::Classic).take_while(|&it| it != technique).all(|it| met.contains(it));
    let tries = if is_on_path { TRIES } else { TRIES_AHEAD };
    let mut puzzles = (0..tries).map_while(|_| practice(gentlest(technique), rng, cancelled));
    let fitted = puzzles.find_map(|puzzle| Solve::needing(technique, puzzle)?.with_only(met));
    fitted.or_else(|| practice(gentlest(technique), rng, cancelled))
}

/// Whether [`practice`] has a whole puzzle for `technique`. Every technique has [`exercise`]s.
///
/// The forcing techniques have none, since no puzzle that is handed out needs forcing. Nor
/// has a pattern so rare that only positions have been found for it.
pub fn has_full_puzzle(technique: Technique) -> bool {
    !Kind::bringing(technique).is_classic()
        || !technique.is_forcing()
            && engine::can_generate(Target::Technique(technique), Symmetry::None)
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
        Solve::needing(technique, puzzle.clone()).map(|_| puzzle)
    });
    shuffled.or_else(|| engine::generate(Target::Technique(technique), rng, cancelled))
}

/// A puzzle whose label lists only `known` techniques, and the hardest of them if it can.
fn within(mut known: TechniqueSet, rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    known.insert(Technique::NakedSingle);
    let rare = hardest_first(known).filter(|&technique| is_rare(technique));
    let common = known.iter().rev().filter(|&technique| !is_rare(technique));
    let mut techniques = rare.take(MOST_RARE_TECHNIQUES).chain(common);
    techniques.find_map(|technique| within_using(technique, known, rng, cancelled))
}

/// The same with `hardest` as its hardest step, if a few tries find one.
fn within_using(
    hardest: Technique,
    known: TechniqueSet,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Puzzle> {
    let mut first_fitting = |tries: usize, target: Target| {
        let mut make = || match target {
            Target::Technique(technique) => with_hardest(technique, rng, cancelled),
            _ => engine::generate(target, rng, cancelled),
        };
        let mut solves = (0..tries).map_while(|_| Solve::needing(hardest, make()?));
        solves.find_map(|solve| solve.with_only(known))
    };
    if !is_rare(hardest) {
        return first_fitting(TRIES, Target::Technique(hardest));
    }
    // The rare positions are few, so a short search for a new puzzle comes first.
    first_fitting(RARE_TRIES, Target::Within(TechniqueSet::up_to(hardest)))
        .or_else(|| first_fitting(RARE_TRIES, Target::Technique(hardest)))
}

fn is_rare(technique: Technique) -> bool {
    RarePosition::of(technique).next().is_some()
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
