//! The places of notes and centre marks in their square.

use super::{Point, Rect};
use crate::engine::{Cell, Digit};

/// The part of a square that notes may take, and their measures in it.
pub(super) struct Room {
    /// The width and height that the keypad's notes share.
    spread: [f32; 2],
    keypad: Type,
    edges: Type,
    /// From the top row of edge notes to the bottom one.
    edge_pitch: f32,
    pub centre_marks: CentreMarks,
}

/// A type size, and the width and height of a disc or ring that marks a note of that size.
type Type = (f32, [f32; 2]);

pub(super) const WHOLE_SQUARE: Room = Room {
    spread: [0.9, 0.9],
    keypad: (0.275, [0.33, 0.33]),
    edges: (0.24, [0.18, 0.26]),
    edge_pitch: 0.65,
    centre_marks: CentreMarks { drop: 0.0, width: 1.36, largest: 0.32 },
};

/// Inside a cage's line. Squares with no total keep to it too, so that a note has one place.
pub(super) const BELOW_A_TOTAL: Room = Room {
    spread: [0.78, 0.645],
    keypad: (0.245, [0.27, 0.25]),
    edges: (0.22, [0.16, 0.22]),
    edge_pitch: 0.45,
    centre_marks: CentreMarks { drop: 0.095, width: 1.26, largest: 0.26 },
};

/// A place for each digit's note, in rows that are centred in their room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NoteLayout {
    /// How many notes a row has.
    pub columns: usize,
    /// The middle of the first note, from its square's corner.
    pub first: Point,
    /// From one note to the next, across and down.
    pub pitch: [f32; 2],
    /// The type size.
    pub size: f32,
    /// The width and height of a disc or ring that marks a note.
    mark: [f32; 2],
}

impl NoteLayout {
    pub(super) fn keypad(digits: usize, room: &Room) -> Self {
        let rows = digits.isqrt();
        let counts = [digits.div_ceil(rows), rows];
        Self::centred(room, counts, [0, 1].map(|i| room.spread[i] / counts[i] as f32), room.keypad)
    }

    pub(super) fn edges(digits: usize, room: &Room) -> Self {
        let columns = digits.div_ceil(2);
        let pitch = [room.spread[0] / columns as f32, room.edge_pitch];
        Self::centred(room, [columns, 2], pitch, room.edges)
    }

    fn centred(room: &Room, counts: [usize; 2], pitch: [f32; 2], (size, mark): Type) -> Self {
        let middle = [0.5, 0.5 + room.centre_marks.drop];
        let first = [0, 1].map(|i| middle[i] - (counts[i] - 1) as f32 * pitch[i] / 2.0);
        Self { columns: counts[0], first, pitch, size, mark }
    }

    /// The room for the note of `digit` in `cell`, with its mark.
    pub fn place(&self, cell: Cell, digit: Digit) -> Rect {
        let steps = [digit.index() % self.columns, digit.index() / self.columns];
        let [across, down] = [0, 1].map(|i| self.first[i] + steps[i] as f32 * self.pitch[i]);
        let (Rect { x, y, .. }, [width, height]) = (Rect::of(cell), self.mark);
        Rect { x: x + across - width / 2.0, y: y + down - height / 2.0, width, height }
    }
}

/// The line of centre marks, which runs through the middle of the notes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CentreMarks {
    /// How far it is below the middle of the square.
    pub drop: f32,
    /// The most that the marks' type sizes may add up to.
    width: f32,
    largest: f32,
}

impl CentreMarks {
    /// The type size at which `count` of them fit.
    pub fn size(&self, count: usize) -> f32 {
        (self.width / count as f32).min(self.largest)
    }
}
