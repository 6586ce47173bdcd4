//! Checking a scan, a square at a time, beside its piece of the picture.

use dioxus::prelude::*;

use super::editor::digit_count;
use crate::app::board::Input;
use crate::app::library::{
    CheckKeys, EditorEvent, Layer, Opening, ScanCheck, ScanEvent, Status, Typing,
};
use crate::app::{Dialog, Event};
use crate::engine::{CellSet, Digit, Rules};
use crate::ui::board::{BoardScreen, Keys, Scene, Slot, Tool, board, pad, prompt};
use crate::ui::widgets::{Weight, button, icon_button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

pub(super) fn check(ui: &Ui, check: &ScanCheck) -> Element {
    let editor = &check.editor;
    let typed = editor.typing.typed;
    let mut scene = Scene::of_digits(Rules::classic(), &typed.grid(), typed.givens.filled());
    scene.select(&editor.selection());
    scene.mark_suspects(check.marked());
    scene.show_notes(&editor.notes());

    let undo = editor.can_undo().then(|| EditorEvent::Undo.into());
    let (icon, name, event) = match check.piece() {
        Some(_) => (Icon::Corners, tr!(ui, "check-corners"), ScanEvent::ShowCorners.into()),
        None => (Icon::Trash, tr!(ui, "discard"), Dialog::DiscardScan(None).into()),
    };
    let buttons = rsx! {
        {icon_button(ui, Icon::Undo, tr!(ui, "undo"), undo)}
        {icon_button(ui, icon, name, Some(event))}
    };
    BoardScreen {
        subtitle: Some(digit_count(ui, &typed)),
        buttons,
        controls: Some(if check.keys.is_some() { keys(ui, check) } else { card(ui, check) }),
        ..BoardScreen::new(tr!(ui, "check-title"), board(ui, &scene))
    }
    .draw(ui)
}

fn piece(ui: &Ui, check: &ScanCheck) -> Element {
    let Some(src) = check.piece() else { return VNode::empty() };
    let cell = check.editor.typing.cursor;
    let alt = tr!(ui, "check-piece", row = cell.row() + 1, column = cell.column() + 1);
    rsx! {
        img { class: "piece", src, alt, draggable: false }
    }
}

fn card(ui: &Ui, check: &ScanCheck) -> Element {
    let cursor = check.editor.typing.cursor;
    rsx! {
        section { class: "card sheet check",
            {piece(ui, check)}
            div { class: "words", tabindex: 0, aria_live: "polite",
                strong { {reading(ui, check)} }
                p { {standing(ui, check)} }
            }
            // Keyed by the square, so that a double tap cannot answer for the next one too.
            for cell in [cursor] {
                div { key: "{cell.index()}", class: "answers", {answers(ui, check).into_iter()} }
            }
            footer { {ways_on(ui, check).into_iter()} }
        }
    }
}

/// What the cursor's square holds, as a question if that is unsure.
fn reading(ui: &Ui, check: &ScanCheck) -> String {
    let Typing { typed, cursor, layer, unsure, .. } = check.editor.typing;
    let has_notes = || has_notes(check);
    match (typed.grid()[cursor].map(Digit::get), layer, unsure.contains(cursor)) {
        (Some(digit), Layer::Givens, true) => tr!(ui, "check-ask-given", digit = digit),
        (Some(digit), Layer::Own, true) => tr!(ui, "check-ask-own", digit = digit),
        (None, _, true) if has_notes() => tr!(ui, "check-ask-notes"),
        (None, _, true) => tr!(ui, "check-ask-empty"),
        (Some(digit), Layer::Givens, false) => tr!(ui, "check-given", digit = digit),
        (Some(digit), Layer::Own, false) => tr!(ui, "check-own", digit = digit),
        (None, _, false) if has_notes() => tr!(ui, "check-notes"),
        (None, _, false) => tr!(ui, "check-empty"),
    }
}

fn has_notes(check: &ScanCheck) -> bool {
    check.editor.notes().iter().any(|&(cell, _)| cell == check.editor.typing.cursor)
}

/// How the whole puzzle stands, and what to do next.
fn standing(ui: &Ui, check: &ScanCheck) -> String {
    let editor = &check.editor;
    let unsure = editor.typing.unsure.len();
    match editor.status {
        _ if unsure > 0 => tr!(ui, "check-unsure", count = unsure),
        Status::NoSolution(None | Some(CellSet::EMPTY)) => tr!(ui, "check-no-solution"),
        Status::NoSolution(Some(cells)) => tr!(ui, "editor-suspects", count = cells.len()),
        Status::Unfinished => tr!(ui, "check-several"),
        Status::Ready(..) if editor.playable().is_none() => tr!(ui, "check-solved"),
        Status::Ready(..) if !Rules::classic().clashes(&editor.typing.typed.grid()).is_empty() => {
            tr!(ui, "check-clash")
        }
        Status::Ready(_, level) => {
            let level = text::level_name(ui.language, level);
            tr!(
                ui,
                if check.piece().is_some() { "check-ready" } else { "editor-ready" },
                level = level
            )
        }
    }
}

fn answers(ui: &Ui, check: &ScanCheck) -> Vec<Element> {
    let Typing { typed, cursor, layer, unsure, .. } = check.editor.typing;
    let plain = |label, event: Event| button(ui, Weight::Plain, label, event);
    let show = |keys| ScanEvent::ShowKeys(Some(keys)).into();
    let mut answers = vec![plain(tr!(ui, "check-change"), show(CheckKeys::Digit))];
    if has_notes(check) {
        answers.push(plain(tr!(ui, "notes"), show(CheckKeys::Notes)));
    }
    if typed.grid()[cursor].is_some() {
        let label = match layer {
            Layer::Givens => tr!(ui, "check-make-own"),
            Layer::Own => tr!(ui, "check-make-given"),
        };
        answers.push(plain(label, EditorEvent::SwitchLayer.into()));
    }
    let onward = if unsure.contains(cursor) {
        Some(tr!(ui, "check-yes"))
    } else {
        (!(check.marked() - CellSet::of(cursor)).is_empty()).then(|| tr!(ui, "next"))
    };
    answers.extend(onward.map(|it| button(ui, Weight::Primary, it, ScanEvent::Confirm.into())));
    answers
}

/// The last stands out once no question is left.
fn ways_on(ui: &Ui, check: &ScanCheck) -> Vec<Element> {
    let start = |opening| EditorEvent::Start(opening).into();
    if check.editor.playable().is_none() {
        let (label, event) = match check.editor.status {
            Status::Unfinished | Status::NoSolution(_) if check.piece().is_some() => {
                (tr!(ui, "check-wrong-grid"), ScanEvent::ShowCorners.into())
            }
            _ => (tr!(ui, "close"), Event::Back),
        };
        return vec![button(ui, Weight::Plain, label, event)];
    }
    let last = if check.marked().is_empty() { Weight::Primary } else { Weight::Plain };
    let play = |weight| button(ui, weight, tr!(ui, "check-play"), start(Opening::Play));
    if ui.cx.saves.settings.show_hint {
        vec![play(Weight::Plain), button(ui, last, tr!(ui, "editor-hint"), start(Opening::Hint))]
    } else {
        vec![play(last)]
    }
}

fn keys(ui: &Ui, check: &ScanCheck) -> Element {
    let are_notes = check.keys == Some(CheckKeys::Notes);
    let (words, other) = match are_notes {
        true => (tr!(ui, "check-which-notes"), CheckKeys::Digit),
        false => (tr!(ui, "check-which"), CheckKeys::Notes),
    };
    let tools = vec![
        Tool::new(Slot::Undo, Icon::Pencil, tr!(ui, "editor-own"), EditorEvent::SwitchLayer)
            .pressed(check.editor.typing.layer == Layer::Own && !are_notes)
            .enabled(!are_notes),
        Tool::new(Slot::Erase, Icon::Space, tr!(ui, "editor-blank"), Input::Erase),
        Tool::new(Slot::Notes, Icon::Grid, tr!(ui, "notes"), ScanEvent::ShowKeys(Some(other)))
            .pressed(are_notes),
        Tool::new(Slot::Hint, Icon::Close, tr!(ui, "close"), ScanEvent::ShowKeys(None)),
    ];
    pad(ui, prompt(words, piece(ui, check)), tools, Keys::plain(Rules::classic()))
}
