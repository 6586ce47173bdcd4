//! What the player has written in one square.

use serde::{Deserialize, Serialize};

use crate::engine::{CellSet, Digit, DigitSet};
use crate::formats::Colour;

/// The two kinds of pencil mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoteKind {
    /// Each digit in its own spot, as on a keypad.
    #[default]
    Keypad,
    /// In a line across the middle.
    Centre,
}

impl NoteKind {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::Keypad, Self::Centre];
}

/// Which notes are on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoteMode {
    /// Those that the player pencilled.
    #[default]
    Own,
    /// The candidates that the digits allow, less those that the player struck.
    Auto,
}

/// A square's digit and marks. Notes stay under a digit, and show again when it is erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    /// The given or the player's digit.
    pub digit: Option<Digit>,
    /// The square's highlight.
    pub colour: Option<Colour>,
    /// Each note's highlight, by digit index.
    pub note_colours: [Option<Colour>; 9],
    /// Digits that were taken out of the player's own notes one by one.
    pub struck: DigitSet,
    pub(super) notes: [DigitSet; 2],
    /// For each kind of note, the peers that lost this digit as a note when it was written. Erasing
    /// the digit puts those notes back.
    pub(super) swept: Option<[CellSet; 2]>,
    pub(super) auto: AutoMarks,
    /// A cage's first square keeps these, so that they are undone like any other mark.
    pub(super) struck_combinations: u16,
}

/// What the player has done to a square's candidates under Auto.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoMarks {
    pub struck: DigitSet,
    pub colours: [Option<Colour>; 9],
}

impl Square {
    /// The notes of one kind.
    pub fn notes(&self, kind: NoteKind) -> DigitSet {
        self.notes[kind as usize]
    }

    /// The notes of both kinds.
    pub fn all_notes(&self) -> DigitSet {
        self.notes(NoteKind::Keypad) | self.notes(NoteKind::Centre)
    }

    /// The digits that the player has taken out of the notes of `mode`.
    pub fn struck_in(&self, mode: NoteMode) -> DigitSet {
        match mode {
            NoteMode::Own => self.struck,
            NoteMode::Auto => self.auto.struck,
        }
    }
}
