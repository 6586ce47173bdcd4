//! Finding a mistyped given.

use ahop::engine::*;

use crate::of_every_level;

fn starting(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

#[test]
fn a_wrong_key_or_a_wrong_square_is_always_among_the_suspects() {
    let mut rng = Rng::from_seed(1);
    let mut unsolvable = 0;
    for (_, puzzle) in of_every_level(3) {
        for (cell, digit) in puzzle.givens().digits() {
            let (mut wrong_key, mut wrong_square) = (*puzzle.givens(), *puzzle.givens());
            wrong_key[cell] = Some(Digit::from_index(rng.below(9)));
            let beside = Cell::at(cell.row(), cell.column().abs_diff(1));
            if wrong_square[beside].is_none() {
                (wrong_square[cell], wrong_square[beside]) = (None, Some(digit));
            }
            for (grid, typo) in [(wrong_key, cell), (wrong_square, beside)] {
                let (found, has_none) = (suspects(&grid), solutions(&grid) == Solutions::None);
                assert_eq!((found.contains(typo), found.is_empty()), (has_none, !has_none));
                for suspect in found {
                    let without = Grid::from_fn(|cell| grid[cell].filter(|_| cell != suspect));
                    assert_ne!(solutions(&without), Solutions::None, "{grid}");
                }
                unsolvable += usize::from(has_none);
            }
        }
    }
    assert!(unsolvable > 300, "{unsolvable}");
}

#[test]
fn either_digit_of_a_clash_is_a_suspect_while_the_grid_is_half_typed() {
    assert_eq!(suspects(&starting("5.35")), CellSet::from(vec![Cell::at(0, 0), Cell::at(0, 3)]));
}

#[test]
fn two_separate_mistakes_have_no_suspect() {
    assert_eq!(suspects(&starting("55.33")), CellSet::EMPTY);
}
