//! Learning: lessons, weak spots, the techniques that the player knows, and the tour.

mod lesson;
mod tour;

pub use lesson::{Lesson, LessonEvent, LessonPage, Verdict};
pub use tour::{Tour, TourEvent, TourPage};

use super::{Context, Screen, SettingsEvent, Tab};
use crate::coach::Review;
use crate::engine::Technique;
use crate::game::Transcript;
use crate::saves::Settings;
use crate::tr;

/// The ways into learning.
#[derive(Clone, Debug, PartialEq)]
pub enum LearnEvent {
    /// Opens a technique's lesson.
    Lesson(Technique),
    /// Opens the next weak spot that is due.
    WeakSpots,
    /// Opens the list of techniques to tick.
    Known,
    /// Ticks or unticks one.
    ToggleKnown(Technique),
    /// Opens the tour.
    Tour,
    /// Stops offering it.
    SkipTour,
}

pub(super) fn update(event: LearnEvent, cx: &mut Context) {
    match event {
        LearnEvent::Lesson(technique) => Lesson::open(technique, LessonPage::Idea, cx),
        LearnEvent::WeakSpots => match cx.saves.progress.due(cx.now.utc).into_iter().next() {
            Some(spot) => Lesson::open_weak_spot(spot, cx),
            None => {
                cx.send(Tab::Learn);
                cx.toast(tr!(cx, "weak-spots-done"));
            }
        },
        LearnEvent::Known => cx.open(Screen::Known),
        LearnEvent::ToggleKnown(technique) => {
            let known = cx.saves.progress.known().contains(technique);
            cx.saves.progress.set_known(technique, !known, cx.now.utc);
            cx.save_progress();
        }
        LearnEvent::Tour => {
            cx.send(LearnEvent::SkipTour);
            cx.open(Screen::Tour(Box::new(Tour::at(TourPage::Lines, cx))));
        }
        LearnEvent::SkipTour => {
            cx.send(SettingsEvent::Change(Settings { introduced: true, ..cx.saves.settings }));
        }
    }
}

/// Keeps a finished game's weak spots and spotting times.
pub(super) fn on_reviewed(game: &Transcript, review: &Review, cx: &mut Context) {
    cx.saves.progress.learn_from(game, review);
    cx.save_progress();
}
