//! The course: its next step, and the path.

use dioxus::prelude::*;

use crate::app::learn::LearnEvent;
use crate::coach::{self, Chapter, DRILLS, NextStep, Stage};
use crate::engine::{Level, Technique};
use crate::game::{Category, Transcript};
use crate::ui::widgets::{Row, Weight, button, section};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

/// The next step, in words.
struct Words {
    /// Where it leads, or where it came from.
    reason: String,
    title: String,
    task: String,
    action: String,
}

/// The card at the top of Learn.
pub(super) fn next_step(ui: &Ui) -> Element {
    let step = crate::app::learn::next_step(ui.cx);
    let Words { reason, title, task, action } = words(ui, &step);
    let studied = match step {
        NextStep::Study(technique, stage) => Some((technique, percent(technique, Some(stage)))),
        _ => None,
    };
    rsx! {
        button { class: "today next-step", onclick: ui.on(LearnEvent::Next),
            small { {reason} }
            " "
            strong { {title} }
            " "
            if let Some((_, done)) = studied {
                span { class: "meter", style: "--done: {done}%" }
            }
            span { class: "week-and-action",
                span { {task} }
                " "
                span { class: "pill", {action} }
            }
        }
        if let Some((technique, _)) = studied {
            div { class: "skip",
                {button(ui, Weight::Link, tr!(ui, "course-skip"), LearnEvent::Skip(technique).into())}
            }
        }
    }
}

/// The same step as a row, for the home screen.
pub(in crate::ui) fn next_step_row(ui: &Ui) -> Element {
    let Words { title, task, .. } = words(ui, &crate::app::learn::next_step(ui.cx));
    let row = Row::new(tr!(ui, "course-home", step = title)).icon(Icon::Book).detail(task);
    row.draw(ui, LearnEvent::Next.into())
}

/// What finishing `game` has done for the player, if the course set it.
pub(in crate::ui) fn news(ui: &Ui, game: &Transcript) -> Option<String> {
    let progress = &ui.cx.saves.progress;
    let technique = progress.taught_by(game)?;
    let name = text::technique_name(ui.language, technique);
    Some(match coach::ready_for(progress) {
        _ if !progress.has_learnt(technique) => tr!(ui, "course-drills-left", technique = name),
        Some(level) if Category::needing(technique) == level.into() => ready(ui, level),
        _ => tr!(ui, "course-learnt", technique = name),
    })
}

/// Every chapter, with a row for each technique.
pub(super) fn path(ui: &Ui) -> Element {
    let chapter = |chapter: Chapter| {
        let rows = rsx! {
            {chapter.techniques().map(|technique| row(ui, technique))}
        };
        section(chapter_title(ui, chapter), rows)
    };
    rsx! {
        div { class: "chapters", {Chapter::all(ui.cx.saves.settings.kind).map(chapter)} }
    }
}

fn words(ui: &Ui, step: &NextStep) -> Words {
    let name = |technique| text::technique_name(ui.language, technique);
    match *step {
        NextStep::WeakSpot(ref spot) => Words {
            reason: tr!(ui, "course-from-games"),
            title: name(spot.technique()),
            task: tr!(ui, "course-weak-spot"),
            action: tr!(ui, "lesson-page-try"),
        },
        NextStep::Study(technique, stage) => {
            let chapter = text::chapter_name(ui.language, Chapter::of(technique));
            let reason = match Category::needing(technique).level {
                Level::Evil => tr!(ui, "course-in-chapter", chapter = chapter),
                _ => tr!(ui, "course-towards", level = chapter),
            };
            let (task, action) = match stage {
                Stage::Lesson => (tr!(ui, "course-lesson"), tr!(ui, "course-start")),
                Stage::Drill(found) => (
                    tr!(ui, "course-found", found = found, count = DRILLS),
                    tr!(ui, "course-go-on"),
                ),
                Stage::Puzzle => (tr!(ui, "course-puzzle"), tr!(ui, "play")),
            };
            Words { reason, title: name(technique), task, action }
        }
        NextStep::Level(level) => Words {
            reason: tr!(ui, "course-new-level"),
            title: ready(ui, level),
            task: tr!(ui, "course-first-game"),
            action: tr!(ui, "play"),
        },
        NextStep::Finished => Words {
            reason: tr!(ui, "course-finished"),
            title: text::level_name(ui.language, Level::Evil),
            task: tr!(ui, "course-keep-sharp"),
            action: tr!(ui, "play"),
        },
    }
}

fn ready(ui: &Ui, level: Level) -> String {
    tr!(ui, "course-ready", level = text::level_name(ui.language, level))
}

fn chapter_title(ui: &Ui, chapter: Chapter) -> String {
    let name = text::chapter_name(ui.language, chapter);
    let count = chapter.techniques().count();
    match chapter.techniques().filter(|&it| ui.cx.saves.progress.has_learnt(it)).count() {
        learnt if learnt == count => tr!(ui, "chapter-done", chapter = name),
        learnt => tr!(ui, "chapter-count", chapter = name, learnt = learnt, count = count),
    }
}

fn row(ui: &Ui, technique: Technique) -> Element {
    let stage = ui.cx.saves.progress.stage(technique);
    let detail = match stage {
        Some(Stage::Lesson) => tr!(ui, "path-minutes", minutes = minutes(technique)),
        Some(Stage::Drill(found)) => tr!(ui, "path-drills", found = found, count = DRILLS),
        Some(Stage::Puzzle) => tr!(ui, "path-puzzle"),
        None => spotting_time(ui, technique).unwrap_or_else(|| tr!(ui, "path-known")),
    };
    let picture = rsx! {
        span { class: "ring", style: "--done: {percent(technique, stage)}%", "data-done": stage.is_none(),
            {stage.is_none().then(|| Icon::Check.draw())}
        }
    };
    let row = Row::new(text::technique_name(ui.language, technique)).detail(detail);
    Row { picture, ..row }.draw(ui, LearnEvent::Lesson(technique).into())
}

/// How much has been done before `stage`. The lesson, each drill and the puzzle count alike.
fn percent(technique: Technique, stage: Option<Stage>) -> usize {
    let parts = 1 + DRILLS + usize::from(coach::has_full_puzzle(technique));
    let done = stage.map_or(parts, |stage| match stage {
        Stage::Lesson => 0,
        Stage::Drill(found) => 1 + found,
        Stage::Puzzle => 1 + DRILLS,
    });
    100 * done / parts
}

/// A guess at the whole of a technique, of which the puzzle is most.
fn minutes(technique: Technique) -> usize {
    match Category::needing(technique).level {
        Level::Starter | Level::Easy | Level::Normal => 10,
        Level::Medium => 15,
        Level::Hard | Level::Expert => 20,
        Level::Evil => 30,
    }
}

pub(super) fn spotting_time(ui: &Ui, technique: Technique) -> Option<String> {
    let time = ui.cx.saves.progress.spotting_time(technique)?;
    Some(tr!(ui, "spotting-time", time = text::spotting_time(ui.language, time)))
}
