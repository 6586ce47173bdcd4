//! The player's choices of how things are put.

use super::{Language, Region, Shapes, Value};
use crate::engine::Rules;

/// A language, and the ways to name squares and dates in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    /// The language.
    pub language: Language,
    /// Whether to write "r2c6" and "box 1", as solvers' forums do.
    pub short_names: bool,
    /// The habits of the player's region.
    pub region: Region,
    /// The board that is spoken of.
    pub shapes: Shapes,
}

impl Wording {
    /// A language, with long names.
    pub const fn new(language: Language) -> Self {
        Self { language, short_names: false, region: Region::DEFAULT, shapes: Shapes::CLASSIC }
    }

    /// The same, for speaking of a board with these `rules`.
    pub fn on(self, rules: &Rules) -> Self {
        Self { shapes: Shapes::of(rules), ..self }
    }

    /// Formats a message, so that [`tr!`](crate::tr) takes a wording in place of a language.
    ///
    /// A message that is true only of rows, columns and boxes has a variant for other boards,
    /// whose id ends in `-with-regions` or `-with-shapes`.
    pub fn format(self, id: &str, arguments: &[(&str, Value<'_>)]) -> String {
        let mut variants = self.shapes.variants().iter().map(|ending| format!("{id}-{ending}"));
        let variant = variants.find(|variant| Language::has_message(variant));
        self.language.format(variant.as_deref().unwrap_or(id), arguments)
    }
}

impl From<Language> for Wording {
    fn from(language: Language) -> Self {
        Self::new(language)
    }
}
