//! The techniques in the order a solver tries them, and the levels they define.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// The last of the graded techniques: those that decide a puzzle's level.
pub const LAST_GRADED: Technique = Technique::XyWing;

/// How hard a puzzle is: the level of the hardest technique that it needs.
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

/// A way to make a deduction. Those up to XY-Wing are the graded techniques, which define the levels.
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
#[expect(missing_docs, reason = "docs/techniques.md describes them")]
pub enum Technique {
    NakedSingle,
    HiddenSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    XWing,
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
    fn new(_id: &str) -> Self {
        Self
    }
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

impl Technique {
    /// Every technique, easiest first.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name used in saves and on the command line. It never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The level of a puzzle whose hardest step is this technique.
    pub const fn level(self) -> Level {
        match self {
            Self::NakedSingle => Level::Easy,
            Self::HiddenSingle => Level::Normal,
            Self::Pointing | Self::Claiming => Level::Medium,
            Self::NakedPair | Self::HiddenPair | Self::NakedTriple => Level::Hard,
            Self::XWing => Level::Expert,
            _ => Level::Evil,
        }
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

impl TryFrom<String> for Level {
    type Error = UnknownId;

    fn try_from(id: String) -> Result<Self, UnknownId> {
        id.parse()
    }
}

impl TryFrom<String> for Technique {
    type Error = UnknownId;

    fn try_from(id: String) -> Result<Self, UnknownId> {
        id.parse()
    }
}

/// A set of techniques, iterated easiest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Technique>", into = "Vec<Technique>")]
pub struct TechniqueSet(u64);

impl TechniqueSet {
    /// No technique.
    pub const EMPTY: Self = Self(0);
    /// The whole ladder.
    pub const ALL: Self = Self((1 << Technique::ALL.len()) - 1);

    /// `hardest` and everything before it.
    pub const fn up_to(hardest: Technique) -> Self {
        Self((2 << hardest as u32) - 1)
    }

    /// The techniques of the set that are easier than `technique`.
    pub const fn before(self, technique: Technique) -> Self {
        Self(self.0 & ((1 << technique as u32) - 1))
    }

    /// Whether `technique` is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 != 0
    }

    /// Adds `technique`.
    pub const fn insert(&mut self, technique: Technique) {
        self.0 |= 1 << technique as u32;
    }

    /// Takes `technique` out.
    pub const fn remove(&mut self, technique: Technique) {
        self.0 &= !(1 << technique as u32);
    }

    /// The techniques, easiest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Technique> + Clone {
        Technique::ALL.into_iter().filter(move |&technique| self.contains(technique))
    }

    /// The one furthest up the ladder.
    pub fn hardest(self) -> Option<Technique> {
        self.0.checked_ilog2().map(|index| Technique::ALL[index as usize])
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        let mut set = Self::EMPTY;
        techniques.into_iter().for_each(|technique| set.insert(technique));
        set
    }
}

impl From<Vec<Technique>> for TechniqueSet {
    fn from(techniques: Vec<Technique>) -> Self {
        techniques.into_iter().collect()
    }
}

impl From<TechniqueSet> for Vec<Technique> {
    fn from(set: TechniqueSet) -> Self {
        set.iter().collect()
    }
}
