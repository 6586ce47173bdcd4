//! The places of notes and centre marks in their square.

use super::{Point, Rect};
use crate::engine::{Cell, Digit};

/// How much of a square's side the notes share between them.
const SPREAD: f32 = 0.9;

/// A place for each digit's note, in rows that are centred in the square.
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
    pub(super) fn keypad(digits: usize) -> Self {
        let rows = digits.isqrt();
        let counts = [digits.div_ceil(rows), rows];
        Self::centred(counts, counts.map(|count| SPREAD / count as f32), 0.275, [0.33; 2])
    }

    pub(super) fn edges(digits: usize) -> Self {
        let columns = digits.div_ceil(2);
        Self::centred([columns, 2], [SPREAD / columns as f32, 0.65], 0.24, [0.18, 0.26])
    }

    fn centred(counts: [usize; 2], pitch: [f32; 2], size: f32, mark: [f32; 2]) -> Self {
        let first = [0, 1].map(|axis| (1.0 - (counts[axis] - 1) as f32 * pitch[axis]) / 2.0);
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

/// The type size at which `count` centre marks fit on one line across the middle of a square.
pub fn centre_marks_size(count: usize) -> f32 {
    (1.36 / count as f32).min(0.32)
}
