//! A technique's lesson, or a weak spot coming back.

use super::LearnEvent;
use crate::app::{Context, Explanation, Haptic, Input, Paging, Screen, Selection, Sound};
use crate::coach::{Exercise, Recall, WeakSpot, WrongAnswer};
use crate::engine::{Candidate, Digit, Step, Technique};
use crate::game::{PlayTime, Stopwatch};
use crate::jobs::{CheckAnswer, FindExercise, RevisitWeakSpot};
use crate::text;

/// The parts of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPage {
    /// The technique in a few sentences.
    Idea,
    /// One instance, drawn and explained.
    Example,
    /// Positions in which to find it.
    Try,
}

/// How the player is doing with a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Still looking.
    Open,
    /// The technique does not give this answer, for this reason.
    Wrong(Candidate, WrongAnswer),
    /// The player found it in this time, with no miss on the way.
    Right(PlayTime),
    /// The player found it after a miss.
    RightAtLast,
    /// The player asked to be shown.
    Shown,
}

/// A lesson's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonEvent {
    /// Opens a page.
    Open(LessonPage),
    /// Pages through the explanation.
    Turn(Paging),
    /// Shows the answer.
    Reveal,
    /// Moves on to another position.
    Another,
    /// That position has been found.
    Found(Box<Exercise>),
    /// An answer has been checked.
    Checked(Candidate, Result<Box<Step>, WrongAnswer>),
}

/// A technique being studied.
#[derive(Debug)]
pub struct Lesson {
    /// Which.
    pub technique: Technique,
    /// The weak spot that brought it back, if one did.
    pub weak_spot: Option<WeakSpot>,
    /// The page on show.
    pub page: LessonPage,
    /// Which part of the idea is on show, from 0.
    pub idea_part: usize,
    /// The position on the board and its step, once they have been found.
    pub explanation: Option<Explanation>,
    /// The picked square.
    pub selection: Selection,
    /// How the player is doing.
    pub verdict: Verdict,
    /// A digit that was tapped before any square.
    pub held: Option<Digit>,
    has_missed: bool,
    time_looking: Stopwatch,
}

impl Lesson {
    /// Whether the player is looking for an answer.
    pub fn is_asking(&self) -> bool {
        let unanswered = matches!(self.verdict, Verdict::Open | Verdict::Wrong(..));
        self.page == LessonPage::Try && self.explanation.is_some() && unanswered
    }

    fn screen(technique: Technique, page: LessonPage, weak_spot: Option<WeakSpot>) -> Screen {
        let (idea_part, explanation, selection, held, has_missed, time_looking) =
            Default::default();
        let verdict = Verdict::Open;
        let lesson = Self {
            technique,
            weak_spot,
            page,
            idea_part,
            held,
            explanation,
            selection,
            verdict,
            has_missed,
            time_looking,
        };
        Screen::Lesson(Box::new(lesson))
    }

    pub(super) fn open(technique: Technique, page: LessonPage, cx: &mut Context) {
        cx.open(Self::screen(technique, page, None));
        let job = FindExercise(technique, cx.fresh_seed());
        cx.wait_for(job, |exercise| LessonEvent::Found(Box::new(exercise)));
    }

    pub(super) fn open_weak_spot(spot: WeakSpot, cx: &mut Context) {
        let job = RevisitWeakSpot(spot.clone(), cx.fresh_seed());
        cx.open(Self::screen(spot.technique(), LessonPage::Try, Some(spot)));
        cx.wait_for(job, |exercise| LessonEvent::Found(Box::new(exercise)));
    }

    pub(in crate::app) fn update(&mut self, event: LessonEvent, cx: &mut Context) {
        match event {
            // The example's answer has been seen, so trying takes a fresh position.
            LessonEvent::Open(page) if [page, self.page].contains(&LessonPage::Try) => {
                Self::open(self.technique, page, cx);
            }
            // The search for an example was cancelled, or failed.
            LessonEvent::Open(page) if self.explanation.is_none() && !cx.is_waiting() => {
                Self::open(self.technique, page, cx);
            }
            LessonEvent::Open(page) => self.page = page,
            LessonEvent::Turn(paging) if self.page == LessonPage::Idea => {
                let parts = text::lesson(cx.language(), self.technique).len();
                self.idea_part = paging.turn(self.idea_part, parts);
            }
            LessonEvent::Turn(paging) => {
                if let Some(explanation) = &mut self.explanation {
                    explanation.turn(paging);
                }
            }
            LessonEvent::Another if self.weak_spot.is_some() => cx.send(LearnEvent::WeakSpots),
            LessonEvent::Another => Self::open(self.technique, self.page, cx),
            LessonEvent::Found(exercise) => self.explanation = Some(Explanation::new(*exercise)),
            LessonEvent::Reveal | LessonEvent::Checked(..) if !self.is_asking() => {}
            LessonEvent::Reveal => self.conclude(Verdict::Shown, cx),
            LessonEvent::Checked(answer, Err(why)) => {
                self.verdict = Verdict::Wrong(answer, why);
                self.has_missed |= why.is_miss();
                cx.vibrate(Haptic::Clash);
            }
            LessonEvent::Checked(_, Ok(step)) => self.accept(*step, cx),
        }
    }

    pub(in crate::app) fn input(&mut self, input: Input, cx: &mut Context) {
        let picked = self.selection.follow(input);
        let digit = input.digit().or_else(|| self.held.take_if(|_| picked));
        if self.selection.cursor.is_none() && digit.is_some() {
            self.held = digit.filter(|_| self.held != digit);
        }
        let Some(Explanation { exercise, .. }) = &self.explanation else { return };
        match (input, digit.zip(self.selection.cursor)) {
            (Input::Read(kind), _) => {
                cx.read_house(&exercise.position.grid(), self.selection.cursor, kind);
            }
            (_, Some((digit, cell))) if self.is_asking() => {
                let answer = Candidate::new(cell, digit);
                let reply =
                    move |step: Result<_, _>| LessonEvent::Checked(answer, step.map(Box::new));
                cx.wait_for(CheckAnswer(exercise.clone(), answer), reply);
            }
            _ => {}
        }
    }

    pub(in crate::app) fn set_in_view(&mut self, in_view: bool, cx: &Context) {
        if in_view && self.is_asking() {
            self.time_looking.start(cx.now.uptime);
        } else {
            self.time_looking.stop(cx.now.uptime);
        }
    }

    /// The player has no need of the reasoning, so the instance that they found opens at its end.
    fn accept(&mut self, step: Step, cx: &mut Context) {
        if let Some(explanation) = &mut self.explanation {
            *explanation = Explanation::new(Exercise { step, ..explanation.exercise.clone() });
            explanation.turn(Paging::End);
        }
        let time = self.time_looking.read(cx.now.uptime);
        let verdict = if self.has_missed { Verdict::RightAtLast } else { Verdict::Right(time) };
        self.conclude(verdict, cx);
        cx.vibrate(Haptic::Finish);
        cx.sound(Sound::Ripple);
    }

    fn conclude(&mut self, verdict: Verdict, cx: &mut Context) {
        let progress = &mut cx.saves.progress;
        let recall = if let Verdict::Right(time) = verdict {
            progress.spotted(self.technique, time, cx.now.utc);
            Recall::Solved
        } else {
            Recall::Missed
        };
        if let Some(spot) = &self.weak_spot {
            progress.reviewed(spot, recall, cx.now.utc);
        }
        (self.verdict, self.selection) = (verdict, Selection::default());
        cx.save_progress();
    }
}
