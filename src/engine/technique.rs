//! The techniques, by name.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Ladder;

/// A way to make a deduction. They compare by difficulty, in the order that every
/// [`Ladder`] keeps.
///
/// A general technique includes its special cases: a skyscraper is also a turbot fish, an X-Chain
/// and an AIC. The special case comes first, so a step gets its most specific name.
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
#[expect(missing_docs, reason = "they have the names that solvers use")]
pub enum Technique {
    NakedSingle,
    HiddenSingle,
    LastInCage,
    #[strum(serialize = "rule-of-45")]
    RuleOf45,
    OneCombination,
    #[strum(serialize = "rule-of-45-across-houses")]
    RuleOf45AcrossHouses,
    CageCombinations,
    CageSubset,
    Pointing,
    Claiming,
    Crossover,
    HiddenWindow,
    NeededDigit,
    CageOverlap,
    TwoInnies,
    Leftovers,
    NakedPair,
    HiddenPair,
    NakedTriple,
    LargeCage,
    CageArrangements,
    ManyInnies,
    XWing,
    ConflictingCombinations,
    KillerPair,
    KillerTriple,
    InniesLessOuties,
    Swordfish,
    XyWing,
    HiddenTriple,
    RemotePair,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    XyzWing,
    WWing,
    #[strum(serialize = "unique-rectangle-1")]
    UniqueRectangle1,
    #[strum(serialize = "unique-rectangle-2")]
    UniqueRectangle2,
    #[strum(serialize = "unique-rectangle-3")]
    UniqueRectangle3,
    #[strum(serialize = "unique-rectangle-4")]
    UniqueRectangle4,
    #[strum(serialize = "unique-rectangle-5")]
    UniqueRectangle5,
    #[strum(serialize = "unique-rectangle-6")]
    UniqueRectangle6,
    HiddenRectangle,
    BugPlusOne,
    NakedQuad,
    HiddenQuad,
    Jellyfish,
    FinnedXWing,
    SashimiXWing,
    SimpleColouring,
    FinnedSwordfish,
    SashimiSwordfish,
    FinnedJellyfish,
    SashimiJellyfish,
    XChain,
    XyChain,
    SueDeCoq,
    Loop,
    Aic,
    GroupedLoop,
    GroupedAic,
    AlsXz,
    AlsXyWing,
    AlsChain,
    ForcingChain,
    ForcingNet,
    #[strum(serialize = "forcing-nested-net")]
    NestedForcingNet,
}

/// The text names no level or technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level or technique")]
pub struct UnknownId;

impl UnknownId {
    pub(super) fn new(_id: &str) -> Self {
        Self
    }
}

impl Technique {
    /// Every technique, easiest first.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The techniques of the classic rules, easiest first.
    pub fn classic() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Ladder::CLASSIC.techniques().iter()
    }

    /// The name used in saves and on the command line. It never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether it follows links from cell to cell, rather than matching a pattern of fixed shape.
    pub fn is_chain(self) -> bool {
        matches!(self, Self::RemotePair | Self::SimpleColouring | Self::XChain | Self::XyChain)
            || (Self::Loop..=Self::AlsChain).contains(&self)
    }

    /// Whether it tries a candidate out, rather than matching a pattern or chain.
    pub fn is_forcing(self) -> bool {
        self >= Self::ForcingChain
    }
}

impl TryFrom<String> for Technique {
    type Error = UnknownId;

    fn try_from(id: String) -> Result<Self, UnknownId> {
        id.parse()
    }
}
