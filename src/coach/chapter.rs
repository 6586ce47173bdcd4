//! The order of the course.

use super::Family;
use crate::engine::{Ladder, Level, Technique};

/// A stretch of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// The techniques that define a level.
    Level(Level),
    /// The rest of a family, all of it Evil.
    Family(Family),
}

impl Chapter {
    /// Every chapter, in order. Small patterns come before large ones, and those before chains.
    pub const ALL: [Self; 14] = [
        Self::Level(Level::Easy),
        Self::Level(Level::Normal),
        Self::Level(Level::Medium),
        Self::Level(Level::Hard),
        Self::Level(Level::Expert),
        Self::Level(Level::Evil),
        Self::Family(Family::SingleDigit),
        Self::Family(Family::Wings),
        Self::Family(Family::Uniqueness),
        Self::Family(Family::Subsets),
        Self::Family(Family::Fish),
        Self::Family(Family::Chains),
        Self::Family(Family::AlmostLockedSets),
        Self::Family(Family::Forcing),
    ];

    /// The chapter that teaches `technique`.
    pub fn of(technique: Technique) -> Self {
        match technique {
            _ if technique <= Technique::XyWing => Self::Level(Ladder::CLASSIC.level(technique)),
            // Few puzzles need colouring without the patterns that come before it on the ladder.
            Technique::SimpleColouring => Self::Family(Family::Chains),
            _ => Self::Family(Family::of(technique)),
        }
    }

    /// Its techniques, easiest first.
    pub fn techniques(self) -> impl Iterator<Item = Technique> + Clone {
        Technique::classic().filter(move |&technique| Self::of(technique) == self)
    }

    /// Every technique, in the order that the course teaches them.
    pub fn path() -> impl Iterator<Item = Technique> {
        Self::ALL.into_iter().flat_map(Self::techniques)
    }
}
