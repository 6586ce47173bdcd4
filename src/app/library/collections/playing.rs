//! From a collection's item to its game.

use super::{CollectionsPage, Wanted};
use crate::app::navigation::Navigation;
use crate::app::{CollectionEvent, Context, LibraryEvent, Setup, StartEvent};
use crate::engine::Problem;
use crate::formats::Entry;
use crate::game::{Action, CollectionId, ItemId, Origin, Transcript};
use crate::jobs::{Listed, RatePuzzle, Rated};
use crate::saves::{CollectionEdit, Item, Request, TypedPuzzle};
use crate::tr;

impl CollectionsPage {
    pub(super) fn on_picked(&mut self, id: ItemId, item: Option<Item>, cx: &mut Context) {
        let is_puzzle =
            |it: &mut Wanted| matches!(it, Wanted::Preview | Wanted::Puzzle | Wanted::NextPuzzle);
        let Some(wanted) = self.wanted.take_if(is_puzzle) else { return };
        let listed = match item {
            Some(Item::Puzzle(puzzle)) => Listed::try_from(Entry::from(puzzle)).ok(),
            _ => None,
        };
        let Some(listed) = listed else { return cx.toast(tr!(cx, "collection-damaged")) };
        let listed = Box::new(Listed { item: Some(id), ..listed });
        if wanted == Wanted::Preview {
            // The player may have left the collection since it opened.
            if self.open.is_some() {
                cx.send(LibraryEvent::Preview(listed));
            }
            return;
        }
        if let Some(open) = self.open.as_mut().filter(|open| open.id() == id.collection) {
            open.view.played = Some(id.number);
            if wanted == Wanted::NextPuzzle {
                open.go_to(id.number, cx);
            }
        }
        let job = RatePuzzle(listed.puzzle.clone());
        cx.wait_for(job, |rated| LibraryEvent::Play(listed, Box::new(rated)));
    }

    pub(super) fn begin(&self, id: ItemId, entry: Entry, rated: Box<Rated>, cx: &mut Context) {
        cx.store(Request::EditCollections(CollectionEdit::Play(id)));
        let name = self.file_name(id.collection).map(String::from);
        cx.send(StartEvent::Begin(rated, setup(id, &entry, name)));
    }

    /// With no next puzzle to play, the collection shows what is left.
    pub(super) fn on_end(&mut self, id: CollectionId, cx: &mut Context) {
        if self.wanted.take_if(|wanted| *wanted == Wanted::NextPuzzle).is_some() {
            cx.navigate(Navigation::DropGame);
            cx.toast_ahead(tr!(cx, "collection-end"));
            cx.send(CollectionEvent::Open(id));
        }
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
