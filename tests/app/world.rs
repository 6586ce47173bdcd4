//! Stands in for the UI's runtime: a clock that the test turns, and jobs run in line.

use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use ahop::app::*;
use ahop::engine::{Cell, Digit, Level};
use ahop::game::Now;
use ahop::jobs::{AnyJob, Job, Ticket};
use ahop::saves::{Reply, Settings, Storage};
use ahop::text::Language;
use tempfile::TempDir;

pub const HIDDEN: Event = Event::System(SystemEvent::Hidden);
pub const SHOWN: Event = Event::System(SystemEvent::Shown);

pub struct World {
    pub model: Model,
    pub now: Now,
    /// Jobs that have been started, and that [`World::settle`] has yet to run.
    pub jobs: Vec<(Ticket, AnyJob)>,
    /// The effects that reach past storage and jobs.
    pub outside: Vec<Effect>,
    storage: Storage,
    replies: Receiver<Reply>,
    folder: Rc<TempDir>,
}

impl World {
    /// A first launch, at noon in Korea on 2 January 2027.
    pub fn new() -> Self {
        let now =
            Now { uptime: Duration::ZERO, utc: "2027-01-02T03:00:00.123456789Z".parse().unwrap() };
        Self::launch(TempDir::new().unwrap().into(), now)
    }

    pub fn playing(level: Level) -> Self {
        let mut world = Self::new();
        world.send(StartEvent::Level(level));
        world
    }

    /// Ends the app with no warning, and starts it again.
    pub fn relaunch(self) -> Self {
        drop(self.storage);
        Self::launch(self.folder, Now { uptime: Duration::ZERO, ..self.now })
    }

    /// Another window on the same saves.
    pub fn second_window(&self) -> Self {
        Self::launch(
            Rc::clone(&self.folder),
            Now { utc: self.now.utc + Duration::from_secs(1), ..self.now },
        )
    }

    fn launch(folder: Rc<TempDir>, now: Now) -> Self {
        let (sender, replies) = channel();
        let storage =
            Storage::start(Ok(folder.path().into()), move |reply| drop(sender.send(reply)));
        let seed = now.utc.timestamp().unsigned_abs();
        let (model, effects) = Model::new(Language::English, seed, now);
        let mut world =
            Self { model, now, jobs: vec![], outside: vec![], storage, replies, folder };
        world.perform(effects);
        world.settle();
        world
    }

    /// Sends an event, and lets everything that it sets off finish.
    pub fn send(&mut self, event: impl Into<Event>) {
        self.post(event);
        self.settle();
    }

    /// Sends an event, and leaves its jobs and saves unanswered.
    pub fn post(&mut self, event: impl Into<Event>) {
        let effects = self.model.update(event.into(), self.now);
        self.perform(effects);
    }

    /// Storage does its work, but the app does not hear of it yet.
    pub fn let_storage_finish(&self) {
        self.storage.flush();
    }

    /// Even cancelled jobs are answered, as a real one may end just too late.
    pub fn settle(&mut self) {
        loop {
            self.let_storage_finish();
            let mut events: Vec<_> = self.replies.try_iter().map(Event::Stored).collect();
            let found =
                |(ticket, job): (Ticket, AnyJob)| Event::JobDone(ticket, job.run(&|| false));
            events.extend(self.jobs.drain(..).map(found));
            if events.is_empty() {
                return;
            }
            events.into_iter().for_each(|event| self.post(event));
        }
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store(request) => self.storage.send(request),
                Effect::Run(_, ticket, job) => self.jobs.push((ticket, job)),
                other => self.outside.push(other),
            }
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        let passed = Duration::from_secs(seconds);
        self.now = Now { uptime: self.now.uptime + passed, utc: self.now.utc + passed };
        self.send(Event::Tick);
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.model.context.saves.settings;
        change(&mut settings);
        self.send(SettingsEvent::Change(settings));
    }

    pub fn play(&self) -> &Play {
        self.model.play().expect("a game is open")
    }

    pub fn toast(&self) -> &str {
        &self.model.context.notices.toast.text
    }

    pub fn seconds(&self) -> u32 {
        self.play().game.elapsed(self.now.uptime).seconds()
    }

    /// The blank squares, each with its true digit.
    pub fn answers(&self) -> Vec<(Cell, Digit)> {
        let game = &self.play().game;
        let solution = game.transcript().puzzle.solution();
        solution.digits().filter(|&(cell, _)| game.board().blanks().contains(cell)).collect()
    }

    pub fn tap(&mut self, cell: Cell) {
        [Input::Touch(cell), Input::Tap(cell)].into_iter().for_each(|i| self.post(i));
    }

    pub fn write(&mut self, (cell, digit): (Cell, Digit)) {
        self.tap(cell);
        self.post(Input::Type(digit));
    }

    pub fn solve_after(&mut self, seconds: u64) {
        self.wait(seconds);
        self.answers().into_iter().for_each(|answer| self.write(answer));
        self.settle();
    }
}

pub fn other_than(digit: Digit) -> Digit {
    Digit::from_index((digit.index() + 1) % 9)
}
