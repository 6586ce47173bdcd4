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
                let (found, has_none) = (
                    suspects(Rules::classic(), &grid),
                    solutions(Rules::classic(), &grid) == Solutions::None,
                );
                assert_eq!((found.contains(typo), found.is_empty()), (has_none, !has_none));
                for suspect in found {
                    let without = Grid::from_fn(|cell| grid[cell].filter(|_| cell != suspect));
                    assert_ne!(solutions(Rules::classic(), &without), Solutions::None, "{grid}");
                }
                unsolvable += usize::from(has_none);
            }
        }
    }
    assert!(unsolvable > 300, "{unsolvable}");
}

#[test]
fn either_digit_of_a_clash_is_a_suspect_while_the_grid_is_half_typed() {
    assert_eq!(
        suspects(Rules::classic(), &starting("5.35")),
        CellSet::from(vec![Cell::at(0, 0), Cell::at(0, 3)])
    );
}

#[test]
fn two_separate_mistakes_have_no_suspect() {
    assert_eq!(suspects(Rules::classic(), &starting("55.33")), CellSet::EMPTY);
}

#[test]
fn a_slip_to_the_grids_end_is_traced_to_its_row_and_never_hides_a_wrong_key() {
    let squares = daily(3).givens().to_string();
    let blank = squares[27..].find('.').unwrap() + 27;
    let skipped = format!("{}{}.", &squares[..blank], &squares[blank + 1..]).parse().unwrap();
    let found = slipped(&skipped);
    assert!(!found.is_empty() && found.iter().all(|cell| cell.row() == 3), "{found:?}");

    let mut mistakable = 0;
    for givens in (0..10).map(|day| *daily(day).givens()) {
        for (cell, digit) in givens.digits() {
            let mut wrong_key = givens;
            wrong_key[cell] = Some(Digit::from_index((digit.index() + 1) % 9));
            if solutions(Rules::classic(), &wrong_key) == Solutions::None
                && !slipped(&wrong_key).is_empty()
            {
                assert!(slipped(&wrong_key).contains(cell), "{wrong_key}");
                mistakable += 1;
            }
        }
    }
    assert!(mistakable > 0);
}
