//! Choosing a kind of puzzle, and reading its rules.

use dioxus::prelude::*;

use super::Ui;
use super::sheet::Sheet;
use super::widgets::{Weight, button, miniature};
use crate::app::Event;
use crate::app::play::StartEvent;
use crate::engine::{Kind, Puzzle};
use crate::{text, tr};

/// A button for each kind, over the levels of the chosen one.
pub(super) fn chooser(ui: &Ui) -> Element {
    rsx! {
        div { class: "kinds", role: "group", aria_label: tr!(ui, "kinds"),
            for kind in Kind::ALL {
                button {
                    aria_pressed: kind == ui.cx.saves.settings.kind,
                    onclick: ui.on(StartEvent::ChooseKind(kind)),
                    {text::kind_name(ui.language, kind)}
                }
            }
        }
    }
}

pub(super) fn rules(ui: &Ui, puzzle: &Puzzle) -> Sheet {
    let (rules, givens) = (puzzle.rules(), puzzle.givens().filled());
    let body = rsx! {
        div { class: "rules",
            {miniature(rules, givens, givens)}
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
