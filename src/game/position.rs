//! A board to and from an `Entry`, the form that links and files use.

use super::{Action, Board, Colour, NoteKind, NoteMode};
use crate::engine::{Cell, CellSet, Digit, Grid};
use crate::formats::{Entry, Marks};

impl Board {
    /// All that the board shows with the notes of `mode`.
    pub fn entry(&self, mode: NoteMode) -> Entry {
        let digits = |cells: CellSet| {
            Grid::from_fn(|cell| self[cell].digit.filter(|_| cells.contains(cell)))
        };
        let mut entry = Entry {
            rules: self.rules().clone(),
            placed: digits(self.written()),
            ..Entry::new(digits(self.givens()))
        };
        for cell in Cell::all() {
            let [notes, centre] = self.shown_by_kind(cell, mode);
            let note_colours =
                std::array::from_fn(|index| self.note_colour(cell, Digit::from_index(index), mode));
            entry.note(cell, notes);
            entry.mark(cell, Marks { centre, colour: self[cell].colour, note_colours });
        }
        entry
    }
}

impl Action {
    /// The actions that put a position's notes, colours and digits on the board.
    pub fn setting_up(entry: &Entry) -> Vec<Self> {
        let mut actions = Vec::new();
        let mut add =
            |cells: CellSet, action| actions.extend((!cells.is_empty()).then_some(action));
        let marked = |fits: &dyn Fn(&Marks) -> bool| -> CellSet {
            entry.marks.iter().filter(|(_, marks)| fits(marks)).map(|&(cell, _)| cell).collect()
        };
        for digit in Digit::all() {
            let noted = entry.notes.iter().filter(|(_, notes)| notes.contains(digit));
            let cells = noted.map(|&(cell, _)| cell).collect();
            add(cells, Self::Note(cells, digit, NoteKind::Keypad));
            let cells = marked(&|marks| marks.centre.contains(digit));
            add(cells, Self::Note(cells, digit, NoteKind::Centre));
            for colour in Colour::ALL.map(Some) {
                let cells = marked(&|marks| marks.note_colours[digit.index()] == colour);
                add(cells, Self::PaintNote(cells, digit, colour));
            }
        }
        for colour in Colour::ALL.map(Some) {
            let cells = marked(&|marks| marks.colour == colour);
            add(cells, Self::Paint(cells, colour));
        }
        actions.extend(entry.placed.digits().map(|(cell, digit)| Self::Place(cell, digit)));
        actions
    }
}
