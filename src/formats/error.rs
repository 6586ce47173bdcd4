//! What can be wrong with an input. `text::read_error` puts it into words.

use serde::{Deserialize, Serialize};

use crate::engine::{LayoutError, PuzzleError};

/// A fault, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadError {
    /// The line, from 1, or `None` for the input as a whole.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// The kinds of fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The input holds nothing like a puzzle.
    NoPuzzle,
    /// A line in a list of puzzles is something else.
    NotAPuzzle,
    /// Lines that look like a grid are in no form that is read.
    UnknownForm,
    /// The input is a picture or another binary file.
    NotText,
    /// Characters that a puzzle needs are in an encoding other than UTF-8.
    NotUtf8,
    /// The input is one of Ahop's exports.
    Export,
    /// JSON or XML holds no puzzle in a form that is read.
    UnknownData,
    /// JSON or XML is cut short or malformed.
    DamagedData,
    /// A puzzle in another app's backup is not classic.
    Variant,
    /// A solution's puzzle is missing, or is in no form that is read.
    OnlySolution,
    /// A puzzle has this many cells instead of 81.
    CellCount(usize),
    /// A row has this many cells instead of 9.
    RowLength(usize),
    /// A grid has this many rows instead of 9.
    RowCount(usize),
    /// This character is neither a digit nor a blank.
    Unexpected(char),
    /// A cell holds several digits, in a grid that is not made of pencil marks.
    SeveralDigits,
    /// Empty spreadsheet cells on both sides hide where the grid begins.
    UnclearEdges,
    /// A spreadsheet took the puzzle for a number.
    Rounded,
    /// A saved game's digits or notes are unreadable, or contradict its givens.
    DamagedProgress,
    /// A link has been cut short or changed.
    DamagedLink,
    /// A link is sound, but in a later version of the format.
    NewerLink,
    /// A line is longer than [`MAX_LINE_BYTES`](super::MAX_LINE_BYTES).
    LineTooLong,
    /// A file is larger than [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES).
    FileTooLarge,
    /// The system could not supply the bytes, for this reason.
    Unreadable(String),
    /// The grid was read, but does not have exactly one solution.
    Improper(PuzzleError),
    /// A grid has this many cells along a side, which is too many or too few.
    Size(usize),
    /// A puzzle has a rule that Ahop does not play. This is its name in f-puzzles, in lower case.
    OtherRule(String),
    /// A puzzle has lines, shapes, words or shading, which may stand for a rule.
    Drawings,
    /// A puzzle's regions, cages or totals cannot be right.
    Layout(LayoutError),
    /// A link only names a puzzle that is on a server.
    ShortLink,
    /// A link is in one of SudokuPad's own forms.
    OtherLink,
    /// A code from sudoku.coach or a forum has been cut short or changed.
    DamagedCode,
    /// A link or a code unpacks to more than any puzzle needs.
    CodeTooLarge,
}

impl Cause {
    /// This fault, found on `line`.
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}
