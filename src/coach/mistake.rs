//! Wrong digits, and the ways out of them.

use serde::{Deserialize, Serialize};

use crate::engine::{Candidate, CellSet, Grid, Puzzle};
use crate::game::{Action, Game, Placement, PlayTime};

/// The wrong digits on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The earliest wrong digit still standing.
    pub first: Candidate,
    /// Every square with a wrong digit.
    pub wrong: CellSet,
    /// Removes the wrong digits and nothing else.
    pub remove: Action,
    /// The way back to before `first`. `None` if it came with an imported position.
    pub go_back: Option<GoBack>,
}

/// A return to just before a wrong digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoBack {
    /// When that digit was written.
    pub at: PlayTime,
    /// How many right digits are taken back too.
    pub right_digits: usize,
    /// Does it, leaving no wrong digit on the board.
    pub action: Action,
}

/// The wrong digits on the board, if there are any.
pub fn check(game: &Game) -> Option<Mistake> {
    let puzzle = &game.transcript().puzzle;
    let grid = game.board().grid();
    let wrong = wrong_cells(&grid, puzzle);
    // An imported digit has no placement, so it sorts first.
    let (placement, cell) = wrong.iter().map(|cell| (game.placement(cell), cell)).min()?;
    let go_back = placement.map(|Placement { depth, at }| {
        let earlier = game.board_at(depth).grid();
        // Slips that were put right later must not come back with the earlier board.
        let erase = wrong_cells(&earlier, puzzle);
        let right_digits = (grid.filled() - wrong - (earlier.filled() - erase)).len();
        GoBack { at, right_digits, action: Action::GoBack { depth, erase } }
    });
    let first = Candidate::new(cell, grid[cell]?);
    Some(Mistake { first, wrong, remove: Action::Erase(wrong), go_back })
}

/// The cells of `grid` whose digits are not the solution's.
pub fn wrong_cells(grid: &Grid, puzzle: &Puzzle) -> CellSet {
    grid.filled().iter().filter(|&cell| grid[cell] != puzzle.solution()[cell]).collect()
}

/// Whether `candidate` is part of the solution.
pub(super) fn is_true(candidate: Candidate, puzzle: &Puzzle) -> bool {
    puzzle.solution()[candidate.cell] == Some(candidate.digit)
}
