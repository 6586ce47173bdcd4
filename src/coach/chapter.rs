//! The order of the course.

use super::Family;
use crate::engine::{Kind, Technique};
use crate::game::Category;

/// A stretch of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// The techniques that define a level of one kind.
    Level(Category),
    /// The rest of a classic family, all of it Evil.
    Family(Family),
}

/// Small patterns come before large ones, and those before chains.
const FAMILIES: [Family; 8] = [
    Family::SingleDigit,
    Family::Wings,
    Family::Uniqueness,
    Family::Subsets,
    Family::Fish,
    Family::Chains,
    Family::AlmostLockedSets,
    Family::Forcing,
];

impl Chapter {
    /// Every chapter, in order: those of `kind`, then the classic ones, then the other kinds'.
    pub fn all(kind: Kind) -> impl Iterator<Item = Self> {
        let mut kinds = Kind::ALL;
        kinds.sort_by_key(|&other| other != kind);
        kinds.into_iter().flat_map(Self::own_to)
    }

    /// The chapters on the techniques that `kind` brings.
    fn own_to(kind: Kind) -> impl Iterator<Item = Self> {
        let families = FAMILIES.into_iter().filter(move |_| kind.is_classic()).map(Self::Family);
        let levels = Category::all_of(kind).map(Self::Level);
        levels.filter(|chapter| chapter.techniques().next().is_some()).chain(families)
    }

    /// The chapter that teaches `technique`.
    pub fn of(technique: Technique) -> Self {
        match technique {
            _ if technique <= Technique::XyWing => Self::Level(Category::needing(technique)),
            // Few puzzles need colouring without the patterns that come before it on the ladder.
            Technique::SimpleColouring => Self::Family(Family::Chains),
            _ => Self::Family(Family::of(technique)),
        }
    }

    /// Its techniques, easiest first.
    pub fn techniques(self) -> impl Iterator<Item = Technique> + Clone {
        Technique::ALL.into_iter().filter(move |&technique| Self::of(technique) == self)
    }

    /// The techniques that `kind` brings, in the order that the course teaches them.
    pub fn path(kind: Kind) -> impl Iterator<Item = Technique> {
        Self::own_to(kind).flat_map(Self::techniques)
    }
}
