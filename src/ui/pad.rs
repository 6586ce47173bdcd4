//! The nine digit keys.

use std::time::Duration;

use dioxus::core::Task;
use dioxus::prelude::*;

use super::{App, Ui};
use crate::app::{Event, Input};
use crate::engine::Digit;
use crate::game::Board;
use crate::shell::platform;
use crate::text::Language;
use crate::tr;

const LONG_PRESS: Duration = Duration::from_millis(420);

/// The keys. With a board, each says how many of its digit remain.
pub(super) fn pad(ui: &Ui, board: Option<&Board>) -> Element {
    let (app, language) = (ui.app, ui.language);
    let pen = ui.model.play().map(|play| play.pen).filter(|_| board.is_some());
    let holding = pen.filter(|_| ui.model.saves.settings.digit_first);
    rsx! {
        div {
            class: "pad",
            role: "group",
            aria_label: tr!(ui, "pad"),
            "data-pencil": pen.is_some_and(|pen| pen.notes),
            for digit in Digit::all() {
                DigitKey {
                    app,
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
    app: App,
    language: Language,
    digit: Digit,
    remaining: Option<usize>,
    held: Option<bool>,
) -> Element {
    let mut timer = use_hook(|| CopyValue::new(None::<Task>));
    // The click that ends a long press must not write the digit as well.
    let mut pencilled = use_hook(|| CopyValue::new(false));
    let let_go = move |_| timer.write().take().into_iter().for_each(|task| task.cancel());
    let press = move |_| {
        pencilled.set(false);
        timer.set(Some(spawn(async move {
            platform::sleep(LONG_PRESS).await;
            pencilled.set(true);
            app.send(Event::Input(Input::Pencil(digit)));
        })));
    };
    rsx! {
        button {
            aria_label: remaining.map(|count| tr!(language, "pad-key", digit = digit.get(), count = count)),
            aria_pressed: held,
            "data-done": remaining == Some(0),
            onpointerdown: press,
            onpointerup: let_go,
            onpointerleave: let_go,
            onclick: move |_| {
                if !pencilled.replace(false) {
                    app.send(Event::Input(Input::Pad(digit)));
                }
            },
            b { "{digit}" }
            " "
            match remaining {
                Some(0) => super::Icon::Check.draw(),
                Some(count) => rsx! { small { "{count}" } },
                None => VNode::empty(),
            }
        }
    }
}
