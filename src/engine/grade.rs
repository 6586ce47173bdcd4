//! How hard a puzzle is, and how it is solved.

use serde::{Deserialize, Serialize};

use super::solver::Solver;
use super::{Grid, Level, Position, Puzzle, PuzzleError, Rules, Step, Technique, TechniqueSet};

/// A puzzle's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    /// The level of the hardest technique.
    pub level: Level,
    /// The hardest graded technique that it needs, or `None` if those cannot finish it.
    pub hardest: Option<Technique>,
}

/// Grades a puzzle. Only the graded techniques are tried, and a Starter comes out as Easy.
pub fn grade(puzzle: &Puzzle) -> Grade {
    grade_from(puzzle.rules(), &mut puzzle.start())
}

/// Grades a position, and leaves it where the graded techniques stop.
fn grade_from(rules: &Rules, position: &mut Position) -> Grade {
    let ladder = rules.ladder();
    let solver = Solver::new(ladder, ladder.graded());
    let hardest = solver.solve(rules, position, rules.cells(), Technique::NakedSingle);
    let hardest = position.is_solved().then_some(hardest);
    Grade { level: hardest.map_or(Level::Evil, |hardest| ladder.level(hardest)), hardest }
}

/// Checks that `givens` have one solution and grades them, faster than doing each in turn.
pub fn check_and_grade(rules: &Rules, givens: &Grid) -> Result<Grade, PuzzleError> {
    // Deductions lose no solution, so the search can start from where they stop.
    let mut position = Position::new(rules, givens);
    let grade = grade_from(rules, &mut position);
    position.solutions(rules).unique(rules, givens).map(|_| grade)
}

/// The steps of a solve that always takes the easiest one.
pub fn explain(puzzle: &Puzzle) -> impl Iterator<Item = Step> + use<> {
    let (rules, mut position) = (puzzle.rules().clone(), puzzle.start());
    std::iter::from_fn(move || {
        let step = (!position.is_solved()).then(|| position.next_step(&rules))??;
        position.apply(&rules, &step);
        Some(step)
    })
}

/// The techniques that [`explain`] uses.
pub fn needs(puzzle: &Puzzle) -> TechniqueSet {
    explain(puzzle).map(|step| step.technique).collect()
}
