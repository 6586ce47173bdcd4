//! Rules and givens that are known to have exactly one solution.

use serde::{Deserialize, Serialize};

use super::{CellSet, Digit, Grid, House, Position, Problem, Rules, Solutions, solutions};

/// A proper puzzle. It is saved as its [`Problem`], and checked again on loading.
///
/// ```
/// use ahop::engine::{Grid, Puzzle, PuzzleError, Rules};
///
/// assert_eq!(Puzzle::new(Rules::classic(), Grid::EMPTY), Err(PuzzleError::ManySolutions));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Problem", into = "Problem")]
pub struct Puzzle {
    rules: Rules,
    givens: Grid,
    solution: Grid,
}

/// Why a grid is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PuzzleError {
    /// A house holds a digit twice.
    #[error("the digit {digit} is repeated in a row, column or box")]
    Clash {
        /// The first such house.
        house: House,
        /// The repeated digit.
        digit: Digit,
    },
    /// Nothing clashes yet, but the grid cannot be finished.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The grid can be finished in several ways.
    #[error("the puzzle has more than one solution")]
    ManySolutions,
    /// The search gave up before it could tell.
    #[error("the puzzle could not be checked in time")]
    Undecided,
}

impl Puzzle {
    /// The puzzle, or why `givens` are not one under `rules`.
    pub fn new(rules: &Rules, givens: Grid) -> Result<Self, PuzzleError> {
        let solution = solutions(rules, &givens).unique(rules, &givens)?;
        Ok(Self { rules: rules.clone(), givens, solution })
    }

    /// For callers that have proved that the cells in `given` lead only to `solution`.
    pub(super) fn proven(rules: &Rules, solution: Grid, given: CellSet) -> Self {
        Self { rules: rules.clone(), givens: solution.only(given), solution }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits that the player starts with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The full grid.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Its rules and its givens, by which it is known.
    pub fn problem(&self) -> Problem {
        Problem::new(&self.rules, self.givens)
    }

    /// The position before any step.
    pub fn start(&self) -> Position {
        Position::new(&self.rules, &self.givens)
    }
}

impl Solutions {
    /// The one solution of `givens`, or why they are no puzzle.
    pub(super) fn unique(self, rules: &Rules, givens: &Grid) -> Result<Grid, PuzzleError> {
        match self {
            Self::One(solution) => Ok(solution),
            Self::Many => Err(PuzzleError::ManySolutions),
            Self::Undecided => Err(PuzzleError::Undecided),
            Self::None => Err(first_clash(rules, givens).unwrap_or(PuzzleError::NoSolution)),
        }
    }
}

fn first_clash(rules: &Rules, grid: &Grid) -> Option<PuzzleError> {
    rules.digits().iter().find_map(|digit| {
        let cells = grid.cells_with(digit);
        let house = rules.houses().iter().find(|&it| (cells & rules.cells_of(it)).has_several())?;
        Some(PuzzleError::Clash { house, digit })
    })
}

impl TryFrom<Problem> for Puzzle {
    type Error = PuzzleError;

    fn try_from(Problem { rules, givens }: Problem) -> Result<Self, PuzzleError> {
        Self::new(&rules, givens)
    }
}

impl From<Puzzle> for Problem {
    fn from(Puzzle { rules, givens, .. }: Puzzle) -> Self {
        Self { rules, givens }
    }
}
