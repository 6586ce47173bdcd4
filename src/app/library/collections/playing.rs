//! From a collection's item to its game.

use super::CollectionsPage;
use crate::app::library::{CollectionEvent, LibraryEvent};
use crate::app::navigation::Navigation;
use crate::app::play::{Setup, StartEvent};
use crate::app::{Context, Dialog, Event};
use crate::engine::Problem;
use crate::formats::Entry;
use crate::game::{Action, CollectionId, ItemId, Origin, Transcript};
use crate::jobs::{Listed, RateEntry, Rated};
use crate::saves::questions::ReadItems;
use crate::saves::{CollectionEdit, CollectionItem, Request, TypedPuzzle};
use crate::tr;

/// What to do with an item's puzzle once it has been checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Start its game.
    Play,
    /// Say what it needs.
    Preview,
}

pub(super) fn read(id: ItemId, purpose: Purpose, cx: &mut Context) {
    cx.wait_for_storage(ReadItems(id.collection, vec![id.number]), move |mut items| {
        match items.pop() {
            Some((_, Some(CollectionItem::Puzzle(puzzle)))) => {
                CollectionEvent::Picked(id, Box::new(puzzle.into()), purpose)
            }
            _ => CollectionEvent::Damaged,
        }
    });
}

/// A stored puzzle is checked only now.
pub(super) fn check(id: ItemId, entry: Entry, purpose: Purpose, cx: &mut Context) {
    cx.wait_for(RateEntry(entry), move |rated| -> Event {
        let Some((listed, needs)) = rated else { return CollectionEvent::Damaged.into() };
        let listed = Box::new(Listed { item: Some(id), ..listed });
        match purpose {
            Purpose::Preview => Dialog::Preview(listed, needs).into(),
            Purpose::Play => {
                let rated = Box::new((listed.puzzle.clone(), needs));
                LibraryEvent::Play(listed, rated).into()
            }
        }
    });
}

impl CollectionsPage {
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
