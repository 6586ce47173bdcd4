//! One puzzle as it was written down.

use serde::{Deserialize, Serialize};

use super::token::Token;
use super::{Cause, MIN_GIVENS, Marks, ReadError};
use crate::engine::{Cell, DigitSet, Grid, Layout, Problem, Puzzle, Rules};

/// A puzzle or a fault that has no line number yet.
pub(super) type Found = Result<Entry, Cause>;

/// A puzzle that has been read but not yet checked, with any progress made on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// Its heading or comment: plain text of at most [`MAX_TITLE_CHARS`](super::MAX_TITLE_CHARS).
    pub title: Option<String>,
    /// What it is played by.
    pub rules: Rules,
    /// The digits that it starts with.
    pub givens: Grid,
    /// The player's digits, never in a given's cell.
    pub placed: Grid,
    /// The player's notes, in reading order, never empty or in a given's cell.
    pub notes: Vec<(Cell, DigitSet)>,
    /// The player's centre marks and colours, in reading order, for the cells that have any.
    pub marks: Vec<(Cell, Marks)>,
    /// The sender's result, if the puzzle is a challenge.
    pub challenge: Option<Score>,
}

/// One side's result in a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// How long the game took.
    pub millis: u32,
    /// Whether the player had help.
    pub helped: bool,
}

impl From<Problem> for Entry {
    fn from(Problem { rules, givens }: Problem) -> Self {
        Self { rules, ..Self::new(givens) }
    }
}

impl From<Entry> for Problem {
    fn from(Entry { rules, givens, .. }: Entry) -> Self {
        Self { rules, givens }
    }
}

impl Entry {
    /// Classic givens, and nothing more.
    pub fn new(givens: Grid) -> Self {
        let (line, title, placed, notes, marks, challenge) = Default::default();
        Self {
            line,
            title,
            rules: Rules::classic().clone(),
            givens,
            placed,
            notes,
            marks,
            challenge,
        }
    }

    /// An empty grid under the rules of `layout`.
    pub(super) fn with_layout(layout: Layout) -> Found {
        Ok(Self { rules: Rules::new(layout).map_err(Cause::Layout)?, ..Self::new(Grid::EMPTY) })
    }

    /// A puzzle, with a result to beat.
    pub fn challenge(puzzle: &Puzzle, score: Score) -> Self {
        Self { challenge: Some(score), ..puzzle.problem().into() }
    }

    /// Whether it is only a puzzle, and not a position or a challenge.
    pub fn is_bare(&self) -> bool {
        self.placed == Grid::EMPTY && !self.has_more_than_digits()
    }

    /// The puzzle, or why the givens are not one: a clash, no solution or more than one.
    pub fn puzzle(&self) -> Result<Puzzle, ReadError> {
        Puzzle::new(&self.rules, self.givens).map_err(|fault| Cause::Improper(fault).at(self.line))
    }

    /// The digits, given and placed.
    pub(super) fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.givens[cell].or(self.placed[cell]))
    }

    pub(super) fn has_more_than_digits(&self) -> bool {
        !self.notes.is_empty() || !self.marks.is_empty() || self.challenge.is_some()
    }

    pub(super) fn from_tokens(tokens: &[Token]) -> Found {
        if let Some(symbol) = tokens.iter().find_map(|token| token.foreign_symbol()) {
            return Err(Cause::Unexpected(symbol));
        }
        if tokens.len() != 81 {
            return Err(Cause::CellCount(tokens.len()));
        }
        // A grid that uses `-1` for blanks and also has a 0 numbers its digits 0 to 8.
        if tokens.contains(&Token::MINUS_ONE) && tokens.contains(&Token::Blank('0')) {
            return Err(Cause::UnknownForm);
        }
        let mut entry = Self::new(Grid::EMPTY);
        let mut blanks = 0;
        for (cell, &token) in Cell::all().zip(tokens) {
            match token {
                Token::Given(digit) => entry.givens[cell] = Some(digit),
                Token::Placed(digit) => entry.placed[cell] = Some(digit),
                Token::Notes(digits) => entry.notes.push((cell, digits)),
                _ => blanks += 1,
            }
        }
        // Among many blanks, `12` is a slip of the finger and not a pair of pencil marks.
        if (1..blanks).contains(&entry.notes.len()) {
            return Err(Cause::SeveralDigits);
        }
        Ok(entry)
    }

    /// Whether every cell is given, as in a printed solution.
    pub(super) fn is_full(&self) -> bool {
        self.givens.filled() == self.rules.cells()
    }

    /// Adds the notes of a cell that follows all those noted so far.
    pub(crate) fn note(&mut self, cell: Cell, digits: DigitSet) {
        if !digits.is_empty() && self.givens[cell].is_none() {
            self.notes.push((cell, digits));
        }
    }

    /// Adds the marks of a cell that follows all those marked so far.
    pub(crate) fn mark(&mut self, cell: Cell, marks: Marks) {
        if marks != Marks::default() {
            self.marks.push((cell, marks));
        }
    }

    /// Takes the digits and notes of `later` as the player's, if it shows this puzzle part played.
    pub(super) fn take_progress(&mut self, later: &Self) -> bool {
        // A grid with no rules of its own may be the progress on a puzzle of any kind.
        let has_same_rules = later.rules == self.rules || later.rules.is_classic();
        let fits = has_same_rules && extends(&later.givens, &self.givens);
        if fits {
            let digit =
                |cell: Cell| later.givens[cell].or(later.placed[cell]).or(self.placed[cell]);
            self.placed = Grid::from_fn(|cell| digit(cell).filter(|_| self.givens[cell].is_none()));
            if !later.notes.is_empty() {
                self.notes.clone_from(&later.notes);
            }
        }
        fits
    }
}

/// Whether `grid` holds all of `givens`. A few givens could match by chance, so they do not count.
pub(super) fn extends(grid: &Grid, givens: &Grid) -> bool {
    givens.digits().all(|(cell, digit)| grid[cell] == Some(digit))
        && givens.digits().count() >= MIN_GIVENS
}
