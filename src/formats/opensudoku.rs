//! The `data` of OpenSudoku's `<game>`, which LibreSudoku writes too.

use super::entry::Found;
use super::token::{Token, digit_set};
use super::{Cause, Entry};
use crate::engine::{Cell, Digit, DigitSet, Grid};

/// Reads 81 digits, or a saved game: a version, then `value|notes|editable|` for every cell.
pub(super) fn read(data: &str) -> Found {
    if let Ok(givens) = data.parse() {
        return Ok(Entry::new(givens));
    }
    match data.split_whitespace().next_back().filter(|_| data.contains('|')) {
        Some(cells) => saved_game(cells).ok_or(Cause::DamagedProgress),
        None => Entry::from_tokens(
            &data.split_whitespace().flat_map(Token::spelt_by).collect::<Vec<_>>(),
        ),
    }
}

fn saved_game(data: &str) -> Option<Entry> {
    let fields: Vec<_> = data.split_terminator('|').collect();
    // Later versions have a second kind of note.
    let per_cell = [3, 4].into_iter().find(|count| count * 81 == fields.len())?;
    let mut entry = Entry::new(Grid::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks(per_cell)) {
        let digit = match fields[0] {
            "0" => None,
            value => Some(Digit::new(value.parse().ok()?)?),
        };
        match fields[per_cell - 1] {
            "0" => entry.givens[cell] = digit,
            "1" => entry.placed[cell] = digit,
            _ => return None,
        }
        let mut kinds = fields[1..per_cell - 1].iter();
        entry.note(cell, kinds.try_fold(DigitSet::EMPTY, |all, kind| Some(all | notes(kind)?))?);
    }
    Some(entry)
}

/// Version 1 lists the digits, as in `1,5,`; later ones give a bit for each.
fn notes(field: &str) -> Option<DigitSet> {
    if field == "-" || field.contains(',') {
        digit_set(&field.replace([',', '-'], ""))
    } else {
        DigitSet::try_from(field.parse::<u16>().ok()?).ok()
    }
}
