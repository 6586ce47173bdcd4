//! Follows a supposition through the singles that it forces.

use std::collections::VecDeque;

use super::prune::prune;
use crate::engine::techniques::candidate_set::CandidateSet;
use crate::engine::{Candidate, CellSet, Constraint, Inference, Node, Refutation};

/// Which singles a trial may use.
#[derive(Clone, Copy)]
pub enum Reach<'a> {
    /// Those of constraints that had two candidates among these.
    PairsIn(&'a CandidateSet),
    AnySingle,
}

pub struct Trial<'a> {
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
    pub fn suppose(open: CandidateSet, supposed: Candidate, reach: Reach<'a>) -> Self {
        let (inferences, waiting) = (Vec::new(), VecDeque::new());
        let mut trial =
            Self { before: open, supposed, reach, open, inferences, waiting, unmet: None };
        trial.place(supposed);
        trial.follow();
        trial
    }

    /// Rules out the candidate that `inner` refutes, and follows that up.
    pub fn learn(&mut self, inner: Refutation) {
        self.open.remove(inner.supposed);
        Constraint::met_by(inner.supposed)
            .into_iter()
            .for_each(|constraint| self.review(constraint));
        self.inferences.push(Inference::Refuted(inner));
        self.follow();
    }

    pub fn has_failed(&self) -> bool {
        self.unmet.is_some()
    }

    /// The pruned refutation, if the supposition has failed.
    pub fn into_refutation(self) -> Option<Refutation> {
        let Self { supposed, inferences, .. } = self;
        let mut refutation = Refutation { supposed, inferences, unmet: self.unmet? };
        prune(&mut refutation, self.before);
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
        let peers = self.open.places(digit) & cell.peers();
        let mut other_digits = self.open.digits(cell);
        other_digits.remove(digit);
        self.open = self.open - CandidateSet::rivals(Node::from(placed));
        self.open.remove(placed);

        let own = cell.houses();
        for peer in peers {
            self.review(Constraint::Cell(peer));
            for (house, own) in peer.houses().into_iter().zip(own).rev() {
                if house != own {
                    self.review(Constraint::House(house, digit));
                }
            }
        }
        for other in other_digits {
            own.into_iter().rev().for_each(|house| self.review(Constraint::House(house, other)));
        }
    }

    /// Looks at a constraint that has just lost a candidate.
    fn review(&mut self, constraint: Constraint) {
        let (count, first) = left(&self.open, constraint);
        match (first, self.reach) {
            (None, _) => self.unmet = self.unmet.or(Some(constraint)),
            _ if count > 1 => {}
            (_, Reach::PairsIn(start)) if left(start, constraint).0 != 2 => {}
            (Some(single), _) => self.waiting.push_back((single, constraint)),
        }
    }
}

/// How many candidates could still meet `constraint`, and the first of them.
fn left(open: &CandidateSet, constraint: Constraint) -> (usize, Option<Candidate>) {
    match constraint {
        Constraint::Cell(cell) => {
            let digits = open.digits(cell);
            (digits.len(), digits.first().map(|digit| Candidate::new(cell, digit)))
        }
        Constraint::House(house, digit) => {
            let cells: CellSet = open.places(digit) & house.cells();
            (cells.len(), cells.first().map(|cell| Candidate::new(cell, digit)))
        }
    }
}
