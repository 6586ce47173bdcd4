//! The names of the saves, and their bytes.

use std::fmt;

use chrono::{DateTime, Datelike, Utc};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::migrate::{self, FORMAT_VERSION};
use crate::game::{CollectionId, GameId};

/// The folder of [`Save::Open`].
pub(super) const OPEN_GAMES: &str = "games";
/// The folder of [`Save::Tail`].
pub(super) const TAILS: &str = "tails";
/// The folder of [`Save::Month`].
pub(super) const MONTHS: &str = "history";
/// The folder of [`Save::Page`].
pub(super) const PAGES: &str = "pages";

/// One save. It displays as its name.
pub(super) enum Save {
    /// One of those listed in `kinds`, or the list of collections.
    Single(&'static str),
    /// A game in progress.
    Open(GameId),
    /// The latest moves of a long game in progress.
    Tail(String),
    /// A game that was finished or discarded.
    Past(GameId),
    /// The finishes of one month, such as `2027-01`.
    Month(String),
    /// A page of a collection's items, from 1. Page 0 has the level of every item.
    Page(CollectionId, u32),
    /// Which puzzle each of a collection's items is.
    PuzzleIds(CollectionId),
}

impl Save {
    pub(super) fn month_of(moment: DateTime<Utc>) -> Self {
        Self::Month(format!("{}-{:02}", moment.year(), moment.month()))
    }

    /// What migration calls its contents.
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Single(name) => name,
            Self::Open(_) | Self::Past(_) => "game",
            Self::Tail(_) => "tail",
            Self::Month(_) => "finishes",
            Self::Page(_, 0) => "levels",
            Self::Page(..) => "page",
            Self::PuzzleIds(_) => "puzzle-ids",
        }
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Single(name) => f.write_str(name),
            Self::Open(id) => write!(f, "{OPEN_GAMES}/{id}"),
            Self::Tail(name) => write!(f, "{TAILS}/{name}"),
            Self::Past(id) => write!(f, "past/{id}"),
            Self::Month(month) => write!(f, "{MONTHS}/{month}"),
            Self::Page(id, page) => write!(f, "{PAGES}/{}-{page}", id.0),
            Self::PuzzleIds(id) => write!(f, "{PAGES}/{}-ids", id.0),
        }
    }
}

/// Why bytes are not a save that this version can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// They are garbled, or hold something impossible.
    Damaged,
    /// A newer version wrote them.
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

pub(super) fn encode(data: &impl Serialize) -> Vec<u8> {
    to_json(&Envelope { version: FORMAT_VERSION, data })
}

pub(super) fn decode<T: DeserializeOwned>(kind: &str, bytes: &[u8]) -> Result<T, Unreadable> {
    // Nearly every save needs only this one pass.
    if let Ok(Envelope { version, data }) = serde_json::from_slice(bytes)
        && migrate::is_current(kind, version)
    {
        return Ok(data);
    }
    match serde_json::from_slice::<Envelope<Option<&RawValue>>>(bytes) {
        Ok(Envelope { version, .. }) if version > FORMAT_VERSION => Err(Unreadable::Newer),
        Ok(Envelope { version, data: Some(data) }) => {
            migrate::parse(kind, version, data.get().as_bytes()).ok_or(Unreadable::Damaged)
        }
        _ => Err(Unreadable::Damaged),
    }
}

pub(super) fn is_newer(bytes: &[u8]) -> bool {
    let envelope = serde_json::from_slice::<Envelope<Option<&RawValue>>>(bytes);
    envelope.is_ok_and(|envelope| envelope.version > FORMAT_VERSION)
}

pub(super) fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("saved types have only strings for keys")
}
