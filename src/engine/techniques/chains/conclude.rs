//! From the chains that a search finds to the steps that they prove.

use super::graph::Chain;
use crate::engine::techniques::candidate_set::CandidateSet;
use crate::engine::techniques::order::cheapest_first;
use crate::engine::techniques::{CONTINUE, Flow, Sink};
use crate::engine::{
    Digit, DigitSet, Ending, Evidence, LinkReason, Node, Position, Rules, StrongLink,
};

/// Says how a chain ends, or `None` if it is not an instance of the technique being looked for.
pub type Classifier<'a> = &'a dyn Fn(&[StrongLink]) -> Option<Ending>;

/// Reports the first chain for each conclusion. Within a batch, chains with fewer cells go first.
pub fn report(
    rules: &Rules,
    position: &Position,
    batches: &mut dyn Iterator<Item = Vec<Chain>>,
    classify: Classifier,
    sink: &mut Sink,
) -> Flow {
    let open = CandidateSet::open(position);
    let mut concluded = vec![CandidateSet::default()];
    for batch in batches {
        let instances = batch
            .into_iter()
            .filter_map(|chain| classify(&chain).map(|ending| (chain, ending)))
            .filter(|(chain, ending)| *ending != Ending::Loop || is_simple(chain));
        let cells = |(chain, _): &(Chain, _)| chain.iter().map(|link| link.cells().len()).sum();
        for (links, ending) in cheapest_first(instances, cells) {
            let ruled_out = ruled_out(rules, &open, &links, ending) & open;
            if concluded.contains(&ruled_out) {
                continue;
            }
            concluded.push(ruled_out);
            let (start, end) = ends(&links);
            let proven =
                start.candidates().next().filter(|_| start == end && start.cells.len() == 1);
            let evidence = || Evidence::Chain { links, ending };
            match proven {
                Some(candidate) => sink.place(candidate, evidence)?,
                None => sink.eliminate(ruled_out.by_digit(), evidence)?,
            }
        }
    }
    CONTINUE
}

pub fn ends(chain: &[StrongLink]) -> (Node, Node) {
    (chain[0].from, chain[chain.len() - 1].to)
}

/// Whether the last node rules out the first.
pub fn closes(rules: &Rules, chain: &[StrongLink]) -> bool {
    let (start, end) = ends(chain);
    start.cells.is_subset(CandidateSet::rivals(rules, end).places(start.digit))
}

/// Whether no node comes twice. A loop that crosses itself is better told as a shorter chain.
fn is_simple(chain: &[StrongLink]) -> bool {
    let nodes: Vec<Node> = chain.iter().flat_map(|link| [link.from, link.to]).collect();
    (1..nodes.len()).all(|index| !nodes[..index].contains(&nodes[index]))
}

fn ruled_out(
    rules: &Rules,
    open: &CandidateSet,
    chain: &[StrongLink],
    ending: Ending,
) -> CandidateSet {
    let either = |a: Node, b: Node| CandidateSet::rivals(rules, a) & CandidateSet::rivals(rules, b);
    let (start, end) = ends(chain);
    let mut ruled_out = either(start, end);
    match ending {
        Ending::Either => {}
        Ending::Pair => ruled_out.add(chain[0].to.digit, ruled_out.places(start.digit)),
        Ending::Loop => {
            for pair in chain.windows(2) {
                ruled_out.absorb(&either(pair[0].to, pair[1].from));
            }
            // The set lacks one of its two linked digits, so it must hold all its other digits.
            for link in chain {
                let LinkReason::Set { cells, digits } = link.reason else { continue };
                let places = |digit: Digit| open.places(digit) & cells;
                for digit in digits - DigitSet::from_iter([link.from.digit, link.to.digit]) {
                    ruled_out.add(digit, rules.common_peers(places(digit)));
                }
            }
        }
    }
    ruled_out
}
