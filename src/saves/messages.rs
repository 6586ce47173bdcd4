//! What the app and storage say to each other.

use super::collections::CollectionEdit;
use super::kinds::Update;
use super::outcomes::StorageError;
use super::questions::{AnyAnswer, AnyQuestion};
use super::tail::Tail;
use crate::game::{GameId, Transcript};

/// Something for storage to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Always answered with [`Reply::Answer`].
    Ask(AnyQuestion),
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
    /// Changes a collection.
    EditCollections(CollectionEdit),
}

/// An answer, or news.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// The answer to the oldest question that had none.
    Answer(AnyAnswer),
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
    /// Something to tell the player. Each kind is sent once, until [`Reply::SavingAgain`].
    Error(StorageError),
    /// After [`StorageError::Full`] or [`StorageError::Refused`], everything has now been saved.
    SavingAgain,
}
