//! What the app asks of the world.

use bytes::Bytes;

use super::{Haptic, PictureSource, Sound};
use crate::jobs::{AnyJob, Ticket};
use crate::saves::Request;
use crate::text::Language;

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
    Store(Box<Request>),
    /// Return only once everything is saved.
    Flush,
    /// Start a job, and answer with [`Event::JobDone`](super::Event::JobDone).
    Run(Lane, Ticket, AnyJob),
    /// Abandon the foreground job.
    Cancel,
    /// Fetch a language's messages.
    FetchLanguage(Language),
    /// Vibrate.
    Vibrate(Haptic),
    /// Play a sound.
    Sound(Sound),
    /// Read the clipboard.
    Paste,
    /// Read a picture from it.
    PastePicture,
    /// Let the player take or choose a picture.
    PickPicture(PictureSource),
    /// Offer text to other apps.
    Share(String),
    /// Let the player save an export under this name.
    SaveExport(String, Vec<u8>),
    /// Let the player save or print a PDF under this name.
    SavePdf(String, Bytes),
    /// Let the player choose an export.
    PickExport,
    /// Fetch the licences, and answer with [`Event::Licences`](super::Event::Licences).
    LoadLicences,
    /// Let the player choose a file of puzzles.
    PickPuzzles,
}
