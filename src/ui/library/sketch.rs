//! The editor's controls for choosing a kind, and for drawing cages and regions.

use dioxus::prelude::*;

use crate::app::board::Input;
use crate::app::library::{Editor, EditorEvent, ShapeEvent, Sketching, Status};
use crate::engine::{Kind, LayoutError};
use crate::saves::Sketch;
use crate::ui::board::{Slot, Tool};
use crate::ui::sheet::Sheet;
use crate::ui::{Icon, Ui, kinds};
use crate::{text, tr};

pub(in crate::ui) fn kind_sheet(ui: &Ui, editor: &Editor) -> Sheet {
    let choose = |kind| EditorEvent::Shape(ShapeEvent::ChooseKind(kind)).into();
    let body = rsx! {
        div { class: "sketch-kinds", {kinds::chooser(ui, editor.sketching.sketch.kind, choose)} }
    };
    Sheet { title: tr!(ui, "kinds"), body, actions: Vec::new() }
}

/// The tool that switches between shapes and digits.
pub(super) fn switch(ui: &Ui, sketching: &Sketching) -> Tool {
    Tool::new(
        Slot::Hint,
        Icon::Grid,
        switch_name(ui, sketching),
        EditorEvent::Shape(ShapeEvent::Switch),
    )
    .pressed(sketching.is_on)
}

fn switch_name(ui: &Ui, sketching: &Sketching) -> String {
    tr!(ui, if sketching.sketch.kind == Kind::Killer { "sketch-cages" } else { "sketch-regions" })
}

pub(super) fn tools(ui: &Ui, editor: &Editor) -> Vec<Tool> {
    let sketching = &editor.sketching;
    let has_selection = sketching.selection.cursor.is_some();
    let [join, zero] = [ShapeEvent::Join, ShapeEvent::Zero].map(EditorEvent::Shape);
    let mut tools = vec![
        Tool::new(Slot::Undo, Icon::Undo, tr!(ui, "undo"), EditorEvent::Undo)
            .enabled(editor.can_undo()),
        Tool::new(Slot::Erase, Icon::Erase, tr!(ui, "erase"), Input::Erase).enabled(has_selection),
        Tool::new(Slot::Notes, Icon::Plus, tr!(ui, "sketch-join"), join).enabled(has_selection),
        switch(ui, sketching),
    ];
    if sketching.sketch.kind == Kind::Killer {
        tools.insert(3, Tool::new(Slot::Auto, Icon::Zero, tr!(ui, "sketch-zero"), zero));
    }
    tools
}

/// What the shapes still need, or what is wrong with them.
pub(super) fn advice(ui: &Ui, editor: &Editor) -> Option<String> {
    let sketching = &editor.sketching;
    match sketching.sketch.kind {
        _ if !sketching.sketch.has_shapes() => None,
        _ if sketching.is_done() => match editor.status {
            Status::NoSolution(_) => Some(tr!(ui, "sketch-no-solution")),
            _ if !sketching.is_on => None,
            Status::Unfinished => Some(tr!(ui, "sketch-done", tool = switch_name(ui, sketching))),
            Status::Ready(_, level) => {
                Some(tr!(ui, "sketch-ready", level = text::level_name(ui.language, level)))
            }
        },
        Kind::Killer => cage_advice(ui, sketching),
        _ => Some(region_advice(ui, sketching)),
    }
}

fn cage_advice(ui: &Ui, sketching: &Sketching) -> Option<String> {
    let sketch = &sketching.sketch;
    let bare = sketching.without_total();
    let asks_for_total = sketching.is_on && bare.is_some() && bare == sketching.current();
    Some(match (sketch.rules(), bare.and_then(|cage| cage.cells.first())) {
        _ if asks_for_total => tr!(ui, "sketch-total"),
        // The 1 of 17 is no mistake.
        (Err(_), _) if sketching.awaits_figure && !sketch.free().is_empty() => {
            tr!(ui, "sketch-total")
        }
        (Err(LayoutError::Total { cell, total, .. }), _) => {
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            tr!(ui, "sketch-impossible", row = row, column = column, total = total)
        }
        (Err(LayoutError::GrandTotal { found, expected }), _) => {
            tr!(ui, "sketch-grand-total", found = found, expected = expected)
        }
        _ if sketch.shapes.is_empty() => tr!(ui, "sketch-cage-help"),
        // A cage may have no total, and a square no cage.
        _ if !sketching.is_on => return None,
        (_, Some(cell)) => {
            tr!(ui, "sketch-no-total", row = cell.row() + 1, column = cell.column() + 1)
        }
        (_, None) => {
            let totals = sketch.shapes.iter().filter_map(|cage| cage.total.map(usize::from));
            let (count, found) = (sketch.free().len(), totals.sum::<usize>());
            tr!(ui, "sketch-cages-left", count = count, found = found)
        }
    })
}

fn region_advice(ui: &Ui, sketching: &Sketching) -> String {
    let sketch = &sketching.sketch;
    let mut regions = sketching.current().into_iter().chain(&sketch.shapes);
    match regions.find(|region| region.cells.len() < Sketch::MAX_CELLS) {
        Some(region) => {
            let first = region.cells.first().expect("no shape is empty");
            let (row, column, count) = (first.row() + 1, first.column() + 1, region.cells.len());
            tr!(ui, "sketch-region-short", row = row, column = column, count = count)
        }
        None if sketch.shapes.is_empty() => tr!(ui, "sketch-region-help"),
        None => tr!(ui, "sketch-regions-done", count = sketch.shapes.len()),
    }
}
