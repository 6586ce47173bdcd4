//! Forcing chains and nets: suppose a candidate, and follow it until a rule breaks.
//!
//! Each argument is cut down to the lines that its contradiction needs. Chains and nets try every
//! candidate, and report the shortest argument first. Nested nets report the shortest of the first
//! eight, or at two levels the first.

mod nest;
mod prune;
mod screen;
mod totals;
mod trial;

use screen::refutable;
use trial::{Reach, Trial};

use super::candidate_set::CandidateSet;
use super::order::cheapest_first;
use super::{CONTINUE, Flow, Sink};
use crate::engine::{CellSet, Evidence, Inference, Position, Refutation, Rules};

/// How many refutations to find before choosing the shortest, at one and at two levels of nesting.
/// Each is slow to find, and no known puzzle needs a third level.
const CHOICE_BY_DEPTH: [usize; 2] = [8, 1];

/// Each forced digit comes from a constraint that had just two candidates to begin with.
pub fn chain(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let open = CandidateSet::open(position);
    flat(rules, open, Reach::PairsIn(&open), sink)
}

/// A forced digit may rest on several earlier ones, and on totals.
pub fn net(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    if rules.has_totals() {
        return report(totals::nets(rules, position), sink);
    }
    flat(rules, CandidateSet::open(position), Reach::AnySingle, sink)
}

/// The refutation may try further candidates on the way, nested no deeper than it must be.
///
/// The grid must not have several solutions, or the search takes hours.
pub fn nested_net(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    if rules.has_totals() {
        return report(totals::nested_net(rules, position).into_iter().collect(), sink);
    }
    for (choice, depth) in CHOICE_BY_DEPTH.into_iter().zip(1..) {
        let mut refutations =
            nest::refutations(rules, CandidateSet::open(position), depth).peekable();
        if refutations.peek().is_none() {
            continue;
        }
        while refutations.peek().is_some() {
            report(refutations.by_ref().filter(is_nested).take(choice).collect(), sink)?;
        }
        break;
    }
    CONTINUE
}

fn is_nested(refutation: &Refutation) -> bool {
    refutation.inferences.iter().any(|inference| matches!(inference, Inference::Refuted(_)))
}

fn flat(rules: &Rules, open: CandidateSet, reach: Reach, sink: &mut Sink) -> Flow {
    let refute = |candidate| Trial::suppose(rules, open, candidate, reach).into_refutation();
    report(refutable(rules, open).iter().filter_map(refute).collect(), sink)
}

fn report(refutations: Vec<Refutation>, sink: &mut Sink) -> Flow {
    cheapest_first(refutations, Refutation::size).into_iter().try_for_each(|refutation| {
        let ruled_out = (refutation.supposed.digit, CellSet::of(refutation.supposed.cell));
        sink.eliminate([ruled_out], || Evidence::Forcing(refutation))
    })
}
