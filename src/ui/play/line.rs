//! The line above the keys. It is always there, so that nothing said in it moves them.

use dioxus::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::sums::sums;
use crate::app::Dialog;
use crate::app::board::{BoardEvent, Held, Input, LiveBoard};
use crate::app::settings::SettingsEvent;
use crate::game::{Colour, NoteMode};
use crate::saves::Settings;
use crate::ui::board::prompt;
use crate::ui::widgets::{Weight, button, chips, icon_button};
use crate::ui::{Icon, Ui, notices};
use crate::{text, tr};

/// How many columns of text fit on a narrow phone's line of chips.
const CHIP_ROOM: usize = 26;

/// A toast comes first, then a hint's `reminder`, then anything else to be said.
pub(super) fn line(ui: &Ui, live: &LiveBoard, reminder: Option<Element>) -> Element {
    let settings = ui.cx.saves.settings;
    let shows_colours = settings.extra_marks && live.pen.shows_colours;
    let switch = |icon, name| icon_button(ui, icon, name, Some(BoardEvent::ToggleColours.into()));
    let content = match reminder.or_else(|| message(ui, live)) {
        _ if ui.cx.notices.toast.is_some() && ui.cx.dialog.is_none() => VNode::empty(),
        Some(message) => message,
        None => match live.sums().filter(|_| live.game.is_live()) {
            Some(_) if shows_colours => marks(ui, live, Some(switch(Icon::Plus, tr!(ui, "sums")))),
            Some(found) => {
                let colours = || switch(Icon::Drop, tr!(ui, "colours"));
                sums(ui, live, found, settings.extra_marks.then(colours))
            }
            None if settings.extra_marks => marks(ui, live, None),
            None if settings.show_needs => rsx! {
                button { class: "needs", aria_live: "off", onclick: ui.on(Dialog::Needs), {chips(ui, needs(ui, live))} }
            },
            None => VNode::empty(),
        },
    };
    rsx! {
        div { class: "line", {content} {notices::passing(ui, ui.cx.dialog.is_none())} }
    }
}

/// The names of the hardest techniques that fit on a line, and a count of the rest.
pub(super) fn needs(ui: &Ui, live: &LiveBoard) -> Vec<String> {
    let needs = live.game.transcript().needs.iter().rev();
    let mut names: Vec<_> = needs.map(|it| text::technique_name(ui.language, it)).collect();
    let width = |count: usize| names[..count].iter().map(|name| name.width()).sum::<usize>();
    let shown = (2..=names.len().min(3)).take_while(|&count| width(count) <= CHIP_ROOM).last();
    let rest = names.split_off(shown.unwrap_or(names.len().min(1))).len();
    names.extend((rest > 0).then(|| format!("+{rest}")));
    names
}

fn message(ui: &Ui, live: &LiveBoard) -> Option<Element> {
    let settings = ui.cx.saves.settings;
    let link = |label, event| button(ui, Weight::Link, label, event);
    if !live.game.is_live() {
        return None;
    }
    if live.game.board().blanks().is_empty() {
        return Some(prompt(tr!(ui, "full-with-clash"), VNode::empty()));
    }
    if live.next_digit_costs_record() {
        let off = SettingsEvent::Change(Settings { mark_wrong: false, ..settings });
        return Some(prompt(tr!(ui, "marking-wrong"), link(tr!(ui, "turn-off"), off.into())));
    }
    // With Digit first one is nearly always in hand, and would hide the colours and the sums.
    let is_wanted = || settings.extra_marks || live.sums().is_some();
    let Held { digit, .. } = live.pen.held.filter(|_| !(settings.digit_first && is_wanted()))?;
    let words = if live.pen.pencils() {
        tr!(ui, "note-in-hand", digit = digit.get())
    } else {
        tr!(ui, "digit-in-hand", digit = digit.get())
    };
    Some(prompt(words, link(tr!(ui, "put-down"), Input::Deselect.into())))
}

fn marks(ui: &Ui, live: &LiveBoard, switch: Option<Element>) -> Element {
    rsx! {
        div { class: "marks", aria_live: "off",
            // Auto hides the player's own notes, centre marks among them.
            if live.note_mode() == NoteMode::Own {
                button {
                    aria_pressed: live.pen.writes_centre_marks(),
                    onclick: ui.on(BoardEvent::ToggleCentre),
                    {tr!(ui, "centre-marks")}
                }
            }
            for colour in Colour::ALL {
                button {
                    aria_label: text::colour_name(ui.language, colour),
                    aria_pressed: live.pen.notes.then_some(live.pen.brush == Some(colour)),
                    onclick: ui.on(BoardEvent::Colour(colour)),
                    span { class: "swatch", "data-colour": colour.id() }
                }
            }
            {switch}
        }
    }
}
