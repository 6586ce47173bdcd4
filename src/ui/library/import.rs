//! Pasting puzzles or opening a file of them, and choosing one.

use dioxus::prelude::*;

use super::collections;
use crate::app::FileError;
use crate::app::library::{Import, ImportEvent, LibraryEvent};
use crate::formats::ReadError;
use crate::jobs::{Listed, Listing};
use crate::text::{self, Language};
use crate::tr;
use crate::ui::widgets::{Row, bar, icon_button, section};
use crate::ui::{Icon, Sender, Ui};

pub(in crate::ui) fn import(ui: &Ui, import: &Import) -> Element {
    let file =
        Row::new(tr!(ui, "import-file")).icon(Icon::File).detail(tr!(ui, "import-file-detail"));
    let typed =
        Row::new(tr!(ui, "import-type")).icon(Icon::Keyboard).detail(tr!(ui, "import-type-detail"));
    rsx! {
        div { class: "page",
            {bar(ui, tr!(ui, "own-puzzle"), VNode::empty())}
            div { class: "columns",
                div {
                    {super::drafts::scanned(ui)}
                    div { class: "card", {super::scanner::picture_rows(ui)} }
                    div { class: "card",
                        {file.draw(ui, ImportEvent::Pick.into())}
                        {typed.draw(ui, LibraryEvent::Type.into())}
                    }
                    {collections::list(ui)}
                    PasteBox { sender: ui.sender, language: ui.language }
                }
                div { "data-reveal": import.listing.as_ref().map(|_| "true"),
                    {import.listing.as_ref().map(|listing| list(ui, listing, import.can_keep()))}
                }
            }
        }
    }
}

#[component]
fn PasteBox(sender: Sender, language: Language) -> Element {
    // Natively an input event carries the whole text, and one over about 125 KB is lost.
    let read = move |_| async move {
        let pasted = document::eval("dioxus.send(document.querySelector('.paste textarea').value)")
            .recv::<String>()
            .await;
        let pasted = pasted.map(String::into_bytes).map_err(|_| FileError::Failed);
        sender.send(ImportEvent::Read(pasted));
    };
    rsx! {
        label { class: "paste",
            h2 { {tr!(language, "import-paste")} }
            textarea {
                rows: 4,
                wrap: "off",
                spellcheck: false,
                autocapitalize: "off",
                placeholder: tr!(language, "import-paste-example"),
            }
        }
        button { class: "button", onclick: move |_| sender.send(ImportEvent::Paste),
            {tr!(language, "import-paste-button")}
        }
        button {
            class: "button primary",
            onclick: read,
            {tr!(language, "import-read")}
        }
    }
}

fn list(ui: &Ui, listing: &Listing, can_keep: bool) -> Element {
    let first = listing.page * Listing::PAGE_SIZE + 1;
    let keep = Row::new(tr!(ui, "collection-keep")).icon(Icon::Plus);
    let rows = rsx! {
        {can_keep.then(|| keep.draw(ui, ImportEvent::Keep.into()))}
        {(first..).zip(&listing.rows).map(|(number, read)| row(ui, number, read))}
        if listing.pages() > 1 {
            {pager(ui, listing)}
        }
    };
    let title = match listing.rows[..] {
        [Err(_)] if listing.total == 1 => tr!(ui, "import-failed"),
        _ => tr!(ui, "import-found", count = listing.total),
    };
    section(title, rows)
}

fn row(ui: &Ui, number: usize, read: &Result<Listed, ReadError>) -> Element {
    match read {
        Ok(listed) => {
            Row::new(text::item_name(ui.language, number as u32, listed.entry.title.as_deref()))
                .level(listed.level)
                .detail(text::category_name(ui.language, listed.category()))
                .draw(ui, LibraryEvent::Preview(Box::new(listed.clone())).into())
        }
        Err(error) => rsx! {
            p { class: "row problem", role: "alert", {text::read_error(ui.language, error)} }
        },
    }
}

fn pager(ui: &Ui, listing: &Listing) -> Element {
    let (sender, page, pages) = (ui.sender, listing.page, listing.pages());
    let turn = |page: Option<usize>| page.map(|page| ImportEvent::Turn(page).into());
    rsx! {
        div { class: "row pager",
            {icon_button(ui, Icon::Back, tr!(ui, "page-earlier"), turn(page.checked_sub(1)))}
            label {
                input {
                    r#type: "number",
                    min: 1,
                    max: pages,
                    value: page + 1,
                    aria_label: tr!(ui, "page-number"),
                    onchange: move |event| {
                        if let Ok(number) = event.parsed::<usize>() {
                            sender.send(ImportEvent::Turn(number.clamp(1, pages) - 1));
                        }
                    },
                }
                " / {pages}"
            }
            {icon_button(ui, Icon::Forward, tr!(ui, "page-later"), turn((page + 1 < pages).then_some(page + 1)))}
        }
    }
}
