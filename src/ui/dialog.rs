//! Questions and results, on top of the screen.

use dioxus::prelude::*;

use super::play::{finish, menu, unfinished};
use super::sheet::{Sheet, confirm};
use super::{kinds, library, notices, settings, sharing};
use crate::app::board::BoardEvent;
use crate::app::library::{EditorEvent, LibraryEvent, ScanEvent};
use crate::app::play::StartEvent;
use crate::app::{Dialog, Event};
use crate::ui::widgets::icon_button;
use crate::ui::{Icon, Ui};
use crate::{text, tr};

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
                {notices::passing(ui, true)}
                if !actions.is_empty() {
                    footer { {actions.iter().cloned()} }
                }
            }
        }
    }
}

fn sheet(ui: &Ui, dialog: &Dialog) -> Option<Sheet> {
    let game = ui.model.play().map(|play| &play.live.game);
    Some(match dialog {
        Dialog::Menu => menu::menu(ui, &ui.model.play()?.live),
        Dialog::Needs => menu::needs(ui, game?.transcript().needs),
        Dialog::Rules => kinds::rules(ui, &game?.transcript().puzzle),
        Dialog::GameSettings => {
            let body = rsx! {
                div { class: "card", {settings::playing(ui)} }
            };
            Sheet { title: tr!(ui, "tab-settings"), body, actions: Vec::new() }
        }
        Dialog::Language => settings::language::choices(ui),
        Dialog::Challenge(outcome) => sharing::outcome(ui, outcome),
        Dialog::Unreadable(error) => sharing::unreadable(ui, error),
        Dialog::Collection(dialog) => library::collections::dialog(ui, *dialog)?,
        Dialog::Keys => menu::keys(ui),
        Dialog::KeepSaves => settings::keeping::advice(ui),
        Dialog::Daily(date) => finish::daily(ui, *date, ui.cx.saves.dailies.on(*date)?),
        Dialog::Replace(category, id) => {
            unfinished::replace(ui, *category, ui.cx.unfinished(|g| g.id == *id)?)
        }
        Dialog::Unfinished => unfinished::list(ui),
        Dialog::Preview(listed, needs) => unfinished::preview(ui, listed, *needs),
        Dialog::Restart => {
            confirm(ui, tr!(ui, "restart"), tr!(ui, "restart-question"), BoardEvent::Restart.into())
        }
        Dialog::Clear => confirm(
            ui,
            tr!(ui, "editor-clear"),
            tr!(ui, "clear-question"),
            EditorEvent::Clear.into(),
        ),
        Dialog::Restore(export) => {
            let event = LibraryEvent::Restore(export.clone()).into();
            confirm(ui, tr!(ui, "import-restore"), tr!(ui, "import-restore-question"), event)
        }
        Dialog::DiscardScan(then) => {
            let (deed, question) = match then {
                Some(_) => (tr!(ui, "scan-replace"), tr!(ui, "scan-replace-question")),
                None => (tr!(ui, "discard"), tr!(ui, "scan-discard-question")),
            };
            confirm(ui, deed, question, ScanEvent::Discard(then.clone()).into())
        }
        Dialog::Discard(id) => {
            let game = ui.cx.unfinished(|game| game.id == *id)?;
            let (title, time) = (text::game_title(ui.cx.wording(), game), game.elapsed.to_string());
            let question = tr!(ui, "discard-question", game = title, time = time);
            confirm(ui, tr!(ui, "discard"), question, StartEvent::Discard(*id).into())
        }
    })
}
