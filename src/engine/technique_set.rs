//! Sets of techniques.

use std::ops::{BitAnd, Sub};

use serde::{Deserialize, Serialize};

use super::Technique;

/// A set of techniques, iterated easiest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Technique>", into = "Vec<Technique>")]
pub struct TechniqueSet(u128);

impl TechniqueSet {
    /// No technique.
    pub const EMPTY: Self = Self(0);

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

    /// How many there are.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The techniques, easiest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Technique> + Clone {
        Techniques(self)
    }

    /// The one lowest on the ladder.
    pub fn easiest(self) -> Option<Technique> {
        Technique::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// The one furthest up the ladder.
    pub fn hardest(self) -> Option<Technique> {
        self.0.checked_ilog2().map(|index| Technique::ALL[index as usize])
    }
}

#[derive(Clone)]
struct Techniques(TechniqueSet);

impl Iterator for Techniques {
    type Item = Technique;

    fn next(&mut self) -> Option<Technique> {
        let easiest = self.0.easiest()?;
        self.0.0 &= self.0.0 - 1;
        Some(easiest)
    }
}

impl DoubleEndedIterator for Techniques {
    fn next_back(&mut self) -> Option<Technique> {
        self.0.hardest().inspect(|&hardest| self.0.remove(hardest))
    }
}

impl BitAnd for TechniqueSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for TechniqueSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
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
