//! The small pieces that screens share.

mod icons;
mod miniature;
pub(super) mod shapes;

use dioxus::prelude::*;

use super::Ui;
use crate::app::Event;
use crate::engine::Level;
use crate::tr;
pub(super) use icons::Icon;
pub(super) use miniature::miniature;

/// How much a button stands out.
#[derive(Clone, Copy)]
pub(super) enum Weight {
    Primary,
    Plain,
    Link,
}

/// A full-width button in a list: a picture, a name, a detail under it and a value at the end.
pub(super) struct Row {
    pub(super) picture: Element,
    pub(super) name: String,
    pub(super) detail: Option<String>,
    /// Shown in place of the arrow.
    pub(super) value: Option<Element>,
}

impl Row {
    pub(super) fn new(name: String) -> Self {
        Self { picture: VNode::empty(), name, detail: None, value: None }
    }

    pub(super) fn icon(self, icon: Icon) -> Self {
        Self { picture: icon.draw(), ..self }
    }

    pub(super) fn level(self, level: Level) -> Self {
        Self { picture: level_dots(level), ..self }
    }

    pub(super) fn detail(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    /// Ends the row with `shown`, which a screen reader says as `spoken`.
    pub(super) fn value(self, shown: String, spoken: String) -> Self {
        let value = rsx! {
            span { class: "value", aria_hidden: "true", {shown} }
            span { class: "spoken", {spoken} }
        };
        Self { value: Some(value), ..self }
    }

    pub(super) fn draw(self, ui: &Ui, event: Event) -> Element {
        rsx! {
            button { class: "row", onclick: ui.on(event),
                {self.picture}
                {caption(self.name, self.detail)}
                {self.value.unwrap_or_else(|| Icon::Forward.draw())}
            }
        }
    }
}

/// A row that is on or off.
pub(super) fn switch(ui: &Ui, caption: Element, is_on: bool, event: Event) -> Element {
    rsx! {
        button { class: "row", role: "switch", aria_checked: is_on, onclick: ui.on(event),
            {caption}
            span { class: "switch", {Icon::Check.draw()} }
        }
    }
}

/// A row that picks one of a few options: each a label, whether it is picked, and what picks it.
pub(super) fn segments(ui: &Ui, name: String, options: Vec<(String, bool, Event)>) -> Element {
    rsx! {
        div { class: "row choice", role: "group", aria_label: name.clone(),
            {caption(name.clone(), None)}
            div { class: "segments",
                for (label, is_picked, event) in options {
                    button { aria_pressed: is_picked, onclick: ui.on(event), {label} }
                }
            }
        }
    }
}

pub(super) fn caption(name: String, detail: Option<String>) -> Element {
    rsx! {
        span { class: "caption",
            strong { {name} }
            if let Some(detail) = detail {
                " "
                small { {detail} }
            }
        }
    }
}

pub(super) fn button(ui: &Ui, weight: Weight, label: String, event: Event) -> Element {
    let class = match weight {
        Weight::Primary => "button primary",
        Weight::Plain => "button",
        Weight::Link => "button link",
    };
    rsx! {
        button { class, onclick: ui.on(event), {label} }
    }
}

/// A button with no words. With no event, it is disabled.
pub(super) fn icon_button(ui: &Ui, icon: Icon, name: String, event: Option<Event>) -> Element {
    rsx! {
        button {
            class: "icon-button",
            aria_label: name,
            aria_disabled: event.is_none().then_some("true"),
            onclick: ui.sender.on(event),
            {icon.draw()}
        }
    }
}

/// The top of a screen that covers the tabs.
pub(super) fn bar(ui: &Ui, title: String, controls: Element) -> Element {
    rsx! {
        header { class: "bar",
            {icon_button(ui, Icon::Back, tr!(ui, "back"), Some(Event::Back))}
            {heading(title)}
            {controls}
        }
    }
}

/// A screen's title, which takes the focus when the screen opens.
pub(super) fn heading(title: String) -> Element {
    rsx! {
        h1 { tabindex: -1, {title} }
    }
}

/// A titled card of rows.
pub(super) fn section(title: String, rows: Element) -> Element {
    rsx! {
        section {
            h2 { {title} }
            div { class: "card", {rows} }
        }
    }
}

/// "Needs", and a chip for each technique, the hardest first.
pub(super) fn chips(ui: &Ui, names: Vec<String>) -> Element {
    rsx! {
        {tr!(ui, "needs")}
        for name in names {
            " "
            span { class: "chip", {name} }
        }
    }
}

/// No dot lit for Starter, one for Easy, and up to six for Evil.
pub(super) fn level_dots(level: Level) -> Element {
    rsx! {
        span { class: "dots",
            for &dot in &Level::ALL[1..] {
                i { "data-lit": dot <= level }
            }
        }
    }
}
