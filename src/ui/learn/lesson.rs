//! A technique's lesson: the idea, a worked example and positions to try.

use dioxus::prelude::*;

use crate::app::{Lesson, LessonEvent, Page, StartEvent, Verdict};
use crate::coach::{self, Exercise};
use crate::engine::{CellSet, Level, Step, Target};
use crate::ui::Ui;
use crate::ui::board::layout::{BoardScreen, Card};
use crate::ui::board::pad;
use crate::ui::board::{Picture, board};
use crate::ui::widgets::{Weight, bar, button};
use crate::{text, tr};

pub(in crate::ui) fn lesson(ui: &Ui, lesson: &Lesson) -> Element {
    let is_weak_spot = lesson.weak_spot.is_some();
    let title = if is_weak_spot {
        tr!(ui, "weak-spots")
    } else {
        text::technique_name(ui.language, lesson.technique)
    };
    BoardScreen {
        bar: bar(ui, title, VNode::empty()),
        strip: VNode::empty(),
        board: board(ui, &picture(lesson)),
        card: card(ui, lesson),
        controls: rsx! {
            if lesson.is_asking() {
                {pad::pad(ui, None)}
            }
            if !is_weak_spot {
                {pages(ui, lesson)}
            }
        },
    }
    .draw()
}

/// The step to draw and explain, unless the player is yet to find one.
fn step_on_show(lesson: &Lesson) -> Option<&Step> {
    match &lesson.verdict {
        _ if lesson.is_asking() => None,
        Verdict::Right(step, _) => Some(step),
        _ => lesson.exercise.as_ref().map(|exercise| &exercise.step),
    }
}

fn picture(lesson: &Lesson) -> Picture {
    let mut picture = Picture::of_exercise(lesson.exercise.as_ref());
    let Some(Exercise { position, .. }) = &lesson.exercise else { return picture };
    // Candidates would give a single away, and nobody needs them to find one.
    if lesson.technique.level() > Level::Normal {
        picture.show_candidates(position, CellSet::ALL);
    }
    if let Some(step) = step_on_show(lesson) {
        picture.draw_step(position, step);
        return picture;
    }
    picture.select(&lesson.selection);
    if let Some(cell) = lesson.selection.cursor {
        picture.light_peers(cell);
        position.grid()[cell].into_iter().for_each(|digit| picture.light_digit(digit));
    }
    picture
}

fn card(ui: &Ui, lesson: &Lesson) -> Option<Card> {
    let (language, technique) = (ui.language, lesson.technique);
    if lesson.page == Page::Idea {
        return Some(Card::new(tr!(ui, "lesson-idea"), text::lesson(language, technique)));
    }
    let Some(step) = step_on_show(lesson) else {
        return Some(question(ui, lesson, lesson.exercise.as_ref()?));
    };
    let title = match &lesson.verdict {
        Verdict::Right(_, time) => tr!(ui, "lesson-right", time = time.to_string()),
        _ => text::step_title(language, step),
    };
    let aside = button(ui, Weight::Link, tr!(ui, "lesson-another"), LessonEvent::Another.into());
    Some(Card { aside, ..Card::new(title, text::step_reasoning(language, step)) })
}

fn question(ui: &Ui, lesson: &Lesson, exercise: &Exercise) -> Card {
    let name = text::technique_name(ui.language, lesson.technique);
    let mut lines = vec![if exercise.places() {
        tr!(ui, "lesson-ask-place")
    } else {
        tr!(ui, "lesson-ask-strike")
    }];
    if let Verdict::Wrong(answer) = lesson.verdict {
        let cell = text::cell_name(ui.language, answer.cell);
        lines.insert(0, tr!(ui, "lesson-wrong", digit = answer.digit.get(), cell = cell));
    }
    let aside = button(ui, Weight::Link, tr!(ui, "show-me"), LessonEvent::Reveal.into());
    Card { aside, ..Card::new(tr!(ui, "lesson-find", technique = name), lines) }
}

fn pages(ui: &Ui, lesson: &Lesson) -> Element {
    let pages = [
        (Page::Idea, tr!(ui, "lesson-page-idea")),
        (Page::Example, tr!(ui, "lesson-page-example")),
        (Page::Try, tr!(ui, "lesson-page-try")),
    ];
    rsx! {
        div { class: "segments",
            for (page, label) in pages {
                button { aria_pressed: page == lesson.page, onclick: ui.on(LessonEvent::Turn(page)), {label} }
            }
            if coach::has_full_puzzle(lesson.technique) {
                button { onclick: ui.on(StartEvent::Practice(Target::Technique(lesson.technique))),
                    {tr!(ui, "lesson-puzzle")}
                }
            }
        }
    }
}
