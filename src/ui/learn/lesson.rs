//! A technique's lesson: the idea, a worked example and positions to try.

use dioxus::prelude::*;

use crate::app::{Explanation, Lesson, LessonEvent, LessonPage, Paging, StartEvent, Verdict};
use crate::coach::{self, Exercise, WrongAnswer};
use crate::engine::{Candidate, CellSet, Level, Target};
use crate::ui::board::{BoardScreen, Card, Picture, Slot, Tool, board, pad, prompt};
use crate::ui::widgets::{Weight, button};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

pub(in crate::ui) fn lesson(ui: &Ui, lesson: &Lesson) -> Element {
    let exercise = lesson.explanation.as_ref().map(|explanation| &explanation.exercise);
    let mut picture = Picture::of_exercise(exercise);
    // Candidates would give a single away, and nobody needs them to find one.
    if let Some(exercise) = exercise.filter(|_| lesson.technique.level() > Level::Normal) {
        picture.show_candidates(&exercise.position, CellSet::ALL);
    }
    let (card, controls) = match &lesson.explanation {
        _ if lesson.page == LessonPage::Idea => (Some(idea(ui, lesson)), None),
        Some(it) if lesson.is_asking() => {
            (None, Some(question(ui, lesson, &it.exercise, &mut picture)))
        }
        Some(it) => (Some(explained(ui, lesson, it, &mut picture)), None),
        None => (None, None),
    };
    let title = match lesson.weak_spot {
        Some(_) => tr!(ui, "weak-spots"),
        None => text::technique_name(ui.language, lesson.technique),
    };
    let puzzle = StartEvent::Practice(Target::Technique(lesson.technique));
    let buttons = rsx! {
        if lesson.weak_spot.is_none() && coach::has_full_puzzle(lesson.technique) {
            {button(ui, Weight::Link, tr!(ui, "lesson-puzzle"), puzzle.into())}
        }
    };
    BoardScreen { buttons, card, controls, ..BoardScreen::new(title, board(ui, &picture)) }.draw(ui)
}

fn idea(ui: &Ui, lesson: &Lesson) -> Card {
    let mut parts = text::lesson(ui.language, lesson.technique);
    let (index, count) = (lesson.idea_part.min(parts.len() - 1), parts.len());
    let plain = |label, event| action(ui, Weight::Plain, label, event);
    let back = plain(tr!(ui, "back"), LessonEvent::Turn(Paging::Back));
    let try_it = plain(tr!(ui, "lesson-page-try"), LessonEvent::Open(LessonPage::Try));
    let example = |weight| {
        action(ui, weight, tr!(ui, "lesson-page-example"), LessonEvent::Open(LessonPage::Example))
    };
    let next = action(ui, Weight::Primary, tr!(ui, "next"), LessonEvent::Turn(Paging::Next));
    let actions = match index {
        _ if index + 1 == count => vec![back, try_it, example(Weight::Primary)],
        0 => vec![try_it, example(Weight::Plain), next],
        _ => vec![back, example(Weight::Plain), next],
    };
    let card = Card::new(tr!(ui, "lesson-idea"), vec![parts.swap_remove(index)]);
    Card { progress: Some((index, count)), actions, ..card }
}

fn explained(ui: &Ui, lesson: &Lesson, explanation: &Explanation, picture: &mut Picture) -> Card {
    let slide = explanation.slide(ui.cx.wording());
    picture.explain(&explanation.exercise.position, &slide.drawing);
    let another = |weight| action(ui, weight, tr!(ui, "lesson-another"), LessonEvent::Another);
    let after = match lesson.page {
        LessonPage::Try => vec![another(Weight::Primary)],
        _ => {
            let try_it = LessonEvent::Open(LessonPage::Try);
            vec![
                another(Weight::Plain),
                action(ui, Weight::Primary, tr!(ui, "lesson-page-try"), try_it),
            ]
        }
    };
    let before = lesson.weak_spot.is_none().then(|| LessonEvent::Open(LessonPage::Idea).into());
    let turn = |paging| LessonEvent::Turn(paging).into();
    let card = Card::of_explanation(ui, (explanation, &slide), turn, before, after);
    match lesson.verdict {
        Verdict::Right(time) => {
            Card { title: tr!(ui, "lesson-right", time = time.to_string()), ..card }
        }
        Verdict::RightAtLast => {
            let subtitle = lesson.weak_spot.as_ref().map(|_| tr!(ui, "weak-spot-missed"));
            Card { title: tr!(ui, "lesson-right-at-last"), subtitle, ..card }
        }
        _ => card,
    }
}

fn question(ui: &Ui, lesson: &Lesson, exercise: &Exercise, picture: &mut Picture) -> Element {
    picture.select(&lesson.selection);
    picture.light_peers(&lesson.selection);
    let selected = lesson.selection.cursor.and_then(|cell| exercise.position.grid()[cell]);
    lesson.held.or(selected).into_iter().for_each(|digit| picture.light_digit(digit));

    let technique = text::technique_name(ui.language, lesson.technique);
    let words = match lesson.verdict {
        Verdict::Wrong(answer, why) => wrong(ui, technique, answer, why),
        _ if exercise.places() => tr!(ui, "lesson-ask-place", technique = technique),
        _ => tr!(ui, "lesson-ask-strike", technique = technique),
    };
    let reveal = Tool::new(Slot::Erase, Icon::Bulb, tr!(ui, "show-me"), LessonEvent::Reveal);
    pad(ui, prompt(words, VNode::empty()), vec![reveal], None)
}

fn wrong(ui: &Ui, technique: String, answer: Candidate, why: WrongAnswer) -> String {
    let name = |cell| text::cell_name(ui.cx.wording(), cell);
    let (digit, cell) = (answer.digit.get(), name(answer.cell));
    match why {
        WrongAnswer::Filled => tr!(ui, "wrong-filled"),
        WrongAnswer::NotACandidate { .. } => {
            tr!(ui, "wrong-no-candidate", digit = digit, cell = cell)
        }
        WrongAnswer::FalseDigit { clash: Some(other) } => {
            tr!(ui, "wrong-clash", digit = digit, other = name(other))
        }
        WrongAnswer::FalseDigit { clash: None } => {
            tr!(ui, "wrong-digit", digit = digit, cell = cell)
        }
        WrongAnswer::TrueDigit { .. } => {
            tr!(ui, "wrong-technique", digit = digit, cell = cell, technique = technique)
        }
        WrongAnswer::StruckAnswer => tr!(ui, "wrong-struck-answer", digit = digit, cell = cell),
        WrongAnswer::NotRemoved => {
            tr!(ui, "wrong-not-removed", digit = digit, cell = cell, technique = technique)
        }
    }
}

fn action(ui: &Ui, weight: Weight, label: String, event: LessonEvent) -> Element {
    button(ui, weight, label, event.into())
}
