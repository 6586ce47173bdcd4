//! What the digit keys write.

use crate::engine::{Cell, CellSet, Digit};
use crate::game::{Action, Board, Colour, NoteKind, NoteMode};

/// The modes that decide what a digit does to the selected squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    /// Notes, rather than digits.
    pub notes: bool,
    /// Which kind of note.
    pub kind: NoteKind,
    /// With notes on, digit keys colour a note rather than write it.
    pub brush: Option<Colour>,
    /// The colours have taken the place of a Killer's sums.
    pub shows_colours: bool,
    /// The digit that has been picked up, which a tap on a square writes.
    pub held: Option<Held>,
}

/// A digit in the player's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    /// Which digit.
    pub digit: Digit,
    /// It was picked up with a long press, so it is pencilled even with Notes off.
    pub is_note: bool,
}

impl Pen {
    /// Whether the keys, or the digit in hand, write notes.
    pub fn pencils(self) -> bool {
        self.notes || self.held.is_some_and(|held| held.is_note)
    }

    /// Whether a key would now write a centre mark.
    pub fn writes_centre_marks(self) -> bool {
        self.notes && self.kind == NoteKind::Centre
    }
}

/// Some squares about to be written in. Each action, done twice, takes itself away again.
#[derive(Clone, Copy)]
pub(super) struct Squares<'a> {
    pub(super) cells: CellSet,
    pub(super) board: &'a Board,
    pub(super) mode: NoteMode,
    /// A digit clears itself from its peers' notes.
    pub(super) sweeps: bool,
}

impl Squares<'_> {
    pub(super) fn write(self, digit: Digit, pen: Pen) -> Action {
        match self.cells.single().filter(|_| !pen.notes) {
            None => self.pencil(digit, pen),
            // A given is never erased, so its colour must not go in its place.
            Some(cell) if self.board[cell].digit == Some(digit) => {
                Self { cells: self.cells - self.board.givens(), ..self }.erase()
            }
            Some(cell) if self.sweeps => Action::PlaceAndSweep(cell, digit),
            Some(cell) => Action::Place(cell, digit),
        }
    }

    pub(super) fn pencil(self, digit: Digit, pen: Pen) -> Action {
        let Self { board, mode, .. } = self;
        let cells = self.cells & board.blanks();
        let mut noted = cells.iter().filter(|&cell| board.shown_notes(cell, mode).contains(digit));
        let has_note = |cell: Cell| board[cell].notes(pen.kind).contains(digit);
        match (pen.brush.filter(|_| pen.notes), mode) {
            (Some(brush), _) => {
                let painted = noted.all(|cell| board.note_colour(cell, digit, mode) == Some(brush));
                let colour = (!painted).then_some(brush);
                match mode {
                    NoteMode::Own => Action::PaintNote(cells, digit, colour),
                    NoteMode::Auto => Action::PaintAuto(cells, digit, colour),
                }
            }
            (None, NoteMode::Auto) if noted.next().is_some() => Action::Strike(cells, digit),
            (None, NoteMode::Auto) => Action::Unstrike(cells, digit),
            (None, _) if cells.iter().all(has_note) => Action::Unnote(cells, digit, pen.kind),
            (None, _) => Action::Note(cells, digit, pen.kind),
        }
    }

    pub(super) fn erase(self) -> Action {
        match self.mode {
            NoteMode::Own => Action::Erase(self.cells),
            NoteMode::Auto => Action::EraseAuto(self.cells),
        }
    }

    pub(super) fn paint(self, colour: Colour) -> Action {
        let painted = self.cells.iter().all(|cell| self.board[cell].colour == Some(colour));
        Action::Paint(self.cells, (!painted).then_some(colour))
    }
}
