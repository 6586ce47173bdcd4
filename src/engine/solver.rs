//! A logical solve that keeps no steps: the grader's and the generator's inner loop.

use super::ladder::LAST_GRADED;
use super::propagate::Propagation;
use super::techniques::HowMany;
use super::{CellSet, Position, Technique, TechniqueSet};

/// Solves as [`Position::next_step_within`] would, but in bulk wherever order cannot matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Solver {
    techniques: TechniqueSet,
    /// The solver knows every technique up to this one, and all of those are graded. Their steps
    /// end in the same position in any order, since no step can spoil another's deduction.
    order_free: Technique,
}

impl Solver {
    /// The solver that knows `techniques`, and naked singles.
    pub fn new(mut techniques: TechniqueSet) -> Self {
        techniques.insert(Technique::NakedSingle);
        let unbroken =
            TechniqueSet::up_to(LAST_GRADED).iter().take_while(|&t| techniques.contains(t));
        Self { techniques, order_free: unbroken.last().unwrap_or(Technique::NakedSingle) }
    }

    /// The solver that knows `hardest`, a graded technique, and everything before it.
    pub const fn up_to(hardest: Technique) -> Self {
        Self { techniques: TechniqueSet::up_to(hardest), order_free: hardest }
    }

    /// The solver with only the order-free techniques, and none harder than `cap`.
    pub fn capped_at(self, cap: Technique) -> Self {
        Self::up_to(self.order_free.min(cap))
    }

    /// Whether all its techniques are order-free. If so, an extra given can only help it.
    pub fn is_order_free(self) -> bool {
        self.hardest() == self.order_free
    }

    /// Solves until it is stuck or `goal` is filled, and gives the hardest technique used.
    ///
    /// Anything easier than `at_least` is reported as `at_least`. Raising it saves time, since
    /// the techniques up to it can then be applied together.
    pub fn solve(self, position: &mut Position, goal: CellSet, at_least: Technique) -> Technique {
        let mut hardest = at_least;
        loop {
            let (propagation, covered) = match hardest.min(self.order_free) {
                Technique::NakedSingle => (Propagation::NakedSingles, Technique::NakedSingle),
                Technique::HiddenSingle | Technique::Pointing => {
                    (Propagation::Singles, Technique::HiddenSingle)
                }
                _ => (Propagation::LockedCandidates, Technique::Claiming),
            };
            if position.propagate(propagation, goal).is_err() || !position.open().intersects(goal) {
                return hardest;
            }
            let mut rest =
                Technique::ALL[covered as usize + 1..=self.hardest() as usize].iter().copied();
            match rest.find(|&technique| self.apply(technique, position)) {
                Some(technique) => hardest = hardest.max(technique),
                None => return hardest,
            }
        }
    }

    /// Whether it fills the cells of `goal`.
    pub fn reaches(self, position: &mut Position, goal: CellSet) -> bool {
        self.solve(position, goal, self.order_free);
        !position.open().intersects(goal)
    }

    /// The hardest technique that it knows.
    pub fn hardest(self) -> Technique {
        self.techniques.hardest().unwrap_or(Technique::NakedSingle)
    }

    fn apply(self, technique: Technique, position: &mut Position) -> bool {
        let how_many = if technique <= self.order_free { HowMany::All } else { HowMany::First };
        self.techniques.contains(technique) && position.advance(technique, how_many)
    }
}
