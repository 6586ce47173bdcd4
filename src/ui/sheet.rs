//! The contents of a dialog, which each feature makes and `dialog` frames.

use dioxus::prelude::*;

use super::Ui;
use super::widgets::{Weight, button};
use crate::app::Event;
use crate::tr;

/// What goes inside the frame that every dialog shares.
pub(super) struct Sheet {
    pub(super) title: String,
    pub(super) body: Element,
    /// The most likely first.
    pub(super) actions: Vec<Element>,
}

pub(super) fn confirm(ui: &Ui, deed: String, question: String, event: Event) -> Sheet {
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
