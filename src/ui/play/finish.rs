//! How a game ended.

use chrono::NaiveDate;
use dioxus::prelude::*;

use crate::app::{Achievement, Event, PlayEvent, RecordsEvent, Tab};
use crate::game::{DailyFinish, Finish, Origin, PlayTime, Transcript};
use crate::ui::dialog::Sheet;
use crate::ui::widgets::{Weight, button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

pub(in crate::ui) fn finish(
    ui: &Ui,
    game: &Transcript,
    finish: &Finish,
    achievement: Achievement,
) -> Sheet {
    let mut actions = vec![
        button(ui, Weight::Primary, tr!(ui, "next-puzzle"), PlayEvent::Next.into()),
        button(
            ui,
            Weight::Plain,
            tr!(ui, "review"),
            RecordsEvent::Review(Box::new(game.clone())).into(),
        ),
    ];
    let mut lines = vec![text::origin_title(ui.language, &finish.origin, finish.level)];
    let dailies = &ui.cx.saves.dailies;
    match (achievement, &finish.origin) {
        (Achievement::Record(None), _) => lines.push(tr!(ui, "record-first")),
        (Achievement::Record(Some(old)), _) => {
            lines.push(tr!(ui, "record-new", time = old.to_string()))
        }
        (Achievement::Daily, &Origin::Daily(date)) => {
            lines.extend(dailies.on(date).map(|first| daily_line(ui, first)));
            actions.extend(dailies.on(date).map(|first| share(ui, date, first)));
        }
        (_, Origin::Level) => {
            lines.extend(finish.assisted.then(|| tr!(ui, "record-assisted")));
            let best = ui.cx.saves.records.best(finish.level);
            lines.extend(best.map(|time| tr!(ui, "record-is", time = time.to_string())));
        }
        _ => {}
    }
    actions.push(button(ui, Weight::Plain, tr!(ui, "home"), Tab::Play.into()));
    let icon = if matches!(achievement, Achievement::Record(_)) { Icon::Star } else { Icon::Check };
    Sheet { title: tr!(ui, "solved"), body: result(icon, finish.time, lines), actions }
}

pub(in crate::ui) fn daily(ui: &Ui, date: NaiveDate, finish: &DailyFinish) -> Sheet {
    Sheet {
        title: tr!(ui, "origin-daily", date = text::short_date(ui.language, date)),
        body: result(Icon::Check, finish.time, vec![daily_line(ui, finish)]),
        actions: vec![
            button(ui, Weight::Primary, tr!(ui, "review"), RecordsEvent::Open(finish.id).into()),
            share(ui, date, finish),
        ],
    }
}

fn result(icon: Icon, time: PlayTime, lines: Vec<String>) -> Element {
    rsx! {
        div { class: "result",
            span { class: "medal", {icon.draw()} }
            strong { "{time}" }
            for line in lines {
                p { {line} }
            }
        }
    }
}

fn daily_line(ui: &Ui, finish: &DailyFinish) -> String {
    let line = if finish.late {
        tr!(ui, "daily-late")
    } else {
        tr!(ui, "streak", days = ui.cx.saves.dailies.streak(ui.cx.today()))
    };
    if finish.assisted { format!("{line} · {}", tr!(ui, "assisted")) } else { line }
}

fn share(ui: &Ui, date: NaiveDate, finish: &DailyFinish) -> Element {
    let date = text::long_date(ui.language, date);
    let result = tr!(ui, "daily-shared", date = date, time = finish.time.to_string());
    let message = format!("{result}\n{}", daily_line(ui, finish));
    button(ui, Weight::Plain, tr!(ui, "share"), Event::Share(message))
}
