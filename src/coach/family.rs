//! Techniques, grouped by their idea.

use serde::{Deserialize, Serialize};

use crate::engine::Technique;

/// Techniques that share an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Family {
    /// Naked and hidden singles.
    Singles,
    /// Pointing and claiming.
    LockedCandidates,
    /// Pairs, triples and quads.
    Subsets,
    /// X-Wing and its larger and finned relatives.
    Fish,
    /// XY-Wing, XYZ-Wing and W-Wing.
    Wings,
    /// Short chains and colouring on one digit.
    SingleDigit,
    /// Chains and loops.
    Chains,
    /// Patterns that would give a puzzle two solutions.
    Uniqueness,
    /// Sets with one digit to spare.
    AlmostLockedSets,
    /// Trying a candidate out.
    Forcing,
    /// The digits that can make a cage's total.
    Cages,
    /// The totals that follow from each house adding up to 45.
    Innies,
    /// What diagonals, windows and regions add.
    Shapes,
}

impl Family {
    /// The families of the classic techniques, in order.
    pub const ALL: [Self; 10] = [
        Self::Singles,
        Self::LockedCandidates,
        Self::Subsets,
        Self::Fish,
        Self::Wings,
        Self::SingleDigit,
        Self::Chains,
        Self::Uniqueness,
        Self::AlmostLockedSets,
        Self::Forcing,
    ];

    /// The family of `technique`.
    pub const fn of(technique: Technique) -> Self {
        use Technique::*;
        match technique {
            NakedSingle | HiddenSingle => Self::Singles,
            Pointing | Claiming => Self::LockedCandidates,
            NakedPair | HiddenPair | NakedTriple | HiddenTriple | NakedQuad | HiddenQuad => {
                Self::Subsets
            }
            XWing | Swordfish | Jellyfish | FinnedXWing | SashimiXWing | FinnedSwordfish
            | SashimiSwordfish | FinnedJellyfish | SashimiJellyfish => Self::Fish,
            XyWing | XyzWing | WWing => Self::Wings,
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | SimpleColouring => {
                Self::SingleDigit
            }
            RemotePair | XChain | XyChain | Loop | Aic | GroupedLoop | GroupedAic => Self::Chains,
            UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4
            | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle | BugPlusOne => {
                Self::Uniqueness
            }
            SueDeCoq | AlsXz | AlsXyWing | AlsChain => Self::AlmostLockedSets,
            ForcingChain | ForcingNet | NestedForcingNet => Self::Forcing,
            Crossover | HiddenWindow | Leftovers => Self::Shapes,
            LastInCage
            | OneCombination
            | CageCombinations
            | CageSubset
            | NeededDigit
            | CageOverlap
            | LargeCage
            | CageArrangements
            | ConflictingCombinations
            | KillerPair
            | KillerTriple => Self::Cages,
            RuleOf45 | RuleOf45AcrossHouses | TwoInnies | ManyInnies | InniesLessOuties => {
                Self::Innies
            }
        }
    }

    /// Its techniques, easiest first.
    pub fn techniques(self) -> impl Iterator<Item = Technique> + Clone {
        Technique::ALL.into_iter().filter(move |&technique| Self::of(technique) == self)
    }
}
