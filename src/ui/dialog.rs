//! Questions and results, on top of the screen.

use dioxus::prelude::*;

use super::play::{finish, menu, unfinished};
use crate::app::{Dialog, EditorEvent, Event, PlayEvent, StartEvent};
use crate::tr;
use crate::ui::widgets::{Weight, button, icon_button};
use crate::ui::{Icon, Ui};

/// What goes inside the frame that every dialog shares.
pub(super) struct Sheet {
    pub(super) title: String,
    pub(super) body: Element,
    /// The most likely first.
    pub(super) actions: Vec<Element>,
}

pub(super) fn dialog(ui: &Ui) -> Element {
    let Some(dialog) = &ui.cx.dialog else { return VNode::empty() };
    let Some(Sheet { title, body, actions }) = sheet(ui, dialog) else { return VNode::empty() };
    rsx! {
        div { class: "scrim", onclick: ui.on(Event::Back) }
        for title in [title] {
            div { key: "{title}", class: "dialog", role: "dialog", aria_modal: true, aria_labelledby: "dialog-title",
                header {
                    h2 { id: "dialog-title", tabindex: -1, "{title}" }
                    {icon_button(ui, Icon::Close, tr!(ui, "close"), Some(Event::Back))}
                }
                {body.clone()}
                if !actions.is_empty() {
                    footer { {actions.iter().cloned()} }
                }
            }
        }
    }
}

fn sheet(ui: &Ui, dialog: &Dialog) -> Option<Sheet> {
    let game = ui.model.play().map(|play| &play.game);
    Some(match dialog {
        Dialog::Menu => menu::menu(ui, game?),
        Dialog::Needs => menu::needs(ui, game?.transcript().needs),
        Dialog::Keys => menu::keys(ui),
        Dialog::Finish(achievement) => {
            finish::finish(ui, game?.transcript(), &game?.transcript().finish()?, *achievement)
        }
        Dialog::Daily(date) => finish::daily(ui, *date, ui.cx.saves.dailies.on(*date)?),
        Dialog::Replace(level, id) => {
            unfinished::replace(ui, *level, ui.cx.unfinished(|g| g.id == *id)?)
        }
        Dialog::Unfinished => unfinished::shelf(ui),
        Dialog::Preview(listed, needs) => unfinished::preview(ui, listed, *needs),
        Dialog::Restart => {
            confirm(ui, tr!(ui, "restart"), tr!(ui, "restart-question"), PlayEvent::Restart.into())
        }
        Dialog::Clear => confirm(
            ui,
            tr!(ui, "editor-clear"),
            tr!(ui, "clear-question"),
            EditorEvent::Clear.into(),
        ),
        Dialog::Discard(id) => {
            let event = StartEvent::Discard(*id).into();
            confirm(ui, tr!(ui, "discard"), tr!(ui, "discard-question"), event)
        }
    })
}

fn confirm(ui: &Ui, deed: String, question: String, event: Event) -> Sheet {
    let actions = vec![
        button(ui, Weight::Primary, deed.clone(), event),
        button(ui, Weight::Plain, tr!(ui, "cancel"), Event::Back),
    ];
    Sheet { title: deed, body: paragraph(question), actions }
}

pub(super) fn paragraph(words: String) -> Element {
    rsx! {
        p { {words} }
    }
}
