//! The game's further actions, and what it needs.

use dioxus::prelude::*;

use crate::app::{Dialog, Event, HintEvent, PlayEvent};
use crate::engine::TechniqueSet;
use crate::game::Game;
use crate::tr;
use crate::ui::dialog::Sheet;
use crate::ui::learn::lesson_row;
use crate::ui::widgets::Row;
use crate::ui::{Icon, Ui};

pub(in crate::ui) fn menu(ui: &Ui, game: &Game) -> Sheet {
    let item = |icon, name, event: Event| Row::new(name).icon(icon).draw(ui, event);
    let body = rsx! {
        div { class: "card menu",
            if game.is_live() {
                {item(Icon::Pencil, tr!(ui, "fill-notes"), PlayEvent::FillNotes.into())}
                if ui.cx.saves.settings.show_hint {
                    {item(Icon::Check, tr!(ui, "check"), HintEvent::Check.into())}
                }
                {item(Icon::Restart, tr!(ui, "restart"), Dialog::Restart.into())}
                {item(Icon::Share, tr!(ui, "share-position"), PlayEvent::SharePosition.into())}
            }
            {item(Icon::Share, tr!(ui, "share-puzzle"), PlayEvent::SharePuzzle.into())}
        }
    };
    Sheet { title: tr!(ui, "menu"), body, actions: Vec::new() }
}

pub(in crate::ui) fn needs(ui: &Ui, needs: TechniqueSet) -> Sheet {
    let body = rsx! {
        p { {tr!(ui, "needs-help")} }
        div { class: "card", {needs.iter().rev().map(|technique| lesson_row(ui, technique))} }
    };
    Sheet { title: tr!(ui, "needs-title"), body, actions: Vec::new() }
}

pub(in crate::ui) fn keys(ui: &Ui) -> Sheet {
    let keys = [
        ("1–9", tr!(ui, "keys-digit")),
        ("Shift 1–9", tr!(ui, "keys-pencil")),
        ("← ↑ → ↓", tr!(ui, "keys-move")),
        ("Delete, 0", tr!(ui, "erase")),
        ("N", tr!(ui, "notes")),
        ("Z, U", tr!(ui, "undo")),
        ("Y", tr!(ui, "redo")),
        ("H", tr!(ui, "hint")),
        ("P", tr!(ui, "pause")),
        ("R, C, B", tr!(ui, "keys-read")),
        ("Esc", tr!(ui, "back")),
    ];
    let body = rsx! {
        dl { class: "keys",
            for (key, meaning) in keys {
                dt { kbd { {key} } }
                dd { {meaning} }
            }
        }
    };
    Sheet { title: tr!(ui, "keys"), body, actions: Vec::new() }
}
