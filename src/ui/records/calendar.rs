//! The daily boards: the last week on the home screen, and a month in the records.

use chrono::{DateTime, Datelike, Days, Local, NaiveDate, NaiveDateTime, Utc};
use dioxus::prelude::*;

use crate::app::play::StartEvent;
use crate::app::records::RecordsEvent;
use crate::ui::widgets::icon_button;
use crate::ui::{Icon, Ui};
use crate::{text, tr};

/// Seven dots ending with today. The streak beside them says the same in words.
pub(in crate::ui) fn week(ui: &Ui) -> Element {
    let today = ui.cx.today();
    rsx! {
        span { class: "week", aria_hidden: "true",
            for date in (0..7).rev().map(|ago| today - Days::new(ago)) {
                span { "data-day": state(ui, date), "data-today": date == today,
                    {text::weekday_letter(ui.language, date.weekday())}
                }
            }
        }
    }
}

pub(in crate::ui) fn month(ui: &Ui) -> Element {
    let (page, today) = (&ui.model.records, ui.cx.today());
    let first = page.month(today);
    let lead = first.weekday().days_since(ui.cx.wording().region.first_day);
    let week_start = first - Days::new(lead.into());
    let later = (page.months_back > 0).then(|| RecordsEvent::LaterMonth.into());
    rsx! {
        div { class: "calendar",
            header {
                {icon_button(ui, Icon::Back, tr!(ui, "month-earlier"), Some(RecordsEvent::EarlierMonth.into()))}
                h3 { aria_live: "polite", {text::month_name(ui.language, first)} }
                {icon_button(ui, Icon::Forward, tr!(ui, "month-later"), later)}
            }
            div { class: "days",
                for date in week_start.iter_days().take(7) {
                    small { aria_hidden: "true", {text::weekday_letter(ui.language, date.weekday())} }
                }
                for _ in 0..lead {
                    span {}
                }
                for date in first.iter_days().take(first.num_days_in_month().into()) {
                    {day(ui, date)}
                }
            }
            p {
                strong { {streak(ui)} }
                small { {tr!(ui, "calendar-help")} }
            }
        }
    }
}

/// The streak as it stands today.
pub(in crate::ui) fn streak(ui: &Ui) -> String {
    text::streak_line(ui.language, ui.cx.streak_with(ui.cx.today()))
}

fn day(ui: &Ui, date: NaiveDate) -> Element {
    let (today, state) = (ui.cx.today(), state(ui, date));
    let name =
        tr!(ui, "calendar-day", date = text::short_date(ui.cx.wording(), date), state = state);
    rsx! {
        button {
            aria_current: (date == today).then_some("date"),
            disabled: date > today,
            onclick: ui.on(StartEvent::Daily(date)),
            span { "data-day": state, "data-today": date == today, aria_hidden: "true", "{date.day()}" }
            span { class: "spoken", {name} }
        }
    }
}

/// The date where the player is.
pub(in crate::ui) fn local_date(moment: DateTime<Utc>) -> NaiveDate {
    local_time(moment).date()
}

/// The date and time there. A save may hold any moment, even the last that there is.
pub(in crate::ui) fn local_time(moment: DateTime<Utc>) -> NaiveDateTime {
    let offset = *moment.with_timezone(&Local).offset();
    moment.naive_utc().checked_add_offset(offset).unwrap_or(moment.naive_utc())
}

fn state(ui: &Ui, date: NaiveDate) -> &'static str {
    match ui.cx.saves.dailies.on(date).filter(|_| date <= ui.cx.today()) {
        Some(finish) if finish.late => "late",
        Some(_) => "solved",
        None => "open",
    }
}
