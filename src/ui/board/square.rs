//! One square.

use dioxus::prelude::*;

use super::picture::{Look, Role, Shade};
use crate::app::{Event, Input};
use crate::engine::{Cell, Digit, DigitSet};
use crate::game::Colour;
use crate::text::{self, Language};
use crate::tr;
use crate::ui::Sender;

#[component]
pub(super) fn SquareView(sender: Sender, language: Language, cell: Cell, look: Look) -> Element {
    let send = move |input| sender.send(Event::Input(input));
    let shade = match look.shade {
        Shade::Plain => None,
        Shade::Peer => Some("peer"),
        Shade::Same => Some("same"),
        Shade::Area => Some("area"),
    };
    // Plain notes are one block of text: an element each makes every tap slower to draw.
    let is_plain = |digit: &Digit| {
        look.centre.is_empty()
            && look.roles[digit.index()] == Role::Plain
            && look.note_colours[digit.index()].is_none()
    };
    let plain: DigitSet = look.keypad.iter().filter(is_plain).collect();
    let is_marked = plain != look.keypad || !look.centre.is_empty();
    rsx! {
        div {
            role: "gridcell",
            tabindex: if look.focusable { 0 } else { -1 },
            aria_label: name(language, cell, &look),
            aria_selected: look.selected,
            aria_invalid: look.clashes.then_some("true"),
            style: (look.shade == Shade::Area).then(|| outline(look.edges)),
            "data-shade": shade,
            "data-flagged": look.flagged.then_some("true"),
            "data-colour": look.colour.map(Colour::id),
            "data-notes": (!plain.is_empty()).then(|| keypad_text(plain)),
            "data-marked": is_marked.then_some("true"),
            "data-lit": look.lit.filter(|&digit| plain.contains(digit)).map(Digit::get),
            onpointerdown: move |_| send(Input::Touch(cell)),
            onclick: move |_| send(Input::Tap(cell)),
            onfocus: move |_| send(Input::Focus(cell)),
            // The page script follows a drag, and sends these two.
            onselect: move |_| send(Input::DragTo(cell)),
            onselectionchange: move |_| send(Input::EndDrag),
            if let Some(digit) = look.digit {
                span { class: if look.given { "digit given" } else { "digit" }, aria_hidden: "true", "{digit}" }
            } else if is_marked {
                span { class: "marked", aria_hidden: "true", "data-centre": !look.centre.is_empty(),
                    for digit in look.keypad - plain {
                        {note(&look, digit)}
                    }
                    span { class: "centre", style: "--count: {look.centre.len()}",
                        for digit in look.centre {
                            {note(&look, digit)}
                        }
                    }
                }
            }
        }
    }
}

/// Three lines of three, with a space as wide as a digit for each that is missing.
fn keypad_text(digits: DigitSet) -> String {
    let mut text = String::new();
    for digit in Digit::all() {
        text.push(if digits.contains(digit) { char::from(b'0' + digit.get()) } else { '\u{2007}' });
        text.extend(matches!(digit.get(), 3 | 6).then_some('\n'));
    }
    text
}

fn outline(edges: [bool; 4]) -> String {
    format!("--edges: {}", edges.map(|is_edge| if is_edge { "2px" } else { "0" }).join(" "))
}

fn note(look: &Look, digit: Digit) -> Element {
    let role = match look.roles[digit.index()] {
        Role::Plain => (look.lit == Some(digit)).then_some("lit"),
        Role::Pattern => Some("pattern"),
        Role::Contrast => Some("contrast"),
        Role::Proved => Some("proved"),
        Role::Struck => Some("struck"),
    };
    rsx! {
        span {
            class: "note",
            "data-digit": digit.get(),
            "data-role": role,
            "data-colour": look.note_colours[digit.index()].map(Colour::id),
        }
    }
}

/// What a screen reader says: the place and the digit, then all else that an eye would see.
fn name(language: Language, cell: Cell, look: &Look) -> String {
    let marks = |digits: DigitSet| {
        let mark = |digit: Digit| match look.note_colours[digit.index()] {
            Some(colour) => format!("{digit} ({})", text::colour_name(language, colour)),
            None => digit.to_string(),
        };
        (!digits.is_empty()).then(|| digits.iter().map(mark).collect::<Vec<_>>().join(" "))
    };
    let parts = [
        Some(text::square_name(language, cell, look.digit)),
        look.given.then(|| tr!(language, "square-given")),
        look.clashes.then(|| tr!(language, "square-clashes")),
        marks(look.keypad).map(|digits| tr!(language, "square-notes", digits = digits)),
        marks(look.centre).map(|digits| tr!(language, "square-centre", digits = digits)),
        look.colour.map(|colour| text::colour_name(language, colour)),
        (look.shade == Shade::Area).then(|| tr!(language, "square-in-hint")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
