//! What storage has found, and what went wrong.

use std::collections::BTreeMap;

use crate::game::{Category, Finish, Statistics};

/// Every finished game, without its moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastGames {
    /// The results, newest first.
    pub finishes: Vec<Finish>,
    statistics: BTreeMap<Category, Statistics>,
}

impl PastGames {
    /// Sums up `finishes`, which run from oldest to newest.
    pub fn new(mut finishes: Vec<Finish>) -> Self {
        let mut statistics = BTreeMap::new();
        for category in finishes.iter().map(Finish::category) {
            statistics.entry(category).or_insert_with(|| Statistics::of(category, &finishes));
        }
        finishes.reverse();
        Self { finishes, statistics }
    }

    /// A category's summary.
    pub fn statistics(&self, category: impl Into<Category>) -> Statistics {
        self.statistics.get(&category.into()).cloned().unwrap_or_default()
    }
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
    /// Whether it ends with [`Reply::SavingAgain`](super::Reply::SavingAgain).
    pub fn is_temporary(self) -> bool {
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
