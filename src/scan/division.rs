//! Checks a guess at the givens against the rules, and fills in what the look leaves open.

use crate::engine::{Cell, CellSet, Grid, Rules, Solutions, solutions};

/// No Sudoku has fewer givens.
pub const MIN_GIVENS: usize = 17;
/// So few of a solution's digits hardly ever make a puzzle by chance.
const FEW_GIVENS: usize = 30;
/// Hardly any puzzle has more.
pub const MANY_GIVENS: usize = 45;
/// How many squares are marked to stand for a doubt about many.
const EXAMPLES: usize = 3;

#[derive(Clone, Copy)]
pub struct Division {
    pub givens: CellSet,
    /// The digits that could as well belong to the other side.
    pub unsure: CellSet,
}

impl Division {
    pub fn certain(givens: CellSet) -> Self {
        Self { givens, unsure: CellSet::EMPTY }
    }

    /// Takes the `sure` digits for givens, with the `open` ones as far as they fit, if that makes
    /// a puzzle.
    pub fn fitted(digits: &Grid, sure: CellSet, open: CellSet) -> Option<Self> {
        let is_puzzle = |cells| makes_puzzle(digits, cells);
        // Where the givens are symmetric, the square opposite tells whose a digit is.
        let mirrored = sure | opposites(sure);
        let (sure, open) = if mirrored.is_subset(sure | open) && sure.len() >= MIN_GIVENS {
            (mirrored, (open & opposites(open)) - mirrored)
        } else {
            (sure, open)
        };
        let one_slip = open.iter().map(|slip| (sure | open) - CellSet::of(slip));
        let many_slips = std::iter::once_with(|| with_those_that_fit(digits, sure, open));
        let givens = [sure | open]
            .into_iter()
            .chain(one_slip)
            .chain(many_slips)
            .find(|&givens| is_puzzle(givens))?;
        // A digit is surely given if the puzzle has no single solution without it.
        let is_spare = |&cell: &Cell| is_puzzle(givens - CellSet::of(cell));
        Some(Self { givens, unsure: open.iter().filter(is_spare).collect() })
    }

    /// Chooses among divisions that all make puzzles, of which the first looks most like givens.
    pub fn likeliest(divisions: impl Iterator<Item = Self>) -> Option<Self> {
        divisions.reduce(|first, other| {
            if other.givens.len() >= first.givens.len() {
                return first;
            }
            let chosen = if other.givens.len() <= FEW_GIVENS { other } else { first };
            chosen.doubting(examples(other.givens))
        })
    }

    /// All the digits in `pool`, where no look parts them. Their pattern may still hint at moves.
    pub fn undivided(digits: &Grid, pool: CellSet) -> Self {
        let symmetric = pool & opposites(pool);
        let unsure = if pool.len() > MANY_GIVENS {
            examples(if symmetric == pool { pool } else { pool - symmetric })
        } else if makes_puzzle(digits, symmetric) {
            pool - symmetric
        } else {
            CellSet::EMPTY
        };
        Self { givens: pool, unsure }
    }

    pub fn doubting(self, cells: CellSet) -> Self {
        Self { unsure: self.unsure | cells, ..self }
    }
}

/// The digits in these squares alone.
pub fn only(digits: &Grid, cells: CellSet) -> Grid {
    Grid::from_fn(|cell| digits[cell].filter(|_| cells.contains(cell)))
}

/// Whether the digits in these squares have one solution.
pub fn makes_puzzle(digits: &Grid, cells: CellSet) -> bool {
    cells.len() >= MIN_GIVENS
        && matches!(solutions(Rules::classic(), &only(digits, cells)), Solutions::One(_))
}

pub fn examples(cells: CellSet) -> CellSet {
    cells.iter().take(EXAMPLES).collect()
}

/// Where the squares lie after a half turn.
fn opposites(cells: CellSet) -> CellSet {
    cells.iter().map(|cell| Cell::from_index(80 - cell.index())).collect()
}

/// Adds each open digit that leaves a solution. Those that clash are the likeliest slips, and go last.
fn with_those_that_fit(digits: &Grid, sure: CellSet, open: CellSet) -> CellSet {
    let clashes = Rules::classic().clashes(&only(digits, sure | open));
    (open - clashes).iter().chain(open & clashes).fold(sure, |givens, cell| {
        let more = givens | CellSet::of(cell);
        if solutions(Rules::classic(), &only(digits, more)) == Solutions::None {
            givens
        } else {
            more
        }
    })
}
