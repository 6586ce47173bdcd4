//! A very long game is saved as its latest moves, so that a move costs the same however many came before.
//!
//! A tail is kept apart from its game, and joined to it when games are read or next saved whole.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::backend::Backend;
use super::check::{Check, Impossible, require};
use super::copies::{is_same_game, next_id, supersedes};
use super::format::{Save, TAILS};
use super::pending::PendingWrites;
use crate::game::{Move, Transcript};

/// A game with fewer moves is always saved whole.
pub const LONG_GAME: usize = 1_000;
/// After this many moves, the game is saved whole again.
const MAX_TAIL: usize = 250;

/// Where a window last saved a game whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WholeSave {
    moves: usize,
    /// When it was saved, in milliseconds. This keeps two windows' tails apart.
    touched: i64,
}

impl WholeSave {
    /// The save of `game` as it stands.
    pub fn of(game: &Transcript) -> Self {
        Self { moves: game.log.len(), touched: game.touched.timestamp_millis() }
    }
}

/// What has happened in an unfinished game since it was saved whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tail {
    after: WholeSave,
    /// Its log starts with the last move of the whole save, which identifies that save.
    pub(super) game: Transcript,
}

impl Tail {
    /// The tail of `game`, or `None` if the game should be saved whole.
    pub fn of(game: &Transcript, after: WholeSave) -> Option<Self> {
        let new_moves = game.log.get(after.moves..)?;
        // Help has to reach the game's other copies at once.
        let is_enough = after.moves >= LONG_GAME
            && new_moves.len() <= MAX_TAIL
            && game.finished.is_none()
            && new_moves.iter().all(|timed| timed.1 != Move::Helped);
        is_enough.then(|| Self { after, game: game.with_log(game.log[after.moves - 1..].into()) })
    }

    /// Whether this holds all that `other` does.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.after == other.after && supersedes(&self.game, &other.game)
    }

    /// Brings `game` to where this tail ends, if it has the moves before the tail.
    pub(super) fn join(&self, game: &mut Transcript) -> bool {
        let first = self.after.moves - 1;
        let fits = is_same_game(game, &self.game) && game.log.get(first) == self.game.log.first();
        if fits {
            let mut log = std::mem::take(&mut game.log);
            log.truncate(first);
            log.extend_from_slice(&self.game.log);
            *game = self.game.with_log(log);
        }
        fits
    }
}

impl Check for Tail {
    fn check(&mut self) -> Result<usize, Impossible> {
        require(self.after.moves > 0 && !self.game.log.is_empty() && self.game.finished.is_none())?;
        self.game.check()
    }
}

impl<B: Backend> PendingWrites<B> {
    pub(super) async fn save_tail(&mut self, tail: &Tail) {
        let WholeSave { moves, touched } = tail.after;
        let save = Save::Tail(format!("{}-{moves}-{touched}", tail.game.id));
        if !self.read::<Tail>(&save).await.is_some_and(|stored| stored.covers(tail)) {
            self.write(&save, tail);
        }
    }

    /// Saves each tail as part of its game. One whose game is missing waits for it.
    pub(super) async fn join_tails(&mut self) {
        for save in self.list(TAILS).await.into_iter().map(Save::Tail) {
            let Some(tail) = self.read::<Tail>(&save).await else { continue };
            // The whole save may have been kept as a fork.
            for id in successors(Some(tail.game.id), |&id| Some(next_id(id))) {
                let Some((mut game, _)) = self.stored_game(id).await else { break };
                if tail.join(&mut game) {
                    self.save_game(&game).await;
                    self.remove(&save);
                    break;
                }
            }
        }
    }
}
