//! The perspective view of a flat square.

use glam::{Mat3, Vec2, Vec3};

/// Turns the picture's pixels into places on a flat sheet, measured in squares, and back.
#[derive(Clone, Copy)]
pub struct Frame {
    to_picture: Mat3,
    to_sheet: Mat3,
}

impl Frame {
    /// The frame in which these corners, clockwise, enclose `squares` by `squares` from the origin.
    pub fn new([a, b, c, d]: [Vec2; 4], squares: f32) -> Self {
        let [a, b, c, d] = [a, b, c, d].map(|corner| corner.extend(1.0));
        // The depths at which the four corners make a parallelogram in space.
        let depth = Mat3::from_cols(-a, b, d).inverse() * c;
        let [a, b, d]: [Vec3; 3] = [a * depth.x, b * depth.y, d * depth.z];
        let to_picture = Mat3::from_cols((b - a) / squares, (d - a) / squares, a);
        Self { to_picture, to_sheet: to_picture.inverse() }
    }

    pub fn to_picture(self, place: Vec2) -> Vec2 {
        project(self.to_picture, place)
    }

    pub fn to_sheet(self, point: Vec2) -> Vec2 {
        project(self.to_sheet, point)
    }

    /// The side of the square at `place`, in pixels.
    pub fn pitch(self, place: Vec2) -> f32 {
        let side = |way| self.to_picture(place + way) - self.to_picture(place);
        side(Vec2::X).perp_dot(side(Vec2::Y)).abs().sqrt()
    }
}

fn project(matrix: Mat3, point: Vec2) -> Vec2 {
    let image = matrix * point.extend(1.0);
    image.truncate() / image.z
}

/// The corners in clockwise order from the top left, if they make a convex shape.
pub fn clockwise(mut corners: [Vec2; 4]) -> Option<[Vec2; 4]> {
    let centre = corners.iter().sum::<Vec2>() / 4.0;
    corners.sort_by(|a, b| (a - centre).to_angle().total_cmp(&(b - centre).to_angle()));
    let side = |n: usize| corners[(n + 1) % 4] - corners[n % 4];
    (0..4).all(|n| side(n).perp_dot(side(n + 1)) > 0.0).then_some(corners)
}
