//! Fitting a puzzle to the techniques that a player knows.

use crate::engine::{Cell, CellSet, Puzzle, Technique, TechniqueSet};

/// The grader's path through a puzzle.
pub(super) struct Solve {
    puzzle: Puzzle,
    hardest: Technique,
    /// Each step's technique, and the squares that were open before it.
    steps: Vec<(Technique, CellSet)>,
}

impl Solve {
    /// The path through `puzzle`, if its hardest step is `hardest`.
    pub(super) fn needing(hardest: Technique, puzzle: Puzzle) -> Option<Self> {
        let mut position = puzzle.start();
        let mut steps = Vec::new();
        while !position.is_solved() {
            let step = position.next_step_within(puzzle.rules(), TechniqueSet::up_to(hardest))?;
            steps.push((step.technique, position.open()));
            position.apply(puzzle.rules(), &step);
        }
        let is_needed = steps.iter().any(|&(technique, _)| technique == hardest);
        is_needed.then_some(Self { puzzle, hardest, steps })
    }

    /// Adds givens until every step is `known`, keeping the hardest. `None` if no given helps.
    ///
    /// It is not enough that the known techniques can finish the puzzle: the grader takes any
    /// easier step that is open, known or not, and the label then lists it.
    pub(super) fn with_only(self, known: TechniqueSet) -> Option<Puzzle> {
        let Some(open) = self.unknown_steps(known).next() else { return Some(self.puzzle) };
        let count = self.unknown_steps(known).count();
        let mut easier = open.iter().filter_map(|cell| self.with_given(cell));
        easier.find(|solve| solve.unknown_steps(known).count() < count)?.with_only(known)
    }

    /// The squares that were open before each step that is not `known`.
    fn unknown_steps(&self, known: TechniqueSet) -> impl Iterator<Item = CellSet> {
        self.steps.iter().filter(move |step| !known.contains(step.0)).map(|&(_, open)| open)
    }

    fn with_given(&self, cell: Cell) -> Option<Self> {
        let mut givens = *self.puzzle.givens();
        givens[cell] = self.puzzle.solution()[cell];
        Self::needing(self.hardest, Puzzle::new(self.puzzle.rules(), givens).ok()?)
    }
}
