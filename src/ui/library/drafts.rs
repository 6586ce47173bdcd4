//! The way back to a puzzle that was left half typed or half checked.

use dioxus::prelude::*;

use super::editor::digit_count;
use crate::app::Event;
use crate::app::library::{LibraryEvent, ScanEvent};
use crate::saves::{Draft, Drafts};
use crate::ui::widgets::Row;
use crate::ui::{Icon, Ui};
use crate::{text, tr};

pub(in crate::ui) fn typed(ui: &Ui) -> Element {
    let resume = |draft: &Draft| LibraryEvent::TypeOn(Box::new(draft.clone())).into();
    card(ui, &ui.cx.saves.typed_puzzle, Icon::Keyboard, tr!(ui, "editor-resume"), resume)
}

pub(in crate::ui) fn scanned(ui: &Ui) -> Element {
    let resume = |draft: &Draft| ScanEvent::Resume(Box::new(draft.clone())).into();
    card(ui, &ui.cx.saves.scanned_puzzle, Icon::Camera, tr!(ui, "scan-resume"), resume)
}

fn card(
    ui: &Ui,
    drafts: &Drafts,
    icon: Icon,
    name: String,
    resume: fn(&Draft) -> Event,
) -> Element {
    let row = |draft: &Draft| {
        let mut detail = digit_count(ui, &draft.digits());
        if !draft.sketch.is_classic() {
            detail = format!("{} · {detail}", text::kind_name(ui.language, draft.sketch.kind));
        }
        Row::new(name.clone()).icon(icon).detail(detail).draw(ui, resume(draft))
    };
    rsx! {
        if drafts.iter().next().is_some() {
            div { class: "card", {drafts.iter().map(row)} }
        }
    }
}
