//! What is printed.

use serde::{Deserialize, Serialize};

use crate::engine::{self, Cell, DigitSet, Grid, Level, Puzzle};
use crate::formats::Entry;

/// A puzzle to print, with any progress made on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    /// The givens, and the solution for the answers.
    pub puzzle: Puzzle,
    /// The number that is printed above it, if not its place in the PDF.
    pub number: Option<u32>,
    /// The level that is printed above it.
    pub level: Level,
    /// Any text, cut at [`MAX_TITLE_CHARS`](crate::formats::MAX_TITLE_CHARS).
    pub title: Option<String>,
    /// The player's digits. One in a given's cell is not printed.
    pub placed: Grid,
    /// The player's notes. Those in a filled cell are not printed.
    pub notes: Vec<(Cell, DigitSet)>,
    /// Their centre marks, likewise.
    pub centre_marks: Vec<(Cell, DigitSet)>,
}

impl Item {
    /// Grades `puzzle`, and gives it no title or progress.
    pub fn new(puzzle: Puzzle) -> Self {
        let level = engine::grade(&puzzle).level;
        Self::graded(puzzle, level)
    }

    /// The same, for a puzzle whose level is known.
    pub fn graded(puzzle: Puzzle, level: Level) -> Self {
        let (number, title, placed, notes, centre_marks) = Default::default();
        Self { puzzle, number, level, title, placed, notes, centre_marks }
    }

    /// Takes the player's digits, notes and centre marks from `entry`.
    pub fn show_progress(&mut self, entry: &Entry) {
        let centre = entry.marks.iter().map(|&(cell, marks)| (cell, marks.centre));
        self.centre_marks = centre.filter(|(_, digits)| !digits.is_empty()).collect();
        (self.placed, self.notes) = (entry.placed, entry.notes.clone());
    }

    /// Whether it has any of the player's digits, notes or centre marks.
    pub fn has_progress(&self) -> bool {
        self.placed != Grid::EMPTY || !self.notes.is_empty() || !self.centre_marks.is_empty()
    }
}
