//! Draws a board: its tints, lines, digits and notes.

use super::canvas::{Align, Canvas, Ink, Run, Style};
use super::font::CAP_HEIGHT;
use super::layout::Area;
use crate::engine::{Cell, CellSet, DigitSet, Grid, Puzzle};
use crate::figure::{Figure, Point, Rect, TOTAL_SIZE, Total, outline};

/// On a tinted board, a given's shade leaves this much of the tint round it.
const SHADE_MARGIN: f32 = 0.17;
/// The length of a dash in a cage's line, and of a gap.
const DASH: f32 = 0.06;

pub struct PrintedGrid<'a> {
    pub puzzle: &'a Puzzle,
    /// The player's digits, or the solution.
    pub placed: &'a Grid,
    pub notes: &'a [(Cell, DigitSet)],
    pub centre_marks: &'a [(Cell, DigitSet)],
    /// The ink of all but the givens.
    pub ink: Ink,
}

impl PrintedGrid<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Area) {
        let (figure, givens) = (Figure::of(self.puzzle.rules()), self.puzzle.givens());
        let side = area.width / figure.frame().width;
        let mut board = Plotter { canvas, area, side };
        for (tint, cells) in figure.patches().into_iter().enumerate() {
            board.patch(cells, Ink::Tint(tint));
        }
        // Shading tells the givens from other digits where the printer has no colour.
        if self.placed.digits().any(|(cell, _)| givens[cell].is_none()) {
            let margin = if figure.is_tinted() { SHADE_MARGIN } else { 0.0 };
            givens
                .digits()
                .for_each(|(cell, _)| board.fill(Rect::of(cell).inset(margin), Ink::Shade));
        }
        let thick = 0.5 + area.width / 250.0;
        board.lines(figure.lines(), thick / 3.0, Ink::Line);
        board.lines(figure.diagonals(), thick / 2.0, Ink::Line);
        board.lines(figure.windows(), thick * 0.6, Ink::Muted);
        let cages = board.runs(figure.cage_lines());
        board.canvas.dashes(&cages, thick / 3.0, DASH * side);
        for Total { value, place } in figure.totals() {
            board.text(&value.to_string(), place, TOTAL_SIZE, Ink::Black);
        }
        board.lines([figure.borders(), figure.frame().sides().into()].concat(), thick, Ink::Black);
        for cell in figure.cells() {
            let given = givens[cell].map(|digit| (digit, Ink::Black));
            if let Some((digit, ink)) = given.or(self.placed[cell].map(|digit| (digit, self.ink))) {
                board.text(&digit.to_string(), Rect::of(cell), figure.digit_size(), ink);
            }
        }
        let is_empty = |(cell, _): &&(Cell, _)| givens[*cell].or(self.placed[*cell]).is_none();
        for &(cell, digits) in self.notes.iter().filter(is_empty) {
            let at_edges = self.centre_marks.iter().any(|&(marked, _)| marked == cell);
            let layout = if at_edges { figure.edge_notes() } else { figure.keypad_notes() };
            for digit in digits {
                board.text(&digit.to_string(), layout.place(cell, digit), layout.size, self.ink);
            }
        }
        for &(cell, digits) in self.centre_marks.iter().filter(is_empty) {
            let marks: String = digits.iter().map(|digit| digit.to_string()).collect();
            let (square, line) = (Rect::of(cell), figure.centre_marks());
            let place = Rect { y: square.y + line.drop, ..square };
            board.text(&marks, place, line.size(digits.len()), self.ink);
        }
    }
}

/// Draws the figure's shapes in `area`, where a square's side is `side` points.
struct Plotter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Area,
    side: f32,
}

impl Plotter<'_, '_> {
    fn on_page(&self, [x, y]: Point) -> (f32, f32) {
        (self.area.x + x * self.side, self.area.y + y * self.side)
    }

    fn runs(&self, runs: Vec<impl AsRef<[Point]>>) -> Vec<Run> {
        runs.iter()
            .map(|run| run.as_ref().iter().map(|&point| self.on_page(point)).collect())
            .collect()
    }

    fn patch(&mut self, cells: CellSet, ink: Ink) {
        let outlines = self.runs(outline(cells, 0.0));
        self.canvas.shapes(&outlines, ink);
    }

    fn fill(&mut self, rect: Rect, ink: Ink) {
        let (x, y) = self.on_page([rect.x, rect.y]);
        let (width, height) = (rect.width * self.side, rect.height * self.side);
        self.canvas.fill(Area { x, y, width, height }, ink);
    }

    fn lines(&mut self, lines: Vec<impl AsRef<[Point]>>, width: f32, ink: Ink) {
        self.canvas.lines(&self.runs(lines), width, ink);
    }

    /// Centres `text` in `rect`.
    fn text(&mut self, text: &str, rect: Rect, size: f32, ink: Ink) {
        let ((x, y), size) = (self.on_page(rect.centre()), size * self.side);
        let style = Style { size, ink, align: Align::Centre };
        self.canvas.text(text, x, y + size * CAP_HEIGHT / 2.0, style);
    }
}
