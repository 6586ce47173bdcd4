//! A cage's line and its total.

use super::outline::closed_outline;
use super::{Point, Rect};
use crate::engine::Cage;

/// How far inside its squares a cage's line runs.
const CAGE_INSET: f32 = 0.075;
/// The type size of a total.
pub const TOTAL_SIZE: f32 = 0.27;

/// From a square's top and left edges to its total.
const TOTAL_MARGIN: f32 = 0.055;
/// The width and height of a bold digit, as shares of the type size.
const DIGIT_BOUNDS: [f32; 2] = [0.62, 0.74];
/// Between a total and the ends of its cage's line.
const GAP: f32 = 0.04;

/// A cage's total, and the room that it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Total {
    /// What the cage adds up to.
    pub value: u8,
    /// In the top left corner of the cage's first square. The digits stand on its bottom edge.
    pub place: Rect,
}

impl Total {
    pub(super) fn of(cage: &Cage) -> Option<Self> {
        let (value, Rect { x, y, .. }) = (cage.total?, Rect::of(cage.cells.first()?));
        let [width, height] = DIGIT_BOUNDS.map(|share| share * TOTAL_SIZE);
        let width = width * value.to_string().len() as f32;
        Some(Self {
            value,
            place: Rect { x: x + TOTAL_MARGIN, y: y + TOTAL_MARGIN, width, height },
        })
    }
}

/// The lines round `cage`, as runs of points. They are closed, but for a gap at the total.
pub fn cage_lines(cage: &Cage) -> Vec<Vec<Point>> {
    let mut lines = closed_outline(cage.cells, CAGE_INSET);
    // The first line starts and ends at the top left of the first square.
    if let (Some(Total { place, .. }), Some([start, .., end])) =
        (Total::of(cage), lines.first_mut().map(Vec::as_mut_slice))
    {
        start[0] = place.x + place.width + GAP;
        end[1] = place.y + place.height + GAP;
    }
    lines
}
