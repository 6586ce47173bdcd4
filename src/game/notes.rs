//! The player's own notes.
//!
//! A digit *sweeps* itself out of its peers' notes, and puts them back when it is removed.

use super::{Board, Colour, NoteKind, NoteMode, Square};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position};

impl Board {
    pub(super) fn note(&mut self, cells: CellSet, digit: Digit, kind: NoteKind) {
        for cell in self.blanks_among(cells) {
            let square = self.square_mut(cell);
            square.notes[kind as usize].insert(digit);
            square.struck.remove(digit);
        }
    }

    pub(super) fn unnote(&mut self, cells: CellSet, digit: Digit, kind: NoteKind) {
        for cell in self.blanks_among(cells) {
            let square = self.square_mut(cell);
            let was_noted = square.notes(kind).contains(digit);
            square.notes[kind as usize].remove(digit);
            if was_noted && !square.all_notes().contains(digit) {
                rule_out(square, digit);
            }
        }
    }

    pub(super) fn remove_notes(&mut self, candidates: &[Candidate], mode: NoteMode) {
        let blanks = self.blanks();
        for &Candidate { cell, digit } in candidates.iter().filter(|c| blanks.contains(c.cell)) {
            match mode {
                NoteMode::Own => rule_out(self.square_mut(cell), digit),
                NoteMode::Auto => self.strike(CellSet::of(cell), digit),
            }
        }
    }

    pub(super) fn clear_notes(&mut self, cells: CellSet) {
        for cell in cells {
            let Square { digit, colour, auto, struck_combinations, .. } = self[cell];
            *self.square_mut(cell) =
                Square { digit, colour, auto, struck_combinations, ..Square::default() };
        }
        // Swept notes must not return to a square that has been cleared since.
        for cell in self.written() {
            self.square_mut(cell).swept.iter_mut().flatten().for_each(|swept| *swept -= cells);
        }
    }

    /// Fills from the givens alone, and then lets each written digit sweep.
    pub(super) fn fill_candidates(&mut self, cells: CellSet) {
        let givens =
            Grid::from_fn(|cell| self[cell].digit.filter(|_| self.givens().contains(cell)));
        let position = Position::new(self.rules(), &givens);
        for cell in cells - self.givens() {
            let square = self.square_mut(cell);
            square.notes[NoteKind::Keypad as usize] = position.candidates(cell);
            square.struck = DigitSet::EMPTY;
        }
        self.written().iter().for_each(|cell| self.sweep(cell, cells, NoteKind::Keypad));
    }

    pub(super) fn paint_note(&mut self, cells: CellSet, digit: Digit, colour: Option<Colour>) {
        for cell in self.blanks_among(cells) {
            if self[cell].all_notes().contains(digit) {
                self.square_mut(cell).note_colours[digit.index()] = colour;
            }
        }
    }

    pub(super) fn place_and_sweep(&mut self, cell: Cell, digit: Digit) {
        if !self.givens().contains(cell) {
            self.place(cell, digit);
            NoteKind::ALL.into_iter().for_each(|kind| self.sweep(cell, self.rules().cells(), kind));
        }
    }

    /// Puts back the notes that `digit` swept while it stood in `cell`.
    pub(super) fn unsweep(&mut self, cell: Cell, digit: Digit) {
        let Some(swept) = self.square_mut(cell).swept.take() else { return };
        for (kind, peers) in swept.into_iter().enumerate() {
            for peer in peers {
                // If this peer sees another copy of the digit, that copy now keeps the note swept.
                let sweeps = |&c: &Cell| self[c].digit == Some(digit) && self[c].swept.is_some();
                let other = self.rules().peers(peer).iter().find(sweeps);
                let is_struck = self[peer].struck.contains(digit);
                match other.and_then(|other| self.square_mut(other).swept.as_mut()) {
                    Some(swept_by_other) => swept_by_other[kind].insert(peer),
                    None if is_struck => {}
                    None => self.square_mut(peer).notes[kind].insert(digit),
                }
            }
        }
    }

    /// Takes the digit in `cell` out of the notes of its peers `among` these.
    fn sweep(&mut self, cell: Cell, among: CellSet, kind: NoteKind) {
        let Some(digit) = self[cell].digit else { return };
        let peers = (self.rules().peers(cell) & among).iter();
        let noted: CellSet = peers.filter(|&peer| self[peer].notes(kind).contains(digit)).collect();
        noted.iter().for_each(|peer| self.square_mut(peer).notes[kind as usize].remove(digit));
        self.square_mut(cell).swept.get_or_insert_default()[kind as usize] |= noted;
    }
}

fn rule_out(square: &mut Square, digit: Digit) {
    square.notes.iter_mut().for_each(|notes| notes.remove(digit));
    square.struck.insert(digit);
    square.note_colours[digit.index()] = None;
}
