//! What storage hands the app of a collection.

use super::Collection;
use crate::engine::{Level, Problem};
use crate::game::CollectionId;

/// A file that has been kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Added {
    /// Its collection.
    pub id: CollectionId,
    /// Whether that was not there before.
    pub is_new: bool,
}

/// A collection, and enough about its items to list them.
#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    /// The collection.
    pub collection: Collection,
    /// Each item's level. A fault has none.
    pub levels: Vec<Option<Level>>,
}

impl Contents {
    /// The level of the item with this number.
    pub fn level(&self, number: u32) -> Option<Level> {
        *self.levels.get((number as usize).checked_sub(1)?)?
    }
}

/// Some of a collection's puzzles.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    /// The collection's name.
    pub name: String,
    /// The puzzles, in order.
    pub puzzles: Vec<Numbered>,
}

/// One puzzle of a [`Excerpt`].
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Numbered {
    /// Its number in the collection.
    pub number: u32,
    /// Its own title.
    pub title: Option<String>,
    /// Its level.
    pub level: Level,
    /// The puzzle.
    pub problem: Problem,
}
