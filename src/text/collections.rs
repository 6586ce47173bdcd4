//! The names of collections, and of their puzzles.

use super::Language;
use crate::game::{CollectionId, ItemId};
use crate::tr;

/// A collection's name, or a default if it has none.
pub fn collection_name(language: Language, id: CollectionId, name: Option<&str>) -> String {
    match name {
        Some(name) => name.to_owned(),
        None if id == CollectionId::FAVOURITES => tr!(language, "favourites"),
        None => tr!(language, "collection-unnamed"),
    }
}

/// "Puzzle 12", or its number and its title.
pub fn item_name(language: Language, number: u32, title: Option<&str>) -> String {
    match title {
        Some(title) => tr!(language, "item-titled", number = number, title = title),
        None => tr!(language, "import-untitled", number = number),
    }
}

/// What follows the level in a game's title. A favourite's number may change, so it is left out.
pub(super) fn game_name(language: Language, item: ItemId, title: Option<&str>) -> String {
    match (item.collection, title) {
        (CollectionId::FAVOURITES, Some(title)) => title.to_owned(),
        (CollectionId::FAVOURITES, None) => tr!(language, "favourite-untitled"),
        _ => item_name(language, item.number, title),
    }
}
