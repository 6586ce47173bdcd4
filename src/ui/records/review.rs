//! A finished game: its timeline, stalls and slips.

use dioxus::prelude::*;

use crate::app::{LearnEvent, Moment, ReviewEvent, ReviewScreen, StartEvent};
use crate::coach::{Exercise, Review};
use crate::game::{Origin, PlayTime};
use crate::ui::board::layout::{BoardScreen, Card};
use crate::ui::board::{Picture, board};
use crate::ui::widgets::{Weight, bar, button, icon_button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

/// A stall or a slip.
struct Chip {
    at: PlayTime,
    moves: usize,
    label: String,
    event: Moment,
}

pub(in crate::ui) fn review(ui: &Ui, replay: &ReviewScreen) -> Element {
    let game = &replay.transcript;
    let moments = replay.review.as_ref().map(|review| moments(ui, review)).unwrap_or_default();
    let again = StartEvent::Begin(Box::new((game.puzzle, game.needs)), Origin::Replay.into());
    let title = tr!(ui, "review-title", game = text::game_title(ui.language, game));
    BoardScreen {
        bar: bar(
            ui,
            title,
            icon_button(ui, Icon::Restart, tr!(ui, "play-again"), Some(again.into())),
        ),
        strip: VNode::empty(),
        board: board(ui, &picture(replay)),
        card: replay.review.as_ref().map(|review| card(ui, replay, review)),
        controls: rsx! {
            div { class: "moments",
                for moment in &moments {
                    button {
                        aria_pressed: moment.event == replay.showing,
                        onclick: ui.on(ReviewEvent::Show(moment.event)),
                        b { "{moment.label}" }
                        " "
                        small { {tr!(ui, "review-at", time = moment.at.to_string())} }
                    }
                }
            }
            {timeline(ui, replay, &moments)}
        },
    }
    .draw()
}

fn moments(ui: &Ui, review: &Review) -> Vec<Chip> {
    let stalls = review.stalls.iter().enumerate().map(|(index, stall)| Chip {
        at: stall.at,
        moves: stall.moves,
        label: tr!(ui, "review-stall", time = stall.length.to_string()),
        event: Moment::Stall(index),
    });
    let slips = review.slips.iter().enumerate().map(|(index, slip)| Chip {
        at: slip.at,
        moves: slip.moves,
        label: tr!(ui, "review-slip"),
        event: Moment::Slip(index),
    });
    stalls.chain(slips).collect()
}

fn picture(replay: &ReviewScreen) -> Picture {
    let mut picture = Picture::of(&replay.board);
    match (replay.showing, replay.exercise()) {
        (Moment::Stall(_), Some(Exercise { position, step, .. })) => {
            picture.draw_step(position, step);
        }
        (Moment::End, _) => {}
        _ => {
            picture.light_area(replay.changed);
            replay.changed.single().into_iter().for_each(|cell| picture.flag(cell));
        }
    }
    picture
}

fn card(ui: &Ui, replay: &ReviewScreen, review: &Review) -> Card {
    let language = ui.language;
    let Some(Exercise { step, .. }) = replay.exercise() else {
        let summary =
            tr!(ui, "review-summary", stalls = review.stalls.len(), slips = review.slips.len());
        let time = replay.transcript.elapsed.to_string();
        return Card::new(tr!(ui, "solved-in", time = time), vec![summary]);
    };
    let technique = text::technique_name(language, step.technique);
    let card = if let Moment::Slip(index) = replay.showing {
        let wrong = review.slips[index].candidate;
        let cell = text::cell_name(language, wrong.cell);
        let digit = wrong.digit.get();
        let line = tr!(ui, "review-slip-words", digit = digit, cell = cell, technique = technique);
        Card::new(tr!(ui, "review-slip"), vec![line])
    } else {
        let title = tr!(ui, "review-open-step", step = text::step_title(language, step));
        Card::new(title, text::step_reasoning(language, step))
    };
    let learn = LearnEvent::Lesson(step.technique).into();
    Card { aside: button(ui, Weight::Link, tr!(ui, "hint-learn"), learn), ..card }
}

fn timeline(ui: &Ui, replay: &ReviewScreen, moments: &[Chip]) -> Element {
    let (sender, moves, total) = (ui.sender, replay.moves, replay.transcript.log.len());
    let scrub =
        |moves: Option<usize>| moves.map(|moves| ReviewEvent::Show(Moment::Move(moves)).into());
    let time = replay.time().to_string();
    rsx! {
        div { class: "timeline",
            {icon_button(ui, Icon::Back, tr!(ui, "review-earlier"), scrub(moves.checked_sub(1)))}
            div { class: "track",
                for moment in moments {
                    i { left: "{moment.moves * 100 / total.max(1)}%" }
                }
                input {
                    r#type: "range",
                    max: total,
                    value: moves,
                    aria_label: tr!(ui, "review-timeline"),
                    aria_valuetext: tr!(ui, "review-move", n = moves, m = total, time = time.clone()),
                    oninput: move |event| {
                        if let Ok(moves) = event.parsed() {
                            sender.send(ReviewEvent::Show(Moment::Move(moves)));
                        }
                    },
                }
            }
            {icon_button(ui, Icon::Forward, tr!(ui, "review-later"), scrub((moves < total).then_some(moves + 1)))}
            span { class: "clock", "{time}" }
        }
    }
}
