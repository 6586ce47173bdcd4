//! Draws a board: its lines, digits and notes.

use super::canvas::{Align, Canvas, Ink, Style};
use super::font::CAP_HEIGHT;
use super::layout::Area;
use crate::engine::{Cell, DigitSet, Grid};

/// The size of a digit, as a fraction of its square.
const DIGIT_SIZE: f32 = 0.62;
const NOTE_SIZE: f32 = 0.26;
/// The distance between notes, as a fraction of their square.
const NOTE_SPACING: f32 = 0.29;
/// The size of notes that stand along the edges, and the distances across and down between them.
const EDGE_NOTE_SIZE: f32 = 0.22;
const EDGE_SPACING: [f32; 2] = [0.18, 0.66];
/// The size of a few centre marks, and the most of the square's width that many may take.
const CENTRE_SIZE: f32 = 0.32;
const CENTRE_WIDTH: f32 = 0.88;

pub struct Board<'a> {
    pub givens: &'a Grid,
    /// The player's digits, or the solution.
    pub placed: &'a Grid,
    pub notes: &'a [(Cell, DigitSet)],
    pub centre_marks: &'a [(Cell, DigitSet)],
    /// The ink of all but the givens.
    pub ink: Ink,
}

impl Board<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Area) {
        let side = area.width / 9.0;
        let square = |cell: Cell| {
            let (x, y) = (cell.column() as f32 * side, cell.row() as f32 * side);
            Area::square(area.x + x, area.y + y, side)
        };
        // Shading tells the givens from other digits where the printer has no colour.
        if self.placed.digits().any(|(cell, _)| self.givens[cell].is_none()) {
            self.givens.digits().for_each(|(cell, _)| canvas.fill(square(cell), Ink::Shade));
        }
        draw_lines(canvas, area);
        for cell in Cell::all() {
            let given = self.givens[cell].map(|digit| (digit, Ink::Black));
            if let Some((digit, ink)) = given.or(self.placed[cell].map(|digit| (digit, self.ink))) {
                draw_centred(canvas, &digit.to_string(), square(cell), DIGIT_SIZE, ink);
            }
        }
        let is_empty = |(cell, _): &&(Cell, _)| self.givens[*cell].or(self.placed[*cell]).is_none();
        for &(cell, digits) in self.notes.iter().filter(is_empty) {
            let at_edges = self.centre_marks.iter().any(|&(marked, _)| marked == cell);
            draw_notes(canvas, digits, square(cell), at_edges, self.ink);
        }
        for &(cell, digits) in self.centre_marks.iter().filter(is_empty) {
            let marks: String = digits.iter().map(|digit| digit.to_string()).collect();
            let size = CENTRE_SIZE.min(CENTRE_WIDTH / canvas.font.width(&marks));
            draw_centred(canvas, &marks, square(cell), size, self.ink);
        }
    }
}

fn draw_lines(canvas: &mut Canvas<'_>, area: Area) {
    let lines = |edges: &[u8]| -> Vec<_> {
        let across_and_down = |&edge: &u8| {
            let offset = area.width * f32::from(edge) / 9.0;
            let (x, y) = (area.x + offset, area.y + offset);
            [[(area.x, y), (area.right(), y)], [(x, area.y), (x, area.bottom())]]
        };
        edges.iter().flat_map(across_and_down).collect()
    };
    let thick = 0.5 + area.width / 250.0;
    canvas.lines(&lines(&[1, 2, 4, 5, 7, 8]), thick / 3.0, Ink::Line);
    canvas.lines(&lines(&[0, 3, 6, 9]), thick, Ink::Black);
}

/// Each note has its own place: as on a telephone's keys, or along the edges round centre marks.
fn draw_notes(canvas: &mut Canvas<'_>, digits: DigitSet, square: Area, at_edges: bool, ink: Ink) {
    let (columns, rows, [across, down], size) = match at_edges {
        true => (5, 2, EDGE_SPACING, EDGE_NOTE_SIZE),
        false => (3, 3, [NOTE_SPACING; 2], NOTE_SIZE),
    };
    let shift = |place: usize, of: usize| (place as f32 - (of - 1) as f32 / 2.0) * square.width;
    for digit in digits.iter() {
        let x = square.x + shift(digit.index() % columns, columns) * across;
        let y = square.y + shift(digit.index() / columns, rows) * down;
        draw_centred(canvas, &digit.to_string(), Area { x, y, ..square }, size, ink);
    }
}

fn draw_centred(canvas: &mut Canvas<'_>, text: &str, square: Area, fraction: f32, ink: Ink) {
    let size = square.width * fraction;
    let x = square.x + square.width / 2.0;
    let baseline = square.y + (square.height + size * CAP_HEIGHT) / 2.0;
    canvas.text(text, x, baseline, Style { size, ink, align: Align::Centre });
}
