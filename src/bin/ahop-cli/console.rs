//! Standard output and standard error, with results buffered for about a tenth of a second.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use ahop::engine::{self, Grid, Problem, Rules};
use ahop::formats::{self, Size};

use crate::progress::ProgressLine;

const BUFFER_BYTES: usize = 64 * 1024;
pub const REFRESH: Duration = Duration::from_millis(100);

/// Only the main thread has it, which keeps the output in order.
pub struct Console {
    results: RefCell<Vec<u8>>,
    refreshed: Cell<Instant>,
    progress: ProgressLine,
    /// Why standard output stopped taking results.
    write_failure: Cell<Option<io::ErrorKind>>,
    has_complained: Cell<bool>,
}

impl Console {
    pub fn new() -> Self {
        Self {
            results: RefCell::default(),
            refreshed: Cell::new(Instant::now()),
            progress: ProgressLine::new(),
            write_failure: Cell::new(None),
            has_complained: Cell::new(false),
        }
    }

    /// Adds a line of results, with spaces between its fields.
    pub fn print(&self, fields: &[&[u8]]) {
        let mut results = self.results.borrow_mut();
        for (index, field) in fields.iter().enumerate() {
            results.extend_from_slice(field);
            results.push(if index + 1 == fields.len() { b'\n' } else { b' ' });
        }
    }

    /// Reports a fault, which makes the exit status 1.
    pub fn complain(&self, message: &str) {
        self.has_complained.set(true);
        self.warn(message);
    }

    /// Reports a doubt, which leaves the exit status alone.
    pub fn warn(&self, message: &str) {
        let line = format!("ahop-cli: {message}\n");
        // If standard error is closed too, the exit status is all that is left.
        let _ = self.progress.suspend(|| io::stderr().write_all(line.as_bytes()));
    }

    /// Brings the results and the progress bar up to date, when either is due.
    pub fn keep_up(&self, done: u64, fraction: impl FnOnce() -> Option<f64>) -> io::Result<()> {
        let is_due = self.refreshed.get().elapsed() >= REFRESH;
        if is_due {
            self.refreshed.set(Instant::now());
            self.progress.show(done, fraction());
        }
        if is_due || self.results.borrow().len() >= BUFFER_BYTES {
            return self.flush();
        }
        self.status()
    }

    /// Writes out the results so far. Once that has failed, it always does.
    pub fn flush(&self) -> io::Result<()> {
        let mut results = self.results.borrow_mut();
        if !results.is_empty() && self.write_failure.get().is_none() {
            let mut output = io::stdout().lock();
            let write = || output.write_all(&results).and_then(|()| output.flush());
            self.write_failure.set(self.progress.suspend(write).err().map(|error| error.kind()));
        }
        results.clear();
        self.status()
    }

    /// For when someone is typing, and a bar would be in the way.
    pub fn hide_progress(&self) {
        self.progress.hide();
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.has_complained.get() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    fn status(&self) -> io::Result<()> {
        self.write_failure.get().map_or(Ok(()), |kind| Err(kind.into()))
    }
}

/// A classic puzzle's 81 characters, or any other's f-puzzles JSON. Neither has a space.
pub fn puzzle_line(rules: &Rules, givens: &Grid) -> Vec<u8> {
    if rules.is_classic() {
        symbols(givens).into()
    } else {
        formats::write_json(&Problem::new(rules, *givens).into()).into()
    }
}

/// A character for each cell of a grid of this size.
pub fn symbols_in(size: Size, grid: &Grid) -> Vec<u8> {
    if size == Size::of(Rules::classic()) {
        symbols(grid).into()
    } else {
        size.write_line(grid).into()
    }
}

/// A grid's text without the formatting machinery, which costs a good part of a solve.
pub fn symbols(grid: &Grid) -> [u8; 81] {
    let symbol = |digit: Option<engine::Digit>| digit.map_or(b'.', |digit| b'0' + digit.get());
    std::array::from_fn(|index| symbol(grid[engine::Cell::from_index(index)]))
}
