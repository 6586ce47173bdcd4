//! What the player is told in passing.

use super::Context;
use crate::storage::Trouble;

/// A few words. Their number tells a repeat from the first saying.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// Rises with each message.
    pub number: u32,
    /// The words.
    pub text: String,
}

impl Message {
    fn replace(&mut self, text: String) {
        *self = Self { number: self.number.wrapping_add(1), text };
    }
}

/// The messages on show.
#[derive(Debug, Default)]
pub struct Notices {
    /// The latest words for screen readers alone.
    pub spoken: Message,
    /// The latest passing message for everyone.
    pub toast: Message,
    /// What is wrong with storage, each until it is mended or the player has read it.
    pub storage_errors: Vec<Trouble>,
}

impl Context {
    pub(super) fn speak(&mut self, text: String) {
        self.notices.spoken.replace(text);
    }

    pub(super) fn toast(&mut self, text: String) {
        self.notices.toast.replace(text);
    }
}
