//! Fits any text into the room for a title.

use unicode_normalization::UnicodeNormalization;

use super::canvas::{Align, Canvas, Ink, Style};
use super::font::Font;
use super::layout::Area;
use crate::formats::{MAX_TITLE_CHARS, is_invisible};

/// From one baseline to the next, as a multiple of the size.
const LINE_HEIGHT: f32 = 1.2;

/// `text` on one line and no longer than a title may be, unless that leaves nothing.
pub fn clean(text: &str) -> Option<String> {
    // The font has whole syllables and accented letters, not their parts.
    let composed: String = text.chars().filter(|&symbol| !is_invisible(symbol)).nfc().collect();
    let words = composed.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    (!line.is_empty()).then(|| line.chars().take(MAX_TITLE_CHARS).collect())
}

/// A clean title, less any symbols that the font lacks. One that lacks a letter is left out whole,
/// as what remained of it could say something else.
pub fn printable(text: &str, font: &Font) -> Option<String> {
    let title = clean(text)?;
    if title.chars().any(|symbol| symbol.is_alphanumeric() && !font.has(symbol)) {
        return None;
    }
    clean(&title.chars().filter(|&symbol| font.has(symbol)).collect::<String>())
}

/// Draws `text` at the bottom of `room`, shrinking it from `size` to fit. Returns the height used.
pub fn draw(canvas: &mut Canvas<'_>, text: &str, room: Area, mut size: f32) -> f32 {
    let (lines, height) = loop {
        let lines = wrap(canvas.font, text, room.width / size);
        let height = lines.len() as f32 * size * LINE_HEIGHT;
        if height <= room.height {
            break (lines, height);
        }
        size *= 0.95;
    };
    let mut baseline = room.bottom() - height + size * 0.9;
    for line in lines {
        canvas.text(line, room.x, baseline, Style { size, ink: Ink::Black, align: Align::Left });
        baseline += size * LINE_HEIGHT;
    }
    height
}

/// Breaks `text` at spaces, and inside any word that is wider than a line.
fn wrap<'a>(font: &Font, mut text: &'a str, width: f32) -> Vec<&'a str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let mut used = 0.0;
        let overflow = text.char_indices().find(|&(index, symbol)| {
            used += font.advance(symbol);
            used > width && index > 0 && symbol != ' '
        });
        let end = overflow.map_or(text.len(), |(end, _)| text[..end].rfind(' ').unwrap_or(end));
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines
}
