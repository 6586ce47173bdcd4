//! A position with a step to find in it.

use serde::{Deserialize, Serialize};

use super::mistake::is_true;
use super::singles::{SINGLES, is_single_by_elimination, single_for};
use crate::engine::{
    self, Candidate, Cell, CellSet, Evidence, Position, Puzzle, Rules, Step, SumReason, Technique,
};

/// A position and a step that is open in it.
///
/// In a lesson no easier step is open. A hint may pass over one that leads nowhere or is harder
/// to see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// The rules of its puzzle.
    pub rules: Rules,
    /// Which of the position's digits are givens.
    pub givens: CellSet,
    /// The digits and candidates that the step rests on.
    pub position: Position,
    /// The step.
    pub step: Step,
}

/// Why an answer to an [`Exercise`] is not the one asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WrongAnswer {
    /// The square already has a digit.
    Filled,
    /// The struck digit is not a candidate in that square.
    NotACandidate {
        /// A square in sight that has the digit.
        clash: Option<Cell>,
    },
    /// The placed digit is not the square's answer.
    FalseDigit {
        /// A square in sight that has the digit.
        clash: Option<Cell>,
    },
    /// The placed digit is the square's answer, but it takes another technique.
    TrueDigit {
        /// The single that places it now, if one does.
        single: Option<Technique>,
    },
    /// The struck candidate is the square's answer.
    StruckAnswer,
    /// The struck candidate is false, but this technique does not remove it.
    NotRemoved,
}

impl WrongAnswer {
    /// Whether it counts against the player. A stray tap or a true digit does not.
    pub fn is_miss(self) -> bool {
        // Most candidates are false, so if `NotRemoved` were free, guessing would pass.
        matches!(self, Self::FalseDigit { .. } | Self::StruckAnswer | Self::NotRemoved)
    }
}

impl Exercise {
    /// Each step of the solve that graded `puzzle`, with the position before it.
    pub fn all_in(puzzle: &Puzzle) -> impl Iterator<Item = Self> + use<> {
        let (rules, givens) = (puzzle.rules().clone(), puzzle.givens().filled());
        engine::explain(puzzle).scan(puzzle.start(), move |next, step| {
            let position = *next;
            next.apply(&rules, &step);
            Some(Self { rules: rules.clone(), givens, position, step })
        })
    }

    /// Whether the player is asked to place a digit, rather than to strike a candidate.
    pub fn places(&self) -> bool {
        !self.step.placements.is_empty()
    }

    /// Whether the step is a single that shows only once candidates have been ruled out.
    pub fn is_single_by_elimination(&self) -> bool {
        is_single_by_elimination(&self.rules, self.step.technique, &self.position)
    }

    /// The squares whose candidates are drawn with it. They would give a plain single away, and a
    /// digit that follows from totals alone needs none.
    pub fn shown_candidates(&self) -> CellSet {
        let is_plain = SINGLES.contains(self.step.technique) && !self.is_single_by_elimination();
        if is_plain || matches!(self.step.evidence, Evidence::Sum(_, SumReason::Remainder)) {
            CellSet::EMPTY
        } else {
            self.position.open()
        }
    }

    /// The instance of the technique that places or strikes `candidate`, or why there is none.
    pub fn answer(&self, candidate: Candidate) -> Result<Step, WrongAnswer> {
        self.instance_for(candidate).ok_or_else(|| self.why_wrong(candidate))
    }

    fn instance_for(&self, candidate: Candidate) -> Option<Step> {
        let concludes = |step: &Step| {
            if self.places() { &step.placements } else { &step.eliminations }.contains(&candidate)
        };
        if concludes(&self.step) {
            return Some(self.step.clone());
        }
        if !self.position.has(candidate) {
            return None;
        }
        self.position.steps(&self.rules, self.step.technique).into_iter().find(concludes)
    }

    fn why_wrong(&self, candidate: Candidate) -> WrongAnswer {
        let position = &self.position;
        if !position.open().contains(candidate.cell) {
            return WrongAnswer::Filled;
        }
        let clash = (position.placed(candidate.digit) & self.rules.peers(candidate.cell)).first();
        let is_answer = Puzzle::new(&self.rules, position.grid())
            .is_ok_and(|puzzle| is_true(candidate, &puzzle));
        match (self.places(), is_answer) {
            (true, true) => {
                WrongAnswer::TrueDigit { single: single_for(&self.rules, candidate, position) }
            }
            (true, false) => WrongAnswer::FalseDigit { clash },
            (false, true) => WrongAnswer::StruckAnswer,
            (false, false) if position.has(candidate) => WrongAnswer::NotRemoved,
            (false, false) => WrongAnswer::NotACandidate { clash },
        }
    }
}
