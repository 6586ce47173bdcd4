//! The game.

use dioxus::prelude::*;

use super::hint;
use crate::app::{Dialog, HintEvent, Input, Play, PlayEvent, RecordsEvent};
use crate::engine::TechniqueSet;
use crate::game::{Colour, NoteKind};
use crate::ui::board::layout::{BoardScreen, Card, Tool, tools};
use crate::ui::board::pad;
use crate::ui::board::{Picture, board};
use crate::ui::widgets::{Weight, bar, button, chips, icon_button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

/// How many Latin letters fit on a narrow phone's line of chips. A Korean syllable takes two.
const CHIP_ROOM: usize = 26;

pub(in crate::ui) fn game(ui: &Ui, play: &Play) -> Element {
    let game = &play.game;
    let is_paused = game.transcript().paused;
    BoardScreen {
        bar: bar(ui, text::game_title(ui.language, game.transcript()), clock(ui, play)),
        strip: needs(ui, game.transcript().needs),
        board: if is_paused { cover(ui) } else { board(ui, &picture(play)) },
        card: match &play.hint {
            _ if game.is_finished() => Some(solved(ui, play)),
            Some(advice) if !is_paused => Some(hint::card(ui, advice)),
            _ => None,
        },
        controls: controls(ui, play),
    }
    .draw()
}

fn picture(play: &Play) -> Picture {
    let mut picture = Picture::of(play.game.board());
    picture.select(&play.selection);
    // A drawn hint has the board to itself.
    if play.hint.as_ref().is_some_and(|advice| hint::draw(advice, &mut picture)) {
        picture.show_notes(play.game.board(), play.renoted);
    } else {
        play.selection.cells.single().into_iter().for_each(|cell| picture.light_peers(cell));
        play.lit_digit().into_iter().for_each(|digit| picture.light_digit(digit));
    }
    picture
}

fn clock(ui: &Ui, play: &Play) -> Element {
    let game = &play.game;
    let (icon, name) = if game.transcript().paused {
        (Icon::Play, tr!(ui, "unpause"))
    } else {
        (Icon::Pause, tr!(ui, "pause"))
    };
    rsx! {
        if ui.cx.saves.settings.show_clock {
            span { class: "clock", role: "timer", {game.elapsed(ui.cx.now.uptime).to_string()} }
        }
        {icon_button(ui, icon, name, (!game.is_finished()).then(|| PlayEvent::TogglePause.into()))}
        {icon_button(ui, Icon::More, tr!(ui, "menu"), Some(Dialog::Menu.into()))}
    }
}

/// The hardest techniques that fit on a line, and a count of the rest.
fn needs(ui: &Ui, needs: TechniqueSet) -> Element {
    let mut names: Vec<_> =
        needs.iter().rev().map(|t| text::technique_name(ui.language, t)).collect();
    let width = |name: &String| name.chars().map(|c| 2 - usize::from(c.is_ascii())).sum::<usize>();
    let fits = |count: &usize| names[..*count].iter().map(width).sum::<usize>() <= CHIP_ROOM;
    let shown = (2..=names.len().min(3)).take_while(fits).last().unwrap_or(names.len().min(1));
    let rest = names.split_off(shown).len();
    names.extend((rest > 0).then(|| format!("+{rest}")));
    rsx! {
        button { class: "needs", onclick: ui.on(Dialog::Needs), {chips(ui, names)} }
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

fn solved(ui: &Ui, play: &Play) -> Card {
    let game = play.game.transcript();
    let actions = vec![
        button(
            ui,
            Weight::Link,
            tr!(ui, "review"),
            RecordsEvent::Review(Box::new(game.clone())).into(),
        ),
        button(ui, Weight::Link, tr!(ui, "next-puzzle"), PlayEvent::Next.into()),
    ];
    let time = tr!(ui, "solved-in", time = game.elapsed.to_string());
    Card { actions, ..Card::new(tr!(ui, "solved"), vec![time]) }
}

fn controls(ui: &Ui, play: &Play) -> Element {
    let (game, settings) = (&play.game, ui.cx.saves.settings);
    let mut row = vec![
        Tool::new(Icon::Undo, tr!(ui, "undo"), PlayEvent::Undo).enabled(game.can_undo()),
        Tool::new(Icon::Redo, tr!(ui, "redo"), PlayEvent::Redo).enabled(game.can_redo()),
        Tool::new(Icon::Erase, tr!(ui, "erase"), Input::Erase).enabled(game.is_live()),
        Tool::new(Icon::Pencil, tr!(ui, "notes"), PlayEvent::ToggleNotes).pressed(play.pen.notes),
    ];
    if settings.show_hint {
        row.push(Tool::new(Icon::Bulb, tr!(ui, "hint"), HintEvent::More).enabled(game.is_live()));
    }
    rsx! {
        if settings.extra_marks {
            {extra_marks(ui, play)}
        }
        {tools(ui, row)}
        {pad::pad(ui, Some(game.board()))}
    }
}

fn extra_marks(ui: &Ui, play: &Play) -> Element {
    rsx! {
        div { class: "marks",
            button {
                aria_pressed: play.pen.kind == NoteKind::Centre,
                onclick: ui.on(PlayEvent::ToggleCentre),
                {tr!(ui, "centre-marks")}
            }
            for colour in Colour::ALL {
                button {
                    aria_label: text::colour_name(ui.language, colour),
                    aria_pressed: play.pen.notes.then_some(play.pen.brush == Some(colour)),
                    onclick: ui.on(PlayEvent::Colour(colour)),
                    span { class: "swatch", "data-colour": colour.id() }
                }
            }
        }
    }
}
