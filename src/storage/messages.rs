//! What the app and storage say to each other.

use super::Settings;
use crate::coach::Progress;
use crate::engine::Level;
use crate::game::{Dailies, Finish, GameId, Records, Statistics, Transcript};

/// All that the app needs in order to start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saves {
    /// The player's choices.
    pub settings: Settings,
    /// The best time at each level.
    pub records: Records,
    /// The first finish of each daily board.
    pub dailies: Dailies,
    /// The unfinished games, the last played first.
    pub games: Vec<Transcript>,
    /// What the player has learnt.
    pub progress: Progress,
}

/// Every finished game, without its moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// A summary of each level, easiest first.
    pub statistics: [Statistics; Level::ALL.len()],
    /// The results, newest first.
    pub finishes: Vec<Finish>,
}

/// Something for storage to do. An answer reflects every earlier request, saved or not.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Always answered with [`Reply::Loaded`].
    Load,
    /// Saves a game. A finished one goes into the history, records and dailies, once.
    SaveGame(Box<Transcript>),
    /// Gives up an unfinished game, unless another window has since played it further.
    DiscardGame(GameId),
    /// Replaces the settings.
    SaveSettings(Settings),
    /// Adds to the saved progress.
    SaveProgress(Progress),
    /// Answered with [`Reply::History`].
    LoadHistory,
    /// Answered with [`Reply::PastGame`].
    LoadPastGame(GameId),
    /// Answered with [`Reply::Exported`].
    Export,
    /// Merges an export into the saves. Answered with [`Reply::Restored`].
    Restore(Vec<u8>),
}

/// An answer, or news.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "replies are few, and are not stored")]
pub enum Reply {
    /// The saves, as far as they could be read.
    Loaded(Box<Saves>),
    /// Another window took a game in a different direction, so this window's has a new id.
    Forked {
        /// The id that the other window keeps.
        from: GameId,
        /// The id to use from now on.
        to: GameId,
    },
    /// The finished games.
    History(History),
    /// A finished game, if its moves are still to be had.
    PastGame(Option<Box<Transcript>>),
    /// Everything, as one JSON file.
    Exported(Vec<u8>),
    /// How many games a restore added.
    Restored(Result<usize, RestoreError>),
    /// Something to tell the player. Each kind is sent once, until [`Reply::SavingAgain`].
    Trouble(Trouble),
    /// After [`Trouble::Full`] or [`Trouble::Refused`], everything has now been saved.
    SavingAgain,
}

/// What went wrong with the saves. Play can always go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// There is no room. What is unsaved is tried again with each request.
    Full,
    /// Storage cannot be used. What is unsaved is tried again with each request.
    Refused,
    /// A save was unreadable and has been set aside; its last good copy is in use, if it had one.
    SetAside,
    /// A save is from a newer version, and is left alone: changes to it are not saved.
    NewerVersion,
}

/// Why a restore failed. Only [`RestoreError::NotSaved`] can have changed anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    /// The file is something else.
    #[error("the file is not an export")]
    NotAnExport,
    /// A newer version made it.
    #[error("the export is from a newer version")]
    NewerVersion,
    /// It is an export, but cut short or garbled.
    #[error("the export is damaged")]
    Damaged,
    /// It is over [`MAX_EXPORT_BYTES`](super::MAX_EXPORT_BYTES).
    #[error("the file is too large")]
    TooLarge,
    /// It is sound, but not all of it could be saved. Restoring it again adds the rest.
    #[error("the export could not be saved")]
    NotSaved,
}
