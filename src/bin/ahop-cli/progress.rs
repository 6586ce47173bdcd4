//! A bar on a terminal's standard error, shown only for a long run.

use std::cell::{Cell, OnceCell};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

const SHOW_AFTER: Duration = Duration::from_millis(700);
const STEPS: u64 = 10_000;

pub struct ProgressLine {
    started: Instant,
    is_wanted: Cell<bool>,
    bar: OnceCell<ProgressBar>,
}

impl ProgressLine {
    pub fn new() -> Self {
        let is_wanted = Cell::new(io::stderr().is_terminal());
        Self { started: Instant::now(), is_wanted, bar: OnceCell::new() }
    }

    pub fn hide(&self) {
        self.is_wanted.set(false);
    }

    /// Shows how many puzzles are done and, if it is known, what fraction of the job that is.
    pub fn show(&self, done: u64, fraction: Option<f64>) {
        if !self.is_wanted.get() || self.started.elapsed() < SHOW_AFTER {
            return;
        }
        let position = (fraction.unwrap_or(0.0) * STEPS as f64) as u64;
        let bar = self.bar.get_or_init(|| {
            let template = match fraction {
                Some(_) => "{spinner} {wide_bar} {percent}%, {msg} done in {elapsed}",
                None => "{spinner} {msg} done in {elapsed}",
            };
            ProgressBar::new(STEPS)
                .with_style(ProgressStyle::with_template(template).expect("they are valid"))
                .with_elapsed(self.started.elapsed())
                .with_position(position)
                .with_finish(ProgressFinish::AndClear)
        });
        bar.set_message(HumanCount(done).to_string());
        bar.set_position(position);
    }

    /// Takes the bar off the screen while `write` runs.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}
