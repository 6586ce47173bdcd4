//! The easy deductions, made all over the board at once and without evidence.
//!
//! The solution counter, the grader and the generator spend most of their time here. So it is
//! written twice: once for any rules, and once in vector registers for classic.

mod general;
mod vector;

use super::{CellSet, Position, Rules, bands};

/// How far up the ladder propagation goes.
///
/// The generator's random fill draws a number at each guess. A change to what `LockedCandidates`
/// deduces, or to when it notices a dead end, therefore changes the puzzles that a seed gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Propagation {
    NakedSingles,
    Singles,
    LockedCandidates,
    /// Locked candidates, but it may stop at a pass that fills no cell. Going on from there seldom
    /// saves a guess.
    LockedWhilePlacing,
}

/// The position has no solution, and the fault shows in these cells.
pub struct Contradiction(pub CellSet);

impl Position {
    /// Applies the techniques of `propagation` until they find no more.
    ///
    /// It stops as soon as the cells of `goal` are filled. Unless that is the whole board, the
    /// position is then good only for asking which cells are open.
    #[inline(always)]
    pub(super) fn propagate(
        &mut self,
        rules: &Rules,
        propagation: Propagation,
        goal: CellSet,
    ) -> Result<(), Contradiction> {
        if rules.has_vector_path() {
            vector::propagate(self, propagation, goal)
        } else {
            general::propagate(rules, self, propagation, goal)
        }
    }

    /// Whether a position that propagation has filled obeys the rules. The vector path stops at
    /// the last placement, before it would notice a clash.
    pub(super) fn obeys(&self, rules: &Rules) -> bool {
        if rules.has_vector_path() {
            bands::meet_every_house(&self.boards())
        } else {
            rules.is_solution(&self.grid())
        }
    }
}
