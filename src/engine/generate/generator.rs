//! One attempt at a puzzle whose hardest step lies in a given range of the ladder.

use super::dig::Dig;
use crate::engine::solver::Solver;
use crate::engine::{Cell, CellSet, Position, Rng, Rules, Technique, TechniqueSet};

/// Makes puzzles that `solver` finishes and `easier` does not.
pub struct Generator<'a> {
    pub rules: &'a Rules,
    pub solver: Solver,
    /// The same solver without the wanted techniques.
    pub easier: Solver,
    /// The same solver with only singles and locked candidates.
    pub quick: Solver,
    pub easiest_wanted: Technique,
}

/// A puzzle with one solution, which is on target or is not.
pub enum Attempt<'a> {
    Hit(Dig<'a>),
    Miss(Dig<'a>),
}

/// The verdict on erasing a cell.
pub enum Erasure {
    Allowed,
    /// Refused, since two digits could then change places.
    Ambiguous,
    /// Refused. The quick solver gets stuck at this position.
    Stalled(Position),
}

impl<'a> Generator<'a> {
    /// For puzzles that `allowed` finish, and that need `easiest_wanted` or something harder.
    pub fn new(rules: &'a Rules, allowed: TechniqueSet, easiest_wanted: Technique) -> Self {
        let solver = Solver::new(rules.ladder(), allowed);
        Self {
            rules,
            solver,
            easier: Solver::new(rules.ladder(), allowed.before(easiest_wanted)),
            quick: solver.capped_at(Technique::Claiming),
            easiest_wanted,
        }
    }

    /// The hardest technique that the puzzle needs, if the allowed ones finish it.
    pub fn hardest(&self, dig: &Dig) -> Option<Technique> {
        let mut position = dig.position();
        let hardest = self.solver.solve(
            self.rules,
            &mut position,
            self.rules.cells(),
            Technique::NakedSingle,
        );
        position.is_solved().then_some(hardest)
    }

    pub fn is_on_target(&self, dig: &Dig) -> bool {
        let mut position = dig.position();
        let hardest =
            self.solver.solve(self.rules, &mut position, self.rules.cells(), self.easier.hardest());
        position.is_solved() && hardest >= self.easiest_wanted
    }

    pub fn assess(&self, dig: Dig<'a>) -> Attempt<'a> {
        if self.is_on_target(&dig) { Attempt::Hit(dig) } else { Attempt::Miss(dig) }
    }

    /// Digs a `full` grid, without steering towards the wanted technique.
    pub fn plain(&self, full: Dig<'a>, rng: &mut Rng) -> Attempt<'a> {
        self.assess(self.dig(full, rng))
    }

    /// Erases as many cells of a `full` grid as it can, in random order.
    pub fn dig(&self, full: Dig<'a>, rng: &mut Rng) -> Dig<'a> {
        full.minimised(rng, |dig, cell| self.allows_erasure(dig, cell))
    }

    pub fn allows_erasure(&self, dig: &Dig, cell: Cell) -> bool {
        matches!(self.judge(dig, cell), Erasure::Allowed)
    }

    /// Judges the erasure of `cell` and its partner, which `dig` has just made.
    #[inline(always)]
    pub fn judge(&self, dig: &Dig, cell: Cell) -> Erasure {
        match dig.partner(cell) {
            Some(partner) => match self.judge_one(dig, partner) {
                Erasure::Allowed => self.judge_one(dig, cell),
                refused => refused,
            },
            None => self.judge_one(dig, cell),
        }
    }

    /// Takes the verdict of the first of these tests that gives one, the cheapest first.
    ///
    /// 1. No other digit fits the cell: allowed.
    /// 2. Two digits could change places, in this cell among others: refused.
    /// 3. The quick solver derives the cell again: allowed.
    /// 4. There is a solution with another digit in the cell: refused.
    /// 5. The whole solver derives the cell again: allowed, or else refused.
    ///
    /// Techniques that are not order-free are too slow to run for every cell, so with those the
    /// last test is skipped, and the finished dig is solved once instead.
    fn judge_one(&self, dig: &Dig, cell: Cell) -> Erasure {
        match dig.quick_check(cell) {
            Some(true) => return Erasure::Allowed,
            Some(false) => return Erasure::Ambiguous,
            None => {}
        }
        // Once the cell is derived again, the solver knows all that it did before the erasure.
        let (mut position, goal) = (dig.position(), CellSet::of(cell));
        if self.quick.reaches(self.rules, &mut position, goal) {
            return Erasure::Allowed;
        }
        let allowed = self.solver != self.quick
            && !position.has_solution_without(self.rules, dig.answer(cell))
            && (!self.solver.is_order_free()
                || self.solver.reaches(self.rules, &mut { position }, goal));
        if allowed { Erasure::Allowed } else { Erasure::Stalled(position) }
    }
}
