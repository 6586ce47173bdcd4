//! SadMan's `.sdk`: its description, and the sections of a saved game.

use super::Entry;
use super::token::digit_set;
use crate::engine::Cell;

/// The text of a `#D` header. "#Daily" is an ordinary comment.
pub(super) fn description(line: &str) -> Option<&str> {
    let text = line.trim_start_matches([' ', '\t', '\u{feff}']).strip_prefix("#D")?;
    (!text.starts_with(char::is_lowercase)).then_some(text)
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum SadmanSection {
    Puzzle,
    /// The givens and the player's digits, written together.
    State,
    /// Notes, of which this many rows have been read.
    PencilMarks(usize),
    Colours,
    #[default]
    Other,
}

impl SadmanSection {
    /// The section that `line` begins, if it is a name in square brackets.
    pub fn named(line: &str) -> Option<Self> {
        Some(match line.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Self::Puzzle,
            "state" => Self::State,
            "pencilmarks" => Self::PencilMarks(0),
            name if name.contains("colo") => Self::Colours,
            _ => Self::Other,
        })
    }

    /// Takes `line` if it is a row of the notes or the colours of `entry`.
    pub fn take_row(&mut self, line: &str, entry: &mut Entry) -> bool {
        let Self::PencilMarks(row @ 0..9) = *self else {
            return *self == Self::Colours && !line.trim_start().starts_with('[');
        };
        let notes: Option<Vec<_>> = line.split(',').map(|field| digit_set(field.trim())).collect();
        let Some(notes) = notes.filter(|notes| notes.len() == 9) else { return false };
        entry.notes.retain(|(cell, _)| cell.row() < row);
        (0..9).for_each(|column| entry.note(Cell::at(row, column), notes[column]));
        *self = Self::PencilMarks(row + 1);
        true
    }
}
