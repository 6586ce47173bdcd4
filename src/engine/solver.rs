//! A logical solve that keeps no steps: the grader's and the generator's inner loop.

use super::propagate::Propagation;
use super::techniques::HowMany;
use super::{CellSet, Ladder, Position, Rules, Technique, TechniqueSet};

/// Solves as [`Position::next_step_within`] would, but in bulk wherever order cannot matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Solver {
    techniques: TechniqueSet,
    /// The solver knows every technique up to this one, and all of those are graded. Their steps
    /// end in the same position in any order, since no step can spoil another's deduction.
    order_free: Technique,
}

impl Solver {
    /// The solver that knows naked singles, and those of `techniques` that are on `ladder`.
    pub fn new(ladder: &Ladder, mut techniques: TechniqueSet) -> Self {
        techniques.insert(Technique::NakedSingle);
        let graded = ladder.graded();
        let unbroken = (graded - techniques).easiest().map_or(graded, |gap| graded.before(gap));
        let order_free = unbroken.hardest().unwrap_or(Technique::NakedSingle);
        Self { techniques: techniques & ladder.techniques(), order_free }
    }

    /// The solver with only the order-free techniques, and none harder than `cap`.
    pub fn capped_at(self, cap: Technique) -> Self {
        let order_free = self.order_free.min(cap);
        Self { techniques: self.techniques & TechniqueSet::up_to(order_free), order_free }
    }

    /// The solver with only the order-free techniques.
    pub fn order_free_part(self) -> Self {
        self.capped_at(self.order_free)
    }

    /// Whether all its techniques are order-free. If so, an extra given can only help it.
    pub fn is_order_free(self) -> bool {
        self.hardest() == self.order_free
    }

    /// Solves until it is stuck or `goal` is filled, and gives the hardest technique used.
    ///
    /// Anything easier than `at_least` is reported as `at_least`. Raising it saves time, since
    /// the techniques up to it can then be applied together.
    pub fn solve(
        self,
        rules: &Rules,
        position: &mut Position,
        goal: CellSet,
        at_least: Technique,
    ) -> Technique {
        use Technique::{Claiming, HiddenSingle, NakedSingle};
        let mut hardest = at_least;
        loop {
            let (propagation, covered) = match hardest.min(self.order_free) {
                known if known >= Claiming => (Propagation::LockedCandidates, Claiming),
                known if known >= HiddenSingle => (Propagation::Singles, HiddenSingle),
                _ => (Propagation::NakedSingles, NakedSingle),
            };
            if position.propagate(rules, propagation, goal).is_err()
                || !position.open().intersects(goal)
            {
                return hardest;
            }
            let covered = Ladder::CLASSIC.up_to(covered);
            let mut rest = (self.techniques - covered).iter();
            match rest.find(|&technique| self.apply(rules, technique, position)) {
                Some(technique) => hardest = hardest.max(technique),
                None => return hardest,
            }
        }
    }

    /// Whether it fills the cells of `goal`.
    pub fn reaches(self, rules: &Rules, position: &mut Position, goal: CellSet) -> bool {
        self.solve(rules, position, goal, self.order_free);
        !position.open().intersects(goal)
    }

    /// The hardest technique that it knows.
    pub fn hardest(self) -> Technique {
        self.techniques.hardest().unwrap_or(Technique::NakedSingle)
    }

    fn apply(self, rules: &Rules, technique: Technique, position: &mut Position) -> bool {
        let how_many = if technique <= self.order_free { HowMany::All } else { HowMany::First };
        position.advance(rules, technique, how_many)
    }
}
