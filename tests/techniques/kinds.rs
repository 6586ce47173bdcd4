//! The puzzles that are made of each kind, mixes with cages, and published Killers.

use ahop::engine::*;

use crate::other_rules::{check_explanation, check_puzzle, jigsaw, minimal_puzzle};
use crate::{corpus, proof};

/// The techniques that had an instance in `count` puzzles of each level of `kind`.
fn check_made(kind: Kind, count: usize) -> TechniqueSet {
    let (mut rng, mut seen) = (Rng::from_seed(6), TechniqueSet::EMPTY);
    for level in kind.levels().repeat(count) {
        let puzzle = generate(Target::Kind(kind, level), &mut rng, &|| false).unwrap();
        check_puzzle(&puzzle, &mut seen, &mut rng);
    }
    seen
}

#[test]
fn made_killers_have_one_solution_and_sound_steps() {
    let own = Ladder::KILLER.techniques() - Ladder::CLASSIC.techniques();
    assert_eq!(Vec::from(check_made(Kind::Killer, 2) & own), Vec::from(own));
}

#[test]
fn so_have_the_other_kinds_with_their_own_techniques() {
    assert!(check_made(Kind::Jigsaw, 1).contains(Technique::Leftovers));
    assert!(check_made(Kind::Diagonal, 1).contains(Technique::Crossover));
    assert!(check_made(Kind::Windoku, 1).contains(Technique::HiddenWindow));
    assert!(check_made(Kind::Six, 2).contains(Technique::Pointing));
    assert!(check_made(Kind::Four, 2).contains(Technique::NakedSingle));
}

/// A puzzle of `layout`, with cages of two or three cells along its rows and few givens.
fn with_cages(layout: Layout, rng: &mut Rng) -> Puzzle {
    let size = layout.blocks.len();
    let plain = minimal_puzzle(&Rules::new(layout.clone()).unwrap(), rng);
    let mut cages = Vec::new();
    for row in 0..size {
        let cells = Vec::from_iter((0..size).map(|column| Cell::at(row, column)));
        for cells in cells.chunks(2 + rng.below(2)).map(|it| CellSet::from_iter(it.to_vec())) {
            // Some cages have no total, and some cells no cage.
            let total = (rng.below(8) > 0).then(|| plain.solution().total(cells) as u8);
            cages.extend((rng.below(8) > 0).then_some(Cage { cells, total }));
        }
    }
    let rules = Rules::new(Layout { cages, ..layout }).unwrap();
    let whole = Puzzle::new(&rules, *plain.givens()).unwrap();
    plain.givens().filled().iter().step_by(2).fold(whole, |puzzle, erased| {
        let fewer = Grid::from_fn(|cell| puzzle.givens()[cell].filter(|_| cell != erased));
        Puzzle::new(&rules, fewer).unwrap_or(puzzle)
    })
}

#[test]
fn cages_mix_with_every_other_rule() {
    let diagonal = Layout { diagonals: [true; 2], ..Layout::with_boxes(3, 3) };
    let (mut rng, mut seen) = (Rng::from_seed(7), TechniqueSet::EMPTY);
    for layout in [diagonal, Layout::windoku(), jigsaw(), Layout::with_boxes(2, 3)] {
        check_puzzle(&with_cages(layout, &mut rng), &mut seen, &mut rng);
    }
    assert!(seen.contains(Technique::TwoInnies) && seen.contains(Technique::Crossover), "{seen:?}");
}

/// The hardest step of a Killer with no givens, once every step is seen to be sound.
fn hardest_step(layout: Layout) -> Technique {
    let puzzle = Puzzle::new(&Rules::new(layout).unwrap(), Grid::EMPTY).unwrap();
    let (mut position, mut hardest) = (puzzle.start(), Technique::NakedSingle);
    for step in explain(&puzzle) {
        proof::check(&puzzle, &position, &step);
        position.apply(puzzle.rules(), &step);
        hardest = hardest.max(step.technique);
    }
    assert!(position.is_solved());
    hardest
}

#[test]
#[ignore = "needs AHOP_CORPUS"]
fn published_killers_are_explained_without_forcing() {
    let killers = corpus::killers("killers.jsonl");
    let hardest = Vec::from_iter(killers.iter().cloned().map(hardest_step));
    let (krazydad, janko) = hardest.split_at(corpus::KRAZYDADS);
    let unforced = |steps: &[Technique]| steps.iter().filter(|it| !it.is_forcing()).count();
    assert_eq!(unforced(krazydad), krazydad.len());
    assert!(unforced(janko) * 100 >= janko.len() * 98, "{} of {}", unforced(janko), janko.len());
    for layout in killers.into_iter().step_by(60) {
        check_explanation(&Puzzle::new(&Rules::new(layout).unwrap(), Grid::EMPTY).unwrap());
    }
}
