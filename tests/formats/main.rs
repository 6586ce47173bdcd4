//! The puzzle reader and writers, and the command line that is built on them.
#![cfg(not(target_arch = "wasm32"))]

mod apps;
mod chat;
#[cfg(feature = "cli")]
mod cli;
mod context;
#[cfg(feature = "cli")]
mod cores;
mod faults;
mod forms;
mod kinds;
mod links;
mod progress;
mod properties;

use ahop::engine::{self, Grid, Puzzle};
use ahop::formats::{self, Entry, ReadError};

/// One of a fixed series of puzzles.
fn puzzle(number: i32) -> Puzzle {
    engine::daily(number)
}

fn givens(number: i32) -> Grid {
    *puzzle(number).givens()
}

fn zeros(grid: &Grid) -> String {
    grid.to_string().replace('.', "0")
}

fn read(input: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    formats::read(input.as_ref()).collect()
}

fn read_givens(input: impl AsRef<[u8]>) -> Vec<Result<Grid, ReadError>> {
    read(input).into_iter().map(|found| found.map(|entry| entry.givens)).collect()
}

/// The one entry in `input`.
#[track_caller]
fn entry(input: &str) -> Entry {
    match read(input).as_slice() {
        [Ok(entry)] => entry.clone(),
        other => panic!("{input}\ngave {other:?}"),
    }
}
