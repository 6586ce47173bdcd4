//! Follows a supposition through the singles that it forces.

use std::collections::VecDeque;

use super::prune::prune;
use crate::engine::techniques::candidate_set::CandidateSet;
use crate::engine::{Candidate, Constraint, Digit, House, Inference, Refutation, Rules};

/// Few trials force more singles than this, so their lists seldom have to grow.
const USUAL_LENGTH: usize = 24;

/// Which singles a trial may use.
#[derive(Clone, Copy)]
pub enum Reach<'a> {
    /// Those of constraints that had two candidates among these.
    PairsIn(&'a CandidateSet),
    AnySingle,
}

pub struct Trial<'a> {
    rules: &'a Rules,
    before: CandidateSet,
    supposed: Candidate,
    reach: Reach<'a>,
    /// The candidates that are still undecided.
    pub open: CandidateSet,
    inferences: Vec<Inference>,
    /// Singles not yet placed. Taking the oldest first keeps refutations short.
    waiting: VecDeque<(Candidate, Constraint)>,
    unmet: Option<Constraint>,
}

impl<'a> Trial<'a> {
    pub fn suppose(
        rules: &'a Rules,
        open: CandidateSet,
        supposed: Candidate,
        reach: Reach<'a>,
    ) -> Self {
        let (inferences, waiting) =
            (Vec::with_capacity(USUAL_LENGTH), VecDeque::with_capacity(USUAL_LENGTH));
        let mut trial =
            Self { rules, before: open, supposed, reach, open, inferences, waiting, unmet: None };
        trial.place(supposed);
        trial.follow();
        trial
    }

    /// Rules out the candidate that `inner` refutes, and follows that up.
    pub fn learn(&mut self, inner: Refutation) {
        self.open.remove(inner.supposed);
        Constraint::met_by(self.rules, inner.supposed)
            .for_each(|constraint| self.review(constraint));
        self.inferences.push(Inference::Refuted(inner));
        self.follow();
    }

    pub fn has_failed(&self) -> bool {
        self.unmet.is_some()
    }

    /// The digits that the supposition has forced.
    pub fn forced(&self) -> impl Iterator<Item = Candidate> {
        self.inferences.iter().filter_map(|inference| match inference {
            Inference::Forced(forced, _) => Some(*forced),
            Inference::Refuted(_) => None,
        })
    }

    /// The pruned refutation, if the supposition has failed.
    pub fn into_refutation(self) -> Option<Refutation> {
        let Self { supposed, inferences, .. } = self;
        let mut refutation = Refutation { supposed, inferences, unmet: self.unmet? };
        prune(self.rules, &mut refutation, self.before);
        Some(refutation)
    }

    fn follow(&mut self) {
        while let Some((single, constraint)) =
            self.waiting.pop_front().filter(|_| !self.has_failed())
        {
            if self.open.contains(single) {
                self.inferences.push(Inference::Forced(single, constraint));
                self.place(single);
            }
        }
    }

    fn place(&mut self, placed: Candidate) {
        let Candidate { cell, digit } = placed;
        let peers = self.open.places(digit) & self.rules.peers(cell);
        let mut other_digits = self.open.digits(cell);
        other_digits.remove(digit);
        self.open.place(self.rules, placed);

        let crowded = self.open.crowded_cells();
        let own = self.rules.houses_of(cell);
        for peer in peers {
            if !crowded.contains(peer) {
                self.review(Constraint::Cell(peer));
            }
            for house in (self.rules.houses_of(peer) - own).iter().rev() {
                self.review_house(house, digit);
            }
        }
        for other in other_digits {
            own.iter().rev().for_each(|house| self.review_house(house, other));
        }
    }

    /// Most houses still have several places for the digit, and this passes over them quickly.
    #[inline(always)]
    fn review_house(&mut self, house: House, digit: Digit) {
        if !(self.open.places(digit) & self.rules.cells_of(house)).has_several() {
            self.review(Constraint::House(house, digit));
        }
    }

    /// Looks at a constraint that has just lost a candidate.
    fn review(&mut self, constraint: Constraint) {
        let (count, first) = left(self.rules, &self.open, constraint);
        match (first, self.reach) {
            (None, _) => self.unmet = self.unmet.or(Some(constraint)),
            _ if count > 1 => {}
            (_, Reach::PairsIn(start)) if left(self.rules, start, constraint).0 != 2 => {}
            (Some(single), _) => self.waiting.push_back((single, constraint)),
        }
    }
}

/// How many candidates could still meet `constraint`, and the first of them.
pub fn left(
    rules: &Rules,
    open: &CandidateSet,
    constraint: Constraint,
) -> (usize, Option<Candidate>) {
    match constraint {
        Constraint::Cell(cell) => {
            let digits = open.digits(cell);
            (digits.len(), digits.first().map(|digit| Candidate::new(cell, digit)))
        }
        Constraint::Sum(_) => unreachable!("a trial follows no sum"),
        Constraint::House(house, digit) => {
            let cells = open.places(digit) & rules.cells_of(house);
            (cells.len(), cells.first().map(|cell| Candidate::new(cell, digit)))
        }
    }
}
