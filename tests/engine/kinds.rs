//! What the generator hands out for each kind but classic.

use std::collections::HashSet;

use ahop::engine::*;

use crate::{made, made_symmetric};

const KINDS: [Kind; 5] = [Kind::Jigsaw, Kind::Diagonal, Kind::Windoku, Kind::Six, Kind::Four];

fn targets() -> impl Iterator<Item = (Kind, Level)> {
    KINDS.into_iter().flat_map(|kind| kind.levels().iter().map(move |&level| (kind, level)))
}

fn assert_is_of(kind: Kind, level: Level, puzzle: &Puzzle) {
    let rules = puzzle.rules();
    assert_eq!(Kind::of(rules), kind);
    assert_eq!(Puzzle::new(rules, *puzzle.givens()).as_ref(), Ok(puzzle));
    let hardest = needs(puzzle).hardest().unwrap();
    assert_eq!((rules.ladder().level(hardest), grade(puzzle).level), (level, level), "{puzzle:?}");
    assert!(!hardest.is_forcing(), "{puzzle:?}");
}

#[test]
fn puzzles_are_proper_and_of_their_exact_level() {
    let mut rng = Rng::from_seed(1);
    for (kind, level) in targets().flat_map(|target| [target; 4]) {
        assert_is_of(kind, level, &made(Target::Kind(kind, level), &mut rng));
    }
}

#[test]
fn the_givens_can_be_symmetric_in_a_grid_of_any_size() {
    let mut rng = Rng::from_seed(2);
    for (kind, level) in targets().filter(|&(_, level)| level <= Level::Medium) {
        let puzzle = made_symmetric(Target::Kind(kind, level), &mut rng);
        assert_is_of(kind, level, &puzzle);
        let given = puzzle.givens().filled();
        assert_eq!(upside_down(given, puzzle.rules().size()), given);
    }
}

#[test]
fn a_puzzle_needs_its_diagonals_or_windows() {
    let mut rng = Rng::from_seed(3);
    for kind in [Kind::Diagonal, Kind::Windoku].repeat(50) {
        let puzzle = made(Target::Kind(kind, Level::Easy), &mut rng);
        assert_eq!(solutions(Rules::classic(), puzzle.givens()), Solutions::Many);
    }
}

#[test]
fn a_jigsaws_regions_are_new_joined_and_symmetric() {
    let (mut rng, mut seen) = (Rng::from_seed(4), HashSet::new());
    for _ in 0..100 {
        let puzzle = made(Target::Kind(Kind::Jigsaw, Level::Easy), &mut rng);
        let regions = &puzzle.rules().layout().blocks;
        for &region in regions {
            assert!(region.is_joined() && regions.contains(&upside_down(region, 9)), "{regions:?}");
            assert!(!Rules::classic().layout().blocks.contains(&region), "{regions:?}");
        }
        assert!(seen.insert(regions.clone()));
    }
}

#[test]
fn killers_are_of_their_level_and_look_made_by_a_person() {
    let (mut rng, mut counts) = (Rng::from_seed(6), Vec::new());
    for &level in Kind::Killer.levels() {
        let puzzles = [(); 5].map(|()| made(Target::Kind(Kind::Killer, level), &mut rng));
        for puzzle in &puzzles {
            assert_is_of(Kind::Killer, level, puzzle);
            let cages = Vec::from_iter(puzzle.rules().layout().cages.iter().map(|it| it.cells));
            let has_images = |image: &dyn Fn(CellSet) -> CellSet| {
                cages.iter().all(|&cage| cages.contains(&image(cage)))
            };
            let mirrored = |cell: Cell| Cell::at(cell.row(), 8 - cell.column());
            assert!(
                has_images(&|cage| upside_down(cage, 9))
                    || has_images(&|cage| cage.iter().map(mirrored).collect())
            );
            assert_eq!(cages.iter().map(|cage| cage.len()).sum::<usize>(), 81);
            assert!(cages.iter().all(|cage| cage.is_joined()));
            assert!(level <= Level::Normal || cages.iter().all(|cage| cage.len() > 1));
            assert!(level == Level::Easy || puzzle.givens().filled().is_empty());
        }
        counts.push(puzzles.iter().map(|it| it.rules().layout().cages.len()).sum::<usize>());
    }
    assert!(counts.iter().rev().is_sorted(), "{counts:?}");
}

#[test]
fn cells_that_touch_only_at_a_corner_or_round_the_edge_are_not_joined() {
    let are_joined = |one, other| CellSet::from_iter([one, other]).is_joined();
    assert!(are_joined(Cell::at(2, 8), Cell::at(3, 8)));
    assert!(!are_joined(Cell::at(2, 8), Cell::at(3, 0)));
    assert!(!are_joined(Cell::at(2, 2), Cell::at(3, 3)));
}

#[test]
fn making_any_kind_can_be_cancelled() {
    for (kind, level) in targets().chain([(Kind::Killer, Level::Evil)]) {
        assert_eq!(generate(Target::Kind(kind, level), &mut Rng::from_seed(5), &|| true), None);
    }
}

fn upside_down(cells: CellSet, size: usize) -> CellSet {
    cells.iter().map(|cell| Cell::at(size - 1 - cell.row(), size - 1 - cell.column())).collect()
}
