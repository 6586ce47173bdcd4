//! Stands in for the UI's runtime: a clock that the test turns, and jobs run in line.

use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::app::*;
use ahop::engine::{Cell, Digit, Grid, Level, Position, Rules, Technique, TechniqueSet};
use ahop::game::{Board, GameId, Now, PlayTime, Transcript, UtcOffset};
use ahop::jobs::{AnyJob, Job, Ticket};
use ahop::saves::{Reply, Saves, Settings};
use ahop::shell::storage::Storage;
use ahop::text::Locale;
use chrono::TimeDelta;
use tempfile::TempDir;

use crate::walk::Ledger;

pub const HIDDEN: Event = Event::System(SystemEvent::Hidden);
pub const SHOWN: Event = Event::System(SystemEvent::Shown);
pub const DAY: u64 = 24 * 3600;
pub const FIVE: Digit = Digit::from_index(4);

/// An Expert puzzle in which Pointing is the first step after the singles.
pub const POINTING_PUZZLE: &str =
    "000905001020013005000006800300020900000700500080500004700002300910000000005800016";

pub struct World {
    pub model: Model,
    pub now: Now,
    /// Jobs that have been started, and that [`World::settle`] has yet to run.
    pub jobs: Vec<(Ticket, AnyJob)>,
    /// The effects that reach past storage and jobs.
    pub outside: Vec<Effect>,
    /// Checks the model after every event.
    pub ledger: Option<Ledger>,
    storage: Storage,
    replies: Receiver<Reply>,
    folder: Rc<TempDir>,
}

impl World {
    /// A first launch, at noon in Korea on 2 January 2027.
    pub fn new() -> Self {
        let utc = "2027-01-02T03:00:00.123456789Z".parse().unwrap();
        let now = Now { uptime: Duration::ZERO, utc, utc_offset: UtcOffset(9 * 60) };
        Self::launch(TempDir::new().unwrap().into(), now)
    }

    pub fn playing(level: Level) -> Self {
        let mut world = Self::new();
        world.send(StartEvent::Level(level.into()));
        world
    }

    /// [`POINTING_PUZZLE`], played until no single is left.
    pub fn at_pointing() -> Self {
        let mut world = Self::new();
        world.follow_link(POINTING_PUZZLE);
        world.play_singles();
        world
    }

    /// Ends the app with no warning, and starts it again.
    pub fn relaunch(self) -> Self {
        drop(self.storage);
        Self::launch(self.folder, Now { uptime: Duration::ZERO, ..self.now })
    }

    /// Relaunches, and goes on with the latest game.
    pub fn relaunch_into_game(self) -> Self {
        let mut world = self.relaunch();
        world.send(StartEvent::Resume(world.saves().games[0].id));
        world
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
        let (model, effects) = Model::new(Locale::choose(["en-US"]), seed, now);
        let mut world = Self {
            model,
            now,
            jobs: vec![],
            outside: vec![],
            ledger: None,
            storage,
            replies,
            folder,
        };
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
        self.ledger.iter_mut().for_each(|ledger| ledger.check(&self.model));
        self.perform(effects);
    }

    /// Storage does its work, but the app does not hear of it yet.
    pub fn let_storage_finish(&self) {
        self.storage.flush();
    }

