//! One square.

use dioxus::prelude::*;

use super::picture::{Look, Shade};
use super::role_id;
use crate::app::board::Input;
use crate::engine::{Cell, Digit, DigitSet};
use crate::game::Colour;
use crate::text::{self, Language, Role};
use crate::tr;
use crate::ui::Sender;

#[component]
pub(super) fn SquareView(sender: Sender, language: Language, cell: Cell, look: Look) -> Element {
    let shade = match look.shade {
        Shade::Plain => None,
        Shade::Pair => Some("pair"),
        Shade::Same => Some("same"),
        Shade::Area => Some("area"),
    };
    // Plain notes are one block of text: an element each makes every tap slower to draw.
    let is_plain = |digit: &Digit| {
        look.roles[digit.index()].is_none() && look.note_colours[digit.index()].is_none()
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
            style: (look.shade == Shade::Area).then(|| edges_style(look.edges)),
            "data-shade": shade,
            "data-outlined": look.outlined.then_some("true"),
            "data-suspect": look.suspect.then_some("true"),
            "data-dimmed": look.dimmed.then_some("true"),
            "data-colour": look.colour.map(Colour::id),
            "data-notes": (!plain.is_empty()).then(|| notes_text(plain, look.notes_at_edges)),
            "data-edges": (look.notes_at_edges && !look.keypad.is_empty()).then_some("true"),
            "data-marked": is_marked.then_some("true"),
            onpointerdown: move |_| sender.send(Input::Touch(cell)),
            onclick: move |_| sender.send(Input::Tap(cell)),
            onfocus: move |_| sender.send(Input::Focus(cell)),
            // The page script follows a drag, and sends these two.
            onselect: move |_| sender.send(Input::DragTo(cell)),
            onselectionchange: move |_| sender.send(Input::EndDrag),
            if let Some(digit) = look.digit {
                span {
                    class: if look.given { "digit given" } else { "digit" },
                    aria_hidden: "true",
                    "data-wrong": look.wrong.then_some("true"),
                    "data-ringed": look.ringed.then_some("true"),
                    "data-landed": look.landed.then_some("true"),
                    "{digit}"
                }
            } else if is_marked {
                span { class: "marked", aria_hidden: "true",
                    for digit in look.keypad - plain {
                        {note(&look, digit, Some(note_place(digit, look.notes_at_edges)))}
                    }
                    span { class: "centre", style: "--count: {look.centre.len()}",
                        for digit in look.centre {
                            {note(&look, digit, None)}
                        }
                    }
                }
            }
        }
    }
}

/// The middle of a keypad note, across and down, in hundredths of a square.
pub(super) fn note_place(digit: Digit, at_edges: bool) -> [usize; 2] {
    let index = digit.index();
    if at_edges {
        [14 + 18 * (index % 5), 17 + 66 * (index / 5)]
    } else {
        [20 + 30 * (index % 3), 20 + 30 * (index / 3)]
    }
}

/// The notes in lines, with a space as wide as a digit for each that is missing.
fn notes_text(digits: DigitSet, at_edges: bool) -> String {
    let line_ends: &[u8] = if at_edges { &[5] } else { &[3, 6] };
    let mut text = String::new();
    for digit in Digit::all() {
        text.push(if digits.contains(digit) { char::from(b'0' + digit.get()) } else { '\u{2007}' });
        text.extend(line_ends.contains(&digit.get()).then_some('\n'));
    }
    text
}

fn edges_style(edges: [bool; 4]) -> String {
    format!("--edges: {}", edges.map(|is_edge| if is_edge { "1.5px" } else { "0" }).join(" "))
}

fn place_style([across, down]: [usize; 2]) -> String {
    format!("--across: {across}%; --down: {down}%")
}

fn note(look: &Look, digit: Digit, place: Option<[usize; 2]>) -> Element {
    let lit = (place.is_none() && look.lit_centre == Some(digit)).then_some("lit");
    rsx! {
        span {
            class: "note",
            style: place.map(place_style),
            "data-digit": digit.get(),
            "data-role": look.roles[digit.index()].map(role_id).or(lit),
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
    let is_note = |digit: &Digit| look.roles[digit.index()] != Some(Role::Answer);
    let is_highlighted = look.shade == Shade::Area || look.outlined || look.ringed;
    let parts = [
        Some(text::square_name(language, cell, look.digit)),
        look.given.then(|| tr!(language, "square-given")),
        look.clashes.then(|| tr!(language, "square-clashes")),
        look.wrong.then(|| tr!(language, "square-wrong")),
        look.suspect.then(|| tr!(language, "editor-suspect")),
        marks(look.keypad.iter().filter(is_note).collect())
            .map(|digits| tr!(language, "square-notes", digits = digits)),
        marks(look.centre).map(|digits| tr!(language, "square-centre", digits = digits)),
        look.colour.map(|colour| text::colour_name(language, colour)),
        is_highlighted.then(|| tr!(language, "square-in-hint")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
