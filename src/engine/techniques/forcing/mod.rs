//! Forcing chains and nets: suppose a candidate, and follow it until a rule breaks.

mod nest;
mod prune;
mod trial;

use trial::{Reach, Trial};

use super::marks::Marks;
use super::order::cheapest_first;
use super::{CONTINUE, Flow, Sink};
use crate::engine::{Argument, CellSet, Evidence, Inference, Position};

/// For one and for two levels of nesting: how many arguments to find before choosing the shortest.
/// They are slow to find, and no known puzzle needs a third level.
const CHOICE_BY_DEPTH: [usize; 2] = [8, 1];

/// Each forced digit is in a cell or house that had only two candidates at the start.
pub fn chain(position: &Position, sink: &mut Sink) -> Flow {
    let open = Marks::open(position);
    flat(open, Reach::PairsIn(&open), sink)
}

/// A forced digit may rest on several earlier ones.
pub fn net(position: &Position, sink: &mut Sink) -> Flow {
    flat(Marks::open(position), Reach::AnySingle, sink)
}

/// Further candidates may be tried on the way, nested as little as possible.
///
/// The grid must not have several solutions, or the search takes hours.
pub fn nested_net(position: &Position, sink: &mut Sink) -> Flow {
    for (choice, depth) in CHOICE_BY_DEPTH.into_iter().zip(1..) {
        let mut arguments = nest::arguments(Marks::open(position), depth).peekable();
        if arguments.peek().is_none() {
            continue;
        }
        while arguments.peek().is_some() {
            report(arguments.by_ref().filter(is_nested).take(choice).collect(), sink)?;
        }
        break;
    }
    CONTINUE
}

fn is_nested(argument: &Argument) -> bool {
    argument.inferences.iter().any(|inference| matches!(inference, Inference::Refuted(_)))
}

fn flat(open: Marks, reach: Reach, sink: &mut Sink) -> Flow {
    let refute = |candidate| Trial::suppose(open, candidate, reach).into_argument();
    report(open.iter().filter_map(refute).collect(), sink)
}

fn report(arguments: Vec<Argument>, sink: &mut Sink) -> Flow {
    cheapest_first(arguments, Argument::size).into_iter().try_for_each(|argument| {
        let ruled_out = (argument.supposed.digit, CellSet::of(argument.supposed.cell));
        sink.eliminate([ruled_out], || Evidence::Forcing(argument))
    })
}
