//! Where everything on a board goes, as shapes, for the screen, the PDF and the miniatures.
//!
//! A length is in squares, and a point is measured across and down from the top left corner.

mod hint;
mod notes;
mod outline;
mod shape;

pub use hint::{Arrow, band};
pub use notes::{NoteLayout, centre_marks_size};
pub use outline::outline;
pub use shape::{Point, Rect, Segment};

use crate::engine::{Cell, CellSet, Rules};

/// The type size of a square's digit.
pub const DIGIT_SIZE: f32 = 0.62;

/// The most rows and columns that a [`Cell`] can name.
const MAX_SIZE: usize = 9;

/// The plan of a board: how many squares it has, and how they are parted into regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    size: usize,
    regions: [u8; MAX_SIZE * MAX_SIZE],
}

impl Figure {
    /// The board that `rules` are played on.
    pub fn of(rules: &Rules) -> Self {
        let mut regions = [0; MAX_SIZE * MAX_SIZE];
        for (number, block) in (0..).zip(&rules.layout().blocks) {
            block.iter().for_each(|cell| regions[cell.index()] = number);
        }
        Self { size: rules.size(), regions }
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Every square.
    pub fn cells(&self) -> CellSet {
        (0..self.size).flat_map(|row| self.row(row)).collect()
    }

    /// The squares of a row, counted from 0.
    pub fn row(&self, row: usize) -> CellSet {
        (0..self.size).map(|column| Cell::at(row, column)).collect()
    }

    /// The row, the column and the region that hold `cell`.
    pub fn crossing(&self, cell: Cell) -> [CellSet; 3] {
        let column = (0..self.size).map(|row| Cell::at(row, cell.column())).collect();
        let region = self.cells().iter().filter(|&other| self.share_region(cell, other)).collect();
        [self.row(cell.row()), column, region]
    }

    /// The edge of the board.
    pub fn frame(&self) -> Rect {
        Rect { x: 0.0, y: 0.0, width: self.size as f32, height: self.size as f32 }
    }

    /// The thin lines, between squares of one region.
    pub fn lines(&self) -> Vec<Segment> {
        self.dividers(|one, other| self.share_region(one, other))
    }

    /// The thick lines, between regions.
    pub fn borders(&self) -> Vec<Segment> {
        self.dividers(|one, other| !self.share_region(one, other))
    }

    /// The notes' usual places, as on a telephone's keys.
    pub fn keypad_notes(&self) -> NoteLayout {
        NoteLayout::keypad(self.size)
    }

    /// Their places along the top and bottom, which leave the middle to centre marks.
    pub fn edge_notes(&self) -> NoteLayout {
        NoteLayout::edges(self.size)
    }

    fn share_region(&self, one: Cell, other: Cell) -> bool {
        self.regions[one.index()] == self.regions[other.index()]
    }

    /// The longest straight lines that pass only between neighbours which `are_divided`.
    fn dividers(&self, are_divided: impl Fn(Cell, Cell) -> bool) -> Vec<Segment> {
        let mut segments: Vec<Segment> = Vec::new();
        for is_upright in [false, true] {
            let turn = |along, line| if is_upright { [line, along] } else { [along, line] };
            let cell = |[column, row]: [usize; 2]| Cell::at(row, column);
            for (line, along) in (1..self.size).flat_map(|a| (0..self.size).map(move |b| (a, b))) {
                if !are_divided(cell(turn(along, line - 1)), cell(turn(along, line))) {
                    continue;
                }
                let [from, to] = [along, along + 1].map(|end| turn(end, line).map(|n| n as f32));
                match segments.last_mut() {
                    Some([_, end]) if *end == from => *end = to,
                    _ => segments.push([from, to]),
                }
            }
        }
        segments
    }
}
