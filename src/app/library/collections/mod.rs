//! The player's collections: listing them, looking through one, and playing from it.
//!
//! Storage has the truth. A change is sent there and read back, so two windows need no merging here.

mod open;
mod playing;

use chrono::NaiveDate;
pub use open::{OpenCollection, ShownItem};
pub use playing::{Purpose, begun};

use super::{ImportEvent, PrintScreen, Printable};
use crate::app::navigation::{Navigation, Screens};
use crate::app::{Context, Dialog, Screen};
use crate::engine::Problem;
use crate::formats::Entry;
use crate::game::{CollectionId, ItemId, Origin, Transcript};
use crate::jobs::Rated;
use crate::saves::questions::{FindNext, ListCollections, ReadContents};
use crate::saves::{
    Added, Collection, CollectionEdit, CollectionItem, Collections, Contents, Excerpt, Favourite,
    Filter, Request, StorageError,
};
use crate::{text, tr};

/// What can be done with collections.
#[derive(Clone, Debug, PartialEq)]
pub enum CollectionEvent {
    /// Opens one where the player left off.
    Open(CollectionId),
    /// Changes which items of the open one are listed.
    Filter(Filter),
    /// Its list has been scrolled.
    Scrolled {
        /// The index of the row at the top.
        first: usize,
        /// How many rows fit.
        count: usize,
    },
    /// Scrolls to this number, or the first listed after it.
    GoTo(u32),
    /// Plays a puzzle, or goes on with its game.
    Play(ItemId),
    /// That puzzle has been read and rated.
    Begin(ItemId, Box<Entry>, Box<Rated>),
    /// Plays the puzzle after this one.
    Next(ItemId, Problem),
    /// Opens the print screen, for the puzzles that are listed.
    Print,
    /// Names the open collection.
    Rename(String),
    /// Removes it.
    Remove,
    /// Keeps a favourite.
    Keep(Box<Favourite>),
    /// Drops the favourite with these rules and givens.
    Drop(Problem),

    /// Storage has kept a file, or could not.
    Added(Result<Added, StorageError>),
    /// It has sent every collection.
    Listed(Collections),
    /// It has sent the one to open, unless that has been removed.
    Found(Option<Contents>, Opened),
    /// And its first items. The screen waits for those, so that it is drawn once and whole.
    Ready(Box<OpenCollection>, Vec<(u32, Option<CollectionItem>)>, Opened),
    /// It has sent the open one afresh.
    Refreshed(CollectionId, Option<Contents>),
    /// It has sent more items.
    Items(CollectionId, Vec<(u32, Option<CollectionItem>)>),
    /// It has found the number of the next puzzle, if there is one.
    NextFound(CollectionId, Option<u32>),
    /// It has sent the puzzles to print.
    ToPrint(Excerpt),
    /// The puzzle to play has been lost.
    Damaged,
    /// It has been read.
    Picked(ItemId, Box<Entry>, Purpose),
}

/// The dialogs of the open collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CollectionDialog {
    /// Its further actions.
    Menu,
    /// What to call it.
    Rename,
    /// Whether to remove it.
    Remove,
}

impl From<CollectionDialog> for crate::app::Event {
    fn from(dialog: CollectionDialog) -> Self {
        Self::Ask(Dialog::Collection(dialog))
    }
}

/// How the player came to a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    /// From the list.
    FromList,
    /// By opening its file. If that has only one puzzle, it is offered at once.
    FromFile,
}

/// What is known of the collections. Nothing is read until a screen needs it.
#[derive(Debug, Default)]
pub struct CollectionsPage {
    /// Every collection, once storage has sent them.
    pub list: Option<Collections>,
    /// The one that is open, even if a game covers it.
    pub open: Option<OpenCollection>,
}

impl CollectionsPage {
    /// The puzzle of `game` as a favourite. With no title of its own, it is named for where it
    /// came from, or else for `today`.
    pub fn favourite(&self, game: &Transcript, today: NaiveDate, cx: &Context) -> Favourite {
        let mut favourite = Favourite::of(game, cx.now.utc);
        let source = match game.origin {
            Origin::Daily(_) => Some(text::game_title(cx.wording(), game)),
            Origin::Collection(ItemId { collection, number }, ..) => {
                self.file_name(collection).map(|name| format!("{name} · {number}"))
            }
            _ => None,
        };
        let dated = tr!(cx, "favourite-dated", date = text::short_date(cx.wording(), today));
        favourite.title.get_or_insert(source.unwrap_or(dated));
        favourite
    }

