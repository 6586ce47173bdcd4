//! The nine digit keys, and the tools around them.

use dioxus::prelude::*;

use crate::app::Event;
use crate::app::board::{Input, LiveBoard};
use crate::engine::Digit;
use crate::text::Language;
use crate::tr;
use crate::ui::{Icon, Sender, Ui};

/// Where a tool stands among the keys. Each place is named after the game's own tool.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Slot {
    Undo,
    Redo,
    Erase,
    Notes,
    Auto,
    Hint,
}

/// A labelled icon beside the keys.
#[derive(Clone, PartialEq)]
pub(in crate::ui) struct Tool {
    slot: Slot,
    icon: Icon,
    label: String,
    /// With no event, the tool is disabled.
    event: Option<Event>,
    pressed: Option<bool>,
}

impl Tool {
    pub(in crate::ui) fn new(
        slot: Slot,
        icon: Icon,
        label: String,
        event: impl Into<Event>,
    ) -> Self {
        Self::only_if(slot, icon, label, Some(event.into()))
    }

    pub(in crate::ui) fn only_if(
        slot: Slot,
        icon: Icon,
        label: String,
        event: Option<Event>,
    ) -> Self {
        Self { slot, icon, label, event, pressed: None }
    }

    pub(in crate::ui) fn enabled(self, is_enabled: bool) -> Self {
        Self { event: self.event.filter(|_| is_enabled), ..self }
    }

    pub(in crate::ui) fn pressed(self, is_pressed: bool) -> Self {
        Self { pressed: Some(is_pressed), ..self }
    }
}

/// The keys and tools, under `above`: a prompt or the colours. With a game, each key says how
/// many of its digit remain.
pub(in crate::ui) fn pad(
    ui: &Ui,
    above: Element,
    tools: Vec<Tool>,
    live: Option<&LiveBoard>,
) -> Element {
    let (sender, language) = (ui.sender, ui.language);
    let remaining =
        |live: &LiveBoard| Vec::from_iter(Digit::all().map(|it| live.game.board().remaining(it)));
    rsx! {
        div { class: "controls",
            div { class: "above", aria_live: "polite", {above} }
            div { class: "tools",
                for tool in tools {
                    ToolButton { sender, tool }
                }
            }
            DigitKeys {
                sender,
                language,
                remaining: live.map(remaining).unwrap_or_default(),
                held: live.and_then(|live| live.pen.held).map(|held| held.digit),
                pencils: live.is_some_and(|live| live.pen.pencils()),
            }
        }
    }
}

/// What the player is to do, above the keys.
pub(in crate::ui) fn prompt(words: String, aside: Element) -> Element {
    rsx! {
        div { class: "prompt",
            p { tabindex: 0, {words} }
            {aside}
        }
    }
}

#[component]
fn ToolButton(sender: Sender, tool: Tool) -> Element {
    let Tool { slot, icon, label, event, pressed } = tool;
    rsx! {
        // Not `disabled`, which would drop the keyboard's focus on the last undo.
        button {
            "data-slot": ["undo", "redo", "erase", "notes", "auto", "hint"][slot as usize],
            aria_disabled: event.is_none().then_some("true"),
            aria_pressed: pressed,
            onclick: sender.on(event),
            {icon.draw()}
            span { {label} }
        }
    }
}

#[component]
fn DigitKeys(
    sender: Sender,
    language: Language,
    remaining: Vec<usize>,
    held: Option<Digit>,
    pencils: bool,
) -> Element {
    rsx! {
        div { class: "pad", role: "group", aria_label: tr!(language, "pad"), "data-pencil": pencils,
            for digit in Digit::all() {
                DigitKey {
                    sender,
                    language,
                    digit,
                    remaining: remaining.get(digit.index()).copied(),
                    is_held: held == Some(digit),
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
    is_held: bool,
) -> Element {
    rsx! {
        button {
            aria_label: remaining.map(|count| tr!(language, "pad-key", digit = digit.get(), count = count)),
            aria_pressed: is_held.then_some("true"),
            "data-digit": digit.get(),
            "data-done": remaining == Some(0),
            onclick: move |_| sender.send(Input::Pad(digit)),
            b { "{digit}" }
            " "
            match remaining {
                Some(0) => Icon::Check.draw(),
                Some(count) => rsx! { small { "{count}" } },
                None => VNode::empty(),
            }
        }
    }
}
