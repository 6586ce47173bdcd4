//! A technique's lesson and drills, or a weak spot coming back.

use std::time::Duration;

use super::LearnEvent;
use crate::app::board::{Explanation, HintStage, Input, Paging, Selection};
use crate::app::{Context, Haptic, Screen, Sound};
use crate::coach::{DRILLS, Exercise, Recall, WeakSpot, WrongAnswer};
use crate::engine::{Candidate, Digit, Step, Technique};
use crate::game::{Board, PlayTime, Stopwatch};
use crate::jobs::{CheckAnswer, FindDrill, FindExample, FindExercise, RevisitWeakSpot};
use crate::text;

/// A drill counts after this many misses at most. With more, guessing would pass.
const MOST_MISSES: usize = 1;
/// The tap that gave an answer, made again within this long, does not begin the next answer.
const DOUBLE_TAP: Duration = Duration::from_millis(300);

/// What a position is there for.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// It is an example, or practice after the drills.
    Free,
    /// It is the drill of this number, from 0.
    Drill(usize),
    /// It is a weak spot, and this event leads on from it.
    WeakSpot(Box<WeakSpot>, LearnEvent),
}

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
    /// The player found it once they were shown where to look.
    RightWithHelp,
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
    /// Opens the help at this stage. The last shows the answer.
    Help(HintStage),
    /// Puts the help's card away, and leaves its drawing.
    FoldHelp,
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
    /// What the position is there for.
    pub task: Task,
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
    /// The furthest stage of help that has been opened.
    pub help: Option<HintStage>,
    /// Whether the help's card is in the pad's place.
    pub shows_help: bool,
    misses: usize,
    /// The tap that gave the latest answer, and the uptime then.
    answered_by: Option<(Input, Duration)>,
    time_looking: Stopwatch,
}

impl Lesson {
    /// Whether the player is looking for an answer.
    pub fn is_asking(&self) -> bool {
        let unanswered = matches!(self.verdict, Verdict::Open | Verdict::Wrong(..));
        self.page == LessonPage::Try && self.explanation.is_some() && unanswered
    }

    /// Whether a drill would no longer count after help at this stage. The last must be found
    /// without being shown where.
    pub fn is_spoilt_by(&self, stage: HintStage) -> bool {
        let Task::Drill(number) = self.task else { return false };
        stage == HintStage::Reasoning || stage == HintStage::Place && number + 1 == DRILLS
    }

    /// Whether the answer passes a drill.
    pub fn is_passed(&self) -> bool {
        let is_found = match self.verdict {
            Verdict::Right(_) | Verdict::RightAtLast => true,
            Verdict::RightWithHelp => !self.is_spoilt_by(HintStage::Place),
            _ => false,
        };
        is_found && self.misses <= MOST_MISSES
    }

    fn screen(technique: Technique, page: LessonPage, task: Task) -> Screen {
        let (idea_part, explanation, selection, held, help, shows_help, misses, time_looking) =
            Default::default();
        let verdict = Verdict::Open;
        let lesson = Self {
            technique,
            task,
            page,
            idea_part,
            held,
            explanation,
            selection,
            verdict,
            help,
            shows_help,
            misses,
            answered_by: None,
            time_looking,
        };
        Screen::Lesson(Box::new(lesson))
    }

    pub(super) fn open(technique: Technique, page: LessonPage, cx: &mut Context) {
        let is_trying = page == LessonPage::Try;
        if is_trying {
            note_as_read(technique, cx);
        }
        let drill = cx.saves.progress.next_drill(technique).filter(|_| is_trying);
        cx.open(Self::screen(technique, page, drill.map_or(Task::Free, Task::Drill)));
        let seed = cx.fresh_seed();
        match drill {
            Some(number) => cx.wait_for(FindDrill(technique, number, seed), found),
            None if is_trying => cx.wait_for(FindExercise(technique, seed), found),
            None => cx.wait_for(FindExample(technique, seed), found),
        }
    }

