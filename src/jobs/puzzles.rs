//! Making puzzles, and finding what they need or what is wrong with them.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Job;
use crate::engine::{
    CellSet, Level, Problem, Puzzle, PuzzleError, Rng, Target, TechniqueSet, explain, generate,
    grade, slipped, suspects,
};
use crate::game::daily_puzzle;

/// A puzzle, and the techniques that it needs.
pub type Rated = (Puzzle, TechniqueSet);

/// Makes a level's puzzle from a random seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakePuzzle(pub Target, pub u64);

impl Job for MakePuzzle {
    type Output = Rated;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Rated> {
        RatePuzzle(generate(self.0, &mut Rng::from_seed(self.1), cancelled)?).run(cancelled)
    }
}

/// Makes a date's board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakeDaily(pub NaiveDate);

impl Job for MakeDaily {
    type Output = Rated;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Rated> {
        RatePuzzle(daily_puzzle(self.0)).run(cancelled)
    }
}

/// Finds the date whose board a puzzle is, among this one and the month before it.
///
/// Each has to be made, so looking further would hold up every Normal puzzle that is opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindDate(pub Puzzle, pub NaiveDate);

impl Job for FindDate {
    type Output = Option<NaiveDate>;

    fn run(self, _: &dyn Fn() -> bool) -> Option<Option<NaiveDate>> {
        let dates = std::iter::successors(Some(self.1), NaiveDate::pred_opt);
        Some(dates.take(32).find(|&date| daily_puzzle(date) == self.0))
    }
}

/// Finds what a puzzle needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatePuzzle(pub Puzzle);

impl Job for RatePuzzle {
    type Output = Rated;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Rated> {
        // An imported Killer may take seconds to explain.
        let needs = explain(&self.0).map(|step| (!cancelled()).then_some(step.technique));
        let needs = needs.collect::<Option<_>>()?;
        Some((self.0, needs))
    }
}

/// Checks that what has been typed in has one solution, and finds its level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GradePuzzle(pub Problem);

impl GradePuzzle {
    /// Does it on this thread.
    pub fn now(self) -> Result<(Puzzle, Level), PuzzleError> {
        let puzzle = Puzzle::try_from(self.0)?;
        let level = grade(&puzzle).level;
        Ok((puzzle, level))
    }
}

impl Job for GradePuzzle {
    type Output = Result<(Puzzle, Level), PuzzleError>;

    fn run(self, _: &dyn Fn() -> bool) -> Option<Self::Output> {
        Some(self.now())
    }
}

/// Finds the givens that may have been mistyped, in a grid with no solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindSuspects(pub Problem);

impl Job for FindSuspects {
    /// Those that may be wrong by themselves, and those that may have slipped along.
    type Output = [CellSet; 2];

    fn run(self, _: &dyn Fn() -> bool) -> Option<[CellSet; 2]> {
        let Problem { rules, givens } = &self.0;
        Some(match () {
            () if rules.is_classic() => [suspects(rules, givens), slipped(givens)],
            // Where shapes were drawn, the mistake is as likely to be in those.
            () if rules.layout().has_regions() || !rules.layout().cages.is_empty() => {
                [CellSet::EMPTY; 2]
            }
            () => [suspects(rules, givens), CellSet::EMPTY],
        })
    }
}
