//! Marking a collection's puzzles as solved, wherever they were played.

use super::pages::PAGE_SIZE;
use super::{Collection, CollectionItem};
use crate::game::{History, PuzzleId};
use crate::saves::backend::Backend;
use crate::saves::format::Save;
use crate::saves::pending::PendingWrites;

impl<B: Backend> PendingWrites<B> {
    /// The list keeps each time, so that showing a collection reads no history.
    pub(in crate::saves) async fn mark_solved_in_collections(&mut self, history: &History) {
        let time = |puzzle| history.first(puzzle).map(|first| first.time);
        let mut files = Vec::new();
        for file in self.collections().await.files {
            let numbered = (1..).zip(self.puzzle_ids(&file).await);
            let solved = numbered.filter_map(|(number, puzzle)| Some((number, time(puzzle?)?)));
            files.push(Vec::from_iter(solved));
        }
        self.edit_collections(&mut |list| {
            for (file, solved) in list.files.iter_mut().zip(&files) {
                file.solved.splice(..0, solved.iter().copied());
                file.tidy_results();
            }
            for favourite in &mut list.favourites {
                favourite.time =
                    time(PuzzleId::of(&favourite.rules, &favourite.givens)).or(favourite.time);
            }
        })
        .await;
    }

    /// A fault has no id. If the save is missing, it is made afresh from the pages.
    async fn puzzle_ids(&mut self, file: &Collection) -> Vec<Option<PuzzleId>> {
        let save = Save::PuzzleIds(file.id);
        if let Some(ids) = self.read_unchecked(&save).await {
            return ids;
        }
        let mut ids = Vec::new();
        for numbers in Vec::from_iter(1..=file.items).chunks(PAGE_SIZE as usize) {
            let items = self.items(file.id, numbers).await;
            ids.extend(
                items
                    .into_iter()
                    .map(|(_, item)| item.as_ref().and_then(CollectionItem::puzzle_id)),
            );
        }
        self.write(&save, &ids);
        ids
    }
}
