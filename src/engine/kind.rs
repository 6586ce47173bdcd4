//! The kinds of puzzle that Ahop makes.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::technique::UnknownId;
use super::{Level, Rules};

/// A family of [`Rules`], with its own levels and records.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(try_from = "String", into = "&str")]
#[strum(serialize_all = "kebab-case", parse_err_ty = UnknownId, parse_err_fn = UnknownId::new)]
pub enum Kind {
    /// Rows, columns and 3x3 boxes.
    #[default]
    Classic,
    /// The digits in a cage differ, and add up to its total.
    Killer,
    /// Regions of any shape take the boxes' place.
    Jigsaw,
    /// Both long diagonals are houses.
    Diagonal,
    /// Four shaded 3x3 windows are houses.
    Windoku,
    /// Digits 1 to 6, in boxes two high and three wide.
    #[strum(serialize = "6x6")]
    Six,
    /// Digits 1 to 4.
    #[strum(serialize = "4x4")]
    Four,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The kind that best names `rules`. A mix takes that of the rule which changes play most.
    pub fn of(rules: &Rules) -> Self {
        let layout = rules.layout();
        match () {
            () if !layout.cages.is_empty() => Self::Killer,
            () if layout.has_regions() => Self::Jigsaw,
            () if !layout.extra_houses.is_empty() => Self::Windoku,
            () if layout.diagonals.contains(&true) => Self::Diagonal,
            () if rules.size() <= 4 => Self::Four,
            () if rules.size() < 9 => Self::Six,
            () => Self::Classic,
        }
    }

    /// The name used in saves and on the command line. It never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The levels at which it is made, easiest first.
    pub fn levels(self) -> &'static [Level] {
        let (easiest, hardest) = match self {
            Self::Classic => (Level::Starter, Level::Evil),
            Self::Six => (Level::Easy, Level::Hard),
            Self::Four => (Level::Easy, Level::Easy),
            _ => (Level::Easy, Level::Evil),
        };
        &Level::ALL[easiest.index()..=hardest.index()]
    }

    /// Whether it is [`Kind::Classic`], which a save need not name.
    pub fn is_classic(&self) -> bool {
        *self == Self::Classic
    }
}

impl TryFrom<String> for Kind {
    type Error = UnknownId;

    fn try_from(id: String) -> Result<Self, UnknownId> {
        id.parse()
    }
}
