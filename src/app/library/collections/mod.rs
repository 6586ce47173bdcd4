//! The player's collections: listing them, looking through one, and playing from it.
//!
//! Storage has the truth. A change is sent there and read back, so two windows need no merging here.

mod open;
mod playing;

use chrono::NaiveDate;
pub use open::{OpenCollection, ShownItem};
pub use playing::begun;

use super::{ImportEvent, PrintEvent, PrintScreen, Printable};
use crate::app::navigation::{Navigation, Screens};
use crate::app::{Context, Dialog, Screen};
use crate::engine::Problem;
use crate::formats::Entry;
use crate::game::{CollectionId, ItemId, Origin, Transcript};
use crate::jobs::Rated;
use crate::saves::{
    Added, Answer, Collection, CollectionEdit, Collections, Contents, Favourite, Filter, Query,
    Request,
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

/// What the player is waiting for storage to find. Changing screen ends the wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wanted {
    Collection(CollectionId),
    /// The file that has just been kept. If it has only one puzzle, that is offered at once.
    File(CollectionId),
    Preview,
    Puzzle,
    NextPuzzle,
    Paper,
}

/// What is known of the collections. Nothing is read until a screen needs it.
#[derive(Debug, Default)]
pub struct CollectionsPage {
    /// Every collection, once storage has sent them.
    pub list: Option<Collections>,
    /// The one that is open, even if a game covers it.
    pub open: Option<OpenCollection>,
    wanted: Option<Wanted>,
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

    pub(in crate::app) fn update(&mut self, event: CollectionEvent, cx: &mut Context) {
        match (event, &mut self.open) {
            (CollectionEvent::Open(id), _) => {
                self.want(Wanted::Collection(id), Query::Open(id), cx)
            }
            (CollectionEvent::Play(item), _) => self.want(Wanted::Puzzle, Query::Pick(item), cx),
            (CollectionEvent::Begin(item, entry, rated), _) => self.begin(item, *entry, rated, cx),
            (CollectionEvent::Next(item, problem), _) => {
                self.want(Wanted::NextPuzzle, Query::PickNext(item, problem), cx);
            }
            (CollectionEvent::Keep(favourite), _) => {
                self.edit(CollectionEdit::Keep(*favourite), cx);
                cx.toast(tr!(cx, "favourite-kept"));
            }
            (CollectionEvent::Drop(problem), _) => {
                let dropped = self.list.as_ref().and_then(|list| list.favourite(&problem)).cloned();
                if let Some(dropped) = dropped {
                    self.edit(CollectionEdit::Drop(problem), cx);
                    let undo = CollectionEvent::Keep(Box::new(dropped));
                    cx.offer_undo(tr!(cx, "favourite-dropped"), undo);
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
                let query = open.selection(cx.language(), PrintScreen::MAX_PUZZLES);
                self.want(Wanted::Paper, query, cx);
            }
            (CollectionEvent::Rename(name), Some(open)) => {
                let edit = CollectionEdit::Rename(open.id(), name);
                self.edit(edit, cx);
            }
            (CollectionEvent::Remove, Some(open)) => {
                let (id, name) = (open.id(), open.name(cx.language()));
                self.open = None;
                self.edit(CollectionEdit::Remove(id), cx);
                cx.navigate(Navigation::DropCollection);
                cx.toast(tr!(cx, "collection-removed", name = name));
            }
        }
    }

    pub(in crate::app) fn on_navigated(&mut self, screens: &Screens, cx: &mut Context) {
        self.wanted = self.wanted.filter(|&wanted| wanted == Wanted::Preview);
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

    pub(in crate::app) fn on_answer(
        &mut self,
        answer: Answer,
        screens: &Screens,
        cx: &mut Context,
    ) {
        match answer {
            Answer::Add(added) => {
                cx.storage.is_transferring = false;
                match added {
                    Ok(added) => self.on_added(added, screens, cx),
                    Err(_) => {
                        cx.toast(tr!(cx, "collection-not-kept"));
                        cx.send(ImportEvent::Turn(0));
                    }
                }
            }
            Answer::List(list) => self.list = Some(list),
            Answer::Open(id, contents) => self.on_contents(id, contents, cx),
            Answer::Items(id, items) => {
                if let Some(open) = self.open.as_mut().filter(|open| open.id() == id) {
                    open.take_items(items, cx);
                    self.show_when_ready(cx);
                }
            }
            Answer::Pick(id, item) => self.on_picked(id, item.map(|item| *item), cx),
            Answer::End(id) => self.on_end(id, cx),
            Answer::Selection(selection) => match self.wanted.take_if(|it| *it == Wanted::Paper) {
                Some(_) if selection.puzzles.is_empty() => cx.toast(tr!(cx, "print-nothing")),
                Some(_) => {
                    let Some(open) = &self.open else { return };
                    let listed = open.puzzles().collect();
                    PrintScreen::open(Printable::collection(open.id(), listed, selection), cx);
                }
                None => cx.send(PrintEvent::Selected(selection)),
            },
        }
    }

    fn file_name(&self, id: CollectionId) -> Option<&str> {
        self.list.as_ref()?.files.iter().find(|file| file.id == id).and_then(Collection::name)
    }

    fn want(&mut self, wanted: Wanted, query: Query, cx: &mut Context) {
        self.wanted = Some(wanted);
        cx.store(Request::Collections(query));
    }

    fn edit(&self, edit: CollectionEdit, cx: &mut Context) {
        cx.dialog = None;
        cx.store(Request::EditCollections(edit));
        self.reload(cx);
    }

    fn reload(&self, cx: &mut Context) {
        cx.store(Request::Collections(Query::List));
        if let Some(open) = &self.open {
            cx.store(Request::Collections(Query::Open(open.id())));
        }
    }

    fn on_added(&mut self, Added { id, is_new }: Added, screens: &Screens, cx: &mut Context) {
        if !is_new {
            cx.toast_ahead(tr!(cx, "collection-known"));
        }
        if matches!(screens.top(), Some(Screen::Import(_))) {
            self.want(Wanted::File(id), Query::Open(id), cx);
        }
    }

    fn is_wanted(&self, id: CollectionId) -> bool {
        self.wanted == Some(Wanted::Collection(id)) || self.wanted == Some(Wanted::File(id))
    }

    fn on_contents(&mut self, id: CollectionId, contents: Option<Contents>, cx: &mut Context) {
        let is_wanted = self.is_wanted(id);
        match (contents, self.open.as_mut().filter(|open| open.id() == id)) {
            (Some(contents), Some(open)) => open.replace(contents, cx),
            (Some(contents), None) if is_wanted => {
                self.save_place(cx);
                self.open = Some(OpenCollection::new(contents, cx));
            }
            (None, open) if is_wanted || open.is_some() => {
                self.open = None;
                cx.navigate(Navigation::DropCollection);
                cx.toast(tr!(cx, "collection-gone"));
            }
            _ => {}
        }
        self.show_when_ready(cx);
    }

    /// The screen waits for its first items, so that it is drawn once and whole.
    fn show_when_ready(&mut self, cx: &mut Context) {
        let Some(open) = self.open.as_ref().filter(|it| self.is_wanted(it.id()) && it.is_ready())
        else {
            return;
        };
        let (collection, items) = (open.id(), open.contents.collection.items);
        cx.open(Screen::Collection);
        if self.wanted.take() == Some(Wanted::File(collection)) && items == 1 {
            self.want(Wanted::Preview, Query::Pick(ItemId { collection, number: 1 }), cx);
        }
    }
}
