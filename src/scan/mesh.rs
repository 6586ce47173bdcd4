//! Where a grid's lines cross in the picture.

use glam::Vec2;

use crate::engine::Cell;

/// The hundred crossings, row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh(Box<[[Vec2; 10]; 10]>);

impl Mesh {
    pub fn from_fn(crossing: impl Fn(usize, usize) -> Vec2) -> Self {
        use std::array::from_fn;
        Self(Box::new(from_fn(|row| from_fn(|column| crossing(row, column)))))
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Vec2; 4] {
        [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]]
    }

    /// The point at `place` in a square, where (0, 0) is its top left and (1, 1) its bottom right.
    pub fn point(&self, cell: Cell, place: Vec2) -> Vec2 {
        let column = cell.column();
        let along = |row: usize| self.0[row][column].lerp(self.0[row][column + 1], place.x);
        along(cell.row()).lerp(along(cell.row() + 1), place.y)
    }

    pub fn centre(&self) -> Vec2 {
        self.0[4][4].midpoint(self.0[5][5])
    }

    /// A square's mean side, in pixels.
    pub fn pitch(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).perp_dot(d - b).abs() / 2.0).sqrt() / 9.0
    }

    /// Whether a point is inside the corners.
    pub fn contains(&self, point: Vec2) -> bool {
        let corners = self.corners();
        (0..4).all(|n| (corners[(n + 1) % 4] - corners[n]).perp_dot(point - corners[n]) > 0.0)
    }

    /// Whether every square is of a shape and size that a bent or sloping page could show.
    pub fn is_regular(&self) -> bool {
        let usual = self.pitch().powi(2);
        Cell::all().all(|cell| {
            let side = |way| self.point(cell, way) - self.point(cell, Vec2::ZERO);
            (0.3 * usual..2.6 * usual).contains(&side(Vec2::X).perp_dot(side(Vec2::Y)))
        })
    }

    /// Whether the two have the same squares.
    pub fn matches(&self, other: &Self) -> bool {
        let tolerance = 0.3 * self.pitch();
        self.corners().iter().zip(other.corners()).all(|(a, b)| a.distance(b) < tolerance)
    }

    /// The same squares, for digits that lie a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(|row, column| self.0[column][9 - row])
    }
}
