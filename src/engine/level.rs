//! The labels of difficulty.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::technique::UnknownId;

/// How hard a puzzle is: the level of the hardest technique that it needs.
///
/// Each [`Ladder`](super::Ladder) says which those are. The techniques named here are classic's.
#[derive(
    Clone,
    Copy,
    Debug,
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
pub enum Level {
    /// An Easy puzzle for beginners: see [`is_starter`](super::is_starter). It is graded as Easy.
    Starter,
    /// Naked singles.
    Easy,
    /// Hidden singles.
    Normal,
    /// Locked candidates.
    Medium,
    /// Pairs and naked triples.
    Hard,
    /// X-Wing.
    Expert,
    /// Swordfish, XY-Wing and beyond.
    Evil,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name used in saves and on the command line. It never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Its place in [`Level::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl TryFrom<String> for Level {
    type Error = UnknownId;

    fn try_from(id: String) -> Result<Self, UnknownId> {
        id.parse()
    }
}
