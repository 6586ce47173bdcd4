//! Puzzles inside a JSON string or an XML value.

use std::ops::Range;

use super::compact::{bare, fault, separated, unbroken};
use super::entry::Found;
use super::token::is_cell;
use super::typography::plain;
use super::{Entry, codes, hodoku, link, nine_rows};

/// A value with this many cells was meant as one puzzle.
pub(super) const ABOUT_81: Range<usize> = 60..100;

/// The puzzles in `value`. Only a value made of cells can be a fault.
pub(super) fn read(value: &str) -> Vec<Found> {
    if let Some(givens) = bare(value.as_bytes()) {
        return vec![Ok(Entry::new(givens))];
    }
    if link::may_be_in(value.as_bytes()) {
        let codes = link::find(value).into_iter().filter(|link| link.has_code);
        let found: Vec<_> = codes.filter_map(|link| link.found).collect();
        if !found.is_empty() {
            return found;
        }
    }
    if codes::may_be_in(value.as_bytes()) {
        let found = codes::find(value);
        if !found.is_empty() {
            return found;
        }
    }
    let is_border = |line: &str| line.contains("---") && !line.contains(char::is_numeric);
    let value: String =
        plain(value).split_inclusive('\n').filter(|line| !is_border(line)).collect();
    let mut found = hodoku::read(&value).or_else(|| unbroken(&value)).unwrap_or_default();
    if found.is_empty() && value.len() >= ABOUT_81.start {
        let tokens = nine_rows::tokens(&value);
        let letters = value.matches(|c: char| c.is_alphabetic() && !is_cell(c)).count();
        let is_cells = letters < 9 && ABOUT_81.contains(&tokens.len());
        found = separated(&value, &tokens, fault(&value)).unwrap_or_default();
        found.retain(|found| found.is_ok() || is_cells);
    }
    found
}
