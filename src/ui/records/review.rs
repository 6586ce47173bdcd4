//! A finished game: its timeline, stalls and slips.

use dioxus::prelude::*;

use crate::app::board::Paging;
use crate::app::learn::LearnEvent;
use crate::app::play::StartEvent;
use crate::app::records::{Finding, ReviewEvent, ReviewScreen};
use crate::coach::{self, Exercise, Moment, Review};
use crate::engine::CellSet;
use crate::game::Origin;
use crate::ui::board::{BoardScreen, Card, Scene, board};
use crate::ui::widgets::{Weight, button, icon_button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

pub(in crate::ui) fn review(ui: &Ui, screen: &ReviewScreen) -> Element {
    let game = &screen.transcript;
    let mut scene = Scene::of(&screen.board, game.note_mode(screen.moves), false);
    if !screen.changed.is_empty() {
        scene.point_at(screen.changed, screen.changed.single().into_iter().collect());
    }
    let card = screen.review.as_ref().map(|review| match screen.finding.zip(screen.moment()) {
        Some((finding, moment)) => {
            let card = explained(ui, screen, &mut scene)
                .unwrap_or_else(|| found(ui, review, finding, moment, &mut scene));
            card.closed_by(ui, ReviewEvent::Scrub(screen.moves))
        }
        None => overview(ui, screen, review),
    });
    let again =
        StartEvent::Begin(Box::new((game.puzzle.clone(), game.needs)), Origin::Replay.into());
    let title = tr!(ui, "review-title", game = text::game_title(ui.cx.wording(), game));
    BoardScreen {
        buttons: icon_button(ui, Icon::Restart, tr!(ui, "play-again"), Some(again.into())),
        card,
        controls: screen.explanation.is_none().then(|| timeline(ui, screen)),
        ..BoardScreen::new(title, board(ui, &scene))
    }
    .draw(ui)
}

/// "No slips · one long stall".
pub(in crate::ui) fn summary(ui: &Ui, review: &Review) -> String {
    let slips = tr!(ui, "review-slips", count = review.slips.len());
    format!("{slips} · {}", tr!(ui, "review-stalls", count = review.stalls.len()))
}

fn overview(ui: &Ui, screen: &ReviewScreen, review: &Review) -> Card {
    let stalls = review.stalls.iter().enumerate().map(|(index, stall)| {
        (Finding::Stall(index), tr!(ui, "review-stall", time = stall.length.to_string()), stall.at)
    });
    let slips = review.slips.iter().enumerate();
    let slips = slips.map(|(index, slip)| (Finding::Slip(index), tr!(ui, "review-slip"), slip.at));
    let mut findings: Vec<_> = stalls.chain(slips).collect();
    findings.sort_by_key(|&(.., at)| at);
    let (own, rival) = (screen.transcript.score(), screen.transcript.rival());
    let body = rsx! {
        if let Some(own) = own.filter(|_| rival.is_some()) {
            p { {crate::ui::sharing::times(ui, own, rival)} }
        }
        div { class: "moments",
            for (finding, label, at) in findings {
                button { onclick: ui.on(ReviewEvent::Show(finding)),
                    b { {label} }
                    " "
                    small { {tr!(ui, "review-at", time = at.to_string())} }
                }
            }
        }
        p { {tr!(ui, "review-help")} }
    };
    let title = tr!(ui, "solved-in", time = screen.transcript.elapsed.to_string());
    Card { subtitle: Some(summary(ui, review)), body, ..Card::new(title, Vec::new()) }
}

/// Says what happened, over the board as the player had it.
fn found(ui: &Ui, review: &Review, finding: Finding, moment: &Moment, scene: &mut Scene) -> Card {
    let wording = ui.cx.wording();
    let mut focus: CellSet = moment.wrong.iter().map(|wrong| wrong.candidate.cell).collect();
    let (title, words) = match finding {
        Finding::Stall(index) => {
            let stall = &review.stalls[index];
            let title = tr!(ui, "review-stall", time = stall.length.to_string());
            (title, text::stall_words(wording, stall))
        }
        Finding::Slip(index) => {
            let slip = &review.slips[index];
            focus.insert(slip.candidate.cell);
            (tr!(ui, "review-slip"), text::slip_words(wording, slip))
        }
    };
    let Exercise { rules, position, step, .. } = &moment.exercise;
    let place = (!moment.is_blocked).then(|| text::where_to_look(rules, wording, position, step));
    let area = place.map_or(CellSet::EMPTY, |slide| slide.drawing.area);
    scene.point_at(area, focus);
    let show = button(
        ui,
        Weight::Primary,
        tr!(ui, "review-show-step"),
        ReviewEvent::Turn(Paging::Next).into(),
    );
    Card { actions: vec![show], ..Card::new(title, vec![words]) }
}

fn explained(ui: &Ui, screen: &ReviewScreen, scene: &mut Scene) -> Option<Card> {
    let explanation = screen.explanation.as_ref()?;
    let (exercise, slide) = (&explanation.exercise, explanation.slide(ui.cx.wording()));
    scene.explain(&exercise.position, &slide.drawing);
    let lesson = LearnEvent::Lesson(exercise.step.technique).into();
    let after = vec![button(ui, Weight::Primary, tr!(ui, "hint-learn"), lesson)];
    let turn = |paging| ReviewEvent::Turn(paging).into();
    let card =
        Card::of_explanation(ui, (explanation, &slide), turn, Some(turn(Paging::Back)), after);
    let (drawn, mode) = (slide.drawing.candidates, screen.transcript.note_mode(screen.moves));
    let subtitle = if coach::wrong_cells(&screen.board.grid(), &screen.transcript.puzzle).is_empty()
    {
        coach::differs_from_notes(&exercise.position, drawn, &screen.board, mode)
            .then(|| tr!(ui, "hint-not-your-notes"))
    } else {
        Some(tr!(ui, "review-without-slips"))
    };
    Some(Card { subtitle, ..card })
}

fn timeline(ui: &Ui, screen: &ReviewScreen) -> Element {
    let (sender, moves, total) = (ui.sender, screen.moves, screen.transcript.log.len());
    let scrub = |moves: Option<usize>| moves.map(|moves| ReviewEvent::Scrub(moves).into());
    let time = screen.time().to_string();
    let moments = screen.review.iter().flat_map(|review| {
        let stalls = review.stalls.iter().map(|stall| &stall.moment);
        stalls.chain(review.slips.iter().map(|slip| &slip.moment))
    });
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
                            sender.send(ReviewEvent::Scrub(moves));
                        }
                    },
                }
            }
            {icon_button(ui, Icon::Forward, tr!(ui, "review-later"), scrub((moves < total).then_some(moves + 1)))}
            span { class: "clock", "{time}" }
        }
    }
}
