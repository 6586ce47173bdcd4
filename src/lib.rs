//! Ahop: Sudoku with true difficulty labels and hints that teach.
//!
//! The modules are listed from the foundation up, and each imports only those
//! before it. `docs/architecture.md` has the map.

pub mod engine;

pub mod figure;

pub mod formats;

pub mod scan;

pub mod game;

pub mod coach;

pub mod text;

pub mod pdf;

pub mod saves;

pub mod jobs;

pub mod app;

#[cfg(feature = "ui")]
pub mod ui;

pub mod shell;
