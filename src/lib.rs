//! Ahop: Sudoku with true difficulty labels and hints that teach.
//!
//! The modules are listed from the foundation up, and each imports only those
//! before it. `docs/architecture.md` has the map.

pub mod engine;

pub mod formats;

#[cfg(feature = "scan")]
pub mod scan;

pub mod game;

pub mod coach;

pub mod text;

pub mod storage;

#[cfg(feature = "app")]
pub mod generation;

#[cfg(feature = "app")]
pub mod app;

#[cfg(feature = "app")]
pub mod ui;

pub mod shell;
