//! A hint's bands and links.

use std::f32::consts::SQRT_2;

use super::shape::distance;
use super::{Point, Rect, outline};
use crate::engine::{Cell, CellSet};

/// Between a band and the edges of its squares.
const BAND_MARGIN: f32 = 0.26;
/// Half the width of a band along a line, so that its ends are round.
const BAND_RADIUS: f32 = 0.5 - BAND_MARGIN;
/// How far from a note's middle an arrow starts and ends.
const CLEARANCE: f32 = 0.16;
const HEAD_LENGTH: f32 = 0.13;

/// A band over `cells`, which are joined or else lie along a diagonal. Each of its closed lines is
/// a list of rounded corners: quadratic curves, with a straight side from each to the next.
pub fn band(cells: CellSet) -> Vec<Vec<[Point; 3]>> {
    let lines = slanted_band(cells).map_or_else(|| outline(cells, BAND_MARGIN), |it| vec![it]);
    lines.iter().map(|corners| rounded(corners)).collect()
}

/// The corners of the band, if `cells` lie along a diagonal.
fn slanted_band(cells: CellSet) -> Option<Vec<Point>> {
    let (first, last) = (cells.first()?, cells.iter().last()?);
    let is_slanted =
        |cell: Cell| cell.row() - first.row() == cell.column().abs_diff(first.column());
    if first == last || !cells.iter().all(is_slanted) {
        return None;
    }
    let [[left, top], [right, bottom]] = [first, last].map(|end| Rect::of(end).centre());
    let down = BAND_RADIUS * SQRT_2;
    let across = down.copysign(right - left);
    Some(vec![
        [left - across, top],
        [left, top - down],
        [right + across, bottom],
        [right, bottom + down],
    ])
}

fn rounded(corners: &[Point]) -> Vec<[Point; 3]> {
    let at = |index: usize| corners[index % corners.len()];
    let curve = |n| {
        [
            towards(at(n + 1), at(n), BAND_RADIUS),
            at(n + 1),
            towards(at(n + 1), at(n + 2), BAND_RADIUS),
        ]
    };
    (0..corners.len()).map(curve).collect()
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
