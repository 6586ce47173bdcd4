//! The steps from a position to its next digit.

use super::singles::SINGLES;
use crate::engine::{Position, Rules, Step, Technique, TechniqueSet};

/// Steps, each with the position that it is open in. Only the last may place a digit.
pub(super) struct Plan(Vec<(Position, Step)>);

impl Plan {
    /// A plan by singles and the `preferred` techniques or, if those fail, by all `techniques`.
    pub(super) fn preferring(
        rules: &Rules,
        position: Position,
        preferred: TechniqueSet,
        techniques: TechniqueSet,
    ) -> Self {
        let is_preferred = |&t: &Technique| preferred.contains(t) || SINGLES.contains(t);
        let fewer: TechniqueSet = techniques.iter().filter(is_preferred).collect();
        let plan = Self::new(rules, position, fewer);
        if plan.places_a_digit() || fewer == techniques {
            plan
        } else {
            Self::new(rules, position, techniques)
        }
    }

    /// Takes the easiest step until one places a digit or `techniques` run out.
    fn new(rules: &Rules, mut position: Position, techniques: TechniqueSet) -> Self {
        let mut plan = Self(Vec::new());
        while !plan.places_a_digit()
            && let Some(step) = position.next_step_within(rules, techniques)
        {
            plan.take(rules, step, &mut position);
        }
        plan
    }

    pub(super) fn places_a_digit(&self) -> bool {
        self.0.last().is_some_and(|(_, step)| !step.placements.is_empty())
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &Step> {
        self.0.iter().map(|(_, step)| step)
    }

    /// The plan's hardest step, which is what keeps the player from the next digit.
    pub(super) fn hardest(self) -> Option<(Position, Step)> {
        // Among equally hard steps this takes the last, which is nearest to the digit.
        self.0.into_iter().max_by_key(|(_, step)| step.technique)
    }

    /// The first step that the digit cannot do without.
    pub(super) fn first_needed(mut self, rules: &Rules) -> Option<(Position, Step)> {
        while self.places_a_digit()
            && let Some(shorter) = self.without_first(rules)
        {
            self = shorter;
        }
        self.0.into_iter().next()
    }

    /// The plan without its first step and those that rest on it, if that still places a digit.
    fn without_first(&self, rules: &Rules) -> Option<Self> {
        let mut position = self.0.first()?.0;
        let mut plan = Self(Vec::new());
        for planned in self.steps().skip(1) {
            if let Some(step) = position
                .next_step_within(rules, SINGLES)
                .or_else(|| same_step_in(rules, planned, &position))
            {
                plan.take(rules, step, &mut position);
            }
            if plan.places_a_digit() {
                return Some(plan);
            }
        }
        None
    }

    fn take(&mut self, rules: &Rules, step: Step, position: &mut Position) {
        let before = *position;
        position.apply(rules, &step);
        self.0.push((before, step));
    }
}

/// An instance of `planned`'s technique in `position` that places or removes at least the same.
pub(super) fn same_step_in(rules: &Rules, planned: &Step, position: &Position) -> Option<Step> {
    position.steps(rules, planned.technique).into_iter().find(|step| {
        let mut wanted = planned.eliminations.iter().filter(|&&candidate| position.has(candidate));
        step.placements == planned.placements && wanted.all(|c| step.eliminations.contains(c))
    })
}
