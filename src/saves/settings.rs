//! The player's choices.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::check::Check;
use super::format::to_json;
use super::merge::Merge;
use crate::engine::{EvilKind, Kind, KindSet};
use crate::text::Language;

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Whichever the system uses.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// Everything on the settings screen. A new setting is a field and its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Light or dark.
    pub theme: Theme,
    /// Stronger ink and lines; `None` follows the system.
    pub high_contrast: Option<bool>,
    /// The language; `None` follows the system.
    pub language: Option<Language>,
    /// The pad stands left of the board on wide screens.
    pub left_handed: bool,
    /// The player picks a digit, then taps the squares for it.
    pub digit_first: bool,
    /// Placing a digit clears it from its peers' notes.
    pub sweep_notes: bool,
    /// Centre marks and colours are on offer.
    pub extra_marks: bool,
    /// The clock is on screen.
    pub show_clock: bool,
    /// The Hint button is on screen.
    pub show_hint: bool,
    /// Taps vibrate.
    pub haptics: bool,
    /// Every empty square shows its candidates.
    pub auto_candidates: bool,
    /// A wrong digit is marked as soon as it is placed.
    pub mark_wrong: bool,
    /// The last, obvious squares fill themselves.
    pub auto_finish: bool,
    /// The app makes sounds.
    pub sound: bool,
    /// Squares with two candidates stand out.
    pub highlight_pairs: bool,
    /// Squares are named as in "r2c6".
    pub short_names: bool,
    /// A puzzle shows the techniques that it needs.
    pub show_needs: bool,
    /// A Killer shows the selected cage's combinations, and the sum of the selected squares.
    pub show_sums: bool,
    /// The kind whose levels Home and Records show.
    pub kind: Kind,
    /// The kinds whose rules the player has been shown.
    pub rules_shown: KindSet,
    /// What a new Evil puzzle may need.
    pub evil_kind: EvilKind,
    /// The introduction has been read or skipped.
    pub introduced: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            high_contrast: None,
            language: None,
            left_handed: false,
            digit_first: false,
            sweep_notes: false,
            extra_marks: false,
            show_clock: true,
            show_hint: true,
            haptics: true,
            auto_candidates: false,
            mark_wrong: false,
            auto_finish: false,
            sound: false,
            highlight_pairs: false,
            short_names: false,
            show_needs: true,
            show_sums: true,
            kind: Kind::Classic,
            rules_shown: KindSet::default(),
            evil_kind: EvilKind::Any,
            introduced: false,
        }
    }
}

/// The settings that the player has chosen, by name. Only these are saved, each by itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices(Map<String, Value>);

impl Choices {
    /// The settings that differ between `old` and `new`, as they are in `new`.
    pub fn between(old: &Settings, new: &Settings) -> Self {
        let (Self(old), Self(mut new)) = (Self::all(old), Self::all(new));
        new.retain(|name, value| old.get(name) != Some(value));
        Self(new)
    }

    fn all(settings: &Settings) -> Self {
        serde_json::from_slice(&to_json(settings)).unwrap_or_default()
    }

    /// Leaves out what only another version knows, such as another language.
    fn understood(mut self) -> Self {
        let Self(known) = Self::all(&Settings::default());
        self.0.retain(|name, value| {
            let mut alone = Self::default();
            alone.0.insert(name.clone(), value.clone());
            known.contains_key(name) && alone.parse().is_some()
        });
        self
    }

    fn parse(&self) -> Option<Settings> {
        serde_json::from_slice(&to_json(self)).ok()
    }
}

impl From<Choices> for Settings {
    fn from(choices: Choices) -> Self {
        choices.parse().or_else(|| choices.understood().parse()).unwrap_or_default()
    }
}

// A choice that is not understood is never applied.
impl Check for Choices {}

impl Merge for Choices {
    fn merge(&mut self, later: &Self) {
        self.0.extend(later.0.clone());
    }

    /// Choices made on this device stand.
    fn restore(&mut self, exported: &Self) {
        *self = exported.clone().understood().merged(self);
    }
}
