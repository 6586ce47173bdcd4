//! Builds refutations that try further candidates within a supposition.

use super::trial::{Reach, Trial};
use crate::engine::techniques::candidate_set::CandidateSet;
use crate::engine::techniques::order::cheapest_first;
use crate::engine::{Candidate, Constraint, Refutation};

/// Refutations nested up to `depth` deep, for the candidates that decide the most first.
pub fn refutations(open: CandidateSet, depth: usize) -> impl Iterator<Item = Refutation> {
    let candidates = cheapest_first(open.iter(), |&candidate| suppose(open, candidate).open.len());
    candidates.into_iter().filter_map(move |candidate| refute(open, candidate, depth))
}

fn suppose(open: CandidateSet, candidate: Candidate) -> Trial<'static> {
    Trial::suppose(open, candidate, Reach::AnySingle)
}

fn refute(open: CandidateSet, candidate: Candidate, depth: usize) -> Option<Refutation> {
    let mut trial = suppose(open, candidate);
    while !trial.has_failed() {
        let targets = targets(trial.open);
        if targets.is_empty() {
            let deeper = (depth > 1).then(|| refutations(trial.open, depth - 1).next());
            trial.learn(deeper.flatten()?);
        }
        for target in targets {
            if !trial.has_failed() && trial.open.contains(target) {
                // Tried afresh, since the targets before it may have shortened its refutation.
                trial.learn(suppose(trial.open, target).into_refutation()?);
            }
        }
    }
    trial.into_refutation()
}

/// The candidates to refute next. Best is the cheapest group that leaves a constraint with no
/// candidate, then one that leaves it with one. Failing those, it is all that can be refuted.
fn targets(open: CandidateSet) -> Vec<Candidate> {
    let mut costs = [[None; 9]; 81];
    for candidate in open.iter() {
        let refutation = suppose(open, candidate).into_refutation();
        costs[candidate.cell.index()][candidate.digit.index()] = refutation.map(|a| a.size());
    }
    let cost = |candidate: Candidate| costs[candidate.cell.index()][candidate.digit.index()];
    let refutable = |&candidate: &Candidate| cost(candidate).is_some();
    let left = |constraint: Constraint| {
        constraint.candidates().filter(|&candidate| open.contains(candidate))
    };
    let price = |constraint: Constraint| {
        let survivors = left(constraint).filter(|candidate| !refutable(candidate)).count();
        (survivors, left(constraint).filter_map(cost).sum::<usize>())
    };
    let constraints = open.iter().filter(refutable).flat_map(Constraint::met_by);
    match constraints
        .map(|constraint| (price(constraint), constraint))
        .min_by_key(|&(price, _)| price)
    {
        Some(((0 | 1, _), constraint)) => left(constraint).filter(refutable).collect(),
        _ => open.iter().filter(refutable).collect(),
    }
}
