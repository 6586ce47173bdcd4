//! From a collection's item to its game.

use super::CollectionsPage;
use crate::app::library::{CollectionEvent, LibraryEvent};
use crate::app::navigation::Navigation;
use crate::app::play::{Setup, StartEvent};
use crate::app::{Context, Event};
use crate::engine::Problem;
use crate::formats::Entry;
use crate::game::{Action, CollectionId, ItemId, Origin, Transcript};
use crate::jobs::{Listed, RatePuzzle, Rated};
use crate::saves::questions::ReadItems;
use crate::saves::{CollectionEdit, CollectionItem, Request, TypedPuzzle};
use crate::tr;

/// Reads an item's puzzle, which is checked only now.
pub(super) fn read<E: Into<Event> + 'static>(
    id: ItemId,
    then: fn(Box<Listed>) -> E,
    cx: &mut Context,
) {
    cx.wait_for_storage(ReadItems(id.collection, vec![id.number]), move |mut items| {
        let listed = match items.pop() {
            Some((_, Some(CollectionItem::Puzzle(puzzle)))) => {
                Listed::try_from(Entry::from(puzzle)).ok()
            }
            _ => None,
        };
        match listed {
            Some(listed) => then(Box::new(Listed { item: Some(id), ..listed })).into(),
            None => Event::from(CollectionEvent::Damaged),
        }
    });
}

impl CollectionsPage {
    pub(super) fn on_picked(&self, listed: Box<Listed>, cx: &mut Context) {
        let job = RatePuzzle(listed.puzzle.clone());
        cx.wait_for(job, |rated| LibraryEvent::Play(listed, Box::new(rated)));
    }

    pub(super) fn begin(&mut self, id: ItemId, entry: Entry, rated: Box<Rated>, cx: &mut Context) {
        if let Some(open) = self.open.as_mut().filter(|open| open.id() == id.collection) {
            open.view.played = Some(id.number);
        }
        cx.store(Request::EditCollections(CollectionEdit::Play(id)));
        let name = self.file_name(id.collection).map(String::from);
        cx.send(StartEvent::Begin(rated, setup(id, &entry, name)));
    }

    /// With no next puzzle to play, the collection shows what is left.
    pub(super) fn on_next_found(
        &mut self,
        id: CollectionId,
        number: Option<u32>,
        cx: &mut Context,
    ) {
        let Some(number) = number else {
            cx.navigate(Navigation::DropGame);
            cx.notices.toast_ahead(tr!(cx, "collection-end"));
            return cx.send(CollectionEvent::Open(id));
        };
        if let Some(open) = self.open.as_mut().filter(|open| open.id() == id) {
            open.go_to(number, cx);
        }
        cx.send(CollectionEvent::Play(ItemId { collection: id, number }));
    }
}

/// The unfinished game that an item's row would go on with.
pub fn begun<'a>(id: ItemId, entry: &Entry, cx: &'a Context) -> Option<&'a Transcript> {
    setup(id, entry, None).begun(&Problem::new(&entry.rules, entry.givens), cx)
}

fn setup(id: ItemId, entry: &Entry, collection: Option<String>) -> Setup {
    // A game that the file has as finished is played from its beginning.
    let grid = TypedPuzzle::new(entry.givens, &entry.placed).grid();
    let is_solved = entry.rules.is_solution(&grid);
    let start = if is_solved { Vec::new() } else { Action::setting_up(entry) };
    Setup::at(Origin::Collection(id, entry.title.clone(), collection), start)
}
