//! What a puzzle is known by, and how that is saved.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Grid, Rules};

/// Rules and givens, with no claim that they make a [`Puzzle`](super::Puzzle).
///
/// In JSON a classic one is just its givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// What it is played by.
    pub rules: Rules,
    /// The digits that it starts with.
    pub givens: Grid,
}

impl Problem {
    /// `givens` under `rules`.
    pub fn new(rules: &Rules, givens: Grid) -> Self {
        Self { rules: rules.clone(), givens }
    }
}

/// A binary format cannot tell these forms apart, so it always has the second.
#[derive(Deserialize)]
#[serde(untagged)]
enum Saved {
    Classic(Grid),
    Other(Rules, Grid),
}

impl Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() && self.rules.is_classic() {
            self.givens.serialize(serializer)
        } else {
            (&self.rules, &self.givens).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Problem {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (rules, givens) = if deserializer.is_human_readable() {
            match Saved::deserialize(deserializer)? {
                Saved::Classic(givens) => (Rules::classic().clone(), givens),
                Saved::Other(rules, givens) => (rules, givens),
            }
        } else {
            Deserialize::deserialize(deserializer)?
        };
        Ok(Self { rules, givens })
    }
}
