//! What the app asks of the world.

use std::time::Duration;

use crate::generation::{Job, Ticket};
use crate::shell::platform::Haptic;
use crate::storage::Request;

/// Which of the two runners takes a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The player is waiting for it.
    Foreground,
    /// It prepares something for later, and must never hold the other lane up.
    Background,
}

/// Something to be done once.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Hand a request to storage.
    Store(Request),
    /// Return only once everything is saved.
    Flush,
    /// Start a search, and answer with [`Event::Found`](super::Event::Found).
    Run(Lane, Ticket, Job),
    /// Abandon the foreground search.
    Cancel,
    /// Vibrate.
    Feel(Haptic),
    /// Offer text to other apps.
    Share(String),
    /// Let the player save an export under this name.
    SaveExport(String, Vec<u8>),
    /// Let the player choose an export.
    PickExport,
    /// Let the player choose a file of puzzles.
    PickPuzzles,
}

/// What should hold for as long as the model stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ambience {
    /// How many times Back has something to close.
    pub back_depth: usize,
    /// The screen must not dim.
    pub awake: bool,
    /// The player's choice of dark or light, if they made one.
    pub dark: Option<bool>,
    /// When the screen next changes by itself. With `None` the app does no work at all.
    pub wake_in: Option<Duration>,
}
