//! Making puzzles.
//!
//! A *dig* fills a grid at random, then erases its cells in random order, putting back each that
//! the puzzle needs. Common targets get some plain digs; rare ones get the search in `directed`.

mod dig;
mod directed;
mod generator;
mod killer;
mod kinds;
mod known;
mod regions;
mod target;

pub use target::{EvilKind, Target};

use super::{
    Kind, Ladder, Level, Puzzle, Rng, Rules, Symmetry, Technique, TechniqueSet, is_starter, needs,
    starter,
};
use dig::Dig;
use generator::{Attempt, Generator};

/// How many plain digs a common target gets before the directed search takes over.
const PLAIN_DIGS: usize = 20;

/// Makes a puzzle. It asks `cancelled` before each dig, and gives `None` once that says so,
/// or at once for a target that [cannot be made](can_generate).
///
/// ```
/// use ahop::engine::{Level, Rng, Target, generate, grade};
///
/// let puzzle = generate(Target::Level(Level::Hard), &mut Rng::from_seed(1), &|| false).unwrap();
/// assert_eq!(grade(&puzzle).level, Level::Hard);
/// ```
pub fn generate(target: Target, rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    generate_with(target, Symmetry::None, rng, cancelled)
}

/// Like [`generate`], with givens that have `symmetry`. A Starter is symmetric in any case.
pub fn generate_with(
    target: Target,
    symmetry: Symmetry,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Puzzle> {
    if !can_generate(target, symmetry) {
        return None;
    }
    let (kind, target) = match target {
        Target::Kind(Kind::Classic, level) => {
            return generate_with(Target::Level(level), symmetry, rng, cancelled);
        }
        Target::Kind(Kind::Killer, level) => return killer::make(level, rng, cancelled),
        Target::Kind(kind, level) => (kind, Target::Level(level)),
        Target::Level(Level::Starter) => return make_starter(rng, cancelled),
        Target::Within(known) => return hardest_within(known, symmetry, rng, cancelled),
        Target::Technique(Technique::NestedForcingNet) => return known::nested(rng, cancelled),
        classic => (Kind::Classic, classic),
    };
    (0..).take_while(|_| !cancelled()).find_map(|digs| {
        let rules = kinds::rules(kind, rng);
        let full = Dig::random(&rules, symmetry, rng)?;
        let (easiest, hardest) = hardest_steps(target, rules.ladder())?;
        let generator = Generator::new(&rules, TechniqueSet::up_to(hardest), easiest);
        let attempt = if digs < plain_digs(target) {
            generator.plain(full, rng)
        } else {
            generator.directed(full, rng)
        };
        let Attempt::Hit(dig) = attempt else { return None };
        Some(dig.puzzle()).filter(|it| is_of_kind(it, target) && kinds::needs_its_rule(kind, it))
    })
}

/// The easiest and the hardest technique that may be the hardest step of `target`.
fn hardest_steps(target: Target, ladder: &Ladder) -> Option<(Technique, Technique)> {
    use Technique::*;
    let level = match target {
        Target::Technique(technique) => return Some((technique, technique)),
        Target::Evil(EvilKind::Patterns) => return Some((Swordfish, SashimiJellyfish)),
        Target::Evil(EvilKind::Chains) => return Some((XChain, AlsChain)),
        Target::Evil(EvilKind::Any) => Level::Evil,
        Target::Level(level) | Target::Kind(_, level) => level,
        Target::Within(_) => return None,
    };
    let added = ladder.added_at(level).before(ForcingChain);
    added.easiest().zip(added.hardest())
}

/// How many digs go by before the directed search takes over.
fn plain_digs(target: Target) -> usize {
    match target {
        Target::Level(Level::Expert) => 0,
        Target::Technique(technique) if technique > Technique::HiddenSingle => 0,
        _ => PLAIN_DIGS,
    }
}

/// Whether [`generate_with`] can make `target`. Some techniques are too rarely a puzzle's hardest
/// step for a search to find one.
pub fn can_generate(target: Target, symmetry: Symmetry) -> bool {
    match target {
        Target::Technique(Technique::UniqueRectangle5) => false,
        Target::Technique(Technique::NestedForcingNet) => symmetry == Symmetry::None,
        Target::Technique(technique) => Ladder::CLASSIC.techniques().contains(technique),
        Target::Kind(kind, level) => kind.levels().contains(&level),
        _ => true,
    }
}

/// Chains and patterns are mixed on the ladder, so the hardest step alone does not give the kind.
fn is_of_kind(puzzle: &Puzzle, target: Target) -> bool {
    let needs_chain = || needs(puzzle).iter().any(Technique::is_chain);
    match target {
        Target::Evil(EvilKind::Patterns) => !needs_chain(),
        Target::Evil(EvilKind::Chains) => needs_chain(),
        _ => true,
    }
}

fn make_starter(rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    (0..).take_while(|_| !cancelled()).find_map(|_: usize| {
        // Givens go in pairs, so the dig may stop one above this.
        let fewest = starter::GIVENS.start() + rng.below(starter::GIVENS.count() - 1);
        let dig =
            Dig::random(Rules::classic(), Symmetry::HalfTurn, rng)?.minimised(rng, |dig, _| {
                dig.given().len() >= fewest
                    && starter::has_enough_singles(Rules::classic(), dig.position())
            });
        Some(dig.puzzle()).filter(is_starter)
    })
}

fn hardest_within(
    known: TechniqueSet,
    symmetry: Symmetry,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Puzzle> {
    let wanted = (known & Ladder::CLASSIC.techniques()).hardest().unwrap_or(Technique::NakedSingle);
    let generator = Generator::new(Rules::classic(), known, wanted);
    // Past the graded techniques a dig costs ten times as much.
    let digs = if generator.rules.ladder().graded().contains(wanted) { 400 } else { 40 };
    let easy = generate_with(Target::Level(Level::Easy), symmetry, rng, cancelled)?;
    let mut best = (Technique::NakedSingle, easy);
    for _ in 0..digs {
        if cancelled() {
            return None;
        }
        match generator.directed(Dig::random(generator.rules, symmetry, rng)?, rng) {
            Attempt::Hit(hit) => return Some(hit.puzzle()),
            Attempt::Miss(miss) => {
                if let Some(hardest) = generator.hardest(&miss).filter(|&found| found > best.0) {
                    best = (hardest, miss.puzzle());
                }
            }
        }
    }
    Some(best.1)
}
