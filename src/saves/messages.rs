//! What the app and storage say to each other.

use super::{Answer, CollectionEdit, PackedFile, Query, Saves, Tail, Update};
use crate::engine::Level;
use crate::game::{Finish, GameId, PuzzleId, Statistics, Transcript};

/// Every finished game, without its moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastGames {
    /// The results, newest first.
    pub finishes: Vec<Finish>,
    statistics: Vec<(Level, Statistics)>,
}

impl PastGames {
    /// Sums up `finishes`, which run from oldest to newest.
    pub fn new(mut finishes: Vec<Finish>) -> Self {
        let mut statistics: Vec<(Level, Statistics)> = Vec::new();
        for &Finish { level, .. } in &finishes {
            if statistics.iter().all(|&(known, _)| known != level) {
                statistics.push((level, Statistics::of(level, &finishes)));
            }
        }
        finishes.reverse();
        Self { finishes, statistics }
    }

    /// A level's summary.
    pub fn statistics(&self, level: Level) -> Statistics {
        let found = self.statistics.iter().find(|&&(known, _)| known == level);
        found.map(|(_, statistics)| statistics.clone()).unwrap_or_default()
    }
}

/// Something for storage to do. An answer reflects every earlier request, saved or not.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Always answered with [`Reply::Loaded`].
    Load,
    /// Saves a game. A finished one goes into the history, records and dailies, once.
    SaveGame(Box<Transcript>),
    /// Saves what has happened in a long game since this window sent it whole.
    SaveTail(Box<Tail>),
    /// Gives up an unfinished game, unless another window has since played it further.
    DiscardGame(GameId),
    /// Brings back a discarded game, given as it was when it was discarded.
    UndoDiscard(Box<Transcript>),
    /// Merges something into one of the saves that are loaded at the start.
    Save(Update),
    /// Keeps a file as a collection of this name. Answered with [`Answer::Add`].
    AddCollection(String, PackedFile),
    /// Changes a collection.
    EditCollections(CollectionEdit),
    /// Answered with [`Reply::Collections`].
    Collections(Query),
    /// Answered with [`Reply::PastGames`].
    LoadPastGames,
    /// Answered with [`Reply::History`].
    LoadHistory(PuzzleId),
    /// Answered with [`Reply::PastGame`].
    LoadPastGame(GameId),
    /// Answered with [`Reply::Exported`].
    Export,
    /// Merges an export into the saves. Answered with [`Reply::Restored`].
    Restore(Vec<u8>),
}

/// An answer, or news.
#[derive(Clone, Debug, PartialEq)]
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
    /// Another copy of this game had help, so this one was saved as assisted and sets no record.
    HelpedElsewhere(GameId),
    /// Another game finished this one's puzzle first, so this one was saved as a replay.
    SolvedElsewhere(GameId),
    /// A puzzle's finishes, with the fair one first.
    History(PuzzleId, Vec<Finish>),
    /// The finished games.
    PastGames(PastGames),
    /// A finished game, if its moves are still to be had.
    PastGame(Option<Box<Transcript>>),
    /// Something about the collections.
    Collections(Answer),
    /// Everything, as one JSON file.
    Exported(Vec<u8>),
    /// How a restore went.
    Restored(Result<Restored, RestoreError>),
    /// Something to tell the player. Each kind is sent once, until [`Reply::SavingAgain`].
    Error(StorageError),
    /// After [`StorageError::Full`] or [`StorageError::Refused`], everything has now been saved.
    SavingAgain,
}

/// What went wrong with the saves. Play can always go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// There is no room. What is unsaved is tried again with each request.
    Full,
    /// Storage cannot be used. What is unsaved is tried again with each request.
    Refused,
    /// A save was unreadable and has been set aside; its last good copy is in use, if it had one.
    SetAside,
    /// A save is from a newer version, and is left alone: changes to it are not saved.
    NewerVersion,
}

impl StorageError {
    pub(super) fn is_temporary(self) -> bool {
        matches!(self, Self::Full | Self::Refused)
    }
}

/// What a restore did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// How many games it added or brought back.
    pub added: usize,
    /// How many collections it added or brought back. New favourites count as one.
    pub collections: usize,
    /// How many of the file's games, results, records and collections were impossible.
    pub left_out: usize,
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
