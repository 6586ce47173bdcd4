//! What the player is told in passing.

use std::time::Duration;

use super::Event;
use crate::saves::StorageError;

/// How long a toast stays.
const TIME_TO_READ: Duration = Duration::from_secs(6);
/// How long one stays that offers Undo.
const TIME_TO_UNDO: Duration = Duration::from_secs(15);

/// A message that goes away by itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Toast {
    /// The words.
    pub text: String,
    /// What takes back the deed that it tells of.
    pub undo: Option<Event>,
    /// The uptime at which it goes.
    pub until: Duration,
    /// It comes from the latest event, and so goes with whichever screen that leads to.
    is_new: bool,
    /// It is about a screen that has yet to open.
    is_early: bool,
}

/// The messages on show.
#[derive(Debug, Default)]
pub struct Notices {
    /// The latest words for screen readers alone.
    pub spoken: String,
    /// How many times anything has been spoken, which tells a repeat from the first saying.
    pub times_spoken: u32,
    /// The passing message for everyone.
    pub toast: Option<Toast>,
    /// What is wrong with storage, each until it is mended or the player has read it.
    pub storage_errors: Vec<StorageError>,
    /// The uptime of the latest event.
    uptime: Duration,
}

impl Notices {
    pub(super) fn before_event(&mut self, uptime: Duration) {
        self.uptime = uptime;
        self.toast.take_if(|toast| toast.until <= uptime);
        self.toast.iter_mut().for_each(|toast| toast.is_new = false);
    }

    /// A toast goes with the screen that it is about.
    pub(super) fn on_navigated(&mut self) {
        self.toast.take_if(|toast| !toast.is_new && !std::mem::take(&mut toast.is_early));
    }

    /// Once the player has moved on, an Undo would take back more than they expect.
    pub(super) fn withdraw_undo(&mut self) {
        self.toast.take_if(|toast| toast.undo.is_some());
    }

    pub(super) fn speak(&mut self, text: String) {
        self.spoken = text;
        self.times_spoken = self.times_spoken.wrapping_add(1);
    }

    pub(super) fn toast(&mut self, text: String) {
        self.show_toast(text, None, false);
    }

    /// A toast about a screen that is waiting for storage.
    pub(super) fn toast_ahead(&mut self, text: String) {
        self.show_toast(text, None, true);
    }

    pub(super) fn offer_undo(&mut self, text: String, undo: impl Into<Event>) {
        self.show_toast(text, Some(undo.into()), false);
    }

    fn show_toast(&mut self, text: String, undo: Option<Event>, is_early: bool) {
        let until = self.uptime + if undo.is_some() { TIME_TO_UNDO } else { TIME_TO_READ };
        self.toast = Some(Toast { text, undo, until, is_new: true, is_early });
    }
}
