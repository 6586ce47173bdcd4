//! What the digit keys write.

use crate::engine::{CellSet, Digit};
use crate::game::{Action, Board, Colour, NoteKind};
use crate::storage::Settings;

/// The modes that decide what a digit does to the selected squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    /// Notes, rather than digits.
    pub notes: bool,
    /// Which kind of note.
    pub kind: NoteKind,
    /// With notes on, digit keys colour a note rather than write it.
    pub brush: Option<Colour>,
    /// The digit that has been picked up, which a tap on a square writes.
    pub held: Option<Digit>,
}

impl Pen {
    /// What `digit` does to `cells`. Doing it twice always takes it away again.
    pub(super) fn write(
        self,
        digit: Digit,
        cells: CellSet,
        board: &Board,
        settings: &Settings,
    ) -> Action {
        match cells.single().filter(|_| !self.notes) {
            None => self.pencil(digit, cells, board),
            Some(cell) if board[cell].digit == Some(digit) => Action::Erase(cells),
            Some(cell) if settings.sweep_notes => Action::PlaceAndSweep(cell, digit),
            Some(cell) => Action::Place(cell, digit),
        }
    }

    pub(super) fn pencil(self, digit: Digit, cells: CellSet, board: &Board) -> Action {
        let cells = cells & board.blanks();
        if let Some(colour) = self.brush.filter(|_| self.notes) {
            let mut noted = cells.iter().filter(|&cell| board[cell].all_notes().contains(digit));
            let painted = noted.all(|cell| board[cell].note_colours[digit.index()] == self.brush);
            return Action::PaintNote(cells, digit, (!painted).then_some(colour));
        }
        if cells.iter().all(|cell| board[cell].notes(self.kind).contains(digit)) {
            Action::Unnote(cells, digit, self.kind)
        } else {
            Action::Note(cells, digit, self.kind)
        }
    }
}

/// Colours `cells`, or clears them if they all have that colour.
pub(super) fn paint(colour: Colour, cells: CellSet, board: &Board) -> Action {
    let painted = cells.iter().all(|cell| board[cell].colour == Some(colour));
    Action::Paint(cells, (!painted).then_some(colour))
}
