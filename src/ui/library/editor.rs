//! Typing a puzzle in.

use dioxus::prelude::*;

use super::sketch;
use crate::app::Dialog;
use crate::app::board::Input;
use crate::app::library::{Editor, EditorEvent, Layer, Opening, Status, Typing};
use crate::engine::{Cell, CellSet};
use crate::saves::TypedPuzzle;
use crate::ui::board::{BoardScreen, Keys, Scene, Slot, Tool, board, pad, prompt};
use crate::ui::widgets::{Weight, button, icon_button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

pub(in crate::ui) fn editor(ui: &Ui, editor: &Editor) -> Element {
    let typed = editor.typing.typed;
    let (grid, givens) = (typed.grid(), typed.givens.filled());
    let suspects = editor.suspects();
    let mut scene = Scene::of_digits(&editor.rules, &grid, givens);
    scene.select(&editor.selection());
    if !editor.sketching.is_on {
        scene.light_peers(&editor.selection());
    }
    scene.mark_suspects(suspects);

    let aside = if editor.playable().is_some() {
        button(ui, Weight::Primary, tr!(ui, "play"), EditorEvent::Start(Opening::Play).into())
    } else {
        let name = |cell| text::square_name(ui.language, cell, grid[cell]);
        let names = suspects.iter().map(name).collect::<Vec<_>>().join(". ");
        rsx! {
            span { class: "spoken", {names} }
        }
    };
    let clear = (!editor.draft().is_empty()).then(|| Dialog::Clear.into());
    let kind = text::kind_name(ui.language, editor.sketching.sketch.kind);
    let buttons = rsx! {
        button {
            class: "button link kind",
            aria_label: format!("{kind}: {}", tr!(ui, "kinds")),
            onclick: ui.on(Dialog::Kind),
            "{kind}"
        }
        {icon_button(ui, Icon::Trash, tr!(ui, "editor-clear"), clear)}
    };
    BoardScreen {
        subtitle: Some(digit_count(ui, &typed)),
        buttons,
        controls: Some(pad(
            ui,
            prompt(advice(ui, editor), aside),
            tools(ui, editor),
            Keys::plain(&editor.rules),
        )),
        ..BoardScreen::new(tr!(ui, "import-type"), board(ui, &scene))
    }
    .draw(ui)
}

pub(super) fn digit_count(ui: &Ui, typed: &TypedPuzzle) -> String {
    tr!(ui, "editor-count", givens = typed.givens.filled().len(), own = typed.own.filled().len())
}

/// How things stand, and what to do next.
fn advice(ui: &Ui, editor: &Editor) -> String {
    let Typing { typed, layer, .. } = editor.typing;
    if let Some(advice) = sketch::advice(ui, editor) {
        return advice;
    } else if let Some(row) = editor.slipped_row() {
        return tr!(ui, "editor-slipped", row = row + 1);
    }
    match editor.status {
        Status::NoSolution(None) => tr!(ui, "editor-no-solution"),
        Status::NoSolution(Some(CellSet::EMPTY)) => tr!(ui, "editor-no-suspects"),
        Status::NoSolution(Some(cells)) => tr!(ui, "editor-suspects", count = cells.len()),
        Status::Ready(..) if editor.playable().is_none() => tr!(ui, "import-solved"),
        Status::Ready(_, level) => {
            let level = text::level_name(ui.language, level);
            if layer == Layer::Own {
                tr!(ui, "editor-ready-own", level = level)
            } else {
                tr!(ui, "editor-ready-givens", level = level)
            }
        }
        Status::Unfinished if layer == Layer::Own => tr!(ui, "editor-needs-givens"),
        Status::Unfinished => match typed.givens.filled().iter().last().map(Cell::row) {
            None => tr!(ui, "editor-help"),
            Some(row) if row + 1 == editor.rules.size() => tr!(ui, "editor-last-row"),
            Some(_) => tr!(ui, "editor-keep-going"),
        },
    }
}

fn tools(ui: &Ui, editor: &Editor) -> Vec<Tool> {
    if editor.sketching.is_on {
        return sketch::tools(ui, editor);
    }
    let mut tools = vec![
        Tool::new(Slot::Undo, Icon::Undo, tr!(ui, "undo"), EditorEvent::Undo)
            .enabled(editor.can_undo()),
        Tool::new(Slot::Redo, Icon::Pencil, tr!(ui, "editor-own"), EditorEvent::SwitchLayer)
            .pressed(editor.typing.layer == Layer::Own),
        Tool::new(Slot::Erase, Icon::Space, tr!(ui, "editor-blank"), Input::Erase),
        Tool::new(Slot::Notes, Icon::Insert, tr!(ui, "editor-insert"), EditorEvent::Insert),
        Tool::new(Slot::Auto, Icon::Delete, tr!(ui, "editor-delete"), EditorEvent::Delete),
    ];
    if editor.sketching.sketch.has_shapes() {
        tools.push(sketch::switch(ui, &editor.sketching));
    } else if ui.cx.saves.settings.show_hint {
        let start = EditorEvent::Start(Opening::Hint);
        let hint = Tool::new(Slot::Hint, Icon::Bulb, tr!(ui, "editor-hint"), start);
        tools.push(hint.enabled(editor.playable().is_some()));
    }
    tools
}
