//! Getting a picture, and waiting for it to be read.

use dioxus::prelude::*;

use super::{check, corners};
use crate::app::PictureSource;
use crate::app::library::{ScanEvent, ScanStage, Scanner};
use crate::tr;
use crate::ui::widgets::{Row, Weight, bar, button};
use crate::ui::{Icon, Ui, notices};

/// The screen, and its name: each stage starts with its own focus and scroll.
pub(in crate::ui) fn scanner(ui: &Ui, scanner: &Scanner) -> (&'static str, Element) {
    match scanner.stage(ui.cx) {
        ScanStage::Choosing(fault) => {
            ("scan", choosing(ui, fault.map(|fault| Scanner::explain(fault, ui.cx))))
        }
        ScanStage::Waiting => ("scanning", waiting(ui)),
        ScanStage::Corners(shown) => ("corners", corners::corners(ui, scanner, shown)),
        ScanStage::Checking(shown) => ("check", check::check(ui, shown)),
    }
}

/// The ways to get a picture, as rows of a card.
pub(super) fn picture_rows(ui: &Ui) -> Element {
    let camera = Row::new(tr!(ui, "scan-camera")).detail(tr!(ui, "scan-camera-detail"));
    let gallery = Row::new(tr!(ui, "scan-gallery")).detail(tr!(ui, "scan-gallery-detail"));
    rsx! {
        if ui.cx.has_camera {
            {camera.icon(Icon::Camera).draw(ui, ScanEvent::Pick(PictureSource::Camera).into())}
        }
        {gallery.icon(Icon::Picture).draw(ui, ScanEvent::Pick(PictureSource::Gallery).into())}
        {Row::new(tr!(ui, "scan-paste")).icon(Icon::Clipboard).draw(ui, ScanEvent::Paste.into())}
    }
}

fn choosing(ui: &Ui, fault: Option<String>) -> Element {
    rsx! {
        div { class: "page",
            {bar(ui, tr!(ui, "scan-title"), VNode::empty())}
            if let Some(fault) = fault {
                p { class: "card row problem", role: "alert", {fault} }
            }
            {super::drafts::scanned(ui)}
            div { class: "card", {picture_rows(ui)} }
            p { {tr!(ui, "scan-private")} }
            {notices::passing(ui, true)}
        }
    }
}

fn waiting(ui: &Ui) -> Element {
    let words = if ui.cx.is_waiting() { tr!(ui, "scan-reading") } else { tr!(ui, "scan-waiting") };
    rsx! {
        div { class: "page",
            {bar(ui, tr!(ui, "scan-title"), VNode::empty())}
            div { class: "scanning",
                {Icon::Grid.draw()}
                strong { role: "status", {words} }
                small { {tr!(ui, "scan-private")} }
                {button(ui, Weight::Plain, tr!(ui, "cancel"), ScanEvent::Cancel.into())}
            }
        }
    }
}
