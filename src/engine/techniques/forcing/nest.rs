//! Builds refutations that try further candidates within a supposition.

use super::screen::refutable;
use super::trial::{self, Reach, Trial};
use crate::engine::techniques::candidate_set::CandidateSet;
use crate::engine::techniques::order::cheapest_first;
use crate::engine::{Candidate, Constraint, Refutation, Rules};

/// Refutations nested up to `depth` deep. Suppositions that leave the fewest candidates go first.
pub fn refutations(
    rules: &Rules,
    open: CandidateSet,
    depth: usize,
) -> impl Iterator<Item = Refutation> {
    let candidates =
        cheapest_first(open.iter(), |&candidate| suppose(rules, open, candidate).open.len());
    let mut untried = open;
    candidates.into_iter().filter_map(move |candidate| {
        let trial = untried.contains(candidate).then(|| pursue(rules, open, candidate, depth))?;
        if !trial.has_failed() {
            // A forced digit leads to nothing that this trial did not, so it cannot fail either.
            trial.forced().for_each(|forced| untried.remove(forced));
        }
        trial.into_refutation()
    })
}

fn suppose(rules: &Rules, open: CandidateSet, candidate: Candidate) -> Trial<'_> {
    Trial::suppose(rules, open, candidate, Reach::AnySingle)
}

/// Supposes `candidate`, and refutes others within that until it fails or none is left to refute.
fn pursue(rules: &Rules, open: CandidateSet, candidate: Candidate, depth: usize) -> Trial<'_> {
    let mut trial = suppose(rules, open, candidate);
    while !trial.has_failed() {
        let targets = targets(rules, trial.open);
        if targets.is_empty() {
            match (depth > 1).then(|| refutations(rules, trial.open, depth - 1).next()).flatten() {
                Some(deeper) => trial.learn(deeper),
                None => break,
            }
        }
        for target in targets {
            if !trial.has_failed() && trial.open.contains(target) {
                // Tried afresh, since the targets before it may have shortened its refutation.
                let Some(inner) = suppose(rules, trial.open, target).into_refutation() else {
                    return trial;
                };
                trial.learn(inner);
            }
        }
    }
    trial
}

/// The candidates to refute next: the refutable ones of a single constraint.
///
/// It prefers a constraint that would be left with no candidate, then one that would be left with
/// one, and among those the one with the shortest refutations. If there is neither, it gives every
/// refutable candidate.
fn targets(rules: &Rules, open: CandidateSet) -> Vec<Candidate> {
    let refutable = refutable(rules, open);
    let survivors = open - refutable;
    let refutable_in = |constraint| CandidateSet::meeting(rules, constraint) & refutable;
    let mut costs = [[None; 9]; 81];
    let mut cost = |candidate: Candidate| {
        *costs[candidate.cell.index()][candidate.digit.index()].get_or_insert_with(|| {
            suppose(rules, open, candidate)
                .into_refutation()
                .map_or(0, |refutation| refutation.size())
        })
    };
    for left in 0..=1 {
        let (mut best, mut lowest) = (None, usize::MAX);
        for constraint in
            refutable.iter().flat_map(|candidate| Constraint::met_by(rules, candidate))
        {
            // A cost is slow to find, so the sum stops once it cannot win.
            if trial::left(rules, &survivors, constraint).0 == left
                && let Some(total) =
                    refutable_in(constraint).iter().try_fold(0, |sum, candidate| {
                        Some(sum + cost(candidate)).filter(|&sum| sum < lowest)
                    })
            {
                (best, lowest) = (Some(constraint), total);
            }
        }
        if let Some(constraint) = best {
            return refutable_in(constraint).iter().collect();
        }
    }
    refutable.iter().collect()
}
