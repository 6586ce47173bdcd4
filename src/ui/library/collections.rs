//! The list of collections, and the dialogs and menu items that change it.

use dioxus::prelude::*;

use crate::app::Event;
use crate::app::library::{CollectionDialog, CollectionEvent};
use crate::game::{CollectionId, Transcript};
use crate::saves::{Collection, MAX_TITLE_CHARS};
use crate::text::{self, Language};
use crate::tr;
use crate::ui::dates::local_date;
use crate::ui::sheet::{Sheet, confirm};
use crate::ui::widgets::{Row, section};
use crate::ui::{Icon, Sender, Ui};

/// The favourites, and then the files, newest first.
pub(super) fn list(ui: &Ui) -> Element {
    let Some(list) = &ui.model.collections.list else { return VNode::empty() };
    let favourites = list.get(CollectionId::FAVOURITES).filter(|it| it.items > 0);
    if favourites.is_none() && list.files.is_empty() {
        return VNode::empty();
    }
    let row = |collection: &Collection| {
        let id = collection.id;
        Row::new(text::collection_name(ui.language, id, collection.name()))
            .icon(if id == CollectionId::FAVOURITES { Icon::Star } else { Icon::Grid })
            .detail(progress(ui, collection))
            .draw(ui, CollectionEvent::Open(id).into())
    };
    let rows = rsx! {
        {favourites.iter().chain(list.files.iter().rev()).map(row)}
    };
    section(tr!(ui, "collections"), rows)
}

pub(super) fn progress(ui: &Ui, collection: &Collection) -> String {
    tr!(ui, "collection-progress", solved = collection.solved.len(), count = collection.puzzles())
}

/// The item of a game's menu that keeps its puzzle as a favourite, or drops it.
pub(in crate::ui) fn favourite_item(ui: &Ui, game: &Transcript) -> (bool, Icon, String, Event) {
    let (list, problem) = (ui.model.collections.list.as_ref(), game.puzzle.problem());
    let (name, event) = match list.and_then(|list| list.favourite(&problem)) {
        Some(_) => (tr!(ui, "favourite-drop"), CollectionEvent::Drop(problem)),
        None => {
            let today = local_date(ui.cx.now.utc);
            let favourite = Box::new(ui.model.collections.favourite(game, today, ui.cx));
            (tr!(ui, "favourite-keep"), CollectionEvent::Keep(favourite))
        }
    };
    (true, Icon::Star, name, event.into())
}

pub(in crate::ui) fn dialog(ui: &Ui, dialog: CollectionDialog) -> Option<Sheet> {
    let name = ui.model.collections.open.as_ref()?.name(ui.language);
    let (rename, remove) = (tr!(ui, "collection-rename"), tr!(ui, "collection-remove"));
    Some(match dialog {
        CollectionDialog::Menu => {
            let body = rsx! {
                div { class: "card menu",
                    {Row::new(tr!(ui, "print-collection")).icon(Icon::Printer).draw(ui, CollectionEvent::Print.into())}
                    {Row::new(rename).icon(Icon::Pencil).draw(ui, CollectionDialog::Rename.into())}
                    {Row::new(remove).icon(Icon::Trash).draw(ui, CollectionDialog::Remove.into())}
                }
            };
            Sheet { title: name, body, actions: Vec::new() }
        }
        CollectionDialog::Rename => {
            let body = rsx! {
                NameBox { sender: ui.sender, language: ui.language, name }
            };
            Sheet { title: rename, body, actions: Vec::new() }
        }
        CollectionDialog::Remove => {
            let question = tr!(ui, "collection-remove-question", name = name);
            confirm(ui, remove, question, CollectionEvent::Remove.into())
        }
    })
}

#[component]
fn NameBox(sender: Sender, language: Language, name: String) -> Element {
    let mut typed = use_hook(|| CopyValue::new(name.clone()));
    let save = move || sender.send(CollectionEvent::Rename(typed.cloned()));
    rsx! {
        div { class: "name-box",
            input {
                initial_value: name,
                maxlength: MAX_TITLE_CHARS,
                aria_label: tr!(language, "collection-name"),
                "enterkeyhint": "done",
                "data-focus": true,
                oninput: move |event| typed.set(event.value()),
                onkeydown: move |key| {
                    if key.key() == Key::Enter && !key.is_composing() {
                        key.prevent_default();
                        save();
                    }
                },
            }
            button { class: "button primary", onclick: move |_| save(), {tr!(language, "collection-save")} }
        }
    }
}
