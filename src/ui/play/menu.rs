//! The game's further actions, and what it needs.

use dioxus::prelude::*;

use crate::app::board::{BoardEvent, Help, HintEvent, LiveBoard};
use crate::app::play::PlayEvent;
use crate::app::sharing::SharingEvent;
use crate::app::{Dialog, Event};
use crate::engine::TechniqueSet;
use crate::tr;
use crate::ui::learn::lesson_row;
use crate::ui::library::collections::favourite_item;
use crate::ui::sheet::Sheet;
use crate::ui::widgets::Row;
use crate::ui::{Icon, Ui};

pub(in crate::ui) fn menu(ui: &Ui, live: &LiveBoard) -> Sheet {
    let (game, settings) = (&live.game, ui.cx.saves.settings);
    let is_live = game.is_live();
    let items: [(bool, Icon, String, Event); _] = [
        (
            is_live && !settings.auto_candidates,
            Icon::Pencil,
            tr!(ui, "fill-notes"),
            BoardEvent::FillNotes.into(),
        ),
        (
            is_live && settings.show_hint,
            Icon::Check,
            tr!(ui, "check"),
            HintEvent::Ask(Help::Check).into(),
        ),
        (is_live, Icon::Bookmark, tr!(ui, "bookmark-set"), BoardEvent::Bookmark.into()),
        (
            game.can_return_to_bookmark(),
            Icon::Undo,
            tr!(ui, "bookmark-return"),
            BoardEvent::ReturnToBookmark.into(),
        ),
        (is_live, Icon::Restart, tr!(ui, "restart"), Dialog::Restart.into()),
        (is_live, Icon::Share, tr!(ui, "share-position"), SharingEvent::SendPosition.into()),
        (true, Icon::Share, tr!(ui, "share-puzzle"), SharingEvent::SendPuzzle.into()),
        (!game.transcript().paused, Icon::Printer, tr!(ui, "print-game"), PlayEvent::Print.into()),
        favourite_item(ui, game.transcript()),
        (!game.board().rules().is_classic(), Icon::Grid, tr!(ui, "rules"), Dialog::Rules.into()),
        (true, Icon::Book, tr!(ui, "needs-title"), Dialog::Needs.into()),
        (true, Icon::Sliders, tr!(ui, "tab-settings"), Dialog::GameSettings.into()),
    ];
    let body = rsx! {
        div { class: "card menu",
            for (_, icon, name, event) in items.into_iter().filter(|(is_offered, ..)| *is_offered) {
                {Row::new(name).icon(icon).draw(ui, event)}
            }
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
    let editor_keys = [
        ("Shift 1–9", tr!(ui, "keys-other-layer")),
        ("0", tr!(ui, "editor-blank")),
        ("M", tr!(ui, "keys-layer")),
        ("I, D", tr!(ui, "keys-shift")),
        ("Y", tr!(ui, "keys-confirm")),
        ("Z, U", tr!(ui, "undo")),
        ("P", tr!(ui, "play")),
        ("H", tr!(ui, "editor-hint")),
    ];
    let body = rsx! {
        {key_list(&keys)}
        h3 { {tr!(ui, "keys-editor")} }
        {key_list(&editor_keys)}
    };
    Sheet { title: tr!(ui, "keys"), body, actions: Vec::new() }
}

fn key_list(keys: &[(&str, String)]) -> Element {
    rsx! {
        dl { class: "keys",
            for (key, meaning) in keys {
                dt { kbd { "{key}" } }
                dd { "{meaning}" }
            }
        }
    }
}
