//! Drawing on one page, in points from its top left corner.

use pdf_writer::{Buf, Content, Name, Rect, Str};

use super::font::Font;
use super::layout::Area;
use crate::figure::TINTS;

/// What the pages call the font.
pub const FONT_NAME: Name<'_> = Name(b"F");

/// The screen's tints, at about half their depth so that pencil shows on them.
const TINT_COLOURS: [[f32; 3]; TINTS] = [
    [0.98, 0.92, 0.91],
    [0.98, 0.95, 0.85],
    [0.92, 0.95, 0.92],
    [0.92, 0.94, 0.97],
    [0.95, 0.93, 0.97],
];

/// Greys are printed with black ink alone, which keeps them sharp.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Black,
    Muted,
    Line,
    Shade,
    /// The player's blue.
    Pen,
    /// One of the figure's tints. A printer with no colour makes them all a faint grey.
    Tint(usize),
}

/// Points to be joined by straight lines.
pub type Run = Vec<(f32, f32)>;

/// Which part of a text is at the point given.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub ink: Ink,
    pub align: Align,
}

pub struct Canvas<'a> {
    pub font: &'a mut Font,
    content: Content,
    links: Vec<(Rect, String)>,
    page_height: f32,
    ink: Ink,
}

impl<'a> Canvas<'a> {
    pub fn new(font: &'a mut Font, page_height: f32) -> Self {
        Self { font, content: Content::new(), links: Vec::new(), page_height, ink: Ink::Black }
    }

    pub fn text(&mut self, text: &str, x: f32, baseline: f32, style: Style) {
        let left = match style.align {
            Align::Left => x,
            Align::Centre => x - self.font.width(text) * style.size / 2.0,
            Align::Right => x - self.font.width(text) * style.size,
        };
        self.use_ink(style.ink);
        self.content
            .begin_text()
            .set_font(FONT_NAME, round(style.size))
            .next_line(round(left), round(self.page_height - baseline))
            .show(Str(&self.font.encode(text)))
            .end_text();
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        self.use_ink(ink);
        let Rect { x1, y1, .. } = self.rect(area);
        self.content.rect(x1, y1, round(area.width), round(area.height)).fill_nonzero();
    }

    /// Draws lines, each through a run of points.
    pub fn lines(&mut self, lines: &[impl AsRef<[(f32, f32)]>], width: f32, ink: Ink) {
        if lines.is_empty() {
            return;
        }
        self.content.set_line_width(round(width)).set_stroke_gray(ink.grey());
        self.content.set_line_cap(pdf_writer::types::LineCapStyle::ProjectingSquareCap);
        lines.iter().for_each(|line| self.trace(line.as_ref()));
        self.content.stroke();
    }

    /// Draws each run in dashes of `length`.
    pub fn dashes(&mut self, runs: &[Run], width: f32, length: f32) {
        if !runs.is_empty() {
            // A line's square ends add its width to each dash.
            let pattern = [length, length + width].map(round);
            self.content.save_state().set_dash_pattern(pattern, 0.0);
            self.lines(runs, width, Ink::Black);
            self.content.restore_state();
        }
    }

    /// Fills the shapes that `outlines` go round.
    pub fn shapes(&mut self, outlines: &[Run], ink: Ink) {
        if !outlines.is_empty() {
            self.use_ink(ink);
            outlines.iter().for_each(|outline| self.trace(outline));
            self.content.fill_nonzero();
        }
    }

    /// Divides the square `area` into `count` rows of `count` dots, and blackens each run, given
    /// as its row, first column and length. They are one shape, so that no seams show.
    pub fn dots(&mut self, area: Area, count: usize, runs: &[[usize; 3]]) {
        self.use_ink(Ink::Black);
        let (dot, Rect { x1, y2, .. }) = (area.width / count as f32, self.rect(area));
        self.content.save_state().transform([dot, 0.0, 0.0, -dot, x1, y2]);
        for &[row, column, length] in runs {
            self.content.rect(column as f32, row as f32, length as f32, 1.0);
        }
        self.content.fill_nonzero().restore_state();
    }

    /// Makes a click on `area` open `link`.
    pub fn link(&mut self, area: Area, link: String) {
        self.links.push((self.rect(area), link));
    }

    /// The page's content and its links.
    pub fn finish(self) -> (Buf, Vec<(Rect, String)>) {
        (self.content.finish(), self.links)
    }

    fn trace(&mut self, run: &[(f32, f32)]) {
        for (index, &(x, y)) in run.iter().enumerate() {
            let (x, y) = (round(x), round(self.page_height - y));
            if index == 0 {
                self.content.move_to(x, y)
            } else {
                self.content.line_to(x, y)
            };
        }
    }

    fn use_ink(&mut self, ink: Ink) {
        if std::mem::replace(&mut self.ink, ink) != ink {
            match ink {
                Ink::Pen => self.content.set_fill_rgb(0.14, 0.31, 0.78),
                Ink::Tint(tint) => {
                    let [red, green, blue] = TINT_COLOURS[tint];
                    self.content.set_fill_rgb(red, green, blue)
                }
                _ => self.content.set_fill_gray(ink.grey()),
            };
        }
    }

    /// A PDF measures from the bottom of the page.
    fn rect(&self, area: Area) -> Rect {
        let [bottom, top] = [area.bottom(), area.y].map(|y| round(self.page_height - y));
        Rect::new(round(area.x), bottom, round(area.right()), top)
    }
}

impl Ink {
    fn grey(self) -> f32 {
        match self {
            Self::Black => 0.0,
            Self::Muted | Self::Pen => 0.32,
            Self::Line => 0.5,
            Self::Shade | Self::Tint(_) => 0.88,
        }
    }
}

/// More digits would only make the file larger.
fn round(points: f32) -> f32 {
    (points * 100.0).round() / 100.0
}
