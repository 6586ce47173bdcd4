//! How two copies of a game are related. A log only grows, so comparing the logs is enough.

use std::cmp::Ordering;

use crate::game::{GameId, Transcript};

/// Separates the ids of a game's forks. It is odd, so no id comes round again.
const FORK_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// Whether two copies began as one game, whichever way they have gone since.
pub(super) fn is_same_game(game: &Transcript, other: &Transcript) -> bool {
    (game.started, &game.puzzle) == (other.started, &other.puzzle)
}

/// How far `game` has got compared with `other`, or `None` if they have gone different ways.
pub(super) fn compare(game: &Transcript, other: &Transcript) -> Option<Ordering> {
    let reach = |game: &Transcript| (game.log.len(), game.finished.is_some());
    let order = reach(game).cmp(&reach(other));
    let behind = if order.is_lt() { game } else { other };
    let is_one_line = is_same_game(game, other)
        && game.log.iter().zip(&other.log).all(|(ours, theirs)| ours == theirs)
        && (order.is_eq() || behind.finished.is_none());
    is_one_line.then_some(order)
}

/// Whether `game` holds all that `other` does, time played included.
pub fn supersedes(game: &Transcript, other: &Transcript) -> bool {
    compare(game, other).is_some_and(|order| order.then(game.elapsed.cmp(&other.elapsed)).is_ge())
}

/// The id to try when another line of play holds `id`. It is not random, so that a fork
/// is found again.
pub(super) fn next_id(id: GameId) -> GameId {
    GameId(id.0.wrapping_add(FORK_STEP))
}

pub(super) fn previous_id(id: GameId) -> GameId {
    GameId(id.0.wrapping_sub(FORK_STEP))
}
