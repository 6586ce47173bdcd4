//! Changes to the list of collections.

use serde::{Deserialize, Serialize};

use super::list::tidy_name;
use super::{Collections, Favourite, LIST, View};
use crate::engine::Problem;
use crate::game::{CollectionId, ItemId};
use crate::saves::backend::Backend;
use crate::saves::check::{Check, Impossible};
use crate::saves::format::{PAGES, Save};
use crate::saves::pending::PendingWrites;

/// One thing that the player did. It does nothing to a collection that has gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CollectionEdit {
    /// Names a collection. An empty name restores the one from its file.
    Rename(CollectionId, String),
    /// Removes a file's collection, but not the games played from it.
    Remove(CollectionId),
    /// Notes where the player left off.
    Leave(CollectionId, View),
    /// Notes that they went on to this puzzle.
    Play(ItemId),
    /// Keeps a favourite.
    Keep(Favourite),
    /// Drops the favourite with these rules and givens.
    Drop(Problem),
}

impl CollectionEdit {
    fn apply(&self, list: &mut Collections) {
        match self {
            Self::Rename(id, name) => {
                if let Some(file) = list.file_mut(*id) {
                    file.new_name = Some(tidy_name(name)).filter(|name| !name.is_empty());
                }
            }
            Self::Remove(id) => list.files.retain(|file| file.id != *id),
            Self::Leave(id, left) => list.view_mut(*id).into_iter().for_each(|view| *view = *left),
            &Self::Play(ItemId { collection, number }) => {
                if let Some(view) = list.view_mut(collection) {
                    (view.top, view.played) = (number, Some(number));
                }
            }
            Self::Keep(favourite) => list.add_favourite(favourite),
            Self::Drop(problem) => list.favourites.retain(|other| !other.is(problem)),
        }
    }
}

impl Check for CollectionEdit {
    fn check(&mut self) -> Result<usize, Impossible> {
        if let Self::Keep(favourite) = self { favourite.check() } else { Ok(0) }
    }
}

impl<B: Backend> PendingWrites<B> {
    pub(in crate::saves) async fn save_collection_edit(&mut self, edit: &CollectionEdit) {
        // The pages go first, which makes room to write the list on a full disk.
        if let CollectionEdit::Remove(id) = edit {
            self.remove_pages(*id).await;
        }
        self.edit_collections(&mut |list| edit.apply(list)).await;
        if let CollectionEdit::Keep(_) = edit {
            self.follow_history().await;
        }
    }

    pub(in crate::saves) async fn edit_collections(
        &mut self,
        edit: &mut dyn FnMut(&mut Collections),
    ) {
        self.edit(&LIST, edit).await;
    }

    pub(in crate::saves) async fn remove_pages(&mut self, id: CollectionId) {
        self.remove(&Save::PuzzleIds(id));
        for page in self.stored_pages(id).await {
            self.remove(&Save::Page(id, page));
        }
    }

    pub(in crate::saves) async fn stored_pages(&mut self, id: CollectionId) -> Vec<u32> {
        let (names, start) = (self.list(PAGES).await, format!("{}-", id.0));
        names.iter().filter_map(|name| name.strip_prefix(&start)?.parse().ok()).collect()
    }
}
