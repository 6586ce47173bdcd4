//! The calendar, each level's statistics, spotting times and past games.

pub(super) mod calendar;
pub(super) mod review;

use dioxus::prelude::*;

use crate::app::records::RecordsEvent;
use crate::coach::{Chapter, SpottingTimes};
use crate::game::{Category, Finish, PlayTime, Statistics};
use crate::saves::PastGames;
use crate::ui::dates::local_date;
use crate::ui::game_rows::discarded;
use crate::ui::widgets::{Row, Weight, button, caption, heading, level_dots, section};
use crate::ui::{Ui, kinds};
use crate::{text, tr};

pub(super) fn records(ui: &Ui) -> Element {
    let history = ui.model.records.past_games.as_ref();
    rsx! {
        div { class: "page",
            {heading(tr!(ui, "tab-records"))}
            div { class: "columns",
                div {
                    {section(tr!(ui, "daily-boards"), calendar::month(ui))}
                    {spotting(ui)}
                }
                div {
                    if let Some(history) = history {
                        {levels(ui, history)}
                        {discarded(ui)}
                        {section(tr!(ui, "past-games"), past_games(ui, &history.finishes))}
                    }
                }
            }
        }
    }
}

fn levels(ui: &Ui, history: &PastGames) -> Element {
    let row = |category @ Category { level, .. }| {
        let statistics = history.statistics(category);
        rsx! {
            div { class: "row",
                {level_dots(level)}
                {caption(text::level_name(ui.language, level), Some(summary(ui, category, &statistics)))}
                {trend(ui, &statistics.trend)}
            }
        }
    };
    rsx! {
        section {
            h2 { {tr!(ui, "levels")} }
            {kinds::chooser(ui)}
            div { class: "card", {Category::all_of(ui.cx.saves.settings.kind).map(row)} }
        }
    }
}

fn summary(ui: &Ui, category: Category, statistics: &Statistics) -> String {
    let best = ui.cx.saves.records.best(category);
    let parts = [
        Some(tr!(ui, "statistics-games", count = statistics.games)),
        best.map(|time| tr!(ui, "statistics-best", time = time.to_string())),
        statistics.median.map(|time| tr!(ui, "statistics-median", time = time.to_string())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn spotting(ui: &Ui) -> Option<Element> {
    let row = |technique| {
        let SpottingTimes { at_first, now, all } =
            ui.cx.saves.progress.spotting_times(technique)?;
        let detail = text::spotting_change(ui.language, at_first, now);
        Some(rsx! {
            div { class: "row",
                {caption(text::technique_name(ui.language, technique), Some(detail))}
                {at_first.map(|_| trend(ui, &all))}
            }
        })
    };
    let rows: Vec<Element> = Chapter::path().filter_map(row).collect();
    (!rows.is_empty()).then(|| section(tr!(ui, "spotting-times"), rsx! { {rows.into_iter()} }))
}

/// The latest times as a line, which falls as the player gets faster.
fn trend(ui: &Ui, times: &[PlayTime]) -> Element {
    let [first, .., last] = times else { return VNode::empty() };
    let seconds = || times.iter().map(|time| time.seconds() as usize);
    let fastest = seconds().min().unwrap_or_default();
    let range = (seconds().max().unwrap_or_default() - fastest).max(1);
    let point = |(game, time): (usize, usize)| {
        format!("{},{} ", 4 + 136 * game / (times.len() - 1), 60 - 56 * (time - fastest) / range)
    };
    let name =
        tr!(ui, "trend", count = times.len(), first = first.to_string(), last = last.to_string());
    rsx! {
        svg { class: "trend", view_box: "0 0 144 64", role: "img", "aria-label": name,
            polyline { points: seconds().enumerate().map(point).collect::<String>() }
        }
    }
}

fn past_games(ui: &Ui, finishes: &[Finish]) -> Element {
    let shown = ui.model.records.games_shown();
    rsx! {
        if finishes.is_empty() {
            p { class: "row", {tr!(ui, "past-games-none")} }
        }
        {finishes.iter().take(shown).map(|finish| past_game(ui, finish))}
        if finishes.len() > shown {
            {button(ui, Weight::Link, tr!(ui, "past-games-more"), RecordsEvent::MoreGames.into())}
        }
    }
}

fn past_game(ui: &Ui, finish: &Finish) -> Element {
    let date = local_date(finish.finished);
    let mut detail = text::long_date(ui.cx.wording(), date);
    if finish.assisted {
        detail = format!("{detail} · {}", tr!(ui, "assisted"));
    }
    let time = finish.time.to_string();
    Row::new(text::finish_title(ui.cx.wording(), finish))
        .level(finish.level)
        .detail(detail)
        .value(time.clone(), tr!(ui, "solved-in", time = time))
        .draw(ui, RecordsEvent::Open(finish.id).into())
}
