//! The introduction.

use crate::app::{Context, Event, Screen};
use crate::coach::Exercise;
use crate::engine::Technique;
use crate::jobs::FindExercise;

/// The introduction's pages, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourPage {
    /// Each digit once in each house.
    Rule,
    /// Digits and notes.
    Notes,
    /// What a hint is like.
    Hints,
    /// What the levels mean.
    Levels,
}

impl TourPage {
    /// Every page.
    pub const ALL: [Self; 4] = [Self::Rule, Self::Notes, Self::Hints, Self::Levels];
}

/// The introduction, open at a page.
#[derive(Debug)]
pub struct Tour {
    /// The page.
    pub page: TourPage,
    /// The position that illustrates every page, once it has been found.
    pub exercise: Option<Exercise>,
}

/// The introduction's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum TourEvent {
    /// Turns to a page or, with none, puts the introduction away.
    Turn(Option<TourPage>),
    /// Its position has been found.
    Found(Box<Exercise>),
}

impl Tour {
    pub(super) fn open(cx: &mut Context) {
        cx.open(Screen::Tour(Box::new(Self { page: TourPage::Rule, exercise: None })));
        let job = FindExercise(Technique::HiddenSingle, cx.fresh_seed());
        cx.wait_for(job, |exercise| TourEvent::Found(Box::new(exercise)));
    }

    pub(in crate::app) fn update(&mut self, event: TourEvent, cx: &mut Context) {
        match event {
            TourEvent::Turn(Some(page)) => self.page = page,
            TourEvent::Turn(None) => cx.send(Event::Back),
            TourEvent::Found(exercise) => self.exercise = Some(*exercise),
        }
    }
}
