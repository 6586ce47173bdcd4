//! The digit keys, and the tools around them.

use dioxus::prelude::*;

use crate::app::Event;
use crate::app::board::{Input, LiveBoard};
use crate::engine::{Digit, Rules};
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

/// How the digit keys look.
#[derive(Clone, PartialEq)]
pub(in crate::ui) struct Keys {
    /// For each key, how many of its digit remain, if that is shown.
    remaining: Vec<Option<usize>>,
    held: Option<Digit>,
    pencils: bool,
}

impl Keys {
    /// A key for each digit, and no more.
    pub(in crate::ui) fn plain(rules: &Rules) -> Self {
        Self { remaining: vec![None; rules.size()], held: None, pencils: false }
    }

    /// The keys of a board that is being played.
    pub(in crate::ui) fn of(live: &LiveBoard) -> Self {
        let board = live.game.board();
        Self {
            remaining: board.rules().digits().iter().map(|it| Some(board.remaining(it))).collect(),
            held: live.pen.held.map(|held| held.digit),
            pencils: live.pen.pencils(),
        }
    }
}

/// The keys and tools, under `above`: a prompt or the colours.
pub(in crate::ui) fn pad(ui: &Ui, above: Element, tools: Vec<Tool>, keys: Keys) -> Element {
    let (sender, language) = (ui.sender, ui.language);
    rsx! {
        div { class: "controls",
            div { class: "above", aria_live: "polite", {above} }
            div { class: "tools",
                for tool in tools {
                    ToolButton { sender, tool }
                }
            }
            DigitKeys { sender, language, keys }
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
fn DigitKeys(sender: Sender, language: Language, keys: Keys) -> Element {
    let Keys { remaining, held, pencils } = keys;
    let size = remaining.len();
    rsx! {
        div {
            class: "pad",
            role: "group",
            aria_label: tr!(language, "pad"),
            style: "--half:{size.div_ceil(2)}",
            "data-small": size < 9,
            "data-pencil": pencils,
            for (digit, remaining) in Digit::all().zip(remaining) {
                DigitKey { sender, language, digit, remaining, is_held: held == Some(digit) }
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
