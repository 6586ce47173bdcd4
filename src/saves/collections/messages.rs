//! What the app asks storage about collections, and what it hears back.

use super::{Collection, Collections, Item};
use crate::engine::{Level, Problem};
use crate::game::{CollectionId, ItemId};
use crate::saves::StorageError;

/// Each is answered with the [`Answer`] of its name.
#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    /// Asks for every collection.
    List,
    /// Asks for one.
    Open(CollectionId),
    /// Asks for the items with these numbers, which rise.
    Items(CollectionId, Vec<u32>),
    /// Asks for an item to play.
    Pick(ItemId),
    /// Asks for the puzzle after this one, known by its number and its problem.
    /// Answered with [`Answer::Pick`].
    PickNext(ItemId, Problem),
    /// Asks for the puzzles with these numbers, to go under this name.
    Selection(String, CollectionId, Vec<u32>),
}

/// The answer to a [`Query`], or to adding a file. An item is `None` if its page has been lost.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// How keeping a file went. A failure leaves nothing behind.
    Add(Result<Added, StorageError>),
    /// Every collection.
    List(Collections),
    /// A collection, unless it has been removed.
    Open(CollectionId, Option<Contents>),
    /// Items, each with its number.
    Items(CollectionId, Vec<(u32, Option<Item>)>),
    /// The item to play.
    Pick(ItemId, Option<Box<Item>>),
    /// There is no next puzzle, or no such collection.
    End(CollectionId),
    /// The puzzles.
    Selection(Selection),
}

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
pub struct Selection {
    /// The collection's name.
    pub name: String,
    /// The puzzles, in order.
    pub puzzles: Vec<Numbered>,
}

/// One puzzle of a [`Selection`].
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
