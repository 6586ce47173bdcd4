//! Taking the course's steps.

use super::{LearnEvent, Lesson, LessonPage};
use crate::app::navigation::{Navigation, Screens};
use crate::app::play::{Setup, StartEvent};
use crate::app::{Context, Screen, Tab};
use crate::coach::{self, NextStep, Stage};
use crate::engine::{Level, Target, Technique};
use crate::game::Origin;
use crate::jobs::{MakeCoursePuzzle, Rated};
use crate::{text, tr};

/// What the course suggests now.
pub fn next_step(cx: &Context) -> NextStep {
    coach::next_step(&cx.saves.progress, &cx.saves.records, cx.now.utc)
}

pub(super) fn take_next_step(cx: &mut Context) {
    match next_step(cx) {
        NextStep::WeakSpot(spot) => Lesson::open_weak_spot(*spot, LearnEvent::GoOn, cx),
        NextStep::Study(technique, Stage::Lesson) => Lesson::open(technique, LessonPage::Idea, cx),
        NextStep::Study(technique, Stage::Drill(_)) => Lesson::open(technique, LessonPage::Try, cx),
        NextStep::Study(technique, Stage::Puzzle) => open_puzzle(technique, cx),
        NextStep::Level(level) => play(level, cx),
        NextStep::Finished => play(Level::Evil, cx),
    }
}

/// A game is announced on Learn first, so that no clock starts unasked.
pub(super) fn go_on(screens: &Screens, cx: &mut Context) {
    cx.send(Tab::Learn);
    let progress = &cx.saves.progress;
    let undrilled = match screens.top() {
        Some(Screen::Play(play)) => progress.taught_by(play.transcript()),
        _ => None,
    }
    .filter(|&technique| matches!(progress.stage(technique), Some(Stage::Drill(_))));
    if let Some(technique) = undrilled {
        cx.send(LearnEvent::Drills(technique));
    } else if let NextStep::WeakSpot(_) | NextStep::Study(_, Stage::Lesson | Stage::Drill(_)) =
        next_step(cx)
    {
        cx.send(LearnEvent::Next);
    }
}

pub(super) fn skip(technique: Technique, cx: &mut Context) {
    cx.saves.progress.set_known(technique, true, cx.now.utc);
    cx.save_progress();
    let name = text::technique_name(cx.language(), technique);
    cx.notices.offer_undo(
        tr!(cx, "course-skipped", technique = name),
        LearnEvent::SetKnown(technique, false),
    );
}

/// A lesson that was opened from a game leads back to that game.
pub(super) fn use_in_a_game(technique: Technique, screens: &Screens, cx: &mut Context) {
    if screens.play().is_none_or(|play| play.live.game.is_finished()) {
        open_puzzle(technique, cx);
    } else if let Some(Screen::Lesson(_)) = screens.top() {
        cx.navigate(Navigation::Back);
    }
}

fn open_puzzle(technique: Technique, cx: &mut Context) {
    match cx.unfinished(|game| cx.saves.progress.taught_by(game) == Some(technique)) {
        Some(game) => cx.send(StartEvent::Resume(game.id)),
        None => {
            let job = MakeCoursePuzzle(technique, cx.saves.progress.met(), cx.fresh_seed());
            cx.wait_for(job, move |rated| LearnEvent::PuzzleMade(technique, Box::new(rated)));
        }
    }
}

pub(super) fn begin_puzzle(technique: Technique, rated: Box<Rated>, cx: &mut Context) {
    cx.saves.progress.began_puzzle(technique, cx.now.utc);
    cx.save_progress();
    let met = cx.saves.progress.met();
    if let Some(unmet) = rated.1.iter().rfind(|&needed| !met.contains(needed)) {
        let name = text::technique_name(cx.language(), unmet);
        cx.notices.toast(tr!(cx, "course-also-needs", technique = name));
    }
    cx.send(StartEvent::Begin(rated, Setup::practice(Target::Technique(technique))));
}

/// Goes back to the level's unfinished game, if there is one.
fn play(level: Level, cx: &mut Context) {
    let begun =
        cx.unfinished(|game| game.origin == Origin::Level && game.category() == level.into());
    cx.send(begun.map_or(StartEvent::Level(level.into()), |game| StartEvent::Resume(game.id)));
}
