//! The one font: it measures and encodes text, then embeds the glyphs that were used.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use read_fonts::tables::{cmap::Cmap, head::Head, hmtx::Hmtx};
use read_fonts::types::GlyphId;
use read_fonts::{FontRef, ReadError, TableProvider};
use subsetter::GlyphRemapper;

use super::objects::Objects;

/// Gothic A1 Medium, under the SIL Open Font License, as cut down by `scripts/print-font`.
const FONT: &[u8] = include_bytes!("GothicA1-Medium.ttf");

/// The height of a digit or a capital, as a fraction of the font's size.
pub const CAP_HEIGHT: f32 = 0.75;

/// Six capitals and a plus sign mark a font as a subset.
const NAME: Name<'_> = Name(b"AHOPSU+GothicA1-Medium");
const SYSTEM: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Font {
    head: Head<'static>,
    glyphs: Cmap<'static>,
    metrics: Hmtx<'static>,
    /// The code of each character used, from 1. Two characters that share a glyph get different
    /// codes, so that text copied from the PDF is as it was written.
    codes: BTreeMap<char, u16>,
}

impl Font {
    pub fn new() -> Self {
        let read = || -> Result<Self, ReadError> {
            let file = FontRef::new(FONT)?;
            let (head, glyphs, metrics) = (file.head()?, file.cmap()?, file.hmtx()?);
            Ok(Self { head, glyphs, metrics, codes: BTreeMap::new() })
        };
        read().expect("the font is built in")
    }

    /// Whether the font can draw `symbol`.
    pub fn has(&self, symbol: char) -> bool {
        self.glyph(symbol) != GlyphId::NOTDEF
    }

    /// The width of `text` at size 1.
    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|symbol| self.advance(symbol)).sum()
    }

    /// The width of `symbol` at size 1.
    pub fn advance(&self, symbol: char) -> f32 {
        let units = self.metrics.advance(self.glyph(symbol)).unwrap_or_default();
        f32::from(units) / f32::from(self.head.units_per_em())
    }

    /// `text` as a page must write it.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        text.chars().flat_map(|symbol| self.code(symbol).to_be_bytes()).collect()
    }

    fn code(&mut self, symbol: char) -> u16 {
        match u16::try_from(self.codes.len() + 1) {
            Ok(next) => *self.codes.entry(symbol).or_insert(next),
            Err(_) => self.codes.get(&symbol).copied().unwrap_or_default(),
        }
    }

    fn glyph(&self, symbol: char) -> GlyphId {
        self.glyphs.map_codepoint(symbol).unwrap_or(GlyphId::NOTDEF)
    }

    /// Writes the font as the object `id`.
    pub fn embed(&self, objects: &mut Objects, id: Ref) {
        let mut kept = GlyphRemapper::new();
        let mut glyph_of_code = vec![[0; 2]; self.codes.len() + 1];
        let mut widths = vec![0.0; self.codes.len() + 1];
        let mut text_of_code = UnicodeCmap::new(Name(b"Custom"), SYSTEM);
        for (&symbol, &code) in &self.codes {
            let glyph = kept.remap(self.glyph(symbol).to_u32() as u16);
            glyph_of_code[usize::from(code)] = glyph.to_be_bytes();
            widths[usize::from(code)] = self.advance(symbol) * 1000.0;
            text_of_code.pair(code, symbol);
        }
        let subset = subsetter::subset(FONT, 0, &kept).expect("the font is built in");
        let descriptor = self.describe(objects, &subset);
        let glyph_of_code = objects.stream(glyph_of_code.as_flattened());
        let text_of_code = objects.stream(&text_of_code.finish());

        let descendant = objects.reserve();
        objects
            .pdf
            .cid_font(descendant)
            .subtype(CidFontType::Type2)
            .base_font(NAME)
            .system_info(SYSTEM)
            .font_descriptor(descriptor)
            .cid_to_gid_map_stream(glyph_of_code)
            .widths()
            .consecutive(0, widths);
        objects
            .pdf
            .type0_font(id)
            .base_font(NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(text_of_code);
    }

    fn describe(&self, objects: &mut Objects, subset: &[u8]) -> Ref {
        let file = objects.stream_with(subset, |stream| {
            stream.pair(Name(b"Length1"), subset.len() as i32);
        });
        let head = &self.head;
        let [left, bottom, right, top] = [head.x_min(), head.y_min(), head.x_max(), head.y_max()]
            .map(|units| f32::from(units) * 1000.0 / f32::from(head.units_per_em()));
        let id = objects.reserve();
        objects
            .pdf
            .font_descriptor(id)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(800.0)
            .descent(-200.0)
            .cap_height(CAP_HEIGHT * 1000.0)
            .stem_v(90.0)
            .font_file2(file);
        id
    }
}

#[cfg(test)]
mod tests {
    use super::Font;
    use crate::engine::Level;
    use crate::text::{Language, PrintLabels, short_date};
    use crate::tr;

    #[test]
    fn the_font_can_write_the_apps_own_words_in_every_language() {
        let font = Font::new();
        for language in Language::ALL {
            let labels = PrintLabels::new(language);
            let daily = tr!(
                language,
                "origin-daily",
                date = short_date(language.into(), Default::default())
            );
            let levels = Level::ALL.map(|level| labels.level(level)).concat();
            let words = [
                labels.brand,
                labels.answers,
                labels.scan,
                levels,
                daily,
                tr!(language, "favourites"),
            ];
            let lacks = |&symbol: &char| !font.has(symbol);
            assert_eq!(String::from_iter(words.concat().chars().filter(lacks)), "", "{language:?}");
        }
    }
}
