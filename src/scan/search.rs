//! Chooses the grid to read, of all that the picture's edges suggest.

use glam::Vec2;

use super::Scan;
use super::division::makes_puzzle;
use super::edges::{Edge, edges};
use super::frame::{Frame, clockwise};
use super::lattice::{LOOSE_TOLERANCE, Lattice, PossibleGrid, TOLERANCE};
use super::mesh::Mesh;
use super::picture::Picture;
use super::reading::Reading;
use super::seeds::seed;
use super::settle::settle;

/// Edges are first traced in a copy of at most this many pixels.
const WORKING_PIXELS: f32 = 600_000.0;
/// The smallest square that is looked for, in pixels of that copy.
const MIN_PITCH: f32 = 9.0;
const MIN_SCORE: f32 = 0.33;
/// No other search will find a grid's lines much better than this.
const WELL_DRAWN: f32 = 0.9;
/// A loose fit takes more edges for lines, so its score counts for less.
const LOOSE_WORTH: f32 = 0.85;
/// Scores that differ by less say nothing about which grid is right.
const SCORE_NOISE: f32 = 0.06;

// These bound the time spent on a picture full of lines.
const MAX_EDGES: usize = 5000;
const MAX_SEEDS: usize = 500;
const MAX_GROWTHS: usize = 60;
const MAX_READINGS: usize = 4;

/// A grid that has been read, and how far to believe it.
struct Attempt {
    scan: Scan,
    score: f32,
    merit: f32,
    is_clean: bool,
    is_puzzle: bool,
}

impl Attempt {
    fn new(picture: &Picture, mut reading: Reading, score: f32) -> Self {
        reading.look_closer(picture);
        let (clear, faults) = (reading.clear_digits(), reading.faults());
        let scan = settle(picture, reading);
        let is_puzzle = makes_puzzle(&scan.givens, scan.givens.filled());
        // Beyond a puzzle's worth, more digits prove nothing: they may be an app's keypad.
        let merit = clear.min(24.0) - faults + 20.0 * (score + f32::from(is_puzzle));
        Self { scan, score, merit, is_clean: clear >= 16.0 && faults < 0.2 * clear, is_puzzle }
    }

    fn is_plausible(&self) -> bool {
        self.is_clean || self.is_puzzle
    }

    /// Whether another is worth reading too. After a plausible reading, only as good a fit to the
    /// same grid is: the small, perfect grid beside it is yesterday's solution.
    fn is_rivalled_by(&self, PossibleGrid { mesh, score }: &PossibleGrid) -> bool {
        let own = &self.scan.mesh;
        let is_same_grid = own.contains(mesh.centre()) && mesh.pitch() > 0.6 * own.pitch();
        !self.is_plausible() || is_same_grid && *score > self.score - SCORE_NOISE
    }
}

/// The most prominent grid that holds Sudoku's digits.
pub fn anywhere(picture: &Picture) -> Option<Scan> {
    let usual = shrink_for(picture);
    // A coarser copy shows lines through blur and grain, and a finer one shows a small grid.
    let shrinks = [usual, usual * 2, usual / 2];
    let mut best: Option<Attempt> = None;
    let mut tried: Vec<Mesh> = Vec::new();
    for shrink in shrinks.into_iter().filter(|&shrink| shrink > 0) {
        // A grid that was read at one scale is not too small for it.
        let is_enough = |best: &Attempt| best.score > WELL_DRAWN || shrink < usual;
        if best.as_ref().is_some_and(|best| best.is_plausible() && is_enough(best)) {
            break;
        }
        let limit = tried.len() + MAX_READINGS;
        for candidate in candidates(picture, shrink, shrink == usual) {
            let is_wanted = best.as_ref().is_none_or(|best| best.is_rivalled_by(&candidate));
            let PossibleGrid { mesh, score } = candidate;
            if !is_wanted || tried.len() == limit || tried.iter().any(|old| old.matches(&mesh)) {
                continue;
            }
            tried.push(mesh.clone());
            let Some(reading) = Reading::if_sudoku(picture, mesh) else { continue };
            let attempt = Attempt::new(picture, reading, score);
            if attempt.is_clean && attempt.is_puzzle {
                return Some(attempt.scan);
            }
            if best.as_ref().is_none_or(|best| attempt.merit > best.merit) {
                best = Some(attempt);
            }
        }
    }
    best.map(|best| best.scan)
}

/// The grid at these corners, or nothing if they cannot be a grid's.
pub fn within(picture: &Picture, corners: [Vec2; 4]) -> Option<Scan> {
    let is_near = |corner: &Vec2| picture.contains((corner + picture.size()) / 3.0);
    let frame = Frame::new(clockwise(corners).filter(|all| all.iter().all(is_near))?, 9.0);
    let flat = Mesh::from_fn(|row, column| frame.to_picture(Vec2::new(column as f32, row as f32)));
    if flat.pitch() < MIN_PITCH / 2.0 {
        return None;
    }
    let snapped = Lattice::new(frame, 9, &edges(picture, shrink_for(picture))).snap();
    // The corners are taken as they are if they read clearly better than the lines near them.
    let as_shown = PossibleGrid { mesh: flat, score: MIN_SCORE };
    let read =
        |PossibleGrid { mesh, score }| Attempt::new(picture, Reading::of(picture, mesh), score);
    let attempts = [as_shown, snapped].map(read);
    attempts.into_iter().max_by(|a, b| a.merit.total_cmp(&b.merit)).map(|best| best.scan)
}

fn shrink_for(picture: &Picture) -> usize {
    (picture.size().element_product() / WORKING_PIXELS).sqrt().ceil() as usize
}

/// Best first: well drawn, large, and near the middle.
fn candidates(picture: &Picture, shrink: usize, may_loosen: bool) -> Vec<PossibleGrid> {
    let mut edges = edges(picture, shrink);
    edges.truncate(MAX_EDGES);
    let min_pitch = MIN_PITCH * shrink as f32;
    let mut found = grown(&edges, min_pitch, TOLERANCE);
    if may_loosen && found.iter().all(|grid| grid.score <= WELL_DRAWN) {
        let loose = grown(&edges, min_pitch, LOOSE_TOLERANCE).into_iter();
        found.extend(loose.map(|grid| PossibleGrid { score: LOOSE_WORTH * grid.score, ..grid }));
    }
    let prominence = |PossibleGrid { mesh, score }: &PossibleGrid| {
        let off_centre = (mesh.centre() / picture.size() - 0.5).length();
        score * mesh.pitch().sqrt() * (1.0 - 0.15 * off_centre)
    };
    found.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
    found
}

fn grown(edges: &[Edge], min_pitch: f32, tolerance: f32) -> Vec<PossibleGrid> {
    let mut found: Vec<PossibleGrid> = Vec::new();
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
            let grids = Lattice::new(frame, span, edges).grow(tolerance);
            found.extend(
                grids.into_iter().filter(|grid| grid.score >= MIN_SCORE && grid.mesh.is_regular()),
            );
            growths += 1;
        }
        if growths >= MAX_GROWTHS {
            break;
        }
    }
    found
}
