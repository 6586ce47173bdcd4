//! Today's board.

use std::hash::Hasher;

use ahop::engine::*;
use fnv::FnvHasher;

/// If this fails, mend the engine. A date keeps its board in every version.
#[test]
fn pinned_dates_keep_their_boards() {
    for (day, givens) in [
        (-1, "41............6.298.23..1.....2.9.5...6.......45..3..8...9.....65.......3...7.8.4"),
        (0, "3..7...45.5.....2.......3....2..89....64...5......78..2.......669..5.1..7..3....8"),
        (
            20454,
            "5....1...9..842....8.7............46.91...8....5......2....7.1.83.6...7...9..5..3",
        ),
        (
            20820,
            "52.1.6..9.1...........84...1...53.98.......4...3.4.526.7..3....6...9..5..9...52..",
        ),
        (
            20821,
            "..7......51.2..3.6..47.9....3......42.5...7..4.....91.....2..89...6.41....6.9....",
        ),
        (
            30000,
            ".7.....9.....4..1.492....5.....1...6.2763......14.....6.4581..7.......3.....23..4",
        ),
        (
            47482,
            "......1.7..43.5....2..8....4..9....2.7.2...9.9......4338.1.........98.3.....2.7..",
        ),
    ] {
        assert_eq!(daily(day).givens().to_string(), givens, "day {day}");
    }
}

/// If this fails, mend the engine, not the hash.
#[test]
fn twenty_years_keep_their_boards() {
    let mut hasher = FnvHasher::default();
    // From 2026-01-01 to 2045-12-31.
    for day in 20454..27759 {
        hasher.write(daily(day).givens().to_string().as_bytes());
    }
    assert_eq!(hasher.finish(), 0xaba3_6101_0cc4_d398);
}

#[test]
fn every_day_has_a_normal_board_of_its_own() {
    let mut seen = std::collections::HashSet::new();
    for day in (20800..21000).chain([i32::MIN, i32::MAX]) {
        let puzzle = daily(day);
        assert_eq!(Puzzle::new(Rules::classic(), *puzzle.givens()), Ok(puzzle.clone()));
        assert_eq!(grade(&puzzle).level, Level::Normal, "day {day}");
        assert!(seen.insert(*puzzle.solution()), "day {day}");
    }
}
