//! The steps that are open in a position, for hints and explanations.

use super::techniques::HowMany;
use super::{Position, Rules, Solutions, Step, Technique, TechniqueSet, solutions};

impl Position {
    /// The easiest step on the whole ladder.
    pub fn next_step(&self, rules: &Rules) -> Option<Step> {
        self.next_step_within(rules, rules.ladder().techniques())
    }

    /// The easiest step that uses one of `techniques`.
    pub fn next_step_within(&self, rules: &Rules, techniques: TechniqueSet) -> Option<Step> {
        techniques
            .iter()
            .find_map(|technique| self.open_steps(rules, technique, HowMany::First).pop())
    }

    /// Every instance of `technique` that places or rules out something, simplest first.
    ///
    /// There are none if it is not on the ladder of these rules.
    pub fn steps(&self, rules: &Rules, technique: Technique) -> Vec<Step> {
        self.open_steps(rules, technique, HowMany::All)
    }

    fn open_steps(&self, rules: &Rules, technique: Technique, how_many: HowMany) -> Vec<Step> {
        if !rules.ladder().techniques().contains(technique) {
            return Vec::new();
        }
        // With several solutions, a nested net would spend hours on candidates that are not false.
        if technique == Technique::NestedForcingNet
            && solutions(rules, &self.grid()) == Solutions::Many
        {
            return Vec::new();
        }
        self.find_steps(rules, technique, how_many)
    }
}
