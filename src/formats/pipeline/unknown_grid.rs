//! Notices a grid in a form that the reader does not know, which would pass for prose.

use crate::formats::token::{is_cell, is_separator};
use crate::formats::{Cause, MIN_GIVENS, ReadError};

/// The most different words in a line of a grid, such as "row" and "blank". More make a sentence.
const MAX_WORDS: usize = 3;
/// The fewest items that add up to a grid: 21 givens, each as a row, a column and a digit.
const MIN_ITEMS: usize = 63;

/// Consecutive lines of words that are each like a part of a grid.
#[derive(Default)]
pub(super) struct UnknownGrid {
    first_line: Option<usize>,
    digits: usize,
    items: usize,
}

impl UnknownGrid {
    /// Takes a line of words, and gives one fault as soon as such lines add up to a grid.
    pub(super) fn watch(&mut self, line: usize, text: &str) -> Option<ReadError> {
        let Some(items) = items_if_like_cells(text).or_else(|| quotes_a_row(text).then_some(9))
        else {
            *self = Self::default();
            return None;
        };
        let was_grid = self.is_grid();
        let first_line = *self.first_line.get_or_insert(line);
        self.digits += text.matches(|symbol| matches!(symbol, '1'..='9')).count();
        self.items += items;
        (self.is_grid() && !was_grid).then(|| Cause::UnknownForm.at(first_line))
    }

    pub(super) fn is_grid(&self) -> bool {
        self.digits >= MIN_GIVENS && self.items >= MIN_ITEMS
    }
}

/// Whether nine cells stand together among the words, as in a message copied from a chat.
fn quotes_a_row(line: &str) -> bool {
    let stretches = line.split(|symbol| !is_cell(symbol) && !is_separator(symbol));
    stretches.map(|stretch| stretch.matches(is_cell).count()).any(|cells| cells == 9)
}

/// Counts the digits, words, marks and tags of a line like `5 3 blank …`, `r1c1=5` or
/// `<td>5</td>`. Any other line gives `None`.
fn items_if_like_cells(line: &str) -> Option<usize> {
    let mut words = Vec::new();
    let mut items = 0;
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let length = if first.is_alphabetic() {
            let word = rest.split(|symbol: char| !symbol.is_alphabetic()).next()?;
            let is_letter = word.len() == 1;
            if !is_letter && !words.contains(&word) {
                words.push(word);
            }
            word.len()
        } else if first == '<' {
            rest.find('>').unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        if words.len() > MAX_WORDS {
            return None;
        }
        items += usize::from(!is_separator(first));
        rest = &rest[length..];
    }
    // Simple Sudoku lists its moves under the grid, each a code such as `E12003`.
    let is_code = line.trim().chars().all(char::is_alphanumeric);
    (items >= 9 || words.is_empty() && !is_code).then_some(items)
}
