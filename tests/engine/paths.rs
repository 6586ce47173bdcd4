//! The vector path and the general path, each held against the other on classic grids.

use ahop::engine::*;

use crate::{any_cell, of_every_level};

/// Both paths count and grade `givens` alike, whether or not they are a puzzle.
pub fn assert_counted_alike(general: &Rules, givens: &Grid) {
    let vector = Rules::classic();
    assert_eq!(Position::new(general, givens), Position::new(vector, givens), "{givens}");
    assert_eq!(solutions(general, givens), solutions(vector, givens), "{givens}");
    assert_eq!(check_and_grade(general, givens), check_and_grade(vector, givens), "{givens}");
}

/// Both paths take the same steps, with the same evidence.
pub fn assert_explained_alike(general: &Rules, givens: &Grid) {
    let steps = |rules| explain(&Puzzle::new(rules, *givens).unwrap()).collect::<Vec<_>>();
    assert_eq!(steps(general), steps(Rules::classic()), "{givens}");
}

#[test]
fn any_grid_is_counted_and_graded_alike() {
    let (general, mut rng) = (Rules::classic().on_general_path(), Rng::from_seed(1));
    let mut seen = [0; 3];
    for (_, puzzle) in of_every_level(20) {
        // Each change erases a given or writes a digit, so the grid drifts away from proper.
        let mut grid = *puzzle.givens();
        for _ in 0..8 {
            assert_counted_alike(&general, &grid);
            seen[match solutions(&general, &grid) {
                Solutions::None => 0,
                Solutions::One(_) => 1,
                Solutions::Many | Solutions::Undecided => 2,
            }] += 1;
            grid[any_cell(&mut rng)] = Digit::new(rng.below(40) as u8);
        }
    }
    assert!(seen.iter().all(|&cases| cases > 100), "{seen:?}");
}

#[test]
fn any_puzzle_is_explained_alike() {
    let general = Rules::classic().on_general_path();
    of_every_level(15).for_each(|(_, puzzle)| assert_explained_alike(&general, puzzle.givens()));
}

#[test]
fn every_instance_of_every_pattern_is_found_alike() {
    let general = Rules::classic().on_general_path();
    for (_, puzzle) in of_every_level(10) {
        let position = puzzle.start();
        for technique in Ladder::CLASSIC.up_to(Technique::SashimiJellyfish).iter() {
            let steps = |rules| position.steps(rules, technique);
            assert_eq!(steps(&general), steps(Rules::classic()), "{}", puzzle.givens());
        }
    }
}
