//! A technique's lesson, or a weak spot coming back.

use std::time::Duration;

use super::LearnEvent;
use crate::app::{Context, Haptic, Input, Screen, Selection};
use crate::coach::{Exercise, Recall, WeakSpot};
use crate::engine::{Candidate, Step, Technique};
use crate::game::PlayTime;
use crate::jobs::{CheckAnswer, FindExercise, RevisitWeakSpot};

/// The parts of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The technique in a few sentences.
    Idea,
    /// One instance, drawn and explained.
    Example,
    /// Positions in which to find it.
    Try,
}

/// How the player is doing with a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Still looking.
    Open,
    /// The technique does not give this answer.
    Wrong(Candidate),
    /// The player found this instance, in this time.
    Right(Box<Step>, PlayTime),
    /// The player asked to be shown.
    Shown,
}

/// A lesson's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonEvent {
    /// Turns to a page.
    Turn(Page),
    /// Shows the answer.
    Reveal,
    /// Moves on to another position.
    Another,
    /// That position has been found.
    Found(Box<Exercise>),
    /// The player's answer has been checked.
    Checked(Verdict),
}

/// A technique being studied.
#[derive(Debug)]
pub struct Lesson {
    /// Which.
    pub technique: Technique,
    /// The weak spot that brought it back, if one did.
    pub weak_spot: Option<WeakSpot>,
    /// The page on show.
    pub page: Page,
    /// The position on the board, once it has been found.
    pub exercise: Option<Exercise>,
    /// The picked square.
    pub selection: Selection,
    /// How the player is doing.
    pub verdict: Verdict,
    /// Whether any answer to this position was wrong.
    stumbled: bool,
    /// Time spent looking, and the uptime at which it was last added to.
    looked: (PlayTime, Option<Duration>),
}

impl Lesson {
    fn new(technique: Technique, page: Page) -> Self {
        Self {
            technique,
            weak_spot: None,
            page,
            exercise: None,
            selection: Selection::default(),
            verdict: Verdict::Open,
            stumbled: false,
            looked: (PlayTime::ZERO, None),
        }
    }

    /// Whether the player is looking for an answer.
    pub fn is_asking(&self) -> bool {
        let unanswered = matches!(self.verdict, Verdict::Open | Verdict::Wrong(_));
        self.page == Page::Try && self.exercise.is_some() && unanswered
    }

    fn time_looked(&self, uptime: Duration) -> PlayTime {
        let (banked, since) = self.looked;
        banked + since.map_or(Duration::ZERO, |since| uptime.saturating_sub(since)).into()
    }

    pub(super) fn open(technique: Technique, page: Page, cx: &mut Context) {
        cx.open(Screen::Lesson(Box::new(Self::new(technique, page))));
        let job = FindExercise(technique, cx.fresh_seed());
        cx.wait_for(job, |exercise| LessonEvent::Found(Box::new(exercise)));
    }

    pub(super) fn open_weak_spot(spot: WeakSpot, cx: &mut Context) {
        let job = RevisitWeakSpot(spot.clone(), cx.fresh_seed());
        let lesson = Self::new(spot.technique(), Page::Try);
        cx.open(Screen::Lesson(Box::new(Self { weak_spot: Some(spot), ..lesson })));
        cx.wait_for(job, |exercise| LessonEvent::Found(Box::new(exercise)));
    }

    pub(in crate::app) fn update(&mut self, event: LessonEvent, cx: &mut Context) {
        match event {
            // The example's answer has been seen, so trying takes a fresh position.
            LessonEvent::Turn(page) if (page == Page::Try) != (self.page == Page::Try) => {
                Self::open(self.technique, page, cx);
            }
            LessonEvent::Turn(page) => self.page = page,
            LessonEvent::Another if self.weak_spot.is_some() => cx.send(LearnEvent::WeakSpots),
            LessonEvent::Another => Self::open(self.technique, self.page, cx),
            LessonEvent::Found(exercise) => self.exercise = Some(*exercise),
            LessonEvent::Reveal | LessonEvent::Checked(_) if !self.is_asking() => {}
            LessonEvent::Reveal => self.conclude(Verdict::Shown, cx),
            LessonEvent::Checked(verdict @ Verdict::Wrong(_)) => {
                (self.verdict, self.stumbled) = (verdict, true);
                cx.vibrate(Haptic::Clash);
            }
            LessonEvent::Checked(verdict) => {
                self.conclude(verdict, cx);
                cx.vibrate(Haptic::Finish);
            }
        }
    }

    pub(in crate::app) fn input(&mut self, input: Input, cx: &mut Context) {
        self.selection.follow(input);
        let Some(exercise) = &self.exercise else { return };
        match (input, self.selection.cursor) {
            (Input::Read(kind), cursor) => cx.read_house(&exercise.position.grid(), cursor, kind),
            (Input::Pad(digit) | Input::Type(digit) | Input::Pencil(digit), Some(cell))
                if self.is_asking() =>
            {
                let (answer, time) = (Candidate::new(cell, digit), self.time_looked(cx.now.uptime));
                cx.wait_for(CheckAnswer(exercise.clone(), answer), move |step| {
                    let right = |step: Step| Verdict::Right(step.into(), time);
                    LessonEvent::Checked(step.map_or(Verdict::Wrong(answer), right))
                });
            }
            _ => {}
        }
    }

    pub(in crate::app) fn set_in_view(&mut self, in_view: bool, cx: &Context) {
        let since = (in_view && self.is_asking()).then_some(cx.now.uptime);
        self.looked = (self.time_looked(cx.now.uptime), since);
    }

    /// Ends a position. Only an answer that was right first time counts as spotted.
    fn conclude(&mut self, verdict: Verdict, cx: &mut Context) {
        let progress = &mut cx.saves.progress;
        let recall = match verdict {
            Verdict::Right(_, time) if !self.stumbled => {
                progress.spotted(self.technique, time, cx.now.utc);
                Recall::Solved
            }
            _ => Recall::Missed,
        };
        if let Some(spot) = &self.weak_spot {
            progress.reviewed(spot, recall, cx.now.utc);
        }
        (self.verdict, self.selection) = (verdict, Selection::default());
        cx.save_progress();
    }
}
