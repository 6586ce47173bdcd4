//! The layout of every screen with a board. The board's size and place depend
//! on the window alone, so nothing that opens beside it can move it.

use dioxus::prelude::*;

use crate::app::Event;
use crate::ui::{Icon, Ui};

/// The parts, in reading order.
pub(in crate::ui) struct BoardScreen {
    pub(in crate::ui) bar: Element,
    /// A line between the bar and the board.
    pub(in crate::ui) strip: Element,
    pub(in crate::ui) board: Element,
    /// Takes whatever room is left, and scrolls within it.
    pub(in crate::ui) card: Option<Card>,
    pub(in crate::ui) controls: Element,
}

/// Words beside the board.
pub(in crate::ui) struct Card {
    pub(in crate::ui) title: String,
    /// Sits opposite the title.
    pub(in crate::ui) aside: Element,
    pub(in crate::ui) lines: Vec<String>,
    pub(in crate::ui) actions: Vec<Element>,
}

impl BoardScreen {
    pub(in crate::ui) fn draw(self) -> Element {
        let has_card = self.card.is_some();
        rsx! {
            div { class: "table", "data-card": has_card,
                {self.bar}
                div { class: "strip", {self.strip} }
                {self.board}
                div { class: "panel", aria_live: "polite", {self.card.map(Card::draw)} }
                div { class: "controls", {self.controls} }
            }
        }
    }
}

impl Card {
    pub(in crate::ui) fn new(title: String, lines: Vec<String>) -> Self {
        Self { title, aside: VNode::empty(), lines, actions: Vec::new() }
    }

    fn draw(self) -> Element {
        let opening = self.lines.first().cloned().unwrap_or_default();
        rsx! {
            section { class: "card advice", aria_label: self.title.clone(),
                header {
                    h2 { {self.title.clone()} }
                    {self.aside}
                }
                // Keyed, so that new words are scrolled to their start.
                for lines in [self.lines] {
                    div { key: "{opening}", class: "words", tabindex: 0,
                        for line in lines {
                            p { {line} }
                        }
                    }
                }
                if !self.actions.is_empty() {
                    footer { {self.actions.into_iter()} }
                }
            }
        }
    }
}

/// A labelled icon in the row above the pad.
pub(in crate::ui) struct Tool {
    icon: Icon,
    label: String,
    event: Option<Event>,
    pressed: Option<bool>,
}

impl Tool {
    pub(in crate::ui) fn new(icon: Icon, label: String, event: impl Into<Event>) -> Self {
        Self::only_if(icon, label, Some(event.into()))
    }

    /// With no event, the tool is disabled.
    pub(in crate::ui) fn only_if(icon: Icon, label: String, event: Option<Event>) -> Self {
        Self { icon, label, event, pressed: None }
    }

    pub(in crate::ui) fn enabled(self, is_enabled: bool) -> Self {
        Self { event: self.event.filter(|_| is_enabled), ..self }
    }

    pub(in crate::ui) fn pressed(self, is_pressed: bool) -> Self {
        Self { pressed: Some(is_pressed), ..self }
    }
}

pub(in crate::ui) fn tools(ui: &Ui, tools: Vec<Tool>) -> Element {
    rsx! {
        div { class: "tools",
            for Tool { icon, label, event, pressed } in tools {
                // Not `disabled`, which would drop the keyboard's focus on the last undo.
                button {
                    aria_disabled: event.is_none().then_some("true"),
                    aria_pressed: pressed,
                    onclick: ui.sender.on(event),
                    {icon.draw()}
                    span { {label} }
                }
            }
        }
    }
}
