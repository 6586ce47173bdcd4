//! Grows a grid from one square or box, bending it to follow the picture's edges.
//!
//! A *place* is on the frame's flat sheet. Adding the bend gives lattice coordinates, in which the
//! grid's lines lie at whole numbers. Axis 0 is x, which the upright lines mark.

use glam::Vec2;

use super::edges::Edge;
use super::fit::{Cubic, Terms};
use super::frame::Frame;
use super::mesh::Mesh;
use super::statistics::mean;

/// How far from a line an edge may lie and still belong to it, in squares.
pub const TOLERANCE: f32 = 0.19;
/// The same, for a grid with gaps between its boxes or a fold across it.
pub const LOOSE_TOLERANCE: f32 = 0.31;
/// Shorter edges, in squares, are taken for parts of digits.
const MIN_LENGTH: f32 = 0.3;
/// Growth is given up when no side has this share of its lines.
const MIN_COVER: f32 = 0.18;
/// No line that matters is farther than this from the origin.
const REACH: i32 = 12;
const LINES: usize = 2 * REACH as usize + 1;

/// A possible grid.
pub struct Candidate {
    pub mesh: Mesh,
    /// About the share of its lines that were seen.
    pub score: f32,
}

/// A point on an edge that runs along one of the lattice's two directions.
struct Mark {
    place: Vec2,
    terms: Terms,
    contrast: f32,
    /// Its lattice coordinates under the latest bend.
    bent: Vec2,
}

/// The lines from `low` to `high` on each axis.
#[derive(Clone, Copy)]
struct Window {
    low: [i32; 2],
    high: [i32; 2],
}

/// What was seen of one side of one square.
#[derive(Clone, Copy, Default)]
struct Side {
    /// A bit for each third of its length.
    thirds: u8,
    marks: f32,
    total_offset: f32,
    contrast: f32,
}

pub struct Lattice {
    frame: Frame,
    bend: [Cubic; 2],
    marks: [Vec<Mark>; 2],
    /// By axis, line, and square along that line.
    sides: Box<[[[Side; LINES]; LINES]; 2]>,
    window: Window,
    /// Only every `step`th line is followed: 3 where the boxes alone may be drawn.
    step: i32,
}

impl Lattice {
    /// Starts from the `span` by `span` squares at the frame's origin.
    pub fn new(frame: Frame, span: i32, edges: &[Edge]) -> Self {
        let centre = Vec2::splat(span as f32 / 2.0);
        let pitch = frame.pitch(centre);
        let mut marks = [Vec::new(), Vec::new()];
        for edge in edges.iter().take_while(|edge| edge.length >= MIN_LENGTH * pitch) {
            let run = frame.to_sheet(edge.middle + edge.direction) - frame.to_sheet(edge.middle);
            let Some(axis) = (0..2).find(|&n| run[n].abs() < 0.36 * run[1 - n].abs()) else {
                continue;
            };
            let count = (edge.length / pitch * 3.3).ceil() as usize;
            for n in 0..count {
                let point = edge.points[(2 * n + 1) * edge.points.len() / (2 * count)];
                let place = frame.to_sheet(point);
                if place.abs().max_element() < REACH as f32 {
                    let (terms, contrast) = (Terms::at(place), edge.contrast);
                    marks[axis].push(Mark { place, terms, contrast, bent: place });
                }
            }
        }
        let sides = Box::new([[[Side::default(); LINES]; LINES]; 2]);
        let window = Window { low: [0; 2], high: [span; 2] };
        Self {
            frame,
            bend: Default::default(),
            marks,
            sides,
            window,
            step: if span == 3 { 3 } else { 1 },
        }
    }

