//! A challenge's two times, and what is wrong with a link.

use std::cmp::Ordering;

use dioxus::prelude::*;

use crate::app::Event;
use crate::app::play::ChallengeOutcome;
use crate::app::sharing::SharingEvent;
use crate::engine::Level;
use crate::formats::{Entry, ReadError, Score};
use crate::game::PlayTime;
use crate::ui::Ui;
use crate::ui::sheet::{Sheet, paragraph};
use crate::ui::widgets::{Weight, button};
use crate::{text, tr};

/// The player's time and their friend's, side by side.
pub(super) fn times(ui: &Ui, own: Score, rival: Option<Score>) -> Element {
    let you = tr!(ui, if own.helped { "challenge-you-helped" } else { "challenge-you" });
    let friend = rival.map(|score| {
        (tr!(ui, if score.helped { "challenge-friend-helped" } else { "challenge-friend" }), score)
    });
    rsx! {
        span { class: "times",
            for (name, score) in [(you, own)].into_iter().chain(friend) {
                span {
                    small { {name} }
                    " {PlayTime::from(score)} "
                }
            }
        }
    }
}

/// Who was faster, and whether that is good news.
pub(super) fn verdict(ui: &Ui, own: Score, rival: Score) -> (String, bool) {
    let [own, rival] = [own, rival].map(PlayTime::from);
    let time = text::time_between(ui.language, own, rival);
    match own.seconds().cmp(&rival.seconds()) {
        Ordering::Less => (tr!(ui, "challenge-won", time = time), true),
        Ordering::Equal => (tr!(ui, "challenge-tied"), true),
        Ordering::Greater => (tr!(ui, "challenge-lost", time = time), false),
    }
}

/// A challenge on a puzzle that the player had already finished.
pub(super) fn outcome(ui: &Ui, outcome: &ChallengeOutcome) -> Sheet {
    let (rated, own, rival) = (&outcome.rated, outcome.own, outcome.rival);
    let (title, words, send) = match rival {
        Some(_) => {
            (tr!(ui, "challenge-title"), tr!(ui, "challenge-played"), tr!(ui, "challenge-reply"))
        }
        None => (tr!(ui, "challenge-own-title"), tr!(ui, "challenge-own"), tr!(ui, "share")),
    };
    let body = rsx! {
        {paragraph(words)}
        div { class: "result",
            strong { {times(ui, own, rival)} }
            if let Some((words, is_good)) = rival.map(|rival| verdict(ui, own, rival)) {
                p { "data-good": is_good, {words} }
            }
        }
    };
    let ladder = rated.0.rules().ladder();
    let level = rated.1.hardest().map_or(Level::Easy, |hardest| ladder.level(hardest));
    let challenge = SharingEvent::Send(Box::new(Entry::challenge(&rated.0, own)), level);
    let again = SharingEvent::Replay(Box::new(rated.clone()));
    let actions = vec![
        button(ui, Weight::Primary, send, challenge.into()),
        button(ui, Weight::Plain, tr!(ui, "play-again"), again.into()),
    ];
    Sheet { title, body, actions }
}

pub(super) fn unreadable(ui: &Ui, error: &ReadError) -> Sheet {
    let body = rsx! {
        p { role: "alert", {text::read_error(ui.language, error)} }
    };
    let actions = vec![button(ui, Weight::Primary, tr!(ui, "back"), Event::Back)];
    Sheet { title: tr!(ui, "received-unreadable"), body, actions }
}