    pub(in crate::app) fn update(
        &mut self,
        event: CollectionEvent,
        screens: &Screens,
        cx: &mut Context,
    ) {
        match (event, &mut self.open) {
            (CollectionEvent::Open(id), _) => self.open(id, Opened::FromList, cx),
            (CollectionEvent::Added(added), _) => self.on_added(added, screens, cx),
            (CollectionEvent::Listed(list), _) => self.list = Some(list),
            (CollectionEvent::Found(None, _), _) => self.on_gone(cx),
            (CollectionEvent::Found(Some(contents), how), _) => {
                let open = Box::new(OpenCollection::new(contents));
                cx.wait_for_storage(open.first_items(), move |items| {
                    CollectionEvent::Ready(open, items, how)
                });
            }
            (CollectionEvent::Ready(open, items, how), _) => self.show(*open, items, how, cx),
            (CollectionEvent::Play(item), _) => playing::read(item, Purpose::Play, cx),
            (CollectionEvent::Picked(id, entry, then), _) => playing::check(id, *entry, then, cx),
            (CollectionEvent::Damaged, _) => cx.notices.toast(tr!(cx, "collection-damaged")),
            (CollectionEvent::NextFound(id, number), _) => self.on_next_found(id, number, cx),
            (CollectionEvent::Begin(item, entry, rated), _) => self.begin(item, *entry, rated, cx),
            (CollectionEvent::Next(item, problem), _) => {
                let found = move |number| CollectionEvent::NextFound(item.collection, number);
                cx.wait_for_storage(FindNext(item, problem), found);
            }
            (CollectionEvent::Keep(favourite), _) => {
                self.edit(CollectionEdit::Keep(*favourite), cx);
                cx.notices.toast(tr!(cx, "favourite-kept"));
            }
            (CollectionEvent::Drop(problem), _) => {
                let dropped = self.list.as_ref().and_then(|list| list.favourite(&problem)).cloned();
                if let Some(dropped) = dropped {
                    self.edit(CollectionEdit::Drop(problem), cx);
                    let undo = CollectionEvent::Keep(Box::new(dropped));
                    cx.notices.offer_undo(tr!(cx, "favourite-dropped"), undo);
                }
            }
            // A tap can arrive just after its screen has gone.
            (_, None) => {}
            (CollectionEvent::Filter(filter), Some(open)) => open.set_filter(filter, cx),
            (CollectionEvent::Scrolled { first, count }, Some(open)) => {
                open.scroll(first, count, cx)
            }
            (CollectionEvent::GoTo(number), Some(open)) => open.go_to(number, cx),
            (CollectionEvent::Print, Some(open)) => {
                let question = open.excerpt(cx.language(), PrintScreen::MAX_PUZZLES);
                cx.wait_for_storage(question, CollectionEvent::ToPrint);
            }
            (CollectionEvent::ToPrint(excerpt), _) if excerpt.puzzles.is_empty() => {
                cx.notices.toast(tr!(cx, "print-nothing"));
            }
            (CollectionEvent::ToPrint(excerpt), Some(open)) => {
                let listed = open.puzzles().collect();
                PrintScreen::open(Printable::collection(open.id(), listed, excerpt), cx);
            }
            (CollectionEvent::Refreshed(id, _) | CollectionEvent::Items(id, _), Some(open))
                if open.id() != id => {}
            (CollectionEvent::Refreshed(_, Some(contents)), Some(open)) => {
                open.replace(contents, cx)
            }
            (CollectionEvent::Refreshed(_, None), _) => self.on_gone(cx),
            (CollectionEvent::Items(_, items), Some(open)) => open.take_items(items, cx),
            (CollectionEvent::Rename(name), Some(open)) => {
                let edit = CollectionEdit::Rename(open.id(), name);
                self.edit(edit, cx);
            }
            (CollectionEvent::Remove, Some(open)) => {
                let (id, name) = (open.id(), open.name(cx.language()));
                self.open = None;
                self.edit(CollectionEdit::Remove(id), cx);
                cx.navigate(Navigation::DropCollection);
                cx.notices.toast(tr!(cx, "collection-removed", name = name));
            }
        }
    }

    pub(in crate::app) fn on_navigated(&mut self, screens: &Screens, cx: &mut Context) {
        self.save_place(cx);
        if !screens.has_collection() {
            self.open = None;
        }
        self.refresh(screens, cx);
    }

    /// Reads afresh what the screen shows, which a game or another window may have changed.
    pub(in crate::app) fn refresh(&self, screens: &Screens, cx: &mut Context) {
        // A game's menu says whether its puzzle is a favourite.
        if matches!(screens.top(), Some(Screen::Import(_) | Screen::Collection | Screen::Play(_))) {
            self.reload(cx);
        }
    }

    pub(in crate::app) fn save_place(&mut self, cx: &mut Context) {
        self.open.iter_mut().for_each(|open| open.save_view(cx));
    }

    fn file_name(&self, id: CollectionId) -> Option<&str> {
        self.list.as_ref()?.files.iter().find(|file| file.id == id).and_then(Collection::name)
    }

    fn edit(&self, edit: CollectionEdit, cx: &mut Context) {
        cx.dialog = None;
        cx.store(Request::EditCollections(edit));
        self.reload(cx);
    }

    fn reload(&self, cx: &mut Context) {
        cx.ask_storage(ListCollections, CollectionEvent::Listed);
        if let Some(id) = self.open.as_ref().map(OpenCollection::id) {
            cx.ask_storage(ReadContents(id), move |found| CollectionEvent::Refreshed(id, found));
        }
    }

    fn open(&mut self, id: CollectionId, how: Opened, cx: &mut Context) {
        self.save_place(cx);
        cx.wait_for_storage(ReadContents(id), move |found| CollectionEvent::Found(found, how));
    }

    fn show(
        &mut self,
        mut open: OpenCollection,
        items: Vec<(u32, Option<CollectionItem>)>,
        how: Opened,
        cx: &mut Context,
    ) {
        open.take_items(items, cx);
        cx.open(Screen::Collection);
        if how == Opened::FromFile && open.contents.collection.items == 1 {
            playing::read(ItemId { collection: open.id(), number: 1 }, Purpose::Preview, cx);
        }
        self.open = Some(open);
    }

    fn on_added(
        &mut self,
        added: Result<Added, StorageError>,
        screens: &Screens,
        cx: &mut Context,
    ) {
        let Ok(Added { id, is_new }) = added else {
            cx.notices.toast(tr!(cx, "collection-not-kept"));
            return cx.send(ImportEvent::Turn(0));
        };
        if !is_new {
            cx.notices.toast_ahead(tr!(cx, "collection-known"));
        }
        if matches!(screens.top(), Some(Screen::Import(_))) {
            self.open(id, Opened::FromFile, cx);
        }
    }

    fn on_gone(&mut self, cx: &mut Context) {
        self.open = None;
        cx.navigate(Navigation::DropCollection);
        cx.notices.toast(tr!(cx, "collection-gone"));
    }
}
