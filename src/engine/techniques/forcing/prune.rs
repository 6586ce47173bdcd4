//! Cuts a refutation down to the lines that its contradiction rests on.

use crate::engine::techniques::candidate_set::CandidateSet;
use crate::engine::{Inference, Node, Refutation};

/// Prunes `refutation`, made when `open` were the candidates, until no line can be left out.
///
/// Returns the candidates that it needs to be false beforehand.
pub fn prune(refutation: &mut Refutation, open: CandidateSet) -> CandidateSet {
    let supposed = CandidateSet::rivals(Node::from(refutation.supposed));
    let mut open = open - supposed;
    let mut lines = Vec::with_capacity(refutation.inferences.len());
    for inference in refutation.inferences.drain(..) {
        let struck = match &inference {
            Inference::Forced(forced, _) => CandidateSet::rivals(Node::from(*forced)),
            Inference::Refuted(inner) => CandidateSet::from_iter([inner.supposed]),
        };
        lines.push((inference, open, struck));
        open = open - struck;
    }

    // Working backwards, a line stays if it is the first to strike something still wanted.
    let mut wanted: CandidateSet = refutation.unmet.candidates().collect();
    for (mut inference, open, struck) in lines.into_iter().rev() {
        if (struck & open).intersects(&wanted) {
            let premises = match &mut inference {
                Inference::Forced(forced, constraint) => {
                    constraint.candidates().filter(|c| c != forced).collect()
                }
                Inference::Refuted(inner) => prune(inner, open),
            };
            wanted = (wanted - struck) | premises;
            refutation.inferences.push(inference);
        }
    }
    refutation.inferences.reverse();
    wanted - supposed
}
