//! How a move is answered: motion, vibration and sound.

use std::time::Duration;

use crate::app::{Context, Haptic, Sound};
use crate::engine::{Cell, CellSet};
use crate::game::Board;

/// Longer than any animation. After this a board that is drawn afresh does not play it again.
const MOTION_TIME: Duration = Duration::from_millis(1600);

/// A digit that has just been written, and what it has completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    /// Where it went.
    pub cell: Cell,
    /// The rows, columns, boxes and digit that it finished; every square, if it won the game.
    pub ripple: CellSet,
    /// The uptime at which it was written.
    pub at: Duration,
}

impl Landing {
    /// Whether its animations may still be playing.
    pub fn is_recent(&self, uptime: Duration) -> bool {
        uptime < self.at + MOTION_TIME
    }
}

/// Answers the player's action, and gives the digit that it landed, if it did.
///
/// All of it follows from the board alone, so it never tells a right digit from a wrong one.
pub(super) fn answer(before: &Board, after: &Board, cx: &mut Context) -> Option<Landing> {
    let (grid, clashes) = (after.grid(), after.grid().clashes());
    let written: CellSet = grid.filled().iter().filter(|&c| before[c].digit != grid[c]).collect();
    let is_won = after.is_complete();
    let Some(cell) = written.single().or(written.first().filter(|_| is_won)) else {
        cx.vibrate(Haptic::Tap);
        return None;
    };
    let groups = cell.houses().map(|house| house.cells());
    let is_done = |cells: &CellSet| (*cells & (grid.filled() - clashes)).len() == 9;
    let done = groups.into_iter().chain([grid.cells_with(grid[cell]?)]).filter(is_done);
    let ripple = if is_won { CellSet::ALL } else { done.flatten().collect() };
    let (haptic, sound) = match () {
        () if is_won => (Haptic::Finish, Sound::Win),
        () if clashes.contains(cell) => (Haptic::Clash, Sound::Clash),
        () if ripple.is_empty() => (Haptic::Tap, Sound::Digit),
        () => (Haptic::Tap, Sound::Ripple),
    };
    cx.vibrate(haptic);
    cx.sound(sound);
    Some(Landing { cell, ripple, at: cx.now.uptime })
}
