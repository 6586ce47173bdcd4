//! Learning: the course, lessons, weak spots, the techniques that the player knows, and the tour.

mod course;
mod lesson;
mod tour;

pub use course::next_step;
pub use lesson::{Lesson, LessonEvent, LessonPage, Task, Verdict};
pub use tour::{Tour, TourEvent, TourPage, TourRemark};

use super::navigation::Screens;
use super::play::GameNews;
use super::settings::SettingsEvent;
use super::{Context, Screen, Tab};
use crate::coach::Review;
use crate::engine::Technique;
use crate::game::Transcript;
use crate::jobs::Rated;
use crate::saves::Settings;
use crate::tr;

/// The ways into learning.
#[derive(Clone, Debug, PartialEq)]
pub enum LearnEvent {
    /// Takes the course's next step.
    Next,
    /// Leaves what has just been finished for that step, or for the drills that a puzzle left.
    GoOn,
    /// Passes over a technique that the player says they know.
    Skip(Technique),
    /// Goes back to the game that is open, or else to the technique's own puzzle.
    Puzzle(Technique),
    /// That puzzle has been made.
    PuzzleMade(Technique, Box<Rated>),
    /// Opens a technique's lesson.
    Lesson(Technique),
    /// Opens its next drill.
    Drills(Technique),
    /// Opens the next weak spot that is due.
    WeakSpots,
    /// Opens the list of techniques to tick.
    Known,
    /// Ticks or unticks one.
    SetKnown(Technique, bool),
    /// Opens the tour.
    Tour,
    /// Stops offering it.
    SkipTour,
    /// A game that has just finished has been reviewed, unless that failed.
    Reviewed(Box<Transcript>, Option<Review>),
}

pub(super) fn update(event: LearnEvent, screens: &Screens, cx: &mut Context) {
    match event {
        LearnEvent::Next => course::take_next_step(cx),
        LearnEvent::GoOn => course::go_on(screens, cx),
        LearnEvent::Skip(technique) => course::skip(technique, cx),
        LearnEvent::Puzzle(technique) => course::use_in_a_game(technique, screens, cx),
        LearnEvent::PuzzleMade(technique, rated) => course::begin_puzzle(technique, rated, cx),
        LearnEvent::Lesson(technique) => Lesson::open(technique, LessonPage::Idea, cx),
        LearnEvent::Drills(technique) => Lesson::open(technique, LessonPage::Try, cx),
        LearnEvent::WeakSpots => match cx.saves.progress.due(cx.now.utc).into_iter().next() {
            Some(spot) => Lesson::open_weak_spot(spot, LearnEvent::WeakSpots, cx),
            None => {
                cx.send(Tab::Learn);
                cx.notices.toast(tr!(cx, "weak-spots-done"));
            }
        },
        LearnEvent::Known => cx.open(Screen::Known),
        LearnEvent::SetKnown(technique, known) => {
            cx.notices.withdraw_undo();
            cx.saves.progress.set_known(technique, known, cx.now.utc);
            cx.save_progress();
        }
        LearnEvent::Tour => cx.open(Screen::Tour(Box::new(Tour::at(TourPage::Lines, cx)))),
        LearnEvent::Reviewed(game, Some(review)) => {
            // Recalling a step is not spotting it.
            if !game.is_replay() {
                cx.saves.progress.learn_from(&game, &review);
                cx.save_progress();
            }
            cx.send(GameNews::Reviewed(game, review));
        }
        LearnEvent::Reviewed(_, None) => {}
        LearnEvent::SkipTour => {
            cx.send(SettingsEvent::Change(Settings { introduced: true, ..cx.saves.settings }));
        }
    }
}

/// Counts a finished game towards the course.
pub(super) fn on_finished(game: &Transcript, cx: &mut Context) {
    cx.saves.progress.finished(game, cx.now.utc);
    cx.save_progress();
}
