//! The player's own puzzles.

mod check;
pub(super) mod collection;
pub(super) mod collections;
mod corners;
pub(super) mod drafts;
pub(super) mod editor;
pub(super) mod import;
mod item;
pub(super) mod print;
pub(super) mod scanner;
pub(super) mod sketch;
