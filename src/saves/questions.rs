//! What the app can ask storage. Each question is a type that names its own answer.
//!
//! Questions are answered in order, and an answer reflects every earlier request, saved or not.

use super::collections::{Added, CollectionItem, Collections, Contents, Excerpt, PackedFile};
use super::kinds::Saves;
use super::outcomes::{PastGames, RestoreError, Restored, StorageError};
use crate::engine::Problem;
use crate::game::{CollectionId, Finish, GameId, ItemId, PuzzleId, Transcript};

/// Something that storage answers.
pub trait Question: Into<AnyQuestion> {
    /// What it is answered with.
    type Answer;

    /// This kind of question's answer, if that is what `answer` holds.
    fn answer(answer: AnyAnswer) -> Option<Self::Answer>;
}

macro_rules! questions {
    ($($(#[$doc:meta])* $Name:ident $(($($Field:ty),*))? -> $Answer:ty;)*) => {
        /// Any question.
        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyQuestion {
            $(#[doc = stringify!($Name)] $Name($Name),)*
        }

        /// Any question's answer.
        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyAnswer {
            $(#[doc = stringify!($Name)] $Name(Box<$Answer>),)*
        }

        $($(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $Name $(($(pub $Field),*))?;

        impl From<$Name> for AnyQuestion {
            fn from(question: $Name) -> Self {
                Self::$Name(question)
            }
        }

        impl Question for $Name {
            type Answer = $Answer;

            fn answer(answer: AnyAnswer) -> Option<$Answer> {
                if let AnyAnswer::$Name(answer) = answer { Some(*answer) } else { None }
            }
        })*
    };
}

questions! {
    /// All that the app needs in order to start, as far as it can be read.
    LoadSaves -> Saves;
    /// Every finished game, without its moves.
    LoadPastGames -> PastGames;
    /// A finished game, if its moves are still to be had.
    LoadPastGame(GameId) -> Option<Transcript>;
    /// A puzzle's finishes, with the fair one first.
    LoadHistory(PuzzleId) -> Vec<Finish>;
    /// Everything, as one JSON file.
    ExportAll -> Vec<u8>;
    /// Merges such a file into the saves.
    Restore(Vec<u8>) -> Result<Restored, RestoreError>;
    /// Keeps a file as a collection of this name. A failure leaves nothing behind.
    AddCollection(String, PackedFile) -> Result<Added, StorageError>;
    /// Every collection.
    ListCollections -> Collections;
    /// One of them, unless it has been removed.
    ReadContents(CollectionId) -> Option<Contents>;
    /// The items with these numbers, which rise. One is `None` if its page has been lost.
    ReadItems(CollectionId, Vec<u32>) -> Vec<(u32, Option<CollectionItem>)>;
    /// The number of the puzzle after this one, which has these rules and givens.
    FindNext(ItemId, Problem) -> Option<u32>;
    /// The puzzles with these numbers, to go under this name.
    ReadExcerpt(String, CollectionId, Vec<u32>) -> Excerpt;
}

impl AnyQuestion {
    /// Whether it moves a whole file, which may take many seconds.
    pub fn is_transfer(&self) -> bool {
        matches!(self, Self::ExportAll(_) | Self::Restore(_) | Self::AddCollection(_))
    }
}
