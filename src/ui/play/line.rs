//! The line above the keys. It is always there, so that nothing said in it moves them.

use dioxus::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::app::{Dialog, Held, Input, Play, PlayEvent, SettingsEvent};
use crate::game::{Colour, NoteMode};
use crate::saves::Settings;
use crate::ui::board::prompt;
use crate::ui::widgets::{Weight, button, chips};
use crate::ui::{Ui, notices};
use crate::{text, tr};

/// How many columns of text fit on a narrow phone's line of chips.
const CHIP_ROOM: usize = 26;

/// A toast comes first, then a hint's `reminder`, then anything else to be said.
pub(super) fn line(ui: &Ui, play: &Play, reminder: Option<Element>) -> Element {
    let settings = ui.cx.saves.settings;
    let content = match reminder.or_else(|| message(ui, play)) {
        _ if ui.cx.notices.toast.is_some() && ui.cx.dialog.is_none() => VNode::empty(),
        Some(message) => message,
        None if settings.extra_marks => marks(ui, play),
        None if settings.show_needs => rsx! {
            button { class: "needs", aria_live: "off", onclick: ui.on(Dialog::Needs), {chips(ui, needs(ui, play))} }
        },
        None => VNode::empty(),
    };
    rsx! {
        div { class: "line", {content} {notices::passing(ui, ui.cx.dialog.is_none())} }
    }
}

/// The names of the hardest techniques that fit on a line, and a count of the rest.
pub(super) fn needs(ui: &Ui, play: &Play) -> Vec<String> {
    let needs = play.game.transcript().needs.iter().rev();
    let mut names: Vec<_> = needs.map(|it| text::technique_name(ui.language, it)).collect();
    let width = |count: usize| names[..count].iter().map(|name| name.width()).sum::<usize>();
    let shown = (2..=names.len().min(3)).take_while(|&count| width(count) <= CHIP_ROOM).last();
    let rest = names.split_off(shown.unwrap_or(names.len().min(1))).len();
    names.extend((rest > 0).then(|| format!("+{rest}")));
    names
}

fn message(ui: &Ui, play: &Play) -> Option<Element> {
    let settings = ui.cx.saves.settings;
    let link = |label, event| button(ui, Weight::Link, label, event);
    if !play.game.is_live() {
        return None;
    }
    if play.game.board().blanks().is_empty() {
        return Some(prompt(tr!(ui, "full-with-clash"), VNode::empty()));
    }
    if play.next_digit_costs_record(ui.cx) {
        let off = SettingsEvent::Change(Settings { mark_wrong: false, ..settings });
        return Some(prompt(tr!(ui, "marking-wrong"), link(tr!(ui, "turn-off"), off.into())));
    }
    // With Digit first one is nearly always in hand, and would keep the colours out of reach.
    let Held { digit, .. } =
        play.pen.held.filter(|_| !(settings.digit_first && settings.extra_marks))?;
    let words = if play.pen.pencils() {
        tr!(ui, "note-in-hand", digit = digit.get())
    } else {
        tr!(ui, "digit-in-hand", digit = digit.get())
    };
    Some(prompt(words, link(tr!(ui, "put-down"), Input::Deselect.into())))
}

fn marks(ui: &Ui, play: &Play) -> Element {
    rsx! {
        div { class: "marks", aria_live: "off",
            // Auto hides the player's own notes, centre marks among them.
            if play.note_mode(ui.cx) == NoteMode::Own {
                button {
                    aria_pressed: play.pen.writes_centre_marks(),
                    onclick: ui.on(PlayEvent::ToggleCentre),
                    {tr!(ui, "centre-marks")}
                }
            }
            for colour in Colour::ALL {
                button {
                    aria_label: text::colour_name(ui.language, colour),
                    aria_pressed: play.pen.notes.then_some(play.pen.brush == Some(colour)),
                    onclick: ui.on(PlayEvent::Colour(colour)),
                    span { class: "swatch", "data-colour": colour.id() }
                }
            }
        }
    }
}
