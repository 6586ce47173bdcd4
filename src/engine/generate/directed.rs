//! The search for rare puzzles.
//!
//! A dig refuses some two dozen erasures, and each leaves a grid on which the solver gets stuck.
//! If the wanted technique applies there, a few more givens often make a puzzle that needs it.

use super::dig::{Dig, shuffled};
use super::generator::{Attempt, Erasure, Generator};
use crate::engine::{Position, Rng, Solutions, Technique};

/// How many orders of adding givens are tried on a bottleneck found by a refused erasure.
const TRIES: usize = 4;

/// A point in a solve where the easier techniques are stuck and the wanted one applies.
#[derive(Clone, Copy)]
struct Bottleneck {
    /// Where the easier techniques stop.
    before: Position,
    /// Where the allowed ones stop.
    after: Position,
}

impl<'a> Generator<'a> {
    /// Digs a `full` grid, and tries to build a puzzle around each bottleneck that it meets.
    pub fn directed(&self, full: Dig<'a>, rng: &mut Rng) -> Attempt<'a> {
        if self.uses_refusals() {
            self.search_refusals(full, rng)
        } else {
            self.search_result(full, rng)
        }
    }

    /// Whether to look for a bottleneck at every refused erasure, and not just in the finished dig.
    ///
    /// Few have one. So it pays only if the easier techniques are quick to rule out, or if finished
    /// digs hardly ever have the pattern.
    fn uses_refusals(&self) -> bool {
        use Technique::*;
        matches!(self.easiest_wanted, NakedQuad | HiddenQuad | Jellyfish)
            || self.easiest_wanted <= RemotePair
    }

    /// Looks for a bottleneck at each erasure that the dig refuses.
    fn search_refusals(&self, mut dig: Dig<'a>, rng: &mut Rng) -> Attempt<'a> {
        for cell in dig.erasing_order(rng) {
            dig.toggle(cell);
            match self.judge(&dig, cell) {
                Erasure::Allowed => continue,
                Erasure::Ambiguous => {}
                Erasure::Stalled(stall) => {
                    if let Some(found) = self.complete(dig, stall, TRIES, rng) {
                        return Attempt::Hit(found);
                    }
                }
            }
            dig.toggle(cell);
        }
        self.assess(dig)
    }

    /// Looks for a bottleneck in the finished dig only.
    fn search_result(&self, full: Dig<'a>, rng: &mut Rng) -> Attempt<'a> {
        let dig = self.dig(full, rng);
        let mut stall = dig.position();
        if self.easier.reaches(self.rules, &mut stall, self.rules.cells()) {
            return Attempt::Miss(dig);
        }
        // Here a new dig costs less than a second try.
        self.complete(dig, stall, 1, rng).map_or(Attempt::Miss(dig), Attempt::Hit)
    }

    /// A puzzle on target, made from a dig whose solve passes through `stall`.
    fn complete(
        &self,
        dig: Dig<'a>,
        stall: Position,
        tries: usize,
        rng: &mut Rng,
    ) -> Option<Dig<'a>> {
        let bottleneck = self.bottleneck(&dig, stall)?;
        let found = (0..tries).find_map(|_| self.add_givens(dig, bottleneck, rng))?;
        // For an order-free solver, erasing a given never makes the puzzle easier.
        Some(found.minimised(rng, |dig, cell| {
            self.allows_erasure(dig, cell)
                && (self.solver.is_order_free() || self.is_on_target(dig))
        }))
    }

    /// The bottleneck that a solve from `before` runs into, if there is one.
    fn bottleneck(&self, dig: &Dig, mut before: Position) -> Option<Bottleneck> {
        // Looking for the wanted pattern costs less than ruling out every easier one. So the
        // easier ones are applied in stages, and the search stops once the pattern is gone.
        let mut after = before;
        let stages = [self.easier.capped_at(Technique::Claiming), self.easier.order_free_part()];
        for solver in stages.into_iter().filter(|&s| s != self.easier).chain([self.easier]) {
            if solver.reaches(self.rules, &mut before, self.rules.cells()) {
                return None;
            }
            after = before.after_first(self.rules, self.easiest_wanted)?;
        }
        self.solver.reaches(self.rules, &mut after, self.rules.cells());
        // A uniqueness technique can go wrong on a grid that has several solutions.
        dig.agrees_with(&after).then_some(Bottleneck { before, after })
    }

    /// Adds givens until the solver finishes, skipping any that would remove the bottleneck.
    fn add_givens(
        &self,
        mut dig: Dig<'a>,
        mut bottleneck: Bottleneck,
        rng: &mut Rng,
    ) -> Option<Dig<'a>> {
        for cell in shuffled(bottleneck.after.open(), rng) {
            if bottleneck.after.open().contains(cell) {
                let mut helped = bottleneck.before;
                helped.place(self.rules, dig.answer(cell));
                if let Some(partner) = dig.partner(cell) {
                    helped.place(self.rules, dig.answer(partner));
                }
                if let Some(next) = self.bottleneck(&dig, helped) {
                    bottleneck = next;
                    dig.toggle(cell);
                }
            }
        }
        let is_unique = || matches!(dig.position().solutions(self.rules), Solutions::One(_));
        (bottleneck.after.is_solved() && is_unique() && self.is_on_target(&dig)).then_some(dig)
    }
}
