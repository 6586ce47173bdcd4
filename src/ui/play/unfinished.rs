//! Choosing what to play.

use dioxus::prelude::*;

use crate::app::Dialog;
use crate::app::library::LibraryEvent;
use crate::app::play::StartEvent;
use crate::engine::TechniqueSet;
use crate::game::{Category, Transcript};
use crate::jobs::Listed;
use crate::ui::game_rows::{discarded, game_row};
use crate::ui::sheet::{Sheet, paragraph};
use crate::ui::widgets::{Weight, button, chips, icon_button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

pub(in crate::ui) fn replace(ui: &Ui, category: Category, game: &Transcript) -> Sheet {
    Sheet {
        title: text::category_name(ui.language, category),
        body: paragraph(tr!(ui, "replace-question", time = game.elapsed.to_string())),
        actions: vec![
            button(ui, Weight::Primary, tr!(ui, "carry-on"), StartEvent::Resume(game.id).into()),
            button(
                ui,
                Weight::Plain,
                tr!(ui, "replace"),
                StartEvent::Replace(category, game.id).into(),
            ),
        ],
    }
}

pub(in crate::ui) fn list(ui: &Ui) -> Sheet {
    let row = |game: &Transcript| {
        let discard = tr!(ui, "discard-game", game = text::game_title(ui.cx.wording(), game));
        rsx! {
            div { class: "split",
                {game_row(ui, game).draw(ui, StartEvent::Resume(game.id).into())}
                {icon_button(ui, Icon::Trash, discard, ui.cx.can_discard(game).then(|| Dialog::Discard(game.id).into()))}
            }
        }
    };
    let body = rsx! {
        div { class: "card", {ui.cx.saves.games.iter().map(row)} }
        {discarded(ui)}
    };
    Sheet { title: tr!(ui, "unfinished"), body, actions: Vec::new() }
}

pub(in crate::ui) fn preview(ui: &Ui, listed: &Listed, needs: TechniqueSet) -> Sheet {
    let level = text::level_name(ui.language, listed.level);
    let name = |technique| text::technique_name(ui.language, technique);
    let body = rsx! {
        p { {tr!(ui, "editor-ready", level = level)} }
        p { class: "needs", {chips(ui, needs.iter().rev().map(name).collect())} }
    };
    let play =
        LibraryEvent::Play(Box::new(listed.clone()), Box::new((listed.puzzle.clone(), needs)));
    let is_challenge = listed.entry.challenge.is_some();
    let untitled = tr!(ui, if is_challenge { "challenge-title" } else { "own-puzzle" });
    Sheet {
        title: listed.entry.title.clone().unwrap_or(untitled),
        body,
        actions: vec![button(ui, Weight::Primary, tr!(ui, "play"), play.into())],
    }
}
