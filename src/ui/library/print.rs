//! Choosing how a PDF will look.

use dioxus::prelude::*;

use crate::app::Event;
use crate::app::library::{PrintChoices, PrintEvent, PrintScreen, Printable};
use crate::pdf::{self, Paper, PerPage};
use crate::ui::widgets::{Weight, bar, button, caption, segments, switch};
use crate::ui::{Ui, kinds};
use crate::{text, tr};

const PAGE_COUNTS: [usize; 5] = [1, 2, 5, 10, 25];

pub(in crate::ui) fn print(ui: &Ui, screen: &PrintScreen) -> Element {
    let now = screen.choices;
    let choose = |choices| Event::from(PrintEvent::Choose(choices));
    let pick = |name, options: &[(PrintChoices, String)]| {
        let option =
            |(choices, label): &(_, String)| (label.clone(), *choices == now, choose(*choices));
        segments(ui, name, options.iter().map(option).collect())
    };
    let levels = Vec::from_iter(
        now.kind
            .levels()
            .iter()
            .map(|&level| (PrintChoices { level, ..now }, text::level_name(ui.language, level))),
    );
    let pages = PAGE_COUNTS.map(|pages| (PrintChoices { pages, ..now }, pages.to_string()));
    let per_page = PerPage::ALL
        .map(|per_page| (PrintChoices { per_page, ..now }, per_page.count().to_string()));
    let papers = [(Paper::A4, "A4"), (Paper::Letter, "Letter")]
        .map(|(paper, name)| (PrintChoices { paper, ..now }, name.into()));
    let has_progress = matches!(&screen.what, Printable::Game { item, .. } if item.has_progress());
    let cost = matches!(screen.what, Printable::Game { is_unaided: true, .. })
        .then(|| tr!(ui, "mark-wrong-detail"));
    let title = match screen.what {
        Printable::New => tr!(ui, "print-new"),
        Printable::Collection { .. } => tr!(ui, "print-collection"),
        Printable::Game { .. } => tr!(ui, "print-game"),
    };
    rsx! {
        div { class: "page",
            {bar(ui, title, VNode::empty())}
            if screen.what == Printable::New {
                {kinds::chooser(ui, now.kind, |kind| choose(now.with_kind(kind)))}
                div { class: "card",
                    {pick(tr!(ui, "print-level"), &levels)}
                    {pick(tr!(ui, "print-pages"), &pages)}
                }
            }
            if let Printable::Collection { excerpt, range, .. } = &screen.what {
                div { class: "card",
                    div { class: "row", aria_live: "polite", {caption(excerpt.name.clone(), Some(extent(ui, screen)))} }
                    div { class: "row range",
                        {number(ui, tr!(ui, "print-from"), *range.start(), PrintEvent::From)}
                        {number(ui, tr!(ui, "print-to"), *range.end(), PrintEvent::To)}
                    }
                }
            }
            div { class: "card",
                {pick(tr!(ui, "print-per-page"), &per_page)}
                {pick(tr!(ui, "print-paper"), &papers)}
                if has_progress {
                    {switch(ui, caption(tr!(ui, "print-progress"), None), now.progress, choose(PrintChoices { progress: !now.progress, ..now }))}
                }
                {switch(ui, caption(tr!(ui, "print-with-answers"), cost), now.answers, choose(PrintChoices { answers: !now.answers, ..now }))}
            }
            if screen.may_omit_title() {
                p { class: "fine-print", {tr!(ui, "print-no-han")} }
            }
            if ui.cx.address().is_some_and(pdf::fits_qr_code) {
                p { class: "fine-print", {tr!(ui, "print-codes")} }
            }
        }
        {button(ui, Weight::Primary, tr!(ui, "print-make", count = screen.count()), PrintEvent::Make.into())}
    }
}

/// Which of a collection's puzzles the PDF will have.
fn extent(ui: &Ui, screen: &PrintScreen) -> String {
    let limit = PrintScreen::MAX_PUZZLES;
    match screen.part().filter(|_| screen.is_cut_short()) {
        Some((first, last)) => tr!(ui, "print-limited", first = first, last = last, limit = limit),
        None if screen.count() == 0 => tr!(ui, "print-none-in-range"),
        None => tr!(ui, "print-listed"),
    }
}

/// The box keeps its own text, so that a redraw never undoes a key.
fn number(ui: &Ui, name: String, initial: u32, choose: fn(u32) -> PrintEvent) -> Element {
    let sender = ui.sender;
    rsx! {
        label {
            {name}
            input {
                r#type: "number",
                inputmode: "numeric",
                min: 1,
                initial_value: "{initial}",
                oninput: move |event| {
                    if let Ok(number) = event.parsed() {
                        sender.send(choose(number));
                    }
                },
            }
        }
    }
}
