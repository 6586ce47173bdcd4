//! One collection: its filters, and a list that draws only the rows in view.

use dioxus::prelude::*;

use super::item::{ItemRow, Look};
use crate::app::library::{CollectionDialog, CollectionEvent, OpenCollection};
use crate::game::CollectionId;
use crate::saves::{Filter, Only};
use crate::ui::widgets::{bar, icon_button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

/// A collection of more items than this has a box for going to a number.
const EASILY_SCROLLED: u32 = 20;

pub(in crate::ui) fn collection(ui: &Ui) -> Element {
    let Some(open) = &ui.model.collections.open else { return VNode::empty() };
    let menu = if open.id() == CollectionId::FAVOURITES {
        icon_button(
            ui,
            Icon::Printer,
            tr!(ui, "print-collection"),
            Some(CollectionEvent::Print.into()),
        )
    } else {
        icon_button(ui, Icon::More, tr!(ui, "menu"), Some(CollectionDialog::Menu.into()))
    };
    rsx! {
        div { class: "collection",
            {bar(ui, open.name(ui.language), menu)}
            {filters(ui, open)}
            {summary(ui, open)}
            {list(ui, open)}
        }
    }
}

fn filters(ui: &Ui, open: &OpenCollection) -> Element {
    let (sender, filter, items) = (ui.sender, open.view.filter, open.contents.collection.items);
    let kinds: Vec<Only> = open.kinds.iter().map(|&(kind, _)| kind).collect();
    let name = |kind, count: usize| match kind {
        Only::Level(level) => {
            tr!(ui, "filter-level", level = text::level_name(ui.language, level), count = count)
        }
        Only::Faults => tr!(ui, "filter-faults", count = count),
    };
    rsx! {
        div { class: "filters",
            select {
                aria_label: tr!(ui, "filter-label"),
                onchange: move |event| {
                    let only = event.parsed::<usize>().ok().and_then(|index| kinds.get(index).copied());
                    sender.send(CollectionEvent::Filter(Filter { only, ..filter }));
                },
                option { value: "all", selected: filter.only.is_none(), {tr!(ui, "filter-all")} }
                for (index, &(kind, count)) in open.kinds.iter().enumerate() {
                    option { value: index, selected: filter.only == Some(kind), {name(kind, count)} }
                }
            }
            button {
                aria_pressed: filter.unsolved,
                onclick: ui.on(CollectionEvent::Filter(Filter { unsolved: !filter.unsolved, ..filter })),
                {Icon::Check.draw()}
                {tr!(ui, "filter-unsolved")}
            }
            if items > EASILY_SCROLLED {
                input {
                    r#type: "number",
                    inputmode: "numeric",
                    min: 1,
                    max: items,
                    placeholder: tr!(ui, "go-to"),
                    aria_label: tr!(ui, "go-to-label"),
                    onchange: move |event| {
                        if let Ok(number) = event.parsed::<usize>() {
                            sender.send(CollectionEvent::GoTo(number.min(items as usize) as u32));
                        }
                    },
                }
            }
        }
    }
}

/// How much is solved and, as they may be far down the list, whether there are faults.
fn summary(ui: &Ui, open: &OpenCollection) -> Element {
    let collection = &open.contents.collection;
    let faults = CollectionEvent::Filter(Filter { only: Some(Only::Faults), unsolved: false });
    rsx! {
        p { class: "summary",
            {super::collections::progress(ui, collection)}
            if collection.faults > 0 {
                button { class: "button link", onclick: ui.on(faults),
                    {tr!(ui, "collection-faults", count = collection.faults)}
                }
            }
        }
    }
}

/// `page/list.js` places the rows, and tells the hidden input which are in view.
fn list(ui: &Ui, open: &OpenCollection) -> Element {
    let (sender, total) = (ui.sender, open.listed.len());
    if total == 0 {
        let words = match open.contents.collection.items {
            0 => tr!(ui, "favourites-none"),
            _ => tr!(ui, "filter-nothing"),
        };
        return rsx! {
            p { class: "card row", {words} }
        };
    }
    rsx! {
        div {
            class: "card long-list",
            "data-rows": total,
            "data-top": open.top(),
            "data-jumps": open.jumps,
            ul { style: "--rows: {total}",
                for shown in open.shown() {
                    // When a favourite goes the rest are new rows, so a double tap drops only one.
                    ItemRow {
                        key: "{shown.number}/{open.contents.collection.items}",
                        sender,
                        language: ui.language,
                        look: Look::of(&shown, open, ui.cx),
                    }
                }
            }
            input {
                r#type: "hidden",
                oninput: move |event| {
                    if let Some((first, count)) = event.value().split_once(' ')
                        && let (Ok(first), Ok(count)) = (first.parse(), count.parse())
                    {
                        sender.send(CollectionEvent::Scrolled { first, count });
                    }
                },
            }
        }
    }
}
