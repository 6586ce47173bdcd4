//! A game as plain data: all that is saved, and enough to rebuild it.

use std::fmt;

use chrono::serde::{ts_milliseconds, ts_milliseconds_option};
use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};

use super::time::to_the_millisecond;
use super::undo::UndoStack;
use super::{
    Action, Board, Category, Finish, ItemId, Move, NoteMode, PlayTime, PuzzleId, TimedMove,
    UtcOffset,
};
use crate::engine::{Kind, Level, Puzzle, TechniqueSet, is_starter};

/// A player who has studied a board for this long has begun on it, even with no move made.
const LONGEST_LOOK: PlayTime = PlayTime::from_seconds(30);

/// Names a game on every device. It is random, so that saves from two can be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl TryFrom<String> for GameId {
    type Error = std::num::ParseIntError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&hex, 16).map(Self)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

/// Where a game's puzzle came from, which decides what its finish counts for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// Newly made for a level. Only these set records.
    Level,
    /// The board of a Korean date.
    Daily(NaiveDate),
    /// The player's own, with its title if it had one.
    Import(Option<String>),
    /// One of a collection's, with its own title and the collection's name, if they had them.
    Collection(ItemId, Option<String>, #[serde(default)] Option<String>),
    /// Made to exercise chosen techniques.
    Practice,
    /// A finished game, played again.
    Replay,
    /// A friend's challenge, on a puzzle that the player had not begun.
    Challenge,
}

/// A game at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    /// Which game.
    pub id: GameId,
    /// Where its puzzle came from.
    pub origin: Origin,
    /// The puzzle itself, never a seed: generators may change.
    pub puzzle: Puzzle,
    /// The techniques that the puzzle needs.
    pub needs: TechniqueSet,
    /// When the game was made.
    #[serde(with = "ts_milliseconds")]
    pub started: DateTime<Utc>,
    /// When it was last played.
    #[serde(with = "ts_milliseconds")]
    pub touched: DateTime<Utc>,
    /// When its grid was completed.
    #[serde(with = "ts_milliseconds_option")]
    pub finished: Option<DateTime<Utc>>,
    /// The player's time zone then.
    #[serde(default)]
    pub utc_offset: Option<UtcOffset>,
    /// The clock's reading.
    pub elapsed: PlayTime,
    /// Whether the player has paused it.
    pub paused: bool,
    /// What an imported position opens with. These are not the player's moves.
    #[serde(default)]
    pub start: Vec<Action>,
    /// Whether the player had help in another window's copy of this game.
    #[serde(default)]
    pub helped_elsewhere: bool,
    /// Whether the player finished this puzzle in another game first.
    #[serde(default)]
    pub solved_before: bool,
    /// Every move, oldest first.
    pub log: Vec<TimedMove>,
}

impl Transcript {
    /// A game in which nothing has happened yet.
    pub fn new(
        id: GameId,
        origin: Origin,
        (puzzle, needs): (Puzzle, TechniqueSet),
        started: DateTime<Utc>,
    ) -> Self {
        let started = to_the_millisecond(started);
        Self {
            id,
            origin,
            puzzle,
            needs,
            started,
            touched: started,
            finished: None,
            utc_offset: None,
            elapsed: PlayTime::ZERO,
            paused: false,
            start: Vec::new(),
            helped_elsewhere: false,
            solved_before: false,
            log: Vec::new(),
        }
    }

    /// The same game with another log.
    pub fn with_log(&self, log: Vec<TimedMove>) -> Self {
        Self {
            origin: self.origin.clone(),
            puzzle: self.puzzle.clone(),
            start: self.start.clone(),
            log,
            ..*self
        }
    }

    /// The puzzle's level. A Starter grades as Easy, and is told apart only if it was made as one.
    pub fn level(&self) -> Level {
        if self.origin == Origin::Level && is_starter(&self.puzzle) {
            return Level::Starter;
        }
        self.needs
            .hardest()
            .map_or(Level::Easy, |technique| self.puzzle.rules().ladder().level(technique))
    }

    /// Its kind and level.
    pub fn category(&self) -> Category {
        Category { kind: Kind::of(self.puzzle.rules()), level: self.level() }
    }

    /// Whether the player has had a hint or a mistake check.
    pub fn is_assisted(&self) -> bool {
        self.helped_elsewhere || self.log.iter().any(|TimedMove(_, made)| *made == Move::Helped)
    }

    /// Whether the player knows the puzzle already.
    pub fn is_replay(&self) -> bool {
        self.solved_before || self.origin == Origin::Replay
    }

    /// Whether the game is on course for a [fair](Finish::is_fair) time.
    pub fn is_fair(&self) -> bool {
        self.start.is_empty() && !self.is_replay() && !self.is_assisted()
    }

    /// Whether the player has only opened the game, and not begun on it.
    pub fn is_only_a_look(&self) -> bool {
        self.elapsed < LONGEST_LOOK && self.log.iter().all(|it| matches!(it.1, Move::Notes(_)))
    }

    /// Which puzzle it is on.
    pub fn puzzle_id(&self) -> PuzzleId {
        PuzzleId::from(&self.puzzle)
    }

    /// The result, once the game is over.
    pub fn finish(&self) -> Option<Finish> {
        Some(Finish {
            id: self.id,
            origin: self.origin.clone(),
            puzzle_id: Some(self.puzzle_id()),
            kind: Kind::of(self.puzzle.rules()),
            level: self.level(),
            time: self.elapsed,
            assisted: self.is_assisted(),
            replay: self.is_replay(),
            head_start: !self.start.is_empty(),
            started: self.started,
            finished: self.finished?,
            utc_offset: self.utc_offset,
        })
    }

    /// The board that the game opened with.
    pub fn first_board(&self) -> Board {
        self.board_after(0)
    }

    /// The board after the first `moves` entries of the log.
    pub fn board_after(&self, moves: usize) -> Board {
        let mut stack = self.undo_stack();
        for timed in self.log.iter().take(moves) {
            stack.apply(timed);
        }
        stack.board().clone()
    }

    /// Each move, with the board as it left it.
    pub fn timeline(&self) -> impl Iterator<Item = (&TimedMove, Board)> {
        let mut stack = self.undo_stack();
        self.log.iter().map(move |timed| {
            stack.apply(timed);
            (timed, stack.board().clone())
        })
    }

    /// The notes that were on screen after so many moves.
    pub fn note_mode(&self, moves: usize) -> NoteMode {
        let mode = |TimedMove(_, made): &TimedMove| match made {
            Move::Notes(mode) => Some(*mode),
            _ => None,
        };
        self.log.iter().take(moves).rev().find_map(mode).unwrap_or_default()
    }

    /// The stack before any move.
    pub(super) fn undo_stack(&self) -> UndoStack {
        UndoStack::new(&self.puzzle, &self.start)
    }
}
