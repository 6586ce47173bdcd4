//! Simulated learners, who take the course's next step for ten minutes a day.
//!
//! A learner can use only the techniques whose lessons they have read. Their times and their luck
//! are assumptions: they never get faster, forget nothing, miss no day, write no wrong digit in a
//! game and spend no time on notes. `--nocapture` prints the days that each takes.

use std::time::Duration;

use crate::app::*;
use ahop::coach::NextStep;
use ahop::engine::{Candidate, Level, Position, Rng, Rules, Technique, TechniqueSet};
use ahop::game::Origin;
use ahop::text::{self, Language};

use crate::lessons::{answer, answer_rightly, exercise, lesson, solution};
use crate::world::{DAY, HIDDEN, SHOWN, World, other_than};

const SECONDS_A_DAY: u64 = 600;
const MOST_DAYS: u64 = 1000;

#[derive(Clone, Copy)]
struct Pace {
    name: &'static str,
    words_a_minute: usize,
    /// The mean seconds to find and write a single in a game.
    single: usize,
    /// The mean seconds to find any other step, or to answer the middle drill.
    pattern: usize,
    /// The chance in a hundred of a wrong answer, and again of each further stage of help.
    trouble: usize,
}

const QUICK: Pace = Pace { name: "quick", words_a_minute: 240, single: 5, pattern: 25, trouble: 5 };
const STEADY: Pace =
    Pace { name: "steady", words_a_minute: 180, single: 9, pattern: 45, trouble: 20 };
const SLOW: Pace = Pace { name: "slow", words_a_minute: 120, single: 14, pattern: 75, trouble: 35 };

struct Learner {
    world: World,
    pace: Pace,
    rng: Rng,
    taught: TechniqueSet,
    /// Seconds spent in the app.
    spent: u64,
    /// The hardest level finished.
    reached: Level,
}

impl Learner {
    fn new(pace: Pace, seed: u64) -> Self {
        let mut world = World::new();
        // The app takes its seed from the time of its launch.
        world.wait(seed);
        let (world, rng) = (world.relaunch(), Rng::from_seed(seed));
        Self { world, pace, rng, taught: TechniqueSet::EMPTY, spent: 0, reached: Level::Starter }
    }

    fn day(&self) -> u64 {
        self.spent / SECONDS_A_DAY + 1
    }

    /// Goes on until `is_done`, and gives the day.
    fn learn_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u64 {
        while !is_done(self) {
            assert!(self.day() < MOST_DAYS, "stuck at {:?}", next_step(&self.world.model.context));
            self.world.send(Tab::Play);
            self.spend(5);
            self.world.send(LearnEvent::Next);
            match self.world.model.screen() {
                Some(Screen::Lesson(lesson)) if lesson.page == LessonPage::Idea => self.study(),
                Some(Screen::Lesson(_)) => self.drill(),
                Some(Screen::Play(_)) => self.play(),
                _ => panic!("{:?} opened nothing", next_step(&self.world.model.context)),
            }
        }
        self.day()
    }

    /// When the day's minutes run out, the app is put away until tomorrow.
    fn spend(&mut self, seconds: usize) {
        let today = self.day();
        self.spent += seconds as u64;
        // Not `wait`, which would wait for storage at every digit.
        let (now, passed) = (&mut self.world.now, Duration::from_secs(seconds as u64));
        (now.uptime, now.utc) = (now.uptime + passed, now.utc + passed);
        if self.day() > today {
            self.world.send(HIDDEN);
            self.world.wait(DAY - SECONDS_A_DAY);
            self.world.send(SHOWN);
        }
    }

    /// Searches for between half and one and a half times `mean`.
    fn search(&mut self, mean: usize) {
        let seconds = mean.div_ceil(2) + self.rng.below(mean + 1);
        self.spend(seconds);
    }

    /// Reads, and looks at the drawing for five seconds.
    fn read(&mut self, words: &str) {
        self.spend(5 + 60 * words.split(' ').count() / self.pace.words_a_minute);
    }

    fn has_trouble(&mut self) -> bool {
        self.rng.below(100) < self.pace.trouble
    }

