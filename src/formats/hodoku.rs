//! HoDoKu's library line, `:0000:x:GRID:DELETED:::`, which holds a position.
//!
//! It records notes only as candidates deleted from a fully pencilled grid. Notes
//! that cannot be put that way go in its last field, which other apps pass over.

use super::entry::Found;
use super::token::{Token, is_cell, is_separator};
use super::{Cause, Entry};
use crate::engine::{Candidate, Cell, Digit, DigitSet, Grid, Position, Rules};

const EXACT_NOTES: &str = "notes ";

/// A position as one line, which [`read`](super::read) gives back exactly.
pub fn write_position(givens: &Grid, placed: &Grid, notes: &[(Cell, DigitSet)]) -> String {
    let mut line = String::from(":0000:x:");
    for cell in Cell::all() {
        match (givens[cell], placed[cell]) {
            (Some(digit), _) => line += &digit.to_string(),
            (None, Some(digit)) => line += &format!("+{digit}"),
            (None, None) => line.push('.'),
        }
    }
    let noted = notes.iter().flat_map(|&(cell, digits)| candidates(cell, digits));
    let mut noted: Vec<_> = noted.filter(|note| givens[note.cell].is_none()).collect();
    noted.sort();
    // A cell that the player has not pencilled keeps all of its candidates.
    let is_deleted = |candidate: &Candidate| {
        noted.iter().any(|note| note.cell == candidate.cell) && !noted.contains(candidate)
    };
    let open = open_candidates(givens, placed);
    let deleted: Vec<_> = open.iter().copied().filter(is_deleted).collect();
    line += &format!(":{}::", write_candidates(&deleted));
    if implied_notes(open, &deleted) != noted {
        line += &format!(":{EXACT_NOTES}{}", write_candidates(&noted));
    }
    line
}

/// The positions in `line`, which may have any words around them.
pub(super) fn read(line: &str) -> Option<Vec<Found>> {
    let fields: Vec<_> = line.contains(':').then(|| line.split(':').collect())?;
    let is_start = |&at: &usize| {
        let [technique, digits, grid] = [fields[at - 2], fields[at - 1], fields[at]];
        let is_grid = grid.bytes().take_while(|&b| is_cell(b.into()) || b == b'+').count() >= 60;
        (technique, digits) == ("0000", "x")
            || is_grid
                && technique.len() >= 4
                && digits.len() <= 9
                && technique.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
    };
    let found: Vec<_> = (3..fields.len()).filter(is_start).map(|at| entry(&fields[at..])).collect();
    (!found.is_empty()).then_some(found)
}

fn entry(fields: &[&str]) -> Found {
    let grid = fields[0].split(is_separator).next().unwrap_or_default();
    let mut entry = Entry::from_tokens(&Token::spelt_by(grid).collect::<Vec<_>>())?;
    let noted = match fields.get(4).and_then(|extra| extra.strip_prefix(EXACT_NOTES)) {
        Some(exact) => read_candidates(exact, true)?,
        None => {
            let deleted = fields.get(1).filter(|_| grid == fields[0]).unwrap_or(&"");
            let deleted = read_candidates(deleted, fields.len() == 2)?;
            implied_notes(open_candidates(&entry.givens, &entry.placed), &deleted)
        }
    };
    for cell in Cell::all() {
        entry.note(cell, noted.iter().filter(|n| n.cell == cell).map(|n| n.digit).collect());
    }
    Ok(entry)
}

fn candidates(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Candidate> {
    digits.iter().map(move |digit| Candidate::new(cell, digit))
}

fn open_candidates(givens: &Grid, placed: &Grid) -> Vec<Candidate> {
    let position =
        Position::new(Rules::classic(), &Grid::from_fn(|cell| givens[cell].or(placed[cell])));
    Cell::all().flat_map(|cell| candidates(cell, position.candidates(cell))).collect()
}

/// The notes that a line implies: the `open` candidates less the `deleted`. If none is deleted, the
/// player is taken not to use notes.
fn implied_notes(mut open: Vec<Candidate>, deleted: &[Candidate]) -> Vec<Candidate> {
    open.retain(|candidate| !deleted.is_empty() && !deleted.contains(candidate));
    open
}

/// Each is three figures: digit, row, column.
fn write_candidates(candidates: &[Candidate]) -> String {
    let figures = |Candidate { cell, digit }: &Candidate| {
        format!("{digit}{}{}", cell.row() + 1, cell.column() + 1)
    };
    candidates.iter().map(figures).collect::<Vec<_>>().join(" ")
}

/// Where no colon closes the list, it ends at the first word that is no candidate.
fn read_candidates(list: &str, is_open_ended: bool) -> Result<Vec<Candidate>, Cause> {
    let candidate = |word: &str| {
        let mut figures = word.chars().map(Digit::from_char);
        let [digit, row, column] = [figures.next()??, figures.next()??, figures.next()??];
        let is_whole = !word[3..].starts_with(|symbol: char| symbol.is_ascii_digit());
        is_whole.then(|| Candidate::new(Cell::at(row.index(), column.index()), digit))
    };
    let mut words = list.split_whitespace();
    let mut read = Vec::new();
    while let Some(word) = words.next() {
        read.extend(candidate(word));
        if word.len() != 3 || candidate(word).is_none() {
            // A number at the very end is a candidate that was cut short.
            let is_cut = word.parse::<u8>().is_ok() && word.len() < 3 && words.next().is_none();
            return if is_open_ended && !is_cut { Ok(read) } else { Err(Cause::DamagedProgress) };
        }
    }
    Ok(read)
}