    pub(super) fn open_weak_spot(spot: WeakSpot, onward: LearnEvent, cx: &mut Context) {
        let job = RevisitWeakSpot(spot.clone(), cx.fresh_seed());
        let technique = spot.technique();
        cx.open(Self::screen(technique, LessonPage::Try, Task::WeakSpot(Box::new(spot), onward)));
        cx.wait_for(job, found);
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
                let Some(explanation) = &mut self.explanation else { return };
                explanation.turn(paging);
                if self.page == LessonPage::Example && explanation.is_at_end() {
                    note_as_read(self.technique, cx);
                }
            }
            LessonEvent::Another => match &self.task {
                Task::WeakSpot(_, onward) => cx.send(onward.clone()),
                _ => Self::open(self.technique, self.page, cx),
            },
            LessonEvent::Found(exercise) => self.explanation = Some(Explanation::new(*exercise)),
            LessonEvent::FoldHelp => self.shows_help = false,
            LessonEvent::Help(_) | LessonEvent::Checked(..) if !self.is_asking() => {}
            LessonEvent::Help(HintStage::Reasoning) => self.conclude(Verdict::Shown, cx),
            LessonEvent::Help(stage) => {
                self.help = self.help.filter(|&seen| seen == HintStage::Place).or(Some(stage));
                // The card hides the words that say which digit is in hand.
                (self.verdict, self.shows_help, self.held) = (Verdict::Open, true, None);
            }
            LessonEvent::Checked(answer, Err(why)) => {
                // The same answer again is the same miss.
                let is_repeat = self.verdict == Verdict::Wrong(answer, why);
                self.misses += usize::from(why.is_miss() && !is_repeat);
                self.verdict = Verdict::Wrong(answer, why);
                cx.vibrate(Haptic::Clash);
            }
            LessonEvent::Checked(_, Ok(step)) => self.accept(*step, cx),
        }
    }

    pub(in crate::app) fn input(&mut self, input: Input, cx: &mut Context) {
        if self.is_double_tap(input, cx) {
            return;
        }
        (self.shows_help, self.answered_by) = (false, None);
        let Some(Explanation { exercise, .. }) = &self.explanation else { return };
        let picked = self.selection.follow(input, exercise.rules.size());
        let (grid, cursor) = (exercise.position.grid(), self.selection.cursor);
        let is_key = matches!(input, Input::Pad(_) | Input::Hold(_));
        // A filled square is tapped to see its digit's fellows, not to answer there.
        let key_picks_up = cursor.is_some_and(|cell| grid[cell].is_some())
            || self.held.is_some()
            || cx.saves.settings.digit_first;
        let answer = match (input, input.digit(), cursor) {
            (Input::Read(kind), ..) => {
                return cx.read_house(&Board::new(&exercise.rules, &grid), cursor, kind);
            }
            (Input::Deselect, ..) => {
                self.held = None;
                None
            }
            _ if !self.is_asking() => None,
            (_, Some(digit), Some(cell)) if !(is_key && key_picks_up) => Some((cell, digit)),
            (_, Some(digit), _) => {
                self.held = (self.held != Some(digit)).then_some(digit);
                self.selection = Selection::default();
                None
            }
            _ => cursor.zip(self.held).filter(|_| picked),
        };
        let Some((cell, digit)) = answer else { return };
        let answer = Candidate::new(cell, digit);
        let reply = move |step: Result<_, _>| LessonEvent::Checked(answer, step.map(Box::new));
        cx.wait_for(CheckAnswer(exercise.clone(), answer), reply);
        self.held = None;
        // The next answer may begin with its digit, so a finger's square is let go.
        if is_key || picked {
            (self.selection, self.answered_by) =
                (Selection::default(), Some((input, cx.now.uptime)));
        }
    }

    fn is_double_tap(&self, input: Input, cx: &Context) -> bool {
        let input = if let Input::Touch(cell) = input { Input::Tap(cell) } else { input };
        self.answered_by.is_some_and(|(last, at)| last == input && cx.now.uptime < at + DOUBLE_TAP)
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
        let verdict = match (self.help, self.misses) {
            (Some(HintStage::Place), _) => Verdict::RightWithHelp,
            (_, 0) => Verdict::Right(time),
            _ => Verdict::RightAtLast,
        };
        self.conclude(verdict, cx);
        cx.vibrate(Haptic::Finish);
        cx.sound(Sound::Ripple);
    }

    fn conclude(&mut self, verdict: Verdict, cx: &mut Context) {
        (self.verdict, self.selection) = (verdict, Selection::default());
        let progress = &mut cx.saves.progress;
        let recall = if let Verdict::Right(time) = verdict {
            progress.spotted(self.technique, time, cx.now.utc);
            Recall::Solved
        } else {
            Recall::Missed
        };
        match self.task {
            Task::WeakSpot(ref spot, _) => progress.reviewed(spot, recall, cx.now.utc),
            Task::Drill(number) if self.is_passed() => {
                progress.passed_drill(self.technique, number, cx.now.utc);
            }
            _ => {}
        }
        cx.save_progress();
    }
}

fn found(exercise: Exercise) -> LessonEvent {
    LessonEvent::Found(Box::new(exercise))
}

fn note_as_read(technique: Technique, cx: &mut Context) {
    if !cx.saves.progress.has_met(technique) {
        cx.saves.progress.read_lesson(technique);
        cx.save_progress();
    }
}
