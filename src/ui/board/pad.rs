//! The nine digit keys.

use dioxus::prelude::*;

use crate::app::Input;
use crate::engine::Digit;
use crate::game::Board;
use crate::text::Language;
use crate::tr;
use crate::ui::{Sender, Ui};

/// The keys. With a board, each says how many of its digit remain.
pub(in crate::ui) fn pad(ui: &Ui, board: Option<&Board>) -> Element {
    let (sender, language) = (ui.sender, ui.language);
    let pen = ui.model.play().map(|play| play.pen).filter(|_| board.is_some());
    let holding = pen.filter(|_| ui.cx.saves.settings.digit_first);
    rsx! {
        div {
            class: "pad",
            role: "group",
            aria_label: tr!(ui, "pad"),
            "data-pencil": pen.is_some_and(|pen| pen.notes),
            for digit in Digit::all() {
                DigitKey {
                    sender,
                    language,
                    digit,
                    remaining: board.map(|board| board.remaining(digit)),
                    held: holding.map(|pen| pen.held == Some(digit)),
                }
            }
        }
    }
}

#[component]
fn DigitKey(
    sender: Sender,
    language: Language,
    digit: Digit,
    remaining: Option<usize>,
    held: Option<bool>,
) -> Element {
    rsx! {
        button {
            aria_label: remaining.map(|count| tr!(language, "pad-key", digit = digit.get(), count = count)),
            aria_pressed: held,
            "data-done": remaining == Some(0),
            onclick: move |_| sender.send(Input::Pad(digit)),
            // The page script sends this for a long press.
            onselect: move |_| sender.send(Input::Pencil(digit)),
            b { "{digit}" }
            " "
            match remaining {
                Some(0) => crate::ui::Icon::Check.draw(),
                Some(count) => rsx! { small { "{count}" } },
                None => VNode::empty(),
            }
        }
    }
}
