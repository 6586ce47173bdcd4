//! GNOME Sudoku's `.save`: JSON that lists each cell in use, with its position.

use super::value::{Json, JsonFields};
use crate::engine::{Cell, Digit, Grid};
use crate::formats::entry::Found;
use crate::formats::{Cause, Entry};

/// The game, if `save` is one.
pub(super) fn read(save: &JsonFields) -> Option<Found> {
    let cells = save.get("cells")?.items()?;
    let first = cells.first()?.fields()?;
    let is_save = first.contains_key("position") && first.contains_key("fixed");
    is_save.then(|| game(&cells).ok_or(Cause::DamagedProgress))
}

fn game(cells: &[Json]) -> Option<Entry> {
    let numbers = |list: &Json| -> Option<Vec<u8>> {
        list.items()?.iter().map(|n| n.0.parse().ok()).collect()
    };
    let mut entry = Entry::new(Grid::EMPTY);
    let mut notes = [const { Vec::new() }; 81];
    for fields in cells.iter().map(|cell| cell.fields()) {
        let fields = fields?;
        let [row @ 0..9, column @ 0..9] = numbers(fields.get("position")?)?[..] else {
            return None;
        };
        let cell = Cell::at(row.into(), column.into());
        let value = fields.get("value")?.0.parse().ok().filter(|&value| value <= 9)?;
        let grid =
            if fields.get("fixed")?.0 == "true" { &mut entry.givens } else { &mut entry.placed };
        grid[cell] = Digit::new(value);
        notes[cell.index()] = fields.get("earmarks").map_or(Some(Vec::new()), numbers)?;
    }
    // Older versions count their notes from 0.
    let offset = u8::from(notes.iter().any(|notes| notes.contains(&0)));
    for (cell, notes) in Cell::all().zip(notes) {
        entry.placed[cell].take_if(|_| entry.givens[cell].is_some());
        let digits = notes.iter().map(|note| Digit::new(note.saturating_add(offset)));
        entry.note(cell, digits.collect::<Option<_>>()?);
    }
    Some(entry)
}
