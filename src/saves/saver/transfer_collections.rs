//! Collections in an export.

use super::Saver;
use crate::formats::Cause;
use crate::saves::backend::{Backend, Durability};
use crate::saves::collections::PAGE_SIZE;
use crate::saves::export::Export;
use crate::saves::format::to_json;
use crate::saves::{Collection, CollectionItem, Collections, Packer, RestoreError, Restored};

/// How many puzzles are graded before the UI gets a turn.
const GRADED_AT_ONCE: usize = 100;

impl<B: Backend> Saver<B> {
    /// The JSON of every file's pages. Where one has been lost, faults keep the numbers in place.
    pub(super) async fn export_pages(&mut self, list: &Collections) -> Vec<Vec<u8>> {
        let mut pages = Vec::new();
        for &Collection { id, items, .. } in &list.files {
            for numbers in Vec::from_iter(1..=items).chunks(PAGE_SIZE as usize) {
                self.save_changes().await;
                let found = self.view(async |saves| saves.items(id, numbers).await).await;
                let lost = || CollectionItem::Fault(Cause::DamagedData.into());
                let items = Vec::from_iter(found.into_iter().map(|it| it.1.unwrap_or_else(lost)));
                let head = format!(r#"{{"collection":{},"items":"#, id.0);
                pages.push([head.as_bytes(), &to_json(&items), b"}"].concat());
            }
        }
        pages
    }

    /// Each file is packed afresh, so no puzzle, level or id in the export is taken on trust.
    pub(super) async fn restore_collections(
        &mut self,
        theirs: &Collections,
        export: &Export<'_>,
        restored: &mut Restored,
    ) -> Result<(), RestoreError> {
        for collection in &theirs.files {
            let mut packer = Packer::default();
            for page in export.pages.iter().filter(|page| page.collection == collection.id) {
                for (index, item) in page.parse(export.version)?.into_iter().enumerate() {
                    if index % GRADED_AT_ONCE == 0 {
                        B::yield_now().await;
                    }
                    packer.push(match item {
                        CollectionItem::Puzzle(puzzle) => Ok(puzzle.into()),
                        CollectionItem::Fault(fault) => Err(fault),
                    });
                }
            }
            let Some(file) = packer.finish() else {
                restored.left_out += 1;
                continue;
            };
            let added = self.add_collection(&collection.repacked(&file), &file).await;
            restored.collections += usize::from(added.map_err(|_| RestoreError::NotSaved)?.is_new);
        }
        let mut saves = self.begin(Durability::Default).await;
        saves
            .edit_collections(&mut |ours| {
                let before = ours.favourites.len();
                if before == 0 {
                    ours.favourites_view = theirs.favourites_view;
                }
                theirs.favourites.iter().for_each(|favourite| ours.add_favourite(favourite));
                restored.collections += usize::from(ours.favourites.len() > before);
            })
            .await;
        saves.follow_history().await;
        self.commit(saves).await.map_err(|_| RestoreError::NotSaved)
    }
}