    /// Adds a strip at a time, on the side where the lines carry on best. It gives
    /// the grid that this reaches, and those a square aside, since a margin can look like a row.
    pub fn grow(mut self, tolerance: f32) -> Vec<Candidate> {
        let step = self.step;
        self.refit(tolerance.max(0.25));
        while self.window.size() != [9; 2] {
            let strips = [(0, -step), (0, step), (1, -step), (1, step)]
                .into_iter()
                .filter(|&(axis, _)| self.window.size()[axis] < 9)
                .map(|(axis, by)| (self.strip_cover(axis, by), self.window.widened(axis, by)));
            match strips.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((cover, wider)) if cover >= MIN_COVER => self.window = wider,
                _ => return Vec::new(),
            }
            self.refit(tolerance);
        }
        self.refit(tolerance);
        let shifts = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]];
        let least = self.score(self.window) - 0.1;
        let windows = shifts.into_iter().map(|shift| self.window.shifted(shift));
        windows.filter(|&w| self.score(w) >= least).map(|w| self.candidate(w)).collect()
    }

    /// Pulls a whole grid onto the lines near it.
    pub fn snap(mut self) -> Candidate {
        for tolerance in [2.0, 1.6, 1.3, 1.0, 1.0] {
            self.refit(tolerance * TOLERANCE);
        }
        self.candidate(self.window)
    }

    /// Bends the lattice towards the marks in the window, then surveys every side afresh.
    fn refit(&mut self, tolerance: f32) {
        for axis in 0..2 {
            let lines = self.window.low[axis]..=self.window.high[axis];
            let squares = self.window.low[1 - axis]..self.window.high[1 - axis];
            self.bend[axis] = Cubic::fit(self.marks[axis].iter().filter_map(|mark| {
                let (line, square) = (floor(mark.bent[axis] + 0.5), floor(mark.bent[1 - axis]));
                let is_near = (mark.bent[axis] - line as f32).abs() < tolerance;
                let is_followed = lines.contains(&line) && (self.step == 1 || line % 3 == 0);
                (is_near && is_followed && squares.contains(&square)).then_some((
                    &mark.terms,
                    line as f32 - mark.place[axis],
                    mark.contrast.sqrt(),
                ))
            }));
        }
        for axis in 0..2 {
            self.sides[axis].as_flattened_mut().fill(Side::default());
            for mark in &mut self.marks[axis] {
                mark.bent = mark.place + Vec2::from(self.bend.map(|bend| bend.value(&mark.terms)));
                let (line, square) = (floor(mark.bent[axis] + 0.5), floor(mark.bent[1 - axis]));
                let offset = mark.bent[axis] - line as f32;
                if offset.abs() < tolerance && mark.bent.abs().max_element() < REACH as f32 {
                    let side = &mut self.sides[axis][slot(line)][slot(square)];
                    side.thirds |= 1 << ((mark.bent[1 - axis] - square as f32) * 2.99) as u8;
                    side.marks += 1.0;
                    side.total_offset += offset;
                    side.contrast = side.contrast.max(mark.contrast);
                }
            }
        }
    }

    fn side(&self, axis: usize, line: i32, square: i32) -> &Side {
        &self.sides[axis][slot(line)][slot(square)]
    }

    /// The sides that make up one line of a window.
    fn line(&self, window: Window, axis: usize, line: i32) -> impl Iterator<Item = &Side> {
        (window.low[1 - axis]..window.high[1 - axis]).map(move |n| self.side(axis, line, n))
    }

    /// How much was seen of the sides that widening the window would add. Those that run out from
    /// the window count double, because a line beside a grid is often no part of it.
    fn strip_cover(&self, axis: usize, by: i32) -> f32 {
        let mut strip = self.window;
        let border = if by < 0 { strip.low[axis] } else { strip.high[axis] };
        (strip.low[axis], strip.high[axis]) = (border.min(border + by), border.max(border + by));
        (2.0 * self.run_cover(strip, axis, self.step)
            + mean(self.line(strip, axis, border + by).map(Side::cover)))
            / 3.0
    }

    /// How much was seen of every `step`th line that runs along `axis` through a window.
    fn run_cover(&self, window: Window, axis: usize, step: i32) -> f32 {
        let lines = (window.low[1 - axis]..=window.high[1 - axis]).step_by(step as usize);
        mean(lines.flat_map(|line| self.line(window, 1 - axis, line)).map(Side::cover))
    }

    /// The cover of the barest row or column, as a share of the mean. Where it is low, the window
    /// has crossed a margin into something else.
    fn evenness(&self, window: Window) -> f32 {
        let covers = (0..2).flat_map(|axis| {
            (window.low[axis]..window.high[axis]).map(move |start| {
                let mut strip = window;
                (strip.low[axis], strip.high[axis]) = (start, start + 1);
                self.run_cover(strip, axis, self.step)
            })
        });
        covers.clone().fold(1.0, f32::min) / mean(covers).max(0.01)
    }

    /// Many apps draw no border, and some no thin lines, so the inner box lines count most.
    fn score(&self, window: Window) -> f32 {
        let over = |lines: &[i32], measure: fn(&Side) -> f32| {
            let line = |axis: usize, n| self.line(window, axis, window.low[axis] + n).map(measure);
            mean((0..2).flat_map(|axis| lines.iter().flat_map(move |n| line(axis, n))))
        };
        let (border, boxes, thin) = ([0, 9], [3, 6], [1, 2, 4, 5, 7, 8]);
        let [strong, weak] = [&boxes[..], &thin].map(|lines| over(lines, |side| side.contrast));
        let drawn = 0.15 * over(&border, Side::cover)
            + 0.4 * over(&boxes, Side::cover)
            + 0.45 * over(&thin, Side::cover)
            + 0.2 * ((strong - weak) / (strong + weak + 1.0)).clamp(-0.3, 0.3);
        drawn * (0.75 + 0.25 * self.evenness(window))
    }

    fn candidate(&self, window: Window) -> Candidate {
        let mesh = Mesh::from_fn(|row, column| {
            self.crossing([window.low[0] + column as i32, window.low[1] + row as i32])
        });
        Candidate { mesh, score: self.score(window) }
    }

    /// Where two lines cross in the picture, with any crease that the smooth bend misses.
    fn crossing(&self, lines: [i32; 2]) -> Vec2 {
        let target = Vec2::from([0, 1].map(|axis| {
            let nearby = (-2..2).map(|n| self.side(axis, lines[axis], lines[1 - axis] + n));
            let (offset, marks) =
                nearby.fold((0.0, 4.0), |(sum, n), side| (sum + side.total_offset, n + side.marks));
            lines[axis] as f32 + offset / marks
        }));
        let mut place = target;
        for _ in 0..12 {
            let terms = Terms::at(place);
            let miss = target - place - Vec2::from(self.bend.map(|bend| bend.value(&terms)));
            place += 0.7 * miss.clamp_length_max(2.0);
        }
        self.frame.to_picture(place)
    }
}

impl Side {
    fn cover(&self) -> f32 {
        [0.0, 0.3, 0.85, 1.0][self.thirds.count_ones() as usize]
    }
}

impl Window {
    fn size(self) -> [i32; 2] {
        [0, 1].map(|axis| self.high[axis] - self.low[axis])
    }

    fn widened(mut self, axis: usize, by: i32) -> Self {
        self.low[axis] += by.min(0);
        self.high[axis] += by.max(0);
        self
    }

    fn shifted(self, by: [i32; 2]) -> Self {
        let shift = |[x, y]: [i32; 2]| [x + by[0], y + by[1]];
        Self { low: shift(self.low), high: shift(self.high) }
    }
}

fn slot(line: i32) -> usize {
    (line + REACH) as usize
}

/// For values within reach. `f32::floor` is a library call on older processors.
fn floor(value: f32) -> i32 {
    (value + 64.0) as i32 - 64
}
