//! The collection on screen. It holds every item's level, but only the items near the screen.

use std::ops::Range;

use super::CollectionEvent;
use crate::app::Context;
use crate::engine::Level;
use crate::game::{CollectionId, PlayTime};
use crate::saves::questions::{ReadExcerpt, ReadItems};
use crate::saves::{CollectionEdit, Contents, Filter, Item, Only, Request, View};
use crate::text::{self, Language};

/// How many rows are drawn beyond each edge of the screen.
const ROWS_DRAWN_AHEAD: usize = 6;
/// How many are read.
const ROWS_READ_AHEAD: usize = 30;
/// How many rows are taken to fit, until the screen says.
const ROWS_AT_FIRST: usize = 10;

/// A collection that the player is looking through.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenCollection {
    /// The collection and its levels.
    pub contents: Contents,
    /// Where the player is in it.
    pub view: View,
    /// The numbers that pass the filter.
    pub listed: Vec<u32>,
    /// The kinds of item that it has, and how many of each.
    pub kinds: Vec<(Only, usize)>,
    /// Counts the times that the app, rather than the player, has moved the list.
    pub jumps: u32,
    saved_view: View,
    rows_on_screen: usize,
    items: Vec<(u32, Option<Item>)>,
    is_reading: bool,
    /// Whether the items are to be read again, as the favourites' numbers may have shifted.
    is_stale: bool,
}

/// A row to draw.
#[derive(Debug)]
pub struct ShownItem<'a> {
    /// Its index in the list.
    pub index: usize,
    /// Its number in the collection.
    pub number: u32,
    /// Its level, unless it is a fault.
    pub level: Option<Level>,
    /// The time of its first finish.
    pub time: Option<PlayTime>,
    /// The item, once it has been read. It is `Some(None)` if its page has been lost.
    pub item: Option<&'a Option<Item>>,
}

impl OpenCollection {
    pub(super) fn new(contents: Contents) -> Self {
        let (view, rows_on_screen) = (contents.collection.view, ROWS_AT_FIRST);
        let (listed, kinds, jumps, items, is_reading, is_stale) = Default::default();
        let saved_view = view;
        let mut open = Self {
            contents,
            view,
            listed,
            kinds,
            jumps,
            saved_view,
            rows_on_screen,
            items,
            is_reading,
            is_stale,
        };
        open.list();
        open
    }

    /// Which collection it is.
    pub fn id(&self) -> CollectionId {
        self.contents.collection.id
    }

    /// What it is called.
    pub fn name(&self, language: Language) -> String {
        text::collection_name(language, self.id(), self.contents.collection.name())
    }

    /// The index of the row at the top of the screen.
    pub fn top(&self) -> usize {
        let after = self.listed.partition_point(|&number| number < self.view.top);
        after.min(self.listed.len().saturating_sub(1))
    }

