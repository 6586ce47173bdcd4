//! Cuts a refutation down to the lines that its contradiction rests on.

use crate::engine::techniques::candidate_set::CandidateSet;
use crate::engine::{Constraint, Inference, Node, Refutation, Rules};

/// Prunes `refutation`, made when `open` were the candidates, until no line can be left out.
///
/// Returns the candidates that it needs to be false beforehand.
pub fn prune(rules: &Rules, refutation: &mut Refutation, open: CandidateSet) -> CandidateSet {
    let supposed = CandidateSet::rivals(rules, Node::from(refutation.supposed));
    let mut open = open - supposed;
    let mut open_before = Vec::with_capacity(refutation.inferences.len());
    for inference in &refutation.inferences {
        open_before.push(open);
        match inference {
            Inference::Forced(forced, _) => open.place(rules, *forced),
            Inference::Refuted(inner) => open.remove(inner.supposed),
            Inference::RuledOut(lost, _) => lost.iter().for_each(|&lost| open.remove(lost)),
        }
    }

    // `wanted` holds the candidates that must be false for the argument to work. Going backwards,
    // a line stays only if it is the one that rules out some of them.
    let mut wanted = CandidateSet::meeting(rules, refutation.unmet) - open;
    refutation.inferences.reverse();
    refutation.inferences.retain_mut(|inference| {
        let open = open_before.pop().expect("each line has its candidates");
        // What later lines ruled out has left `wanted`, so any still open falls to this line.
        let is_needed = wanted.intersects(&open);
        match inference {
            Inference::Forced(forced, constraint) if is_needed => {
                wanted.place(rules, *forced);
                wanted.absorb(&CandidateSet::meeting(rules, *constraint));
                wanted.remove(*forced);
            }
            Inference::Refuted(inner) if is_needed => {
                wanted.remove(inner.supposed);
                wanted.absorb(&prune(rules, inner, open));
            }
            Inference::RuledOut(lost, sum) if is_needed => {
                lost.retain(|&lost| wanted.contains(lost));
                wanted.absorb(&CandidateSet::meeting(rules, Constraint::Sum(*sum)));
                wanted = wanted - open;
            }
            _ => {}
        }
        is_needed
    });
    refutation.inferences.reverse();
    wanted - supposed
}
