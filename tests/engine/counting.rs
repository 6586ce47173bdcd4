//! The solution counter, and what makes a grid a puzzle.

use ahop::engine::*;

use crate::{any_cell, is_solution_of, of_every_level};

/// Counts up to two solutions by plain backtracking, sharing no logic with the engine.
fn count_slowly(grid: &mut Grid) -> usize {
    let options = |cell: Cell| {
        Rules::classic().digits()
            - Rules::classic()
                .peers(cell)
                .iter()
                .filter_map(|peer| grid[peer])
                .collect::<DigitSet>()
    };
    let blanks = Cell::all().filter(|&cell| grid[cell].is_none());
    let Some((cell, digits)) = blanks.map(|c| (c, options(c))).min_by_key(|(_, d)| d.len()) else {
        return 1;
    };
    let mut count = 0;
    for digit in digits {
        if count < 2 {
            grid[cell] = Some(digit);
            count += count_slowly(grid);
        }
    }
    grid[cell] = None;
    count.min(2)
}

#[test]
fn damaged_puzzles_are_counted_as_plain_backtracking_counts_them() {
    let mut rng = Rng::from_seed(1);
    let mut seen = [0; 3];
    for (_, puzzle) in of_every_level(10) {
        for extra_givens in [0, 2, 5, 10, 20, 40, 80, 400] {
            let mut grid = *puzzle.givens();
            for _ in 0..extra_givens {
                let cell = any_cell(&mut rng);
                grid[cell] = puzzle.solution()[cell];
            }
            for _ in 0..3 {
                grid[any_cell(&mut rng)] = Digit::new(rng.below(60) as u8);
            }
            let expected = if Rules::classic().clashes(&grid).is_empty() {
                count_slowly(&mut grid)
            } else {
                0
            };
            seen[expected] += 1;
            match solutions(Rules::classic(), &grid) {
                Solutions::None => assert_eq!(expected, 0, "{grid}"),
                Solutions::One(full) => {
                    assert!(expected == 1 && is_solution_of(&full, &grid), "{grid}")
                }
                Solutions::Many | Solutions::Undecided => assert_eq!(expected, 2, "{grid}"),
            }
            let in_turn = Puzzle::new(Rules::classic(), grid).map(|puzzle| grade(&puzzle));
            assert_eq!(check_and_grade(Rules::classic(), &grid), in_turn, "{grid}");
        }
    }
    assert!(seen.iter().all(|&cases| cases > 40), "{seen:?}");
}

#[test]
fn three_digits_with_two_cells_between_them_have_no_solution() {
    let givens: Grid =
        "......1........2........3.............................123.............4.........5"
            .parse()
            .unwrap();
    let mut rng = Rng::from_seed(2);
    for _ in 0..20 {
        let shuffled = Shuffle::random(&mut rng).grid(&givens);
        assert_eq!(Puzzle::new(Rules::classic(), shuffled), Err(PuzzleError::NoSolution));
    }
}

#[test]
fn a_clash_names_its_house_and_digit() {
    let digit = Digit::from_index(4);
    for (other, house) in [
        (Cell::at(4, 8), House::row(4)),
        (Cell::at(0, 4), House::column(4)),
        (Cell::at(3, 3), House::block(4)),
    ] {
        let grid = Grid::from_fn(|cell| [Cell::at(4, 4), other].contains(&cell).then_some(digit));
        assert_eq!(Puzzle::new(Rules::classic(), grid), Err(PuzzleError::Clash { house, digit }));
    }
}

#[test]
fn a_puzzle_is_saved_as_its_givens_and_checked_on_loading() {
    let puzzle = daily(0);
    let saved = serde_json::to_string(&puzzle).unwrap();
    assert_eq!(saved, format!("\"{}\"", puzzle.givens()));
    assert_eq!(serde_json::from_str::<Puzzle>(&saved).unwrap(), puzzle);
    assert!(serde_json::from_str::<Puzzle>(&format!("\"{}\"", Grid::EMPTY)).is_err());
}
