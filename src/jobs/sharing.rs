//! Reading the text that another app has shared.

use serde::{Deserialize, Serialize};

use super::{Job, RatePuzzle, Rated};
use crate::formats::{self, About, Cause, Entry, ReadError};

/// What shared text holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Received {
    /// One puzzle, position or challenge.
    One(Box<Entry>, Box<Rated>, About),
    /// More than that, so the player must choose.
    Several,
    /// Nothing that can be played, and the first reason why.
    Nothing(ReadError),
}

/// Reads only as much of some text as it takes to tell which.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadShared(pub String);

impl Job for ReadShared {
    type Output = Received;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Received> {
        let (mut only, mut fault) = (None, None);
        let mut reader = formats::read(self.0.as_bytes());
        for (index, found) in reader.by_ref().enumerate() {
            match found {
                Ok(entry) => only = Some(entry),
                Err(error) => _ = fault.get_or_insert(error),
            }
            if index > 0 && only.is_some() {
                return Some(Received::Several);
            }
        }
        let entry = only.ok_or(fault.unwrap_or(Cause::NoPuzzle.into()));
        Some(match entry.and_then(|entry| Ok((entry.puzzle()?, entry))) {
            Ok((puzzle, entry)) => {
                let rated = RatePuzzle(puzzle).run(cancelled)?;
                Received::One(Box::new(entry), Box::new(rated), reader.about())
            }
            Err(error) => Received::Nothing(error),
        })
    }
}
