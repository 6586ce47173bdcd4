//! Grows a grid from one square or box, bending it to follow the picture's edges.
//!
//! A *place* is on the frame's flat sheet. Adding the bend gives lattice coordinates, in which the
//! grid's lines lie at whole numbers. Axis 0 is x, which the upright lines mark.

use glam::Vec2;

use super::edges::Edge;
use super::fit::{Cubic, Measurements};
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
/// A whole grid is tried a square aside, and its crossings look two squares farther.
const SURROUND: i32 = 3;
const LINES: usize = 2 * REACH as usize + 1;

/// Lines that may be a Sudoku's, before any square is read.
pub struct PossibleGrid {
    pub mesh: Mesh,
    /// About the share of its lines that were seen.
    pub score: f32,
}

/// The points on the edges that run along one of the lattice's two directions.
#[derive(Default)]
struct AxisMarks {
    all: Vec<Mark>,
    /// Where each is. Apart from the rest, the compiler can bend several at a time.
    places: Vec<Vec2>,
    /// The marks that the latest bend puts near the window, and any others that are measured.
    spots: Vec<Spot>,
    measurements: Measurements,
}

struct Mark {
    contrast: f32,
    /// The line, if any, that it stands for in the measurements.
    line: Option<i32>,
}

/// Where a mark lies: how far off the nearest line, and how far along which square of that.
struct Spot {
    mark: usize,
    line: i32,
    offset: f32,
    square: i32,
    along: f32,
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
    marks: [AxisMarks; 2],
    /// By axis, line, and square along that line. Only those near the window are filled in.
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
        let mut marks: [AxisMarks; 2] = Default::default();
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
                    marks[axis].all.push(Mark { contrast: edge.contrast, line: None });
                    marks[axis].places.push(place);
                }
            }
        }
        let sides = Box::new([[[Side::default(); LINES]; LINES]; 2]);
        let window = Window { low: [0; 2], high: [span; 2] };
        let step = if span == 3 { 3 } else { 1 };
        let mut lattice = Self { frame, bend: Default::default(), marks, sides, window, step };
        lattice.locate(0);
        lattice
    }

    /// Adds a strip at a time, on the side where the lines carry on best. It gives
    /// the grid that this reaches, and those a square aside, since a margin can look like a row.
    pub fn grow(mut self, tolerance: f32) -> Vec<PossibleGrid> {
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
    pub fn snap(mut self) -> PossibleGrid {
        for tolerance in [2.0, 1.6, 1.3, 1.0, 1.0] {
            self.refit(tolerance * TOLERANCE);
        }
        self.candidate(self.window)
    }

    /// Bends the lattice towards the marks in the window, then surveys the sides afresh.
    fn refit(&mut self, tolerance: f32) {
        self.bend = [0, 1].map(|axis| self.fit(axis, tolerance));
        self.locate(if self.window.size() == [9; 2] { SURROUND } else { self.step });
        for (marks, sides) in self.marks.iter().zip(self.sides.iter_mut()) {
            sides.as_flattened_mut().fill(Side::default());
            for spot in &marks.spots {
                if spot.offset.abs() < tolerance && spot.is_within_reach() {
                    let side = &mut sides[slot(spot.line)][slot(spot.square)];
                    side.thirds |= 1 << (spot.along * 2.99) as u8;
                    side.marks += 1.0;
                    side.total_offset += spot.offset;
                    side.contrast = side.contrast.max(marks.all[spot.mark].contrast);
                }
            }
        }
    }

    fn fit(&mut self, axis: usize, tolerance: f32) -> Cubic {
        let AxisMarks { all, places, spots, measurements } = &mut self.marks[axis];
        let lines = self.window.low[axis]..self.window.high[axis] + 1;
        let squares = self.window.low[1 - axis]..self.window.high[1 - axis];
        for spot in spots {
            let is_inside = lines.contains(&spot.line) & squares.contains(&spot.square);
            let is_followed = self.step == 1 || spot.line % 3 == 0;
            let line =
                (is_inside & is_followed & (spot.offset.abs() < tolerance)).then_some(spot.line);
            let mark = &mut all[spot.mark];
            // Most marks stay on their line from one strip to the next.
            if line != mark.line {
                let (place, weight) = (places[spot.mark], mark.contrast.sqrt());
                if let Some(old) = std::mem::replace(&mut mark.line, line) {
                    measurements.remove(place, old as f32 - place[axis], weight);
                }
                if let Some(new) = line {
                    measurements.add(place, new as f32 - place[axis], weight);
                }
            }
        }
        measurements.fit()
    }

    /// Finds the marks that the bend puts on the window's sides, or up to `margin` squares outside.
    fn locate(&mut self, margin: i32) {
        let [x, y] = self.bend;
        let [low, high] =
            [self.window.low, self.window.high].map(|at| Vec2::from(at.map(|n| n as f32)));
        for (axis, AxisMarks { all, places, spots, .. }) in self.marks.iter_mut().enumerate() {
            let bend = |&place: &Vec2| place + Vec2::new(x.value(place), y.value(place));
            let bent: Vec<_> = places.iter().map(bend).collect();
            // A mark may lie up to half a square off its line. The rest allows for rounding.
            let reach = (high - low) / 2.0 + margin as f32 + 0.5 * Vec2::AXES[axis] + 0.01;
            spots.clear();
            for (n, (&bent, mark)) in bent.iter().zip(&*all).enumerate() {
                if (bent - low.midpoint(high)).abs().cmplt(reach).all() | mark.line.is_some() {
                    spots.push(Spot::of(n, bent, axis));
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

    fn candidate(&self, window: Window) -> PossibleGrid {
        let mesh = Mesh::from_fn(|row, column| {
            self.crossing([window.low[0] + column as i32, window.low[1] + row as i32])
        });
        PossibleGrid { mesh, score: self.score(window) }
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
            let miss = target - place - Vec2::from(self.bend.map(|bend| bend.value(place)));
            place += 0.7 * miss.clamp_length_max(2.0);
        }
        self.frame.to_picture(place)
    }
}

impl Spot {
    fn of(mark: usize, bent: Vec2, axis: usize) -> Self {
        let (across, along) = if axis == 0 { (bent.x, bent.y) } else { (bent.y, bent.x) };
        let (line, square) = (floor(across + 0.5), floor(along));
        Self { mark, line, offset: across - line as f32, square, along: along - square as f32 }
    }

    fn is_within_reach(&self) -> bool {
        (self.line as f32 + self.offset).abs().max((self.square as f32 + self.along).abs())
            < REACH as f32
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
