//! The squares: their digits, their notes and their names.

use dioxus::prelude::*;

use super::role_id;
use super::scene::Look;
use crate::engine::{Cell, Digit, DigitSet, Rules};
use crate::figure::{Figure, NoteLayout, Rect};
use crate::game::Colour;
use crate::text::{self, Language, Role};
use crate::tr;
use crate::ui::widgets::shapes::placed;

/// The grid's style, which tells `board.css` and `marks.css` how to set a square's text.
pub(super) fn type_sizes(figure: &Figure) -> String {
    let notes = |name: &str, NoteLayout { first, pitch, size, .. }| {
        // In the notes' own em, and with the top of their first line in place of its middle.
        let [left, top, across, down] =
            [first[0], first[1] - pitch[1] / 2.0, pitch[0], pitch[1]].map(|length| length / size);
        format!(
            "--{name}-size:{size}em;--{name}-left:{left}em;--{name}-top:{top}em;\
             --{name}-across:{across}em;--{name}-down:{down}em"
        )
    };
    let (keypad, edge) =
        (notes("keypad", figure.keypad_notes()), notes("edge", figure.edge_notes()));
    let (squares, digit, drop) = (figure.size(), figure.digit_size(), figure.centre_marks().drop);
    let drop = drop * 100.0;
    format!("--squares:{squares};--digit-size:{digit}em;--centre-drop:{drop}%;{keypad};{edge}")
}

#[component]
pub(super) fn RowView(language: Language, figure: Figure, row: usize, looks: Vec<Look>) -> Element {
    let (cells, bounds) = (figure.row(row), Rect::around(figure.row(row)));
    rsx! {
        div { role: "row", style: placed(bounds, figure.frame()),
            for (cell, look) in cells.iter().zip(looks) {
                SquareView { language, figure: figure.clone(), row: bounds, cell, look }
            }
        }
    }
}

#[component]
fn SquareView(language: Language, figure: Figure, row: Rect, cell: Cell, look: Look) -> Element {
    let layout = look.note_layout(&figure);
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
            aria_label: name(language, figure.rules(), cell, &look),
            aria_selected: look.selected,
            aria_invalid: look.clashes.then_some("true"),
            style: placed(Rect::of(cell), row),
            "data-cell": cell.index(),
            "data-suspect": look.suspect.then_some("true"),
            "data-dimmed": look.dimmed.then_some("true"),
            "data-notes": (!plain.is_empty()).then(|| notes_text(plain, layout)),
            "data-edges": (look.notes_at_edges && !look.keypad.is_empty()).then_some("true"),
            if let Some(digit) = look.digit {
                span {
                    class: if look.given { "digit given" } else { "digit" },
                    aria_hidden: "true",
                    "data-wrong": look.wrong.then_some("true"),
                    "data-ringed": look.ringed.then_some("true"),
                    "{digit}"
                }
            } else if is_marked {
                span { class: "marked", aria_hidden: "true",
                    for digit in look.keypad - plain {
                        {note(&look, digit, Some(placed(layout.place(cell, digit), Rect::of(cell))))}
                    }
                    span { class: "centre", font_size: "{figure.centre_marks().size(look.centre.len())}em",
                        for digit in look.centre {
                            {note(&look, digit, None)}
                        }
                    }
                }
            }
        }
    }
}

/// The notes in lines, with a space as wide as a digit for each that is missing.
fn notes_text(digits: DigitSet, layout: NoteLayout) -> String {
    let mut text = String::new();
    for digit in Digit::all().take(digits.iter().last().map_or(0, |last| last.index() + 1)) {
        text.extend((digit.index() > 0 && digit.index() % layout.columns == 0).then_some('\n'));
        text.push(if digits.contains(digit) { char::from(b'0' + digit.get()) } else { '\u{2007}' });
    }
    text
}

/// A note with an element of its own. With no `place`, it is a centre mark.
fn note(look: &Look, digit: Digit, place: Option<String>) -> Element {
    let lit = (place.is_none() && look.lit_centre == Some(digit)).then_some("lit");
    rsx! {
        span {
            class: "note",
            style: place,
            "data-digit": digit.get(),
            "data-role": look.roles[digit.index()].map(role_id).or(lit),
            "data-colour": look.note_colours[digit.index()].map(Colour::id),
        }
    }
}

/// What a screen reader says: the place and the digit, then all else that an eye would see.
fn name(language: Language, rules: &Rules, cell: Cell, look: &Look) -> String {
    let marks = |digits: DigitSet| {
        let mark = |digit: Digit| match look.note_colours[digit.index()] {
            Some(colour) => format!("{digit} ({})", text::colour_name(language, colour)),
            None => digit.to_string(),
        };
        (!digits.is_empty()).then(|| digits.iter().map(mark).collect::<Vec<_>>().join(" "))
    };
    let is_note = |digit: &Digit| look.roles[digit.index()] != Some(Role::Answer);
    let is_highlighted = look.in_area || look.outlined || look.ringed;
    let parts = [
        Some(text::square_name(language, cell, look.digit)),
        look.given.then(|| tr!(language, "square-given")),
        look.clashes.then(|| tr!(language, "square-clashes")),
        look.wrong.then(|| tr!(language, "square-wrong")),
        look.suspect.then(|| tr!(language, "editor-suspect")),
        text::square_shapes(language, rules, cell),
        marks(look.keypad.iter().filter(is_note).collect())
            .map(|digits| tr!(language, "square-notes", digits = digits)),
        marks(look.centre).map(|digits| tr!(language, "square-centre", digits = digits)),
        look.colour.map(|colour| text::colour_name(language, colour)),
        is_highlighted.then(|| tr!(language, "square-in-hint")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
