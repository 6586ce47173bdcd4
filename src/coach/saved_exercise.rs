//! An exercise as one line of text, for saves and for the rare positions.

use std::fmt::{self, Write as _};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Exercise;
use super::singles::is_single_by_elimination;
use crate::engine::{
    Candidate, Cell, CellSet, Digit, Grid, Position, Puzzle, Rng, Rules, Shuffle, Technique,
    TechniqueSet,
};

/// These letters stand for the digits 1-9 where they are not givens.
const SOLVED: &str = "abcdefghi";

/// An exercise without its step, which the solver finds again.
///
/// It is written as the technique's id, 81 squares (`1`-`9` given, `a`-`i` solved, `.` open),
/// then each candidate ruled out as its row, column and digit, and last any rules but the
/// classic ones, as JSON. Saves hold this form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SavedExercise {
    technique: Technique,
    rules: Rules,
    givens: CellSet,
    position: Position,
}

/// The text is not a technique and a true position of a proper puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a technique and a position")]
pub struct ParseExerciseError;

impl SavedExercise {
    /// The technique to be found.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// Whether it asks for a single in a position that has lost candidates to other steps.
    pub(super) fn is_single_by_elimination(&self) -> bool {
        is_single_by_elimination(&self.rules, self.technique, &self.position)
    }

    /// The puzzle that the position belongs to.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let grid = self.position.grid();
        let givens = Grid::from_fn(|cell| grid[cell].filter(|_| self.givens.contains(cell)));
        Puzzle::new(&self.rules, givens).ok()
    }

    /// The position with the technique's best instance, if it has one.
    pub fn exercise(&self) -> Option<Exercise> {
        let step = self
            .position
            .next_step_within(&self.rules, TechniqueSet::from_iter([self.technique]))?;
        Some(Exercise {
            rules: self.rules.clone(),
            givens: self.givens,
            position: self.position,
            step,
        })
    }

    /// The same logic, with the digits, rows and columns shuffled. Only a classic one can be, as
    /// a shuffle would break a cage, a region or a diagonal.
    pub fn shuffled(&self, rng: &mut Rng) -> Self {
        if !self.rules.is_classic() {
            return self.clone();
        }
        let shuffle = Shuffle::random(rng);
        Self {
            givens: self.givens.iter().map(|cell| shuffle.cell(cell)).collect(),
            position: shuffle.position(&self.position),
            ..self.clone()
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (text, json) = text.split_at(text.find(" {").unwrap_or(text.len()));
        let rules =
            if json.is_empty() { Rules::default() } else { serde_json::from_str(json).ok()? };
        let mut words = text.split(' ');
        let technique = words.next()?.parse().ok()?;
        let squares = words.next()?;
        let puzzle: Grid = squares.replace(|symbol| SOLVED.contains(symbol), ".").parse().ok()?;
        let mut position = Position::new(&rules, &puzzle);
        for (cell, symbol) in
            Cell::all().zip(squares.chars()).filter(|it| rules.cells().contains(it.0))
        {
            if let Some(index) = SOLVED.find(symbol) {
                position.place(&rules, Candidate::new(cell, Digit::from_index(index)));
            }
        }
        for word in words {
            let numbers: Vec<Digit> = word.chars().map(Digit::from_char).collect::<Option<_>>()?;
            let [row, column, digit] = numbers[..] else { return None };
            position.eliminate(Candidate::new(Cell::at(row.index(), column.index()), digit));
        }
        let is_kept =
            |(cell, digit)| (position.places(digit) | position.placed(digit)).contains(cell);
        let is_true = Puzzle::new(&rules, puzzle).ok()?.solution().digits().all(is_kept);
        is_true.then_some(Self { technique, rules, givens: puzzle.filled(), position })
    }
}

impl From<&Exercise> for SavedExercise {
    fn from(Exercise { rules, givens, position, step }: &Exercise) -> Self {
        Self {
            technique: step.technique,
            rules: rules.clone(),
            givens: *givens,
            position: *position,
        }
    }
}

impl fmt::Display for SavedExercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = self.position.grid();
        write!(f, "{} ", self.technique)?;
        for cell in Cell::all() {
            match grid[cell] {
                Some(digit) if self.givens.contains(cell) => write!(f, "{digit}")?,
                Some(digit) => f.write_char(SOLVED.as_bytes()[digit.index()].into())?,
                None => f.write_char('.')?,
            }
        }
        let plain = Position::new(&self.rules, &grid);
        for cell in plain.open() {
            for digit in plain.candidates(cell) - self.position.candidates(cell) {
                write!(f, " {}{}{digit}", cell.row() + 1, cell.column() + 1)?;
            }
        }
        if !self.rules.is_classic() {
            write!(f, " {}", serde_json::to_string(&self.rules).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

impl FromStr for SavedExercise {
    type Err = ParseExerciseError;

    fn from_str(text: &str) -> Result<Self, ParseExerciseError> {
        Self::read(text).ok_or(ParseExerciseError)
    }
}

impl TryFrom<String> for SavedExercise {
    type Error = ParseExerciseError;

    fn try_from(text: String) -> Result<Self, ParseExerciseError> {
        text.parse()
    }
}

impl From<SavedExercise> for String {
    fn from(saved: SavedExercise) -> Self {
        saved.to_string()
    }
}
