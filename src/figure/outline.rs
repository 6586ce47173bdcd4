//! The line round any set of squares, such as a region or the area that a hint points at.

use super::{MAX_SIZE, Point, Rect};
use crate::engine::{Cell, CellSet};

/// The ways to walk, across and down. Each is a right turn from the one before.
const HEADINGS: [[isize; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// The same as [`outline`], with each line's last corner put before its first too, to close it.
pub(super) fn closed_outline(cells: CellSet, inset: f32) -> Vec<Vec<Point>> {
    let mut lines = outline(cells, inset);
    lines.iter_mut().for_each(|corners| corners.insert(0, corners[corners.len() - 1]));
    lines
}

/// The corners of each closed line round `cells`, drawn `inset` within their edge.
///
/// A line runs clockwise, or anticlockwise round a hole. Squares that touch only at a corner are
/// not joined there.
pub fn outline(cells: CellSet, inset: f32) -> Vec<Vec<Point>> {
    let next = |cell: Cell, heading: usize| {
        let [across, down] = HEADINGS[heading];
        let row = cell.row().checked_add_signed(down)?;
        let column = cell.column().checked_add_signed(across)?;
        (row.max(column) < MAX_SIZE)
            .then(|| Cell::at(row, column))
            .filter(|&next| cells.contains(next))
    };
    let left_of = |heading: usize| (heading + 3) % 4;
    let mut walked = [CellSet::EMPTY; 4];
    let mut lines = Vec::new();
    // Every closed line has a stretch that heads right, along the top of a square.
    for start in cells.iter().filter(|&cell| next(cell, left_of(0)).is_none()) {
        let (mut cell, mut heading, mut corners) = (start, 0, Vec::new());
        // The walk keeps the outside on its left.
        while !walked[heading].contains(cell) {
            walked[heading].insert(cell);
            let (centre, left) = (Rect::of(cell).centre(), left_of(heading));
            let [forward, outward] = [heading, left].map(|way| HEADINGS[way].map(|n| n as f32));
            let corner = |ahead: f32| {
                [0, 1].map(|i| centre[i] + forward[i] * ahead + outward[i] * (0.5 - inset))
            };
            match next(cell, heading).map(|ahead| (ahead, next(ahead, left))) {
                Some((ahead, None)) => cell = ahead,
                Some((_, Some(round_the_bend))) => {
                    corners.push(corner(0.5 + inset));
                    (cell, heading) = (round_the_bend, left);
                }
                None => {
                    corners.push(corner(0.5 - inset));
                    heading = (heading + 1) % 4;
                }
            }
        }
        lines.extend((!corners.is_empty()).then_some(corners));
    }
    lines
}
