//! A whole puzzle on one line, among hashes, ratings, links and words.

use super::entry::Found;
use super::token::{Token, is_cell, is_separator, without_labels};
use super::{Cause, Entry, MIN_GIVENS};
use crate::engine::Grid;

/// An unbroken run of this many cells is no date or serial number.
const LONG_RUN: usize = 27;
/// A run of this many was meant as a whole puzzle, whatever stands beside it.
const NEARLY_WHOLE: usize = 60;

/// The grid, if `line` is 81 digits and dots and nothing else. Most lines are, so this is quick.
pub(super) fn bare(line: &[u8]) -> Option<Grid> {
    let line = (line.len() == 81).then(|| str::from_utf8(line).ok())??;
    // In a line with zeros, a dot at either end may be a full stop. Leave that to the slow path.
    let is_dotted = line.starts_with('.') || line.ends_with('.');
    let is_doubtful = if is_dotted { line.as_bytes().contains(&b'0') } else { is_padded(line) };
    line.parse().ok().filter(|_| !is_doubtful)
}

/// The puzzles written as 81 characters in a row, if there are any.
pub(super) fn unbroken(line: &str) -> Option<Vec<Found>> {
    let entry = |run: &str| match run.parse() {
        Ok(givens) => Ok(Entry::new(givens)),
        Err(_) => Entry::from_tokens(&Token::spelt_by(run).collect::<Vec<_>>()),
    };
    let is_damaged_solution =
        |run: &str| is_padded(run) || run.len() != 81 && !run.contains(is_blank);
    let mut runs = runs(line).filter(|run| run.len() >= NEARLY_WHOLE && !is_damaged_solution(run));
    let found: Vec<_> = runs.clone().map(entry).collect();
    if !found.iter().any(Result::is_ok) {
        return None;
    } else if !found.iter().flatten().all(Entry::is_full) {
        return Some(puzzles_only(found));
    }
    // If the puzzle on this line is unreadable, do not return its solution as the puzzle.
    let rest = line.replace(runs.next()?, " ");
    let hides_puzzle = found.len() == 1 && could_hide_puzzle(&rest);
    let fault = fault(line).or(hides_puzzle.then_some(Cause::OnlySolution));
    Some(fault.map_or_else(|| puzzles_only(found), |cause| vec![Err(cause)]))
}

/// The puzzles written as 81 separate cells, or else the line's [`fault`].
pub(super) fn separated(line: &str, tokens: &[Token], fault: Option<Cause>) -> Option<Vec<Found>> {
    let parts = tokens.split(Token::is_word).map(without_labels);
    let grids = parts.filter(|part| part.len() >= NEARLY_WHOLE);
    let grids = grids.flat_map(|g| g.chunks(if g.len() % 81 == 0 { 81 } else { g.len() }));
    let found = puzzles_only(grids.map(Entry::from_tokens).collect());
    // A rating beside a short puzzle must not supply its missing cells.
    let is_unbroken = || runs(line).any(|run| run.len() >= NEARLY_WHOLE);
    let has_puzzle = found.iter().flatten().any(|entry| !entry.is_full());
    match fault {
        Some(cause) if !has_puzzle || is_unbroken() => Some(vec![Err(cause)]),
        _ => (!found.is_empty() && !is_unbroken()).then_some(found),
    }
}

/// Whether `text` has enough digits, or a long enough word, to be a puzzle in an unknown form.
pub(super) fn could_hide_puzzle(text: &str) -> bool {
    text.matches(|symbol| matches!(symbol, '1'..='9')).count() >= MIN_GIVENS
        || text.split_whitespace().any(|word| word.chars().count() > 2 * MIN_GIVENS)
}

pub(super) fn is_full(found: &Found) -> bool {
    found.as_ref().is_ok_and(Entry::is_full)
}

/// Drops the solutions beside a puzzle, and joins it to its progress or to a copy in a link.
fn puzzles_only(mut found: Vec<Found>) -> Vec<Found> {
    if !found.iter().all(is_full) {
        found.retain(|found| !is_full(found));
    }
    found.dedup_by(|later, first| match (first, later) {
        (Ok(first), Ok(later)) => first == later || first.take_progress(later),
        _ => false,
    });
    found
}

/// Why something that was meant as a one-line puzzle is not one.
pub(super) fn fault(line: &str) -> Option<Cause> {
    let mut words = line.split(|c| is_separator(c) || "=&#<".contains(c));
    if words.clone().any(|word| is_scientific(word) || is_padded(word)) {
        return Some(Cause::Rounded);
    }
    let misspelt = words.find_map(|word| {
        let digits = word.bytes().filter(u8::is_ascii_digit).count();
        let is_puzzle_sized = word.len() > 70 && digits >= 10;
        word.chars().find(|&c| is_puzzle_sized && !is_cell(c) && c != '+').map(Cause::Unexpected)
    });
    let counts = runs(line).map(|run| Token::spelt_by(run).count());
    misspelt.or_else(|| counts.filter(|&count| count != 81).max().map(Cause::CellCount))
}

/// Whether `line` is nothing but a part of a puzzle, as when an email wraps it.
pub(super) fn is_wrapped_part(line: &str) -> bool {
    line.len() <= 78 && line.chars().all(is_cell)
}

fn is_blank(symbol: char) -> bool {
    is_cell(symbol) && !matches!(symbol, '1'..='9')
}

/// The long unbroken runs of cells.
fn runs(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_border = |run: &str| {
        let is_empty_grid = run.len() >= 80 && run.bytes().all(|symbol| b".xX".contains(&symbol));
        !is_empty_grid && !run.bytes().any(|symbol| symbol.is_ascii_digit())
    };
    line.split(|symbol| !is_cell(symbol) && symbol != '+')
        .filter(move |run| run.len() >= LONG_RUN && !is_border(run))
        .map(without_punctuation)
}

/// Drops a full stop, a dash or Markdown's stars from the ends, unless they are the run's blanks.
fn without_punctuation(run: &str) -> &str {
    let core = run.trim_matches(|symbol: char| !symbol.is_ascii_digit());
    if !core.contains(is_blank) {
        return if core.len() == 81 { core } else { run };
    }
    // A full stop may stand outside the other marks or inside them.
    let mut trimmed = run;
    for mark in ['.', '*', '_', '-', 'x', 'X', '.'] {
        if (trimmed.starts_with(mark) || trimmed.ends_with(mark)) && !core.contains(mark) {
            trimmed = trimmed.trim_matches(mark);
        }
    }
    trimmed
}

/// Whether `word` is like `5.3E+80`. A decimal comma has already split off the `5`.
fn is_scientific(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        // A short hash can look like `53e80`, but has no sign and no point.
        (exponent.starts_with('+') || mantissa.contains('.'))
            && !mantissa.is_empty()
            && mantissa.bytes().all(|symbol| symbol.is_ascii_digit() || symbol == b'.')
            && exponent.parse().is_ok_and(|exponent: u8| (40..=81).contains(&exponent))
    })
}

/// Whether `word` is the fifteen figures that a spreadsheet keeps, made up to length with zeros.
fn is_padded(word: &str) -> bool {
    let figures = word.trim_end_matches('0');
    word.len() >= NEARLY_WHOLE
        && (10..=15).contains(&figures.len())
        && !figures.starts_with('0')
        && figures.bytes().all(|symbol| symbol.is_ascii_digit())
        && figures.bytes().filter(|&symbol| symbol != b'0').count() >= 3
}
