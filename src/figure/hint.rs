//! A hint's bands and links.

use super::shape::distance;
use super::{Point, Rect};
use crate::engine::Cell;

/// Between a band and the edges of its squares.
const BAND_MARGIN: f32 = 0.26;
/// How far from a note's middle an arrow starts and ends.
const CLEARANCE: f32 = 0.16;
const HEAD_LENGTH: f32 = 0.13;

/// A band over the squares between two corners, and the radius that rounds its ends.
pub fn band(from: Cell, to: Cell) -> (Rect, f32) {
    (Rect::of(from).union(Rect::of(to)).inset(BAND_MARGIN), 0.5 - BAND_MARGIN)
}

/// A link from one note to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    /// A quadratic curve: its start, its control point and its end.
    pub shaft: [Point; 3],
    /// A triangle, tip first.
    pub head: [Point; 3],
}

impl Arrow {
    /// The arrow between the middles of two notes, unless they are too close to leave it room.
    pub fn between(from: Point, to: Point) -> Option<Self> {
        let length = distance(from, to);
        if length < 3.0 * CLEARANCE {
            return None;
        }
        // Bowing keeps a link off the notes that lie straight between its ends.
        let bow = (length * 0.1).clamp(0.24, 0.44) / length;
        let bend = [
            from[0].midpoint(to[0]) + (to[1] - from[1]) * bow,
            from[1].midpoint(to[1]) - (to[0] - from[0]) * bow,
        ];
        let (start, tip) = (towards(from, bend, CLEARANCE), towards(to, bend, CLEARANCE));
        let neck = towards(tip, bend, HEAD_LENGTH);
        let barb =
            |side: f32| [neck[0] + (tip[1] - neck[1]) * side, neck[1] - (tip[0] - neck[0]) * side];
        Some(Self { shaft: [start, bend, neck], head: [tip, barb(0.5), barb(-0.5)] })
    }
}

fn towards(from: Point, to: Point, length: f32) -> Point {
    let share = length / distance(from, to);
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}
