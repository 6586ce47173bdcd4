//! Points, lines and rectangles.

use crate::engine::{Cell, CellSet};

/// A place, across and down.
pub type Point = [f32; 2];

/// A straight line between two points.
pub type Segment = [Point; 2];

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// Its length across.
    pub width: f32,
    /// Its length down.
    pub height: f32,
}

impl Rect {
    /// The square of `cell`.
    pub fn of(cell: Cell) -> Self {
        Self { x: cell.column() as f32, y: cell.row() as f32, width: 1.0, height: 1.0 }
    }

    /// The smallest rectangle that holds `cells`.
    pub fn around(cells: CellSet) -> Self {
        cells.iter().map(Self::of).reduce(Self::union).unwrap_or_default()
    }

    /// The same, with each edge moved inwards by `margin`.
    pub fn inset(self, margin: f32) -> Self {
        let (width, height) = (self.width - 2.0 * margin, self.height - 2.0 * margin);
        Self { x: self.x + margin, y: self.y + margin, width, height }
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (right, bottom) = (self.x + self.width, self.y + self.height);
        [[self.x, self.y], [right, self.y], [right, bottom], [self.x, bottom]]
    }

    /// Clockwise from the top.
    pub fn sides(self) -> [Segment; 4] {
        let corners = self.corners();
        std::array::from_fn(|side| [corners[side], corners[(side + 1) % 4]])
    }

    /// How far its farthest corner is from `point`.
    pub fn reach_from(self, point: Point) -> f32 {
        self.corners().into_iter().map(|corner| distance(point, corner)).fold(0.0, f32::max)
    }

    pub(super) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, width: right - x, height: bottom - y }
    }
}

pub(super) fn distance(from: Point, to: Point) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}
