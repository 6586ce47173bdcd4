//! The kinds of puzzle that can be asked for.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::engine::{Kind, Level, Technique, TechniqueSet};

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    /// One of exactly this level. An Evil one needs no forcing.
    Level(Level),
    /// One whose hardest step is this technique. The rarest take seconds, so be ready to cancel.
    Technique(Technique),
    /// One that these techniques and naked singles finish: the hardest that a short search finds.
    Within(TechniqueSet),
    /// An Evil one of this kind.
    Evil(EvilKind),
    /// One of this kind at exactly this level, which is one of the kind's.
    Kind(Kind, Level),
}

/// Which techniques an Evil puzzle needs. No kind needs forcing.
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
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum EvilKind {
    /// Only patterns of fixed shape: no technique that [is a chain](Technique::is_chain).
    Patterns,
    /// At least one chain.
    Chains,
    /// Any Evil puzzle.
    #[default]
    Any,
}

impl EvilKind {
    /// Every kind.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name used in saves and on the command line. It never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
