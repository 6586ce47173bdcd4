//! The result of a game.

use chrono::serde::ts_milliseconds;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{Category, GameId, Origin, PlayTime, PuzzleId, UtcOffset};
use crate::engine::{Kind, Level};

/// What is known of a finished game without its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// Which game.
    pub id: GameId,
    /// Where its puzzle came from.
    pub origin: Origin,
    /// Which puzzle. Where a save does not say, storage finds it from the game's moves.
    #[serde(default)]
    pub puzzle_id: Option<PuzzleId>,
    /// The puzzle's kind.
    #[serde(default, skip_serializing_if = "Kind::is_classic")]
    pub kind: Kind,
    /// Its level.
    pub level: Level,
    /// How long it took.
    pub time: PlayTime,
    /// Whether the player had a hint or a mistake check.
    pub assisted: bool,
    /// Whether they had finished the puzzle before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replay: bool,
    /// Whether the game opened with digits or notes on the board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub head_start: bool,
    /// When it began.
    #[serde(with = "ts_milliseconds")]
    pub started: DateTime<Utc>,
    /// When it ended.
    #[serde(with = "ts_milliseconds")]
    pub finished: DateTime<Utc>,
    /// The player's time zone then.
    #[serde(default)]
    pub utc_offset: Option<UtcOffset>,
}

impl Finish {
    /// Its kind and level.
    pub fn category(&self) -> Category {
        Category { kind: self.kind, level: self.level }
    }

    /// Whether it is the puzzle's first finish, from its givens and with no help.
    pub fn is_fair(&self) -> bool {
        !(self.assisted || self.replay || self.head_start)
    }

    /// Whether both are finishes of one game. A game that was continued in two places may have two
    /// ids, so equal times also count.
    pub fn is_same(&self, other: &Self) -> bool {
        let moments = |finish: &Self| (finish.started, finish.finished, finish.time);
        self.id == other.id || moments(self) == moments(other)
    }

    /// Whether its time may stand as its category's record.
    pub fn can_set_record(&self) -> bool {
        self.origin == Origin::Level && self.is_fair()
    }
}
