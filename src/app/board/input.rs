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
    /// Moves the selection.
    Step(Direction),
    /// Adds the next square to the selection.
    Extend(Direction),
    /// A key of the digit pad.
    Pad(Digit),
    /// A digit from the keyboard.
    Type(Digit),
    /// A long press on the pad, or a shifted digit.
    Pencil(Digit),
    /// Clears the selected squares.
    Erase,
    /// The same, except that while a puzzle is typed in it takes the last press back.
    Backspace,
    /// Reads the selected square's row, column or box aloud.
    Read(HouseKind),
}
