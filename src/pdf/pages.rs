//! What the pages of puzzles and of answers show.

use super::board::PrintedGrid;
use super::canvas::{Align, Canvas, Ink, Style};
use super::document::Document;
use super::font::{CAP_HEIGHT, Font};
use super::layout::{Area, Arrangement, CODE_GAP, Frame, Slot, TITLE_HEIGHT};
use super::{Item, Options, qr, title};
use crate::engine::Level;
use crate::formats::write_link;
use crate::text::PrintLabels;

const HEADER_SIZE: f32 = 15.0;
const FOOTER_SIZE: f32 = 8.0;
// These are multiplied by the arrangement's scale.
const NUMBER_SIZE: f32 = 14.0;
const LEVEL_SIZE: f32 = 9.0;
const TITLE_SIZE: f32 = 9.5;
const CAPTION_SIZE: f32 = 6.5;
const MARK_SIZE: f32 = 4.0;
/// Room for the longest level's name and its marks.
const LEVEL_WIDTH: f32 = 76.0;

/// A run of pages that look alike.
struct Section<'a> {
    header: Option<&'a str>,
    frame: Frame,
    slots: Vec<Slot>,
    scale: f32,
    labels: &'a PrintLabels,
}

pub fn add_puzzles(
    document: &mut Document,
    items: &[Item],
    options: &Options,
    header: Option<&str>,
) {
    let title_of = |item: &Item| title::printable(item.title.as_ref()?, &document.font);
    let titles: Vec<_> = items.iter().map(title_of).collect();
    let arrangement = Arrangement::puzzles(options.per_page);
    let (scale, labels) = (arrangement.scale, &options.labels);
    let frame = Frame::new(options.paper, header.is_some());
    let slots = |long_titles| arrangement.slots(frame.body, long_titles, options.address.is_some());
    let mut section = Section { header, frame, slots: slots(false), scale, labels };
    let is_long = |(index, title): (usize, &Option<String>)| {
        let number = number_of(items, index);
        title.as_ref().is_some_and(|title| !section.fits_label(&document.font, number, title))
    };
    if titles.iter().enumerate().any(is_long) {
        section.slots = slots(true);
    }
    section.add(document, items, &|canvas, slot, index, item| {
        let title = &titles[index];
        section.draw_heading(canvas, slot, number_of(items, index), item.level, title.as_deref());
        let Item { puzzle, placed, notes, centre_marks, .. } = item;
        PrintedGrid { puzzle, placed, notes, centre_marks, ink: Ink::Pen }.draw(canvas, slot.board);
        if let (Some(address), Some(code)) = (&options.address, slot.code) {
            qr::draw(canvas, code, write_link(Some(address), &puzzle.problem().into()));
            section.draw_caption(canvas, slot.board, code);
        }
    });
}

pub fn add_answers(document: &mut Document, items: &[Item], options: &Options) {
    let (scale, labels) = (Arrangement::ANSWERS.scale, &options.labels);
    let frame = Frame::new(options.paper, true);
    let slots = Arrangement::ANSWERS.slots(frame.body, false, false);
    let section = Section { header: Some(&labels.answers), frame, slots, scale, labels };
    section.add(document, items, &|canvas, slot, index, item| {
        section.draw_heading(canvas, slot, number_of(items, index), item.level, None);
        let (puzzle, placed) = (&item.puzzle, item.puzzle.solution());
        PrintedGrid { puzzle, placed, notes: &[], centre_marks: &[], ink: Ink::Black }
            .draw(canvas, slot.board);
    });
}

/// A puzzle that is alone in its PDF is numbered only if it has a number of its own.
fn number_of(items: &[Item], index: usize) -> Option<usize> {
    items[index].number.map(|number| number as usize).or((items.len() > 1).then_some(index + 1))
}

