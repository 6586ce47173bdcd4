//! What a record is kept for.

use serde::{Deserialize, Serialize};

use crate::engine::{Kind, Level, UnknownId};

/// A level of one kind of puzzle. Each has its own record, statistics and unfinished game.
///
/// It is saved as `killer/hard`, or just `hard` if it is classic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Category {
    /// The kind.
    pub kind: Kind,
    /// The level.
    pub level: Level,
}

impl Category {
    /// Those in which `kind` is made, easiest first.
    pub fn all_of(kind: Kind) -> impl Iterator<Item = Self> {
        kind.levels().iter().map(move |&level| Self { kind, level })
    }

    /// The closest in which puzzles are made. An imported 4x4 may be harder than any made here.
    pub fn nearest_made(self) -> Self {
        Self::all_of(self.kind).take_while(|made| made.level <= self.level).last().unwrap_or(self)
    }
}

impl From<Level> for Category {
    fn from(level: Level) -> Self {
        Self { kind: Kind::Classic, level }
    }
}

impl TryFrom<String> for Category {
    type Error = UnknownId;

    fn try_from(id: String) -> Result<Self, UnknownId> {
        let (kind, level) = id.split_once('/').unwrap_or((Kind::Classic.id(), &id));
        Ok(Self { kind: kind.parse()?, level: level.parse()? })
    }
}

impl From<Category> for String {
    fn from(Category { kind, level }: Category) -> Self {
        if kind.is_classic() { level.to_string() } else { format!("{kind}/{level}") }
    }
}
