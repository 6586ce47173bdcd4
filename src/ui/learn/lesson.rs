//! A technique's lesson: the idea, a worked example and the drills.

use dioxus::prelude::*;

use super::question::{self, action};
use crate::app::board::{Explanation, Paging};
use crate::app::learn::{LearnEvent, Lesson, LessonEvent, LessonPage, Task, Verdict};
use crate::coach::{self, DRILLS, Stage};
use crate::ui::Ui;
use crate::ui::board::{BoardScreen, Card, Scene, board};
use crate::ui::widgets::{Weight, button};
use crate::{text, tr};

pub(in crate::ui) fn lesson(ui: &Ui, lesson: &Lesson) -> Element {
    let exercise = lesson.explanation.as_ref().map(|explanation| &explanation.exercise);
    let mut scene = Scene::of_exercise(exercise);
    if let Some(exercise) = exercise {
        scene.show_candidates(&exercise.position, exercise.shown_candidates());
    }
    let (card, controls) = match &lesson.explanation {
        _ if lesson.page == LessonPage::Idea => (Some(idea(ui, lesson, &mut scene)), None),
        Some(it) if lesson.is_asking() => question::ask(ui, lesson, &it.exercise, &mut scene),
        Some(it) => (Some(explained(ui, lesson, it, &mut scene)), None),
        None => (None, None),
    };
    let name = text::technique_name(ui.language, lesson.technique);
    let (title, subtitle) = match lesson.task {
        Task::Free => (name, None),
        Task::Drill(number) => {
            (name, Some(tr!(ui, "drill-number", number = number + 1, count = DRILLS)))
        }
        Task::WeakSpot(..) => (tr!(ui, "weak-spots"), None),
    };
    let puzzle = LearnEvent::Puzzle(lesson.technique);
    let buttons = rsx! {
        if !is_weak_spot(lesson) && coach::has_full_puzzle(lesson.technique) {
            {button(ui, Weight::Link, tr!(ui, "lesson-puzzle"), puzzle.into())}
        }
    };
    let screen = BoardScreen::new(title, board(ui, &scene));
    BoardScreen { subtitle, buttons, card, controls, ..screen }.draw(ui)
}

fn is_weak_spot(lesson: &Lesson) -> bool {
    matches!(lesson.task, Task::WeakSpot(..))
}

fn idea(ui: &Ui, lesson: &Lesson, scene: &mut Scene) -> Card {
    if let Some(explanation) = &lesson.explanation {
        scene.explain(&explanation.exercise.position, &explanation.overview());
    }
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

fn explained(ui: &Ui, lesson: &Lesson, explanation: &Explanation, scene: &mut Scene) -> Card {
    let slide = explanation.slide(ui.cx.wording());
    scene.explain(&explanation.exercise.position, &slide.drawing);
    let before = (!is_weak_spot(lesson)).then(|| LessonEvent::Open(LessonPage::Idea).into());
    let turn = |paging| LessonEvent::Turn(paging).into();
    let card = Card::of_explanation(ui, (explanation, &slide), turn, before, onward(ui, lesson));
    let title = match lesson.verdict {
        Verdict::Right(time) => tr!(ui, "lesson-right", time = time.to_string()),
        Verdict::RightAtLast => tr!(ui, "lesson-right-at-last"),
        Verdict::RightWithHelp => tr!(ui, "lesson-right-with-help"),
        _ => card.title.clone(),
    };
    Card { title, subtitle: consequence(ui, lesson), ..card }
}

/// What an answer that fell short means for the player.
fn consequence(ui: &Ui, lesson: &Lesson) -> Option<String> {
    match (&lesson.task, lesson.verdict) {
        (Task::Free, _) | (_, Verdict::Right(_)) => None,
        (Task::WeakSpot(..), _) => Some(tr!(ui, "weak-spot-missed")),
        _ if lesson.is_passed() => None,
        (_, Verdict::RightAtLast) => Some(tr!(ui, "drill-missed")),
        (&Task::Drill(number), Verdict::RightWithHelp) if number + 1 == DRILLS => {
            Some(tr!(ui, "drill-last"))
        }
        _ => Some(tr!(ui, "drill-again")),
    }
}

/// The ways on from the end of an explanation.
fn onward(ui: &Ui, lesson: &Lesson) -> Vec<Element> {
    let another = |weight| action(ui, weight, tr!(ui, "lesson-another"), LessonEvent::Another);
    let primary = |label, event| action(ui, Weight::Primary, label, event);
    let leave = |label, event: LearnEvent| button(ui, Weight::Primary, label, event.into());
    let stage = ui.cx.saves.progress.stage(lesson.technique);
    match lesson.task {
        _ if lesson.page != LessonPage::Try => vec![
            another(Weight::Plain),
            primary(tr!(ui, "lesson-page-try"), LessonEvent::Open(LessonPage::Try)),
        ],
        Task::WeakSpot(_, LearnEvent::GoOn) => {
            vec![primary(tr!(ui, "course-next"), LessonEvent::Another)]
        }
        Task::WeakSpot(..) => vec![another(Weight::Primary)],
        _ if stage == Some(Stage::Puzzle) => vec![
            another(Weight::Plain),
            leave(tr!(ui, "drill-puzzle"), LearnEvent::Puzzle(lesson.technique)),
        ],
        Task::Drill(number) if lesson.is_passed() && number + 1 < DRILLS => {
            vec![primary(tr!(ui, "drill-next"), LessonEvent::Another)]
        }
        Task::Drill(_) if lesson.is_passed() => {
            vec![another(Weight::Plain), leave(tr!(ui, "course-next"), LearnEvent::GoOn)]
        }
        _ => vec![another(Weight::Primary)],
    }
}
