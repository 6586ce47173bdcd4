//! A position to solve: what is asked, the help, and why an answer is wrong.

use dioxus::prelude::*;

use crate::app::board::HintStage;
use crate::app::learn::{Lesson, LessonEvent, Verdict};
use crate::coach::{Exercise, WrongAnswer};
use crate::engine::{Candidate, CellSet, Technique};
use crate::ui::board::{Card, Keys, Scene, Slot, Tool, pad, prompt};
use crate::ui::widgets::{Weight, button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

/// Draws the player's search on `scene`. Gives the help's card, or else the pad.
pub(super) fn ask(
    ui: &Ui,
    lesson: &Lesson,
    exercise: &Exercise,
    scene: &mut Scene,
) -> (Option<Card>, Option<Element>) {
    scene.select(&lesson.selection);
    let place = (lesson.help == Some(HintStage::Place)).then(|| {
        text::where_to_look(&exercise.rules, ui.cx.wording(), &exercise.position, &exercise.step)
    });
    if place.is_none() {
        scene.light_peers(&lesson.selection);
    }
    let selected = lesson.selection.cursor.and_then(|cell| exercise.position.grid()[cell]);
    lesson.held.or(selected).into_iter().for_each(|digit| scene.light_digit(digit));
    if let (Verdict::Wrong(answer, _), None) = (lesson.verdict, lesson.held) {
        scene.point_at(CellSet::EMPTY, CellSet::of(answer.cell));
    }
    place.iter().for_each(|slide| scene.mark(slide.drawing.clone()));

    let technique = text::technique_name(ui.language, lesson.technique);
    if lesson.shows_help {
        let (card, label, next) = match place {
            Some(slide) => {
                (Card::of_slide(technique, &slide), tr!(ui, "hint-why"), HintStage::Reasoning)
            }
            None => {
                let tip = if exercise.is_single_by_elimination() {
                    tr!(ui, "lesson-by-candidates")
                } else {
                    text::how_to_spot(ui.language, lesson.technique)
                };
                (Card::new(technique, vec![tip]), tr!(ui, "hint-where"), HintStage::Place)
            }
        };
        let subtitle = if lesson.help.is_some_and(|seen| lesson.is_spoilt_by(seen)) {
            Some(tr!(ui, "drill-last"))
        } else {
            lesson.is_spoilt_by(next).then(|| tr!(ui, "drill-warning", button = label.clone()))
        };
        let actions = vec![
            action(ui, Weight::Plain, tr!(ui, "drill-try"), LessonEvent::FoldHelp),
            action(ui, Weight::Primary, label, LessonEvent::Help(next)),
        ];
        return (Some(Card { subtitle, actions, ..card }), None);
    }
    let words = match (lesson.held, lesson.verdict) {
        (Some(digit), _) => tr!(ui, "lesson-held", digit = digit.get()),
        (_, Verdict::Wrong(answer, why)) => wrong(ui, exercise, answer, why),
        _ if exercise.places() => tr!(ui, "lesson-ask-place", technique = technique),
        _ => tr!(ui, "lesson-ask-strike", technique = technique),
    };
    let help =
        Tool::new(Slot::Erase, Icon::Bulb, tr!(ui, "hint"), LessonEvent::Help(HintStage::Name));
    (None, Some(pad(ui, prompt(words, VNode::empty()), vec![help], Keys::plain(&exercise.rules))))
}

fn wrong(ui: &Ui, exercise: &Exercise, answer: Candidate, why: WrongAnswer) -> String {
    let name = |cell| text::cell_name(ui.cx.wording(), cell);
    let (digit, cell) = (answer.digit.get(), name(answer.cell));
    let (asked, fits) = (exercise.step.technique, exercise.position.candidates(answer.cell));
    let technique = text::technique_name(ui.language, asked);
    match (why, asked) {
        (WrongAnswer::Filled, _) => tr!(ui, "wrong-filled"),
        (WrongAnswer::NotACandidate { .. }, _) => {
            tr!(ui, "wrong-no-candidate", digit = digit, cell = cell)
        }
        (WrongAnswer::FalseDigit { clash: Some(other) }, _) => {
            tr!(ui, "wrong-clash", digit = digit, other = name(other))
        }
        (
            WrongAnswer::FalseDigit { .. } | WrongAnswer::TrueDigit { .. },
            Technique::NakedSingle,
        ) if fits.len() > 1 => {
            let digits = text::list(ui.language, fits.iter().map(|digit| digit.to_string()));
            match why {
                WrongAnswer::TrueDigit { .. } => {
                    tr!(ui, "wrong-not-naked", digit = digit, digits = digits)
                }
                _ => tr!(ui, "wrong-several-fit", digits = digits),
            }
        }
        (WrongAnswer::FalseDigit { .. }, Technique::HiddenSingle)
            if fits.contains(answer.digit) =>
        {
            tr!(ui, "wrong-other-places", digit = digit)
        }
        (WrongAnswer::FalseDigit { .. }, _) => tr!(ui, "wrong-digit", digit = digit, cell = cell),
        (WrongAnswer::TrueDigit { .. }, _) => {
            tr!(ui, "wrong-technique", digit = digit, cell = cell, technique = technique)
        }
        (WrongAnswer::StruckAnswer, _) => {
            tr!(ui, "wrong-struck-answer", digit = digit, cell = cell)
        }
        (WrongAnswer::NotRemoved, _) => {
            tr!(
                ui,
                "wrong-not-removed",
                id = asked.id(),
                digit = digit,
                cell = cell,
                technique = technique
            )
        }
    }
}

pub(super) fn action(ui: &Ui, weight: Weight, label: String, event: LessonEvent) -> Element {
    button(ui, weight, label, event.into())
}
