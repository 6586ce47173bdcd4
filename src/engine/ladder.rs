//! For each kind of puzzle, its techniques in order with their levels.

use super::Technique::*;
use super::{Kind, Level, Technique, TechniqueSet};

/// The techniques that a solver tries, easiest first. [`Rules::ladder`](super::Rules::ladder)
/// chooses one.
///
/// The first few are the *graded* techniques. No step can spoil what one of them would deduce, so
/// their steps end in the same position in any order. A grade therefore does not depend on scan
/// order, and the grader may apply every instance of a technique at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    levels: Levels,
    techniques: TechniqueSet,
    last_graded: Technique,
}

/// Each level, with the techniques that it adds.
type Levels = &'static [(Level, &'static [Technique])];

#[rustfmt::skip]
const LEVELS: Levels = &[
    (Level::Easy, &[NakedSingle]),
    (Level::Normal, &[HiddenSingle]),
    (Level::Medium, &[Pointing, Claiming, Crossover, HiddenWindow]),
    (Level::Hard, &[Leftovers, NakedPair, HiddenPair, NakedTriple]),
    (Level::Expert, &[XWing]),
    (Level::Evil, EVIL),
];

#[rustfmt::skip]
const KILLER_LEVELS: Levels = &[
    (Level::Easy, &[NakedSingle, HiddenSingle, LastInCage, RuleOf45, OneCombination]),
    (Level::Normal, &[RuleOf45AcrossHouses, CageCombinations, CageSubset]),
    (Level::Medium, &[Pointing, Claiming, Crossover, HiddenWindow, NeededDigit, CageOverlap, TwoInnies]),
    (Level::Hard, &[Leftovers, NakedPair, HiddenPair, NakedTriple, LargeCage, CageArrangements, ManyInnies]),
    (Level::Expert, &[XWing, ConflictingCombinations, KillerPair, KillerTriple, InniesLessOuties]),
    (Level::Evil, EVIL),
];

#[rustfmt::skip]
const EVIL: &[Technique] = &[
    Swordfish, XyWing, HiddenTriple,
    RemotePair, Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, XyzWing, WWing,
    UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5,
    UniqueRectangle6, HiddenRectangle, BugPlusOne,
    NakedQuad, HiddenQuad, Jellyfish, FinnedXWing, SashimiXWing, SimpleColouring,
    FinnedSwordfish, SashimiSwordfish, FinnedJellyfish, SashimiJellyfish,
    XChain, XyChain, SueDeCoq, Loop, Aic, GroupedLoop, GroupedAic, AlsXz, AlsXyWing, AlsChain,
    ForcingChain, ForcingNet, NestedForcingNet,
];

/// These argue that two digits could change places, which a diagonal or a cage may forbid.
#[rustfmt::skip]
const UNIQUENESS: &[Technique] = &[
    UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5,
    UniqueRectangle6, HiddenRectangle, BugPlusOne,
];

/// Each of these belongs to the shapes of one kind.
const OF_SHAPES: &[Technique] = &[Crossover, HiddenWindow, Leftovers];

impl Ladder {
    /// The ladder of the classic rules, which the course follows.
    pub const CLASSIC: Self = Self::new(LEVELS, XyWing).without(OF_SHAPES);
    /// The ladder of cages with totals.
    pub const KILLER: Self =
        Self::new(KILLER_LEVELS, XyWing).without(OF_SHAPES).without(UNIQUENESS);
    /// The ladder that is sound with any houses and cages.
    pub(super) const GENERAL: Self = Self::CLASSIC.without(UNIQUENESS);

    /// The same, with the techniques that the shapes of `kinds` bring.
    pub(super) fn with_shapes_of(mut self, kinds: impl IntoIterator<Item = Kind>) -> Self {
        for kind in kinds {
            match kind {
                Kind::Diagonal => self.techniques.insert(Crossover),
                Kind::Windoku => self.techniques.insert(HiddenWindow),
                Kind::Jigsaw => self.techniques.insert(Leftovers),
                Kind::Classic | Kind::Killer | Kind::Six | Kind::Four => {}
            }
        }
        self
    }

    const fn new(levels: Levels, last_graded: Technique) -> Self {
        let (mut techniques, mut earliest) = (TechniqueSet::EMPTY, 0);
        let mut rest = levels;
        while let [(_, added), harder @ ..] = rest {
            let mut added = *added;
            while let [technique, later @ ..] = added {
                assert!(*technique as usize >= earliest, "a ladder keeps the order of `Technique`");
                techniques.insert(*technique);
                (added, earliest) = (later, *technique as usize + 1);
            }
            rest = harder;
        }
        Self { levels, techniques, last_graded }
    }

    const fn without(mut self, mut unsound: &[Technique]) -> Self {
        while let [technique, rest @ ..] = unsound {
            self.techniques.remove(*technique);
            unsound = rest;
        }
        self
    }

    /// All its techniques.
    pub const fn techniques(&self) -> TechniqueSet {
        self.techniques
    }

    /// The techniques that decide a puzzle's level.
    pub fn graded(&self) -> TechniqueSet {
        self.up_to(self.last_graded)
    }

    /// Its techniques that are no harder than `hardest`.
    pub fn up_to(&self, hardest: Technique) -> TechniqueSet {
        self.techniques & TechniqueSet::up_to(hardest)
    }

    /// The techniques that `level` adds to those below it.
    pub fn added_at(&self, level: Level) -> TechniqueSet {
        let rungs = self.levels.iter().filter(|&&(at, _)| at == level);
        self.techniques & rungs.flat_map(|&(_, added)| added).copied().collect()
    }

    /// The level of a puzzle whose hardest step is `technique`.
    pub fn level(&self, technique: Technique) -> Level {
        let reaching = self.levels.iter().find(|(_, added)| added.last() >= Some(&technique));
        reaching.map_or(Level::Evil, |&(level, _)| level)
    }
}
