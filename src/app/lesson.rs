//! Lessons, and weak spots coming back.

use std::time::Duration;

use super::jobs::Purpose;
use super::{Input, Model, Screen, Selection};
use crate::coach::{Exercise, Recall, WeakSpot};
use crate::engine::{Candidate, Step, Technique};
use crate::game::{Board, PlayTime};
use crate::generation::Job;
use crate::shell::platform::Haptic;
use crate::{text, tr};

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

/// The controls of the Learn screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonEvent {
    /// Opens a technique's lesson.
    Open(Technique),
    /// Opens the next weak spot that is due.
    WeakSpots,
    /// Turns to a page.
    Turn(Page),
    /// Shows the answer.
    Reveal,
    /// Moves on to another position.
    Another,
    /// Opens the list of techniques to tick.
    OpenKnown,
    /// Ticks or unticks one.
    ToggleKnown(Technique),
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
}

impl Model {
    pub(super) fn on_lesson(&mut self, event: LessonEvent) {
        match (event, self.screens.lesson_mut()) {
            (LessonEvent::Open(technique), _) => self.open_lesson(technique, Page::Idea),
            (LessonEvent::WeakSpots, _) => self.open_weak_spot(),
            (LessonEvent::OpenKnown, _) => self.open(Screen::Known),
            (LessonEvent::ToggleKnown(technique), _) => {
                let known = self.saves.progress.known().contains(technique);
                self.saves.progress.set_known(technique, !known, self.now.utc);
                self.save_progress();
            }
            (_, None) => {}
            (LessonEvent::Turn(page), Some(lesson)) => {
                // The example's answer has been seen, so trying takes a fresh position.
                let needs_fresh = (page == Page::Try) != (lesson.page == Page::Try);
                lesson.page = page;
                if needs_fresh {
                    self.on_lesson(LessonEvent::Another);
                }
            }
            (LessonEvent::Another, Some(lesson)) if lesson.weak_spot.is_some() => {
                self.open_weak_spot();
            }
            (LessonEvent::Another, Some(&mut Lesson { technique, page, .. })) => {
                self.open_lesson(technique, page);
            }
            (LessonEvent::Reveal, Some(lesson)) if lesson.is_asking() => {
                self.conclude(Verdict::Shown);
            }
            (LessonEvent::Reveal, Some(_)) => {}
        }
    }

    pub(super) fn lesson_input(&mut self, input: Input) {
        let language = self.language();
        let Some(lesson) = self.screens.lesson_mut() else { return };
        lesson.selection.follow(input);
        let Some(exercise) = &lesson.exercise else { return };
        let answer = match (input, lesson.selection.cursor) {
            (Input::Read(kind), cursor) => {
                let board = Board::new(&exercise.position.grid());
                return self.speak(text::house_read(language, &board, cursor, kind));
            }
            (Input::Pad(digit) | Input::Type(digit) | Input::Pencil(digit), Some(cell))
                if lesson.is_asking() =>
            {
                Candidate::new(cell, digit)
            }
            _ => return,
        };
        let job = Job::Answer(Box::new(exercise.clone()), answer);
        let purpose = Purpose::Answer(answer, lesson.time_looked(self.now.uptime));
        self.wait_for(job, purpose);
    }

    pub(super) fn judge(&mut self, verdict: Verdict) {
        let Some(lesson) = self.screens.lesson_mut().filter(|l| l.is_asking()) else { return };
        if let Verdict::Wrong(_) = verdict {
            (lesson.verdict, lesson.stumbled) = (verdict, true);
            self.feel(Haptic::Clash);
        } else {
            self.conclude(verdict);
            self.feel(Haptic::Finish);
        }
    }

    pub(super) fn set_exercise(&mut self, exercise: Exercise) {
        if let Some(lesson) = self.screens.lesson_mut() {
            lesson.exercise = Some(exercise);
        }
    }

    pub(super) fn settle_lesson_clock(&mut self) {
        let in_view = self.visible && matches!(self.screen(), Some(Screen::Lesson(_)));
        if let Some(lesson) = self.screens.lesson_mut() {
            let uptime = self.now.uptime;
            let since = (in_view && lesson.is_asking()).then_some(uptime);
            lesson.looked = (lesson.time_looked(uptime), since);
        }
    }

    fn open_lesson(&mut self, technique: Technique, page: Page) {
        self.open(Screen::Lesson(Box::new(Lesson::new(technique, page))));
        let job = Job::Exercise(technique, self.fresh_seed());
        self.wait_for(job, Purpose::Lesson);
    }

    fn open_weak_spot(&mut self) {
        let Some(spot) = self.saves.progress.due(self.now.utc).into_iter().next() else {
            self.notify(tr!(self.language(), "weak-spots-done"));
            return self.visit(self.tab);
        };
        let job = Job::Revisit(Box::new(spot.clone()), self.fresh_seed());
        let lesson = Lesson::new(spot.technique(), Page::Try);
        self.open(Screen::Lesson(Box::new(Lesson { weak_spot: Some(spot), ..lesson })));
        self.wait_for(job, Purpose::Lesson);
    }

    /// Ends a position. Only an answer that was right first time counts as spotted.
    fn conclude(&mut self, verdict: Verdict) {
        let Some(lesson) = self.screens.lesson_mut() else { return };
        let progress = &mut self.saves.progress;
        let recall = match verdict {
            Verdict::Right(_, time) if !lesson.stumbled => {
                progress.spotted(lesson.technique, time, self.now.utc);
                Recall::Solved
            }
            _ => Recall::Missed,
        };
        if let Some(spot) = &lesson.weak_spot {
            progress.reviewed(spot, recall, self.now.utc);
        }
        (lesson.verdict, lesson.selection) = (verdict, Selection::default());
        self.save_progress();
    }
}
