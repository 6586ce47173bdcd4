//! The kinds of puzzle that Ahop makes.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::technique::UnknownId;
use super::{Ladder, Layout, Level, Rules, Technique};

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

    /// The kind that best names `rules`.
    pub fn of(rules: &Rules) -> Self {
        Self::mixed_in(rules).next().unwrap_or_default()
    }

    /// Each kind whose own rule is among `rules`, that which changes play most coming first.
    pub fn mixed_in(rules: &Rules) -> impl Iterator<Item = Self> + use<> {
        Self::in_layout(rules.layout())
    }

    pub(super) fn in_layout(layout: &Layout) -> impl Iterator<Item = Self> + use<> {
        let kinds = [
            (Self::Killer, !layout.cages.is_empty()),
            (Self::Jigsaw, layout.has_regions()),
            (Self::Windoku, !layout.extra_houses.is_empty()),
            (Self::Diagonal, layout.diagonals.contains(&true)),
            (Self::Six, (5..9).contains(&layout.blocks.len())),
            (Self::Four, layout.blocks.len() < 5),
        ];
        kinds.into_iter().filter_map(|(kind, is_in)| is_in.then_some(kind))
    }

    /// The first kind whose ladder has `technique`.
    pub fn bringing(technique: Technique) -> Self {
        let has_it = |kind: &Self| kind.ladder().techniques().contains(technique);
        Self::ALL.into_iter().find(has_it).unwrap_or_default()
    }

    /// The ladder of the puzzles of this kind that Ahop makes.
    pub fn ladder(self) -> Ladder {
        match self {
            Self::Classic => Ladder::CLASSIC,
            Self::Killer => Ladder::KILLER,
            _ => Ladder::GENERAL.with_shapes_of([self]),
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

/// Some kinds. It is saved as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Kind>", into = "Vec<Kind>")]
pub struct KindSet([bool; Kind::ALL.len()]);

impl KindSet {
    /// These, and `kinds` too.
    pub fn with(mut self, kinds: impl IntoIterator<Item = Kind>) -> Self {
        kinds.into_iter().for_each(|kind| self.0[kind as usize] = true);
        self
    }
}

impl From<Vec<Kind>> for KindSet {
    fn from(kinds: Vec<Kind>) -> Self {
        Self::default().with(kinds)
    }
}

impl From<KindSet> for Vec<Kind> {
    fn from(set: KindSet) -> Self {
        Kind::ALL.into_iter().filter(|&kind| set.0[kind as usize]).collect()
    }
}
