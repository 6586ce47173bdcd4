//! One row of a collection.

use dioxus::prelude::*;

use crate::app::Context;
use crate::app::library::{CollectionEvent, OpenCollection, ShownItem, begun};
use crate::engine::{CellSet, Kind, Level, Problem};
use crate::game::{Category, CollectionId, ItemId, PlayTime};
use crate::saves::{CollectionItem, KeptPuzzle};
use crate::text::{self, Language};
use crate::tr;
use crate::ui::widgets::{caption, miniature};
use crate::ui::{Icon, Sender};

/// All that a row shows, so that scrolling draws only the rows that are new.
#[derive(Clone, PartialEq)]
pub(super) struct RowLook {
    id: ItemId,
    index: usize,
    rows: usize,
    level: Option<Level>,
    /// As in [`ShownItem::item`].
    item: Option<Option<CollectionItem>>,
    time: Option<PlayTime>,
    /// The clock and the filled squares of its unfinished game.
    begun: Option<(PlayTime, CellSet)>,
    is_last_played: bool,
}

impl RowLook {
    pub(super) fn of(shown: &ShownItem, open: &OpenCollection, cx: &Context) -> Self {
        let id = ItemId { collection: open.id(), number: shown.number };
        let game = match shown.item {
            Some(Some(CollectionItem::Puzzle(puzzle))) => begun(id, &puzzle.clone().into(), cx),
            _ => None,
        };
        Self {
            id,
            index: shown.index,
            rows: open.listed.len(),
            level: shown.level,
            item: shown.item.cloned(),
            time: shown.time,
            begun: game.map(|game| (game.elapsed, game.board_after(game.log.len()).filled())),
            is_last_played: open.view.played == Some(shown.number),
        }
    }
}

#[component]
pub(super) fn ItemRow(sender: Sender, language: Language, look: RowLook) -> Element {
    let problem = |words: String| {
        rsx! {
            p { class: "row problem", role: "alert", {words} }
        }
    };
    let content = match &look.item {
        Some(Some(CollectionItem::Fault(fault))) => problem(text::read_error(language, fault)),
        Some(None) => problem(tr!(language, "collection-damaged")),
        Some(Some(CollectionItem::Puzzle(kept))) => puzzle(sender, language, &look, kept),
        None => puzzle(sender, language, &look, &KeptPuzzle::default()),
    };
    rsx! {
        li {
            style: "--index: {look.index}",
            aria_posinset: look.index + 1,
            aria_setsize: look.rows,
            {content}
        }
    }
}

fn puzzle(sender: Sender, language: Language, look: &RowLook, kept: &KeptPuzzle) -> Element {
    let name = text::item_name(language, look.id.number, kept.title.as_deref());
    let state = match (look.begun, look.time) {
        (Some((time, _)), _) => Some(tr!(language, "item-begun", time = time.to_string())),
        (None, solved) => solved.map(|time| tr!(language, "solved-in", time = time.to_string())),
    };
    let level = look.level.map(|level| Category { kind: Kind::of(&kept.rules), level });
    let level = level.map(|category| text::category_name(language, category));
    let detail = level.into_iter().chain(state).collect::<Vec<_>>().join(" · ");
    let givens = kept.givens.filled();
    let filled = match (look.begun, look.time) {
        (Some((_, filled)), _) => filled,
        (None, Some(_)) => kept.rules.cells(),
        (None, None) => kept.placed.unwrap_or_default().filled(),
    };
    rsx! {
        button {
            class: "row",
            aria_current: look.is_last_played.then_some("true"),
            onclick: sender.on(Some(CollectionEvent::Play(look.id).into())),
            {miniature(&kept.rules, givens, filled)}
            {caption(name.clone(), Some(detail))}
            {look.time.map(|_| Icon::Check.draw())}
        }
        if look.id.collection == CollectionId::FAVOURITES {
            button {
                class: "icon-button star",
                aria_label: tr!(language, "favourite-drop-named", name = name),
                onclick: sender.on(Some(CollectionEvent::Drop(Problem::new(&kept.rules, kept.givens)).into())),
                {Icon::Star.draw()}
            }
        }
    }
}