    pub fn folder(&self) -> &std::path::Path {
        self.folder.path()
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
                Effect::Store(request) => self.storage.send(*request),
                Effect::Run(_, ticket, job) => self.jobs.push((ticket, job)),
                other => self.outside.push(other),
            }
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        let passed = Duration::from_secs(seconds);
        self.now = Now { uptime: self.now.uptime + passed, utc: self.now.utc + passed, ..self.now };
        self.send(Event::Tick);
    }

    /// Sets the device's clock, which leaves the uptime alone.
    pub fn shift_clock(&mut self, days: i64) {
        self.now.utc += TimeDelta::days(days);
        self.send(Event::Tick);
    }

    pub fn follow_link(&mut self, puzzle: impl std::fmt::Display) {
        self.send(Event::System(SystemEvent::Link(format!("#p={puzzle}"))));
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.send(SettingsEvent::Export);
        let Some(Effect::SaveExport(_, export)) = self.outside.pop() else { panic!("no export") };
        export
    }

    pub fn restore(&mut self, export: Vec<u8>) {
        self.send(SettingsEvent::ExportPicked(Ok(export)));
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.model.context.saves.settings;
        change(&mut settings);
        self.send(SettingsEvent::Change(settings));
    }

    pub fn saves(&self) -> &Saves {
        &self.model.context.saves
    }

    /// A level's record, in seconds.
    pub fn best(&self, level: Level) -> Option<u32> {
        self.saves().records.best(level).map(PlayTime::seconds)
    }

    /// The games that are off screen, latest first.
    pub fn unfinished(&self) -> Vec<GameId> {
        self.saves().games.iter().map(|game| game.id).collect()
    }

    /// The open game's board, or the tour's.
    pub fn play(&self) -> &LiveBoard {
        match self.model.screen() {
            Some(Screen::Tour(tour)) => &tour.live,
            _ => &self.model.play().expect("a game is open").live,
        }
    }

    pub fn game(&self) -> &Transcript {
        self.play().game.transcript()
    }

    pub fn board(&self) -> &Board {
        self.play().game.board()
    }

    pub fn grid(&self) -> Grid {
        self.board().grid()
    }

    pub fn result(&self) -> &GameResult {
        self.model.play().and_then(|play| play.result.as_ref()).expect("the game is finished")
    }

    pub fn toast(&self) -> &str {
        self.model.context.notices.toast.as_ref().map_or("", |toast| &toast.text)
    }

    /// What the toast's Undo button sends, if it has one.
    pub fn toast_undo(&self) -> Option<Event> {
        self.model.context.notices.toast.as_ref()?.undo.clone()
    }

    /// Asks for help, and accepts any warning.
    pub fn ask(&mut self, help: Help) {
        self.send(HintEvent::Ask(help));
        self.send(HintEvent::Accept);
    }

    pub fn card(&self) -> &HintCard {
        self.play().hint.as_ref().expect("a hint is open")
    }

    pub fn turn(&mut self, paging: Paging) {
        self.send(HintEvent::Turn(paging));
    }

    /// Skips through the open hint to its conclusion.
    pub fn skip_to_conclusion(&mut self) -> ahop::engine::Step {
        (0..3).for_each(|_| self.turn(Paging::End));
        self.card().conclusion().expect("the hint is a step").exercise.step.clone()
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

    pub fn drag(&mut self, cells: &[Cell]) {
        self.post(Input::Touch(cells[0]));
        cells.iter().for_each(|&cell| self.post(Input::DragTo(cell)));
        self.post(Input::EndDrag);
    }

    pub fn pencil(&mut self, (cell, digit): (Cell, Digit)) {
        self.tap(cell);
        self.post(Input::Pencil(digit));
    }

    /// Writes singles, one a second, for as long as there is one that is right.
    pub fn play_singles(&mut self) {
        loop {
            let (position, answers) =
                (Position::new(Rules::classic(), &self.grid()), self.answers());
            let singles = TechniqueSet::up_to(Technique::HiddenSingle).iter();
            let right = singles
                .flat_map(|technique| position.steps(Rules::classic(), technique))
                .map(|step| (step.placements[0].cell, step.placements[0].digit))
                .find(|single| answers.contains(single));
            let Some(right) = right else { return };
            self.wait(1);
            self.write(right);
        }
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

/// Rows and columns count from 1, as a player's do.
pub fn digit_at(digit: u8, row: usize, column: usize) -> (Cell, Digit) {
    (Cell::at(row - 1, column - 1), Digit::new(digit).unwrap())
}
