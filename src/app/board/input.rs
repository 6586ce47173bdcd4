//! What a finger or a key can do to a board.

use crate::engine::{Cell, Digit, HouseKind};

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the directions")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// Input to a board. Nothing depends on timing, so two taps are always two taps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A finger came down on a square.
    Touch(Cell),
    /// It slid into another.
    DragTo(Cell),
    /// It lifted, after sliding.
    EndDrag,
    /// A square was tapped, clicked or activated by a screen reader.
    Tap(Cell),
    /// The Tab key or a screen reader moved the focus to a square.
    Focus(Cell),
    /// A tap beside the board.
    Deselect,
    /// Moves the selection.
    Step(Direction),
    /// Adds the next square to the selection.
    Extend(Direction),
    /// A key of the digit pad.
    Pad(Digit),
    /// A long press on one.
    Hold(Digit),
    /// A digit from the keyboard.
    Type(Digit),
    /// A shifted digit from the keyboard.
    Pencil(Digit),
    /// Clears the selected squares.
    Erase,
    /// The same, except that while a puzzle is typed in it takes the last press back.
    Backspace,
    /// Reads the selected square's row, column or box aloud.
    Read(HouseKind),
}

impl Input {
    /// The digit, however it was given, for a board that has no notes.
    pub(in crate::app) fn digit(self) -> Option<Digit> {
        match self {
            Self::Pad(digit) | Self::Hold(digit) | Self::Type(digit) | Self::Pencil(digit) => {
                Some(digit)
            }
            _ => None,
        }
    }
}
