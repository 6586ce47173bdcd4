//! The Learn tab, and the list of techniques that the player knows.

pub(super) mod course;
pub(super) mod lesson;
mod question;
pub(super) mod tour;

use dioxus::prelude::*;

use crate::app::learn::LearnEvent;
use crate::app::play::StartEvent;
use crate::coach::Family;
use crate::engine::{Target, Technique, TechniqueSet};
use crate::ui::records::calendar;
use crate::ui::widgets::{Row, Weight, bar, button, caption, heading, section, switch};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

pub(super) fn learn(ui: &Ui) -> Element {
    let shortcut = |name, icon, event: LearnEvent| {
        let row = Row { value: Some(VNode::empty()), ..Row::new(name).icon(icon) };
        rsx! {
            div { class: "card", {row.draw(ui, event.into())} }
        }
    };
    rsx! {
        div { class: "page",
            {heading(tr!(ui, "tab-learn"))}
            {course::next_step(ui)}
            if let Some(row) = weak_spots(ui) {
                div { class: "card", {row} }
            }
            div { class: "shortcuts",
                {shortcut(tr!(ui, "known"), Icon::Check, LearnEvent::Known)}
                {shortcut(tr!(ui, "tour"), Icon::Book, LearnEvent::Tour)}
            }
            {course::path(ui)}
        }
    }
}

pub(super) fn known(ui: &Ui) -> Element {
    let known = ui.cx.saves.progress.known();
    let start = StartEvent::Practice(Target::Within(known));
    rsx! {
        div { class: "page",
            {bar(ui, tr!(ui, "known"), VNode::empty())}
            p { {tr!(ui, "known-help")} }
            {families(ui, known)}
        }
        {button(ui, Weight::Primary, tr!(ui, "known-play"), start.into())}
    }
}

/// A row that opens a technique's lesson, and says how fast the player spots it.
pub(super) fn lesson_row(ui: &Ui, technique: Technique) -> Element {
    let name = text::technique_name(ui.language, technique);
    let row = Row { detail: spotting_time(ui, technique), ..Row::new(name) };
    row.draw(ui, LearnEvent::Lesson(technique).into())
}

fn spotting_time(ui: &Ui, technique: Technique) -> Option<String> {
    let time = ui.cx.saves.progress.spotting_time(technique)?;
    Some(tr!(ui, "spotting-time", time = text::spotting_time(ui.language, time)))
}

fn known_row(ui: &Ui, technique: Technique, known: TechniqueSet) -> Element {
    let name = text::technique_name(ui.language, technique);
    if technique == Technique::NakedSingle {
        return rsx! {
            div { class: "row", {caption(name, Some(tr!(ui, "known-always")))} }
        };
    }
    let progress = &ui.cx.saves.progress;
    let is_known = known.contains(technique);
    let seen = progress.spots_in_games(technique).then(|| tr!(ui, "known-seen"));
    switch(ui, caption(name, seen), is_known, LearnEvent::SetKnown(technique, !is_known).into())
}

fn families(ui: &Ui, known: TechniqueSet) -> Element {
    let family = |family: Family| {
        let rows = rsx! {
            {family.techniques().map(|technique| known_row(ui, technique, known))}
        };
        section(text::family_name(ui.language, family), rows)
    };
    rsx! {
        div { class: "chapters", {Family::ALL.into_iter().map(family)} }
    }
}

fn weak_spots(ui: &Ui) -> Option<Element> {
    let progress = &ui.cx.saves.progress;
    let detail = match (progress.due(ui.cx.now.utc).len(), progress.next_due()?) {
        (0, next) => match ((next - ui.cx.now.utc).num_seconds() + 59) / 60 {
            minutes @ ..60 => tr!(ui, "weak-spots-in-minutes", minutes = minutes),
            minutes @ ..1440 => tr!(ui, "weak-spots-in-hours", hours = (minutes + 30) / 60),
            _ => {
                let date = text::short_date(ui.cx.wording(), calendar::local_date(next));
                tr!(ui, "weak-spots-next", date = date)
            }
        },
        (count, _) => tr!(ui, "weak-spots-due", count = count),
    };
    let row = Row::new(tr!(ui, "weak-spots")).icon(Icon::Target).detail(detail);
    Some(row.draw(ui, LearnEvent::WeakSpots.into()))
}
