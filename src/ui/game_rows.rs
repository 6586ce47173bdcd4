//! Unfinished and discarded games, as rows of a list.

use chrono::Timelike;
use dioxus::prelude::*;

use super::Ui;
use super::dates::local_time;
use super::widgets::{Row, miniature, section};
use crate::app::play::StartEvent;
use crate::game::Transcript;
use crate::{text, tr};

/// The latest games that were thrown away. A tap takes one up again.
pub(super) fn discarded(ui: &Ui) -> Option<Element> {
    let games = &ui.cx.saves.discarded;
    let row = |game: &Transcript| {
        game_row(ui, game).draw(ui, StartEvent::TakeUp(Box::new(game.clone())).into())
    };
    (!games.is_empty())
        .then(|| section(tr!(ui, "discarded-games"), rsx! { {games.iter().map(row)} }))
}

pub(super) fn game_row(ui: &Ui, game: &Transcript) -> Row {
    let started = local_time(game.started);
    let detail = tr!(
        ui,
        "unfinished-detail",
        time = game.elapsed.to_string(),
        date = text::short_date(ui.cx.wording(), started.date()),
        clock = format!("{:02}:{:02}", started.hour(), started.minute())
    );
    let board = game.board_after(game.log.len());
    let picture = miniature(board.rules(), board.givens(), board.filled());
    Row { picture, ..Row::new(text::game_title(ui.cx.wording(), game)).detail(detail) }
}
