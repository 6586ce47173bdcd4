//! How a game ended.

use std::cmp::Ordering;

use chrono::NaiveDate;
use dioxus::prelude::*;

use crate::app::learn::LearnEvent;
use crate::app::play::{Achievement, GameResult, PlayEvent};
use crate::app::records::RecordsEvent;
use crate::app::sharing::SharingEvent;
use crate::game::{DailyFinish, Origin, Transcript};
use crate::ui::learn::course;
use crate::ui::records::review;
use crate::ui::sheet::Sheet;
use crate::ui::widgets::{Weight, button};
use crate::ui::{Ui, sharing};
use crate::{text, tr};

/// The result takes the pad's place, and leaves the finished board in view.
pub(super) fn result(ui: &Ui, game: &Transcript, result: &GameResult) -> Element {
    let daily = match (result.achievement, &game.origin) {
        (Achievement::Daily, &Origin::Daily(date)) => {
            ui.cx.saves.dailies.on(date).map(|first| (date, first))
        }
        _ => None,
    };
    let course_news = course::news(ui, game);
    let next = match course_news {
        Some(_) => button(ui, Weight::Primary, tr!(ui, "course-next"), LearnEvent::GoOn.into()),
        None => button(ui, Weight::Primary, tr!(ui, "next-puzzle"), PlayEvent::Next.into()),
    };
    let (headline, is_good_news) = match (result.achievement, daily) {
        _ if game.is_replay() => (Some(tr!(ui, "record-replay")), false),
        _ if course_news.is_some() => (course_news, true),
        (Achievement::Record(None), _) => (Some(tr!(ui, "record-first")), true),
        (Achievement::Record(Some(old)), _) => (
            Some(tr!(ui, "record-new", time = text::time_between(ui.language, old, game.elapsed))),
            true,
        ),
        (_, Some((date, first))) => (Some(daily_line(ui, date, first)), !first.late),
        _ if game.origin != Origin::Level => (None, false),
        _ if game.is_assisted() => (Some(tr!(ui, "record-assisted")), false),
        _ => {
            let best = ui.cx.saves.records.best(game.category());
            (best.map(|time| tr!(ui, "record-is", time = time.to_string())), false)
        }
    };
    let comparison = result.usual_time.map(|usual| {
        let time = text::time_between(ui.language, usual, game.elapsed);
        match game.elapsed.seconds().cmp(&usual.seconds()) {
            Ordering::Less => tr!(ui, "usual-faster", time = time),
            Ordering::Equal => tr!(ui, "usual-same"),
            Ordering::Greater => tr!(ui, "usual-slower", time = time),
        }
    });
    let (score, rival) = (game.score(), game.rival());
    // Beside a friend's time, the player's usual one would be a time too many.
    let comparison = comparison.filter(|_| rival.is_none());
    let verdict = score.zip(rival).map(|(own, rival)| sharing::verdict(ui, own, rival));
    let news = verdict.into_iter().chain(headline.map(|words| (words, is_good_news)));
    let challenge = match daily {
        Some((date, _)) => {
            SharingEvent::SendDaily(date, Some(Box::new((game.puzzle.clone(), game.needs))))
        }
        None => SharingEvent::challenge(game),
    };
    let summary = result.review.as_ref().map(|found| review::summary(ui, found));
    let look_back = RecordsEvent::Review(Box::new(game.clone()));
    rsx! {
        section { class: "card sheet finish", role: "dialog", aria_labelledby: "finish-title",
            div { class: "words result", tabindex: 0,
                h2 { id: "finish-title", tabindex: -1,
                    span { class: "spoken", {tr!(ui, "solved")} " " }
                    match score.filter(|_| rival.is_some()) {
                        Some(own) => sharing::times(ui, own, rival),
                        None => rsx! { "{game.elapsed}" },
                    }
                }
                for (words, is_good) in news {
                    p { "data-good": is_good, {words} }
                }
                for words in comparison.into_iter().chain(summary) {
                    p { {words} }
                }
            }
            footer {
                span { {button(ui, Weight::Plain, tr!(ui, "review"), look_back.into())} }
                span { {button(ui, Weight::Plain, tr!(ui, "challenge-send"), challenge.into())} }
                span { {next} }
            }
        }
    }
}

pub(in crate::ui) fn daily(ui: &Ui, date: NaiveDate, finish: &DailyFinish) -> Sheet {
    Sheet {
        title: tr!(ui, "origin-daily", date = text::short_date(ui.cx.wording(), date)),
        body: rsx! {
            div { class: "result",
                strong { "{finish.time}" }
                p { {daily_line(ui, date, finish)} }
            }
        },
        actions: vec![
            button(ui, Weight::Primary, tr!(ui, "review"), RecordsEvent::Open(finish.id).into()),
            button(ui, Weight::Plain, tr!(ui, "share"), SharingEvent::SendDaily(date, None).into()),
        ],
    }
}

fn daily_line(ui: &Ui, date: NaiveDate, finish: &DailyFinish) -> String {
    text::daily_standing(ui.language, finish, ui.cx.streak_with(date))
}
