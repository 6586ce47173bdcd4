//! A Killer's sums, in the line above the keys.

use dioxus::prelude::*;

use crate::app::board::{BoardEvent, Combination, LiveBoard, Sums};
use crate::ui::Ui;
use crate::{text, tr};

/// They end with `switch`, which leads to whatever else wants the line.
pub(super) fn sums(ui: &Ui, live: &LiveBoard, sums: Sums, switch: Option<Element>) -> Element {
    let content = match sums {
        Sums::Clash(cage, clash) => {
            let words = text::cage_clash(ui.language, &cage, clash, &live.game.board().grid());
            rsx! { p { class: "problem", {words} } }
        }
        Sums::Total(total) => {
            let count = live.selection.cells.len();
            rsx! { p { {tr!(ui, "sums-selected", count = count, total = total.unsigned_abs())} } }
        }
        Sums::Cage { left, squares, combinations } => rsx! {
            span { class: "left", aria_hidden: "true",
                b { "{left}" }
                small { {tr!(ui, "sums-in", count = squares)} }
            }
            // Keyed, so that another list starts from its beginning.
            for name in [tr!(ui, "sums-left", total = left.unsigned_abs(), count = squares)] {
                div { key: "{name}", class: "combinations", role: "group", aria_label: "{name}",
                    {combinations.iter().map(|each| combination(ui, each))}
                }
            }
        },
    };
    rsx! {
        div { class: "sums", aria_live: "off", {content} {switch} }
    }
}

fn combination(ui: &Ui, &Combination { digits, is_struck }: &Combination) -> Element {
    rsx! {
        button {
            aria_label: tr!(ui, "sums-strike", digits = text::combination(digits)),
            aria_pressed: is_struck,
            onclick: ui.on(BoardEvent::Combination(digits)),
            // Spaced, so that voice control takes them for digits and not for a number.
            {Vec::from_iter(digits.iter().map(|digit| digit.to_string())).join(" ")}
        }
    }
}
