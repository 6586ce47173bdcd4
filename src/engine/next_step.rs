//! The steps that are open in a position, for hints and explanations.

use super::techniques::HowMany;
use super::{Position, Solutions, Step, Technique, TechniqueSet, solutions};

impl Position {
    /// The easiest step on the whole ladder.
    pub fn next_step(&self) -> Option<Step> {
        self.next_step_within(TechniqueSet::ALL)
    }

    /// The easiest step that uses one of `techniques`.
    pub fn next_step_within(&self, techniques: TechniqueSet) -> Option<Step> {
        techniques.iter().find_map(|technique| self.open_steps(technique, HowMany::First).pop())
    }

    /// Every instance of `technique` that places or rules out something.
    pub fn steps(&self, technique: Technique) -> Vec<Step> {
        self.open_steps(technique, HowMany::All)
    }

    fn open_steps(&self, technique: Technique, how_many: HowMany) -> Vec<Step> {
        // With several solutions, a nested net would spend hours on candidates that are not false.
        if technique == Technique::NestedForcingNet && solutions(&self.grid()) == Solutions::Many {
            return Vec::new();
        }
        self.find_steps(technique, how_many)
    }
}
