//! The first screen: today's board, Continue, the course's next step and the levels.

use dioxus::prelude::*;

use crate::app::Dialog;
use crate::app::learn::LearnEvent;
use crate::app::library::LibraryEvent;
use crate::app::play::StartEvent;
use crate::engine::EvilKind;
use crate::game::{Category, Origin, until_next_board};
use crate::saves::Settings;
use crate::ui::learn::course;
use crate::ui::library::drafts;
use crate::ui::records::calendar;
use crate::ui::settings::{choice, keeping};
use crate::ui::widgets::{Row, Weight, button, heading};
use crate::ui::{Icon, Ui, kinds};
use crate::{text, tr};

pub(in crate::ui) fn home(ui: &Ui) -> Element {
    let kind = ui.cx.saves.settings.kind;
    let own = Row::new(tr!(ui, "own-puzzle")).icon(Icon::Plus).detail(tr!(ui, "own-puzzle-detail"));
    let print =
        Row::new(tr!(ui, "print-new")).icon(Icon::Printer).detail(tr!(ui, "print-new-detail"));
    rsx! {
        div { class: "page",
            {heading(tr!(ui, "app-name"))}
            div { class: "columns",
                div {
                    {today(ui)}
                    {unfinished(ui)}
                    {drafts::scanned(ui)}
                    {drafts::typed(ui)}
                    {keeping::reminder(ui)}
                    if !ui.cx.saves.settings.introduced {
                        {welcome(ui)}
                    }
                    div { class: "card", {course::next_step_row(ui)} }
                }
                div {
                    {kinds::chooser(ui)}
                    div { class: "card",
                        {Category::all_of(kind).map(|category| level(ui, category))}
                        {kind.is_classic().then(|| evil_kind(ui))}
                    }
                    div { class: "card",
                        {own.draw(ui, LibraryEvent::Import.into())}
                        {print.draw(ui, LibraryEvent::Print.into())}
                    }
                }
            }
        }
    }
}

fn today(ui: &Ui) -> Element {
    let (today, dailies) = (ui.cx.today(), &ui.cx.saves.dailies);
    let begun = ui.cx.unfinished(|game| game.origin == Origin::Daily(today));
    let (headline, action) = match (dailies.on(today), begun) {
        (Some(finish), _) => {
            (tr!(ui, "solved-in", time = finish.time.to_string()), tr!(ui, "today-result"))
        }
        (None, Some(_)) => (tr!(ui, "today-headline"), tr!(ui, "carry-on")),
        (None, None) => (tr!(ui, "today-headline"), tr!(ui, "play")),
    };
    let minutes = (until_next_board(ui.cx.now.utc).num_seconds() + 59) / 60;
    let next = tr!(ui, "next-board", hours = minutes / 60, minutes = minutes % 60);
    let footer = match ui.cx.streak_with(today).days {
        0 => next,
        _ => format!("{} · {next}", calendar::streak(ui)),
    };
    rsx! {
        button { class: "today", onclick: ui.on(StartEvent::Daily(today)),
            small {
                {tr!(ui, "today-title", date = text::short_date(ui.cx.wording(), today))}
            }
            " "
            strong { {headline} }
            " "
            span { class: "week-and-action",
                {calendar::week(ui)}
                span { class: "pill", {action} }
            }
            " "
            small { {footer} }
        }
    }
}

fn unfinished(ui: &Ui) -> Element {
    let games = &ui.cx.saves.games;
    let Some(latest) = games.first() else { return VNode::empty() };
    let detail = format!("{} · {}", text::game_title(ui.cx.wording(), latest), latest.elapsed);
    let resume = Row::new(tr!(ui, "continue")).detail(detail);
    rsx! {
        div { class: "card split",
            {resume.draw(ui, StartEvent::Resume(latest.id).into())}
            button {
                class: "count",
                aria_label: tr!(ui, "unfinished-count", count = games.len()),
                onclick: ui.on(Dialog::Unfinished),
                if games.len() > 1 {
                    "+{games.len() - 1}"
                } else {
                    {Icon::More.draw()}
                }
            }
        }
    }
}

/// A card rather than a screen, so that nobody has to get past it to play.
fn welcome(ui: &Ui) -> Element {
    rsx! {
        div { class: "card welcome",
            strong { {tr!(ui, "welcome")} }
            {button(ui, Weight::Link, tr!(ui, "welcome-skip"), LearnEvent::SkipTour.into())}
            {button(ui, Weight::Link, tr!(ui, "welcome-tour"), LearnEvent::Tour.into())}
        }
    }
}

fn evil_kind(ui: &Ui) -> Element {
    let kinds = [
        (EvilKind::Any, tr!(ui, "evil-any")),
        (EvilKind::Patterns, tr!(ui, "evil-patterns")),
        (EvilKind::Chains, tr!(ui, "evil-chains")),
    ];
    let with = |(evil_kind, name)| (Settings { evil_kind, ..ui.cx.saves.settings }, name);
    choice(ui, tr!(ui, "evil-kind"), kinds.map(with))
}

fn level(ui: &Ui, category: Category) -> Element {
    let (shown, spoken) = match ui.cx.saves.records.best(category) {
        Some(time) => (time.to_string(), tr!(ui, "record-is", time = time.to_string())),
        None => ("—".to_owned(), tr!(ui, "record-none")),
    };
    Row::new(text::level_name(ui.language, category.level))
        .level(category.level)
        .detail(text::category_summary(ui.language, category))
        .value(shown, spoken)
        .draw(ui, StartEvent::Level(category).into())
}
