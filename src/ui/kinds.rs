//! Choosing a kind of puzzle, and reading its rules.

use dioxus::prelude::*;

use super::Ui;
use super::board::sample;
use super::sheet::Sheet;
use super::widgets::{Weight, button};
use crate::app::Event;
use crate::app::play::StartEvent;
use crate::engine::{Kind, Puzzle};
use crate::{text, tr};

/// The choice of kind on the main screens, over the levels of the chosen one.
pub(super) fn main_chooser(ui: &Ui) -> Element {
    chooser(ui, ui.cx.saves.settings.kind, |kind| StartEvent::ChooseKind(kind).into())
}

/// A button for each kind.
pub(super) fn chooser(ui: &Ui, chosen: Kind, choose: impl Fn(Kind) -> Event) -> Element {
    rsx! {
        div { class: "kinds", role: "group", aria_label: tr!(ui, "kinds"),
            for kind in Kind::ALL {
                button {
                    aria_pressed: kind == chosen,
                    onclick: ui.on(choose(kind)),
                    {text::kind_name(ui.language, kind)}
                }
            }
        }
    }
}

pub(super) fn rules(ui: &Ui, puzzle: &Puzzle) -> Sheet {
    let rules = puzzle.rules();
    let body = rsx! {
        div { class: "rules",
            {sample(rules)}
            for sentence in text::rules_in_words(ui.language, rules) {
                p { {sentence} }
            }
        }
    };
    Sheet {
        title: text::kind_name(ui.language, Kind::of(rules)),
        body,
        actions: vec![button(ui, Weight::Primary, tr!(ui, "rules-read"), Event::Back)],
    }
}
