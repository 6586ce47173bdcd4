//! Reading collections, and only the pages that are needed.

use super::pages::{levels_save, locate, unpack_levels};
use super::{CollectionItem, Collections, Contents, Favourite, KeptPuzzle, LIST, Numbered};
use crate::engine::Problem;
use crate::game::{CollectionId, ItemId};
use crate::saves::backend::Backend;
use crate::saves::check::cut_title;
use crate::saves::format::Save;
use crate::saves::pending::PendingWrites;

impl<B: Backend> PendingWrites<B> {
    pub(in crate::saves) async fn collections(&mut self) -> Collections {
        self.read(&LIST).await.unwrap_or_default()
    }

    pub(in crate::saves) async fn items(
        &mut self,
        id: CollectionId,
        numbers: &[u32],
    ) -> Vec<(u32, Option<CollectionItem>)> {
        let mut items = Vec::new();
        for run in numbers.chunk_by(|&a, &b| locate(a).0 == locate(b).0) {
            let page = self.page(id, locate(run[0]).0).await;
            items.extend(run.iter().map(|&number| (number, page.get(locate(number).1).cloned())));
        }
        items
    }

    /// A page, which is empty if it has been lost. A puzzle is checked when it is played.
    async fn page(&mut self, id: CollectionId, page: u32) -> Vec<CollectionItem> {
        if id == CollectionId::FAVOURITES {
            let favourites = (1..).zip(self.collections().await.favourites);
            let item = |Favourite { rules, givens, title, .. }| KeptPuzzle {
                rules,
                givens,
                title,
                ..KeptPuzzle::default()
            };
            let on_page = favourites.filter(|&(number, _)| locate(number).0 == page);
            return on_page.map(|(_, it)| CollectionItem::Puzzle(item(it))).collect();
        }
        let mut items: Vec<CollectionItem> =
            self.read_unchecked(&Save::Page(id, page)).await.unwrap_or_default();
        for item in &mut items {
            if let CollectionItem::Puzzle(KeptPuzzle { title: Some(title), .. }) = item {
                cut_title(title);
            }
        }
        items
    }

    pub(in crate::saves) async fn contents(&mut self, id: CollectionId) -> Option<Contents> {
        let list = self.collections().await;
        let collection = list.get(id)?;
        let mut levels = if id == CollectionId::FAVOURITES {
            list.favourites.iter().map(|favourite| Some(favourite.level)).collect()
        } else {
            unpack_levels(
                &self.read_unchecked::<String>(&levels_save(id)).await.unwrap_or_default(),
            )
        };
        levels.resize(collection.items as usize, None);
        Some(Contents { collection, levels })
    }

    pub(in crate::saves) async fn number_after(
        &mut self,
        item: ItemId,
        problem: &Problem,
    ) -> Option<u32> {
        let mut passed = item.number;
        if item.collection == CollectionId::FAVOURITES {
            // Favourites are renumbered when one is removed. If this one has gone, the next now has
            // its number.
            let place = self.collections().await.favourites.iter().position(|it| it.is(problem));
            passed = place.map_or(passed.saturating_sub(1), |place| place as u32 + 1);
        }
        let contents = self.contents(item.collection).await?;
        let later = passed.saturating_add(1)..=contents.collection.items;
        later.into_iter().find(|&number| contents.level(number).is_some())
    }

    pub(in crate::saves) async fn numbered(
        &mut self,
        id: CollectionId,
        numbers: &[u32],
    ) -> Vec<Numbered> {
        let Some(contents) = self.contents(id).await else { return Vec::new() };
        let numbered = |(number, item)| match item {
            Some(CollectionItem::Puzzle(KeptPuzzle { rules, givens, title, .. })) => {
                let problem = Problem { rules, givens };
                Some(Numbered { number, title, level: contents.level(number)?, problem })
            }
            _ => None,
        };
        self.items(id, numbers).await.into_iter().filter_map(numbered).collect()
    }
}
