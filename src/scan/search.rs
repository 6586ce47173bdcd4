//! Chooses the grid to read, of all that the picture's edges suggest.

use glam::Vec2;

use super::edges::{Edge, edges};
use super::frame::{Frame, clockwise};
use super::lattice::{Candidate, Lattice};
use super::mesh::Mesh;
use super::picture::Picture;
use super::reading::Reading;
use super::seeds::seed;

/// Edges are first traced in a copy of at most this many pixels.
const WORKING_PIXELS: f32 = 600_000.0;
/// The smallest square that is looked for, in pixels of that copy.
const MIN_PITCH: f32 = 9.0;
const MIN_SCORE: f32 = 0.33;

// These bound the time spent on a picture full of lines.
const MAX_EDGES: usize = 5000;
const MAX_SEEDS: usize = 500;
const MAX_GROWTHS: usize = 60;
const MAX_READINGS: usize = 5;

/// The most prominent grid that holds Sudoku's digits.
pub fn anywhere(picture: &Picture) -> Option<Reading> {
    let usual = shrink_for(picture);
    // A coarser copy shows lines through blur and grain, and a finer one shows a small grid.
    let shrinks = [usual, usual * 2, usual / 2];
    let mut best: Option<Reading> = None;
    let mut tried: Vec<Mesh> = Vec::new();
    for shrink in shrinks.into_iter().filter(|&shrink| shrink > 0) {
        let mut readings = 0;
        for Candidate { mesh, .. } in candidates(picture, shrink) {
            // Once a grid is found, only a better fit to that same grid is of interest.
            let is_elsewhere = best.as_ref().is_some_and(|best| !best.is_rivalled_by(&mesh));
            if is_elsewhere || readings == MAX_READINGS || tried.iter().any(|m| m.matches(&mesh)) {
                continue;
            }
            readings += 1;
            tried.push(mesh.clone());
            let Some(reading) = Reading::if_sudoku(picture, mesh) else { continue };
            if reading.is_convincing() {
                return Some(reading);
            }
            if best.as_ref().is_none_or(|best| reading.merit() > best.merit()) {
                best = Some(reading);
            }
        }
    }
    best
}

/// The grid at these corners, or nothing if they cannot be a grid's.
pub fn within(picture: &Picture, corners: [Vec2; 4]) -> Option<Reading> {
    let is_near = |corner: &Vec2| picture.contains((corner + picture.size()) / 3.0);
    let frame = Frame::new(clockwise(corners).filter(|all| all.iter().all(is_near))?, 9.0);
    let flat = Mesh::from_fn(|row, column| frame.to_picture(Vec2::new(column as f32, row as f32)));
    if flat.pitch() < MIN_PITCH / 2.0 {
        return None;
    }
    let snapped = Lattice::new(frame, 9, &edges(picture, shrink_for(picture))).snap();
    let meshes = [Some(flat), (snapped.score >= MIN_SCORE).then_some(snapped.mesh)];
    let readings = meshes.into_iter().flatten().map(|mesh| Reading::of(picture, mesh));
    readings.max_by(|a, b| a.merit().total_cmp(&b.merit()))
}

fn shrink_for(picture: &Picture) -> usize {
    (picture.size().element_product() / WORKING_PIXELS).sqrt().ceil() as usize
}

/// Best first: well drawn, large, and near the middle.
fn candidates(picture: &Picture, shrink: usize) -> Vec<Candidate> {
    let mut edges = edges(picture, shrink);
    edges.truncate(MAX_EDGES);
    let mut found = grown(&edges, MIN_PITCH * shrink as f32);
    let prominence = |Candidate { mesh, score }: &Candidate| {
        let off_centre = (mesh.centre() / picture.size() - 0.5).length();
        score * mesh.pitch().powf(0.7) * (1.0 - 0.15 * off_centre)
    };
    found.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
    found
}

fn grown(edges: &[Edge], min_pitch: f32) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    let mut growths = 0;
    for corners in edges.iter().take(MAX_SEEDS).filter_map(|side| seed(side, edges, min_pitch)) {
        let centre = corners[0].midpoint(corners[2]);
        // The seed is one square, or else one box.
        for span in [1, 3] {
            let frame = Frame::new(corners, span as f32);
            let pitch = frame.pitch(Vec2::ZERO);
            // Well drawn grids here, of this size or larger, leave nothing to find.
            let known = found
                .iter()
                .filter(|known| known.mesh.pitch() > 0.7 * pitch && known.mesh.contains(centre));
            if pitch < min_pitch || known.map(|known| known.score.powi(3)).sum::<f32>() > 1.5 {
                continue;
            }
            let grids = Lattice::new(frame, span, edges).grow(span);
            found.extend(grids.into_iter().filter(|grid| grid.score >= MIN_SCORE));
            growths += 1;
        }
        if growths >= MAX_GROWTHS {
            break;
        }
    }
    found
}
