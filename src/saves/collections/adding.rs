//! Storing a file: its pages a few at a time, and last its entry in the list.
//!
//! Until then it is marked incomplete, so that pages left by a kill can be found and removed.

use super::{Added, Collection, PackedFile};
use crate::game::CollectionId;
use crate::saves::StorageError;
use crate::saves::backend::{Backend, Durability};
use crate::saves::format::{PAGES, Save};
use crate::saves::pending::PendingWrites;
use crate::saves::saver::Saver;

/// How many pages are written before the player's moves get a turn.
const PAGES_AT_ONCE: usize = 4;

impl<B: Backend> Saver<B> {
    pub(in crate::saves) async fn add_file(
        &mut self,
        name: &str,
        file: &PackedFile,
    ) -> Result<Added, StorageError> {
        let collection = Collection::new(file.id, name, file.items, file.faults);
        self.add_collection(&collection, file).await
    }

    /// Doing it again mends any page that has been damaged, and changes nothing else.
    pub(super) async fn add_collection(
        &mut self,
        collection: &Collection,
        file: &PackedFile,
    ) -> Result<Added, StorageError> {
        let added = self.write_collection(collection, file).await;
        if added.is_err() {
            self.remove_incomplete().await;
        }
        added
    }

    /// If this fails, it is done the next time.
    pub(super) async fn remove_incomplete(&mut self) {
        let mut saves = self.begin(Durability::Default).await;
        let list = saves.collections().await;
        for &id in list.incomplete.iter().filter(|&&id| list.get(id).is_none()) {
            saves.remove_pages(id).await;
        }
        saves.edit_collections(&mut |list| list.incomplete.clear()).await;
        _ = self.commit_or_give_up(saves).await;
    }

    async fn write_collection(
        &mut self,
        collection: &Collection,
        file: &PackedFile,
    ) -> Result<Added, StorageError> {
        let (id, pages) = (file.id, file.saves());
        for batch in pages.chunks(PAGES_AT_ONCE) {
            self.save_changes().await;
            let mut saves = self.begin(Durability::Default).await;
            saves
                .edit_collections(&mut |list| {
                    if list.file_mut(id).is_none() && !list.incomplete.contains(&id) {
                        list.incomplete.push(id);
                    }
                })
                .await;
            for (save, bytes) in batch {
                saves.write_if_different(save, bytes).await;
            }
            self.commit_or_give_up(saves).await?;
        }

        let mut saves = self.begin(Durability::Strict).await;
        // Another window may have taken some pages for a kill's leavings.
        let stored = saves.stored_pages(id).await;
        for ((save, bytes), _) in pages.iter().zip(0..).filter(|(_, page)| !stored.contains(page)) {
            saves.write_if_different(save, bytes).await;
        }
        let mut is_new = false;
        saves
            .edit_collections(&mut |list| {
                is_new = list.file_mut(id).is_none();
                list.add_file(collection);
            })
            .await;
        saves.follow_history().await;
        self.commit_or_give_up(saves).await?;
        Ok(Added { id, is_new })
    }
}

impl<B: Backend> PendingWrites<B> {
    pub(super) async fn remove_pages(&mut self, id: CollectionId) {
        self.remove(&Save::PuzzleIds(id));
        for page in self.stored_pages(id).await {
            self.remove(&Save::Page(id, page));
        }
    }

    async fn stored_pages(&mut self, id: CollectionId) -> Vec<u32> {
        let (names, start) = (self.list(PAGES).await, format!("{}-", id.0));
        names.iter().filter_map(|name| name.strip_prefix(&start)?.parse().ok()).collect()
    }
}
