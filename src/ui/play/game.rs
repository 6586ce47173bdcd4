//! The game.

use dioxus::prelude::*;

use super::{finish, line};
use crate::app::Dialog;
use crate::app::board::{BoardEvent, LiveBoard};
use crate::app::play::{Play, PlayEvent};
use crate::app::settings::SettingsEvent;
use crate::saves::Settings;
use crate::ui::board::{BoardScreen, Keys, Slot, Tool, board, pad};
use crate::ui::live::{erase_tool, hint, hint_tool, notes_tool, scene};
use crate::ui::widgets::{Weight, button, icon_button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

pub(in crate::ui) fn game(ui: &Ui, play: &Play) -> Element {
    let live = &play.live;
    let (game, settings) = (&live.game, ui.cx.saves.settings);
    let (transcript, mut scene) = (game.transcript(), scene(ui, live));
    let (card, reminder) = hint::show(ui, live, &mut scene);
    let controls = match &play.result {
        Some(result) => finish::result(ui, transcript, result),
        None => pad(ui, line::line(ui, live, reminder), tools(ui, live), Keys::of(live)),
    };
    let board = if transcript.paused { cover(ui) } else { board(ui, &scene) };
    // The colours take the line where these would be.
    let needs = (settings.show_needs && settings.extra_marks).then(|| line::needs(ui, live));
    let shows_clock = settings.show_clock && !game.is_finished();
    BoardScreen {
        clock: shows_clock.then(|| game.elapsed(ui.cx.now.uptime).to_string()),
        buttons: buttons(ui, live),
        subtitle: needs.map(|names| format!("{} {}", tr!(ui, "needs"), names[0])),
        has_line: card.is_none() && play.result.is_none(),
        controls: card.is_none().then_some(controls),
        card,
        ..BoardScreen::new(text::game_title(ui.cx.wording(), transcript), board)
    }
    .draw(ui)
}

fn buttons(ui: &Ui, live: &LiveBoard) -> Element {
    let (icon, name) = if live.game.transcript().paused {
        (Icon::Play, tr!(ui, "unpause"))
    } else {
        (Icon::Pause, tr!(ui, "pause"))
    };
    rsx! {
        if !live.game.is_finished() {
            {icon_button(ui, icon, name, Some(PlayEvent::TogglePause.into()))}
        }
        {icon_button(ui, Icon::More, tr!(ui, "menu"), Some(Dialog::Menu.into()))}
    }
}

/// Stands in for the board, which is not drawn at all while the game is paused.
fn cover(ui: &Ui) -> Element {
    rsx! {
        div { class: "board cover",
            h2 { {tr!(ui, "paused")} }
            {button(ui, Weight::Primary, tr!(ui, "carry-on"), PlayEvent::TogglePause.into())}
        }
    }
}

fn tools(ui: &Ui, live: &LiveBoard) -> Vec<Tool> {
    let (game, settings) = (&live.game, ui.cx.saves.settings);
    let is_auto = settings.auto_candidates;
    let toggle_auto = SettingsEvent::Change(Settings { auto_candidates: !is_auto, ..settings });
    let mut tools = vec![
        Tool::new(Slot::Undo, Icon::Undo, tr!(ui, "undo"), BoardEvent::Undo)
            .enabled(game.can_undo()),
        Tool::new(Slot::Redo, Icon::Redo, tr!(ui, "redo"), BoardEvent::Redo)
            .enabled(game.can_redo()),
        erase_tool(ui).enabled(game.is_live()),
        notes_tool(ui, live),
        Tool::new(Slot::Auto, Icon::Grid, tr!(ui, "auto"), toggle_auto).pressed(is_auto),
    ];
    tools.extend(settings.show_hint.then(|| hint_tool(ui).enabled(game.is_live())));
    tools
}
