//! What is saved, and how it is checked, migrated, merged and exported. See `docs/saves.md`.
//!
//! The app sends a [`Request`] and carries on. The request waits in the `queue` until the `saver`
//! locks the back end, works out the `pending` writes and commits them. A change leaves the queue
//! only once it is saved, and making one twice is harmless.
//!
//! Nothing here knows of files, the browser or the clock: `shell::storage` supplies a `Backend`.

pub(crate) mod backend;
mod check;
mod collections;
mod copies;
mod draft;
mod export;
mod format;
mod games;
mod history;
mod kinds;
mod merge;
mod messages;
mod migrate;
mod outcomes;
mod pending;
pub mod questions;
pub(crate) mod queue;
pub(crate) mod saver;
mod settings;
mod sketch;
mod tail;
mod typed_puzzle;

pub use check::MAX_TITLE_CHARS;
pub use collections::{
    Added, Collection, CollectionEdit, CollectionItem, Collections, Contents, Excerpt, Favourite,
    Filter, KeptPuzzle, MAX_ITEMS, Numbered, Only, PackedFile, Packer, View,
};
pub use copies::supersedes;
pub use draft::{Draft, Drafts};
pub use export::MAX_EXPORT_BYTES;
pub use format::Unreadable;
pub use games::add_discarded;
pub use kinds::{Saves, Update};
pub use messages::{Reply, Request};
pub use migrate::FORMAT_VERSION;
pub use outcomes::{PastGames, RestoreError, Restored, StorageError};
pub use queue::Change;
pub use settings::{Choices, Settings, Theme};
pub use sketch::Sketch;
pub use tail::{LONG_GAME, Tail, WholeSave};
pub use typed_puzzle::TypedPuzzle;