    /// The rows on the screen and just beyond it.
    pub fn shown(&self) -> impl Iterator<Item = ShownItem<'_>> {
        self.near(ROWS_DRAWN_AHEAD).map(|index| {
            let number = self.listed[index];
            let (level, time) =
                (self.contents.level(number), self.contents.collection.time(number));
            ShownItem { index, number, level, time, item: self.item(number) }
        })
    }

    /// Asks for the puzzles that are listed. If there are too many, it starts from the top row.
    pub(super) fn excerpt(&self, language: Language, limit: usize) -> ReadExcerpt {
        let first = if self.puzzles().count() > limit { self.listed[self.top()] } else { 0 };
        let numbers = self.puzzles().filter(|&number| number >= first).take(limit).collect();
        ReadExcerpt(self.name(language), self.id(), numbers)
    }

    /// The numbers that are listed, less the faults.
    pub(super) fn puzzles(&self) -> impl Iterator<Item = u32> {
        self.listed.iter().copied().filter(|&number| self.contents.level(number).is_some())
    }

    /// Asks for the items around the screen.
    pub(super) fn first_items(&self) -> ReadItems {
        ReadItems(self.id(), self.listed[self.near(ROWS_READ_AHEAD)].to_vec())
    }

    pub(super) fn replace(&mut self, contents: Contents, cx: &mut Context) {
        self.is_stale = self.id() == CollectionId::FAVOURITES;
        self.contents = contents;
        self.list();
        self.read_ahead(cx);
    }

    pub(super) fn set_filter(&mut self, filter: Filter, cx: &mut Context) {
        (self.view.filter, self.view.top, self.jumps) = (filter, 0, self.jumps + 1);
        self.list();
        self.read_ahead(cx);
    }

    pub(super) fn scroll(&mut self, first: usize, count: usize, cx: &mut Context) {
        self.view.top = self.listed.get(first).copied().unwrap_or(self.view.top);
        self.rows_on_screen = count;
        self.read_ahead(cx);
    }

    pub(super) fn go_to(&mut self, number: u32, cx: &mut Context) {
        (self.view.top, self.jumps) = (number, self.jumps + 1);
        self.read_ahead(cx);
    }

    pub(super) fn save_view(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.saved_view, self.view) != self.view {
            cx.store(Request::EditCollections(CollectionEdit::Leave(self.id(), self.view)));
        }
    }

    pub(super) fn take_items(&mut self, items: Vec<(u32, Option<Item>)>, cx: &mut Context) {
        let near = &self.listed[self.near(ROWS_READ_AHEAD)];
        self.items.retain(|(old, _)| items.iter().all(|(new, _)| new != old));
        self.items.extend(items);
        self.items.retain(|(number, _)| near.binary_search(number).is_ok());
        self.is_reading = false;
        self.read_ahead(cx);
    }

    fn list(&mut self) {
        let Contents { collection, levels } = &self.contents;
        let mut counts = [0; Level::ALL.len() + 1];
        levels
            .iter()
            .for_each(|level| counts[level.map_or(Level::ALL.len(), |it| it as usize)] += 1);
        let kinds = Level::ALL.into_iter().map(Only::Level).chain([Only::Faults]);
        self.kinds = kinds.zip(counts).filter(|&(_, count)| count > 0).collect();

        let filter = &mut self.view.filter;
        filter.only.take_if(|only| self.kinds.iter().all(|(kind, _)| kind != only));
        let passes = |&(number, level): &(u32, &Option<Level>)| match (filter.only, *level) {
            (Some(only), level) if only != level.map_or(Only::Faults, Only::Level) => false,
            (Some(Only::Faults), _) => true,
            (_, level) => !filter.unsolved || level.is_some() && collection.time(number).is_none(),
        };
        self.listed = (1..).zip(levels).filter(passes).map(|(number, _)| number).collect();
    }

    /// One read is under way at a time, so a long fling leaves no backlog.
    fn read_ahead(&mut self, cx: &mut Context) {
        let unread = |margin| {
            let near = self.listed[self.near(margin)].iter().copied();
            near.filter(|&number| self.is_stale || self.item(number).is_none())
        };
        if !self.is_reading && unread(ROWS_READ_AHEAD / 2).next().is_some() {
            let (id, numbers) = (self.id(), unread(ROWS_READ_AHEAD).collect());
            cx.ask_storage(ReadItems(id, numbers), move |items| CollectionEvent::Items(id, items));
            (self.is_reading, self.is_stale) = (true, false);
        }
    }

    /// The indices of the rows on the screen, and of `margin` more each way.
    fn near(&self, margin: usize) -> Range<usize> {
        let end = self.top().saturating_add(self.rows_on_screen).min(self.listed.len());
        let start = end.saturating_sub(self.rows_on_screen);
        start.saturating_sub(margin)..(end + margin).min(self.listed.len())
    }

    fn item(&self, number: u32) -> Option<&Option<Item>> {
        self.items.iter().find(|(known, _)| *known == number).map(|(_, item)| item)
    }
}
