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

/// Answers a move that left this `board`, and gives the landing of any digit that it wrote.
///
/// All of it follows from the board alone, so it never tells a right digit from a wrong one.
pub(super) fn answer(written: Option<Cell>, board: &Board, cx: &mut Context) -> Option<Landing> {
    let Some(cell) = written else {
        cx.vibrate(Haptic::Tap);
        return None;
    };
    let (rules, grid) = (board.rules(), board.grid());
    let clashes = rules.clashes(&grid);
    let houses = rules.houses_of(cell).iter().map(|house| rules.cells_of(house));
    let is_done = |cells: &CellSet| (*cells & (grid.filled() - clashes)).len() == rules.size();
    let done = houses.chain([grid.cells_with(grid[cell]?)]).filter(is_done);
    let ripple: CellSet = done.flatten().collect();
    let (ripple, haptic, sound) = if board.is_complete() {
        (rules.cells(), Haptic::Finish, Sound::Win)
    } else if clashes.contains(cell) {
        (CellSet::EMPTY, Haptic::Clash, Sound::Clash)
    } else if ripple.is_empty() {
        (ripple, Haptic::Tap, Sound::Digit)
    } else {
        (ripple, Haptic::Tap, Sound::Ripple)
    };
    cx.vibrate(haptic);
    cx.sound(sound);
    Some(Landing { cell, ripple, at: cx.now.uptime })
}