    fn study(&mut self) {
        let technique = lesson(&self.world).technique;
        for part in text::lesson(Language::English, technique) {
            self.read(&part);
            self.world.send(LessonEvent::Turn(Paging::Next));
        }
        self.world.send(LessonEvent::Open(LessonPage::Example));
        self.read_explanation();
        self.taught.insert(technique);
        self.world.send(LessonEvent::Open(LessonPage::Try));
    }

    fn read_explanation(&mut self) {
        loop {
            let explanation = lesson(&self.world).explanation.clone().unwrap();
            self.read(&explanation.slide(self.world.model.context.wording()).text);
            if explanation.is_at_end() {
                return;
            }
            self.world.send(LessonEvent::Turn(Paging::Next));
        }
    }

    fn drill(&mut self) {
        let technique = exercise(&self.world).step.technique;
        assert!(self.taught.contains(technique), "a position for untaught {technique}");
        let number = if let Task::Drill(number) = lesson(&self.world).task { number } else { 2 };
        let mean = self.pace.pattern * (number + 2) / 4;
        self.search(mean);
        for square in 0..2 {
            if !self.has_trouble() {
                break;
            }
            self.miss(square);
            self.search(mean / 2);
        }
        for stage in [HintStage::Name, HintStage::Place, HintStage::Reasoning] {
            if !self.has_trouble() {
                answer_rightly(&mut self.world);
                break;
            }
            self.world.send(LessonEvent::Help(stage));
            self.search(mean / 2);
        }
        self.read_explanation();
    }

    fn miss(&mut self, square: usize) {
        let cell = exercise(&self.world).position.open().iter().nth(square).unwrap();
        let right = solution(&self.world)[cell].unwrap();
        let digit = if exercise(&self.world).places() { other_than(right) } else { right };
        assert!(matches!(answer(&mut self.world, (cell, digit)), Verdict::Wrong(..)));
    }

    fn play(&mut self) {
        let game = self.world.game().clone();
        let untaught: Vec<_> = game.needs.iter().filter(|&it| !self.taught.contains(it)).collect();
        assert!(untaught.is_empty(), "a puzzle that needs untaught {untaught:?}");
        let mut position = Position::new(Rules::classic(), &self.world.grid());
        while !position.is_solved() {
            let step = position
                .next_step_within(Rules::classic(), self.taught)
                .expect("what was taught is enough");
            let is_single = step.technique <= Technique::HiddenSingle;
            self.search(if is_single { self.pace.single } else { self.pace.pattern });
            if !is_single && self.has_trouble() {
                self.world.ask(Help::Hint);
                self.search(self.pace.pattern / 2);
                self.world.send(HintEvent::Dismiss);
            }
            position.apply(Rules::classic(), &step);
            for Candidate { cell, digit } in step.placements {
                self.world.write((cell, digit));
            }
        }
        self.world.settle();
        assert!(self.world.play().game.is_finished());
        if game.origin == Origin::Level {
            self.reached = self.reached.max(game.level());
        }
    }
}

/// The latest day on which a learner of this pace finishes a first Expert puzzle.
fn days_to_expert(pace: Pace) -> u64 {
    let days = |seed| Learner::new(pace, seed).learn_until(|it| it.reached == Level::Expert);
    let days: Vec<u64> = (1..=5).map(days).collect();
    println!("{}: Expert on days {days:?}", pace.name);
    days.into_iter().max().unwrap()
}

#[test]
fn a_quick_learner_reaches_expert_within_a_month() {
    assert!(days_to_expert(QUICK) <= 30);
}

#[test]
fn a_steady_learner_reaches_expert_within_a_month() {
    assert!(days_to_expert(STEADY) <= 30);
}

#[test]
fn a_slow_learner_reaches_expert_within_two_months() {
    assert!(days_to_expert(SLOW) <= 60);
}

#[test]
fn a_quick_learner_goes_on_through_every_family_and_still_has_a_next_step() {
    let mut learner = Learner::new(QUICK, 1);
    let days = learner.learn_until(|it| next_step(&it.world.model.context) == NextStep::Finished);
    println!("quick: the whole course on day {days}");
    assert_eq!(
        (learner.taught, learner.reached),
        (Rules::classic().ladder().techniques(), Level::Evil)
    );
    learner.world.send(Tab::Learn);
    learner.world.send(LearnEvent::Next);
    assert_eq!(learner.world.game().level(), Level::Evil);
}