/// Draws an item, given its slot and its index.
type DrawItem<'a> = &'a dyn Fn(&mut Canvas<'_>, &Slot, usize, &Item);

impl Section<'_> {
    fn add(&self, document: &mut Document, items: &[Item], draw: DrawItem<'_>) {
        let mut indices = 0..;
        for items in items.chunks(self.slots.len()) {
            document.add_page(|canvas, page_number| {
                self.draw_header(canvas);
                for ((item, slot), index) in items.iter().zip(&self.slots).zip(&mut indices) {
                    draw(canvas, slot, index, item);
                }
                self.draw_footer(canvas, page_number);
            });
        }
    }

    fn draw_header(&self, canvas: &mut Canvas<'_>) {
        let Some(header) = self.header else { return };
        let area = self.frame.header;
        title::draw(canvas, header, area, HEADER_SIZE);
        let y = area.bottom() + 3.0;
        canvas.lines(&[[(area.x, y), (area.right(), y)]], 0.5, Ink::Line);
    }

    fn draw_footer(&self, canvas: &mut Canvas<'_>, page_number: usize) {
        let area = self.frame.footer;
        let style = |align| Style { size: FOOTER_SIZE, ink: Ink::Muted, align };
        canvas.text(&self.labels.brand, area.x, area.bottom(), style(Align::Left));
        canvas.text(&page_number.to_string(), area.right(), area.bottom(), style(Align::Right));
    }

    /// Whether `title` fits between its puzzle's number and level.
    fn fits_label(&self, font: &Font, number: Option<usize>, title: &str) -> bool {
        let rest = (font.width(title) * TITLE_SIZE + LEVEL_WIDTH) * self.scale;
        self.indent(font, number) + rest <= self.slots[0].board.width
    }

    /// The width of a puzzle's number and the space after it.
    fn indent(&self, font: &Font, number: Option<usize>) -> f32 {
        number.map_or(0.0, |number| font.width(&format!("{number}  ")) * NUMBER_SIZE * self.scale)
    }

    /// The number and the level, on top of the board. A title goes between them, or else below.
    fn draw_heading(
        &self,
        canvas: &mut Canvas<'_>,
        slot: &Slot,
        number: Option<usize>,
        level: Level,
        title: Option<&str>,
    ) {
        let Area { x, y, .. } = slot.board;
        let mut baseline = y - 5.0 * self.scale;
        match title {
            Some(title) if self.fits_label(canvas.font, number, title) => {
                let (x, size) = (x + self.indent(canvas.font, number), TITLE_SIZE * self.scale);
                canvas.text(
                    title,
                    x,
                    baseline,
                    Style { size, ink: Ink::Black, align: Align::Left },
                );
            }
            Some(title) => {
                let height = TITLE_HEIGHT * self.scale;
                let y = y - 3.0 * self.scale - height;
                let room = Area { x, y, width: slot.right - x, height };
                baseline -= title::draw(canvas, title, room, TITLE_SIZE * self.scale) + self.scale;
            }
            None => {}
        }
        let style = Style { size: NUMBER_SIZE * self.scale, ink: Ink::Black, align: Align::Left };
        if let Some(number) = number {
            canvas.text(&number.to_string(), x, baseline, style);
        }
        self.draw_level(canvas, level, slot.board.right(), baseline);
    }

    /// The level's name and a row of marks, one of them dark for Easy and all for Evil.
    fn draw_level(&self, canvas: &mut Canvas<'_>, level: Level, right: f32, baseline: f32) {
        let (size, mark) = (LEVEL_SIZE * self.scale, MARK_SIZE * self.scale);
        let y = baseline - (size * CAP_HEIGHT + mark) / 2.0;
        let mut x = right - mark;
        for &marked in Level::ALL.iter().rev().filter(|&&marked| marked != Level::Starter) {
            let ink = if marked <= level { Ink::Black } else { Ink::Shade };
            canvas.fill(Area::square(x, y, mark), ink);
            x -= mark * 1.4;
        }
        let style = Style { size, ink: Ink::Muted, align: Align::Right };
        canvas.text(self.labels.level(level), x, baseline, style);
    }

    /// Draws a QR code's caption: above a code that is beside the board, or else to its left.
    fn draw_caption(&self, canvas: &mut Canvas<'_>, board: Area, code: Area) {
        let gap = CODE_GAP * self.scale;
        let (x, baseline, align) = if code.x > board.right() {
            (code.x + code.width / 2.0, code.y - gap, Align::Centre)
        } else {
            (code.x - gap, code.bottom(), Align::Right)
        };
        let style = Style { size: CAPTION_SIZE * self.scale, ink: Ink::Muted, align };
        canvas.text(&self.labels.scan, x, baseline, style);
    }
}
