//! Puzzles, positions and links with a message's words around them.

use ahop::engine::{Cell, Digit, DigitSet, Grid};
use ahop::formats::{Cause, write_grid, write_position};

use crate::forms::lines;
use crate::{entry, givens, puzzle, read, zeros};

const BEFORE: [&str; 5] = ["", "try this ", "[12:30] me: stuck, help! ", "이거 풀어 봐 ", "Hi\n"];
const AFTER: [&str; 9] = [
    "",
    " thanks",
    " thanks, 2 more to come",
    " (hint: see https://example.org/a+b)",
    "!",
    " 🙏",
    " 고마워요",
    "\nthanks",
    "\n+1",
];

/// Positions with no notes, with deleted candidates, and with notes that must be listed.
fn positions() -> [String; 3] {
    let puzzle = puzzle(0);
    let open: Vec<_> = Cell::all().filter(|&cell| puzzle.givens()[cell].is_none()).collect();
    let placed = Grid::from_fn(|cell| puzzle.solution()[cell].filter(|_| cell == open[0]));
    let notes: DigitSet = [2, 7].into_iter().filter_map(Digit::new).collect();
    let plain = write_position(puzzle.givens(), &placed, &[]);
    let deleted = plain.replace(":::", ":112 113::");
    [plain, deleted, write_position(puzzle.givens(), &placed, &[(open[9], notes)])]
}

#[test]
fn words_around_a_puzzle_a_position_or_a_link_change_nothing() {
    let grid = givens(0);
    let puzzles = [
        grid.to_string(),
        format!("https://example.org/#p={grid}"),
        format!("https://example.org/?s={}&d=4", zeros(&grid)),
        write_grid(&grid),
        lines(&grid, ".", "@@@@@@@@@"),
        lines(&grid, "0", "@ @ @ @ @ @ @ @ @"),
    ];
    for text in puzzles.into_iter().chain(positions()) {
        let clean = entry(&text);
        for message in
            BEFORE.iter().flat_map(|before| AFTER.map(|after| format!("{before}{text}{after}")))
        {
            let found = entry(&message);
            assert_eq!((found.givens, found.placed), (grid, clean.placed), "{message}");
            assert_eq!(found.notes, clean.notes, "{message}");
        }
    }
}

#[test]
fn a_position_may_end_in_punctuation_but_not_in_half_a_note() {
    let [.., position] = positions();
    for after in [".", "\"", "`", "?", "thanks", ", 123 thanks"] {
        assert_eq!(entry(&format!("{position}{after}")), entry(&position), "{after}");
    }
    assert_eq!(read(&position[..position.len() - 1]), [Err(Cause::DamagedProgress.at(1))]);
}
