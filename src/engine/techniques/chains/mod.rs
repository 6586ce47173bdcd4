//! Every technique that is an alternating inference chain.
//!
//! Each names the strong links that it may use, the weak links that may join them, and the shape
//! that the chain must have. The search is the same for all.
//!
//! A node claims that a digit is in a cell, or in one of a few. A strong link joins two nodes of
//! which one must be true, and a weak link two that cannot both be.
//!
//! | Technique | Strong links | Shape |
//! |---|---|---|
//! | Skyscraper, kite, turbot fish | A digit's two places in a house | Two links |
//! | Empty rectangle | The same, and one between two parts of a box | Two links |
//! | W-Wing | Cell, house, cell | Three links |
//! | Remote pair | Cells with the same two candidates | Four or more |
//! | X-Chain; XY-Chain | Only houses; only cells | Any length |
//! | AIC, loop | Houses and cells | Any length, open or closed |
//! | Grouped AIC, grouped loop | Also the parts where two houses cross | At least one part |
//! | ALS-XZ; ALS-XY-Wing | Two digits of an almost locked set | Two sets; three sets |
//! | ALS chain | All of these | At least one set |
//!
//! Chains with fewer links come first, then those that rest on fewer cells. Only the first chain
//! for each conclusion is reported.

mod conclude;
mod graph;
mod links;

use conclude::{Classifier, closes, ends, report};
use graph::{Graph, Shape};
use links::{LinkSource, between_groups, between_groups_in_boxes, in_cells, in_houses, in_sets};

use super::{Flow, Sink};
use crate::engine::{CellSet, Ending, HouseKind, LinkReason, Node, Position, Rules, StrongLink};
use HouseKind::{Block, Column, Row};

const PLAIN: &[LinkSource] = &[in_cells, in_houses];
const GROUPED: &[LinkSource] = &[in_cells, in_houses, between_groups];
const SETS: &[LinkSource] = &[in_cells, in_sets];

pub fn skyscraper(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let layout = |kinds| kinds == [Row, Column, Row] || kinds == [Column, Row, Column];
    two_houses(rules, position, &[in_houses], layout, sink)
}

pub fn two_string_kite(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    two_houses(rules, position, &[in_houses], |kinds| kinds == [Row, Block, Column], sink)
}

pub fn turbot_fish(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    two_houses(rules, position, &[in_houses], |_| true, sink)
}

pub fn empty_rectangle(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let layout = |kinds| kinds == [Block, Row, Column] || kinds == [Block, Column, Row];
    two_houses(rules, position, &[in_houses, between_groups_in_boxes], layout, sink)
}

/// Two links on one digit. `layout` gets the kinds of their houses, and between them the kind of
/// the house that joins them.
fn two_houses(
    rules: &Rules,
    position: &Position,
    sources: &[LinkSource],
    layout: fn([HouseKind; 3]) -> bool,
    sink: &mut Sink,
) -> Flow {
    let classify = |chain: &[StrongLink]| {
        let [LinkReason::House(first), LinkReason::House(second)] =
            [chain[0].reason, chain[1].reason]
        else {
            return None;
        };
        let (first, second) = (first.kind(), second.kind());
        let fits = |joint| layout([first, joint, second]) || layout([second, joint, first]);
        let mut joints = rules.shared_houses(chain[0].to.cells | chain[1].from.cells).iter();
        if joints.any(|joint| fits(joint.kind())) { without_overlap(chain) } else { None }
    };
    of_shape(&[|_| true, |_| true], rules, position, sources, &classify, sink)
}

pub fn w_wing(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let in_cell = |reason| matches!(reason, LinkReason::Cell(_));
    let in_house = |reason| matches!(reason, LinkReason::House(_));
    of_shape(&[in_cell, in_house, in_cell], rules, position, PLAIN, &without_overlap, sink)
}

pub fn remote_pair(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let pair = |node: Node| node.cells.first().map(|cell| position.candidates(cell));
    let graph =
        Graph::new(rules, position, &[in_cells], &|a, b| same_digit(a, b) && pair(a) == pair(b));
    let classify = |chain: &[StrongLink]| {
        on_one_digit(chain).filter(|_| chain.len() >= 4).and(Some(Ending::Pair))
    };
    report(rules, position, &mut graph.shortest_first(), &classify, sink)
}

pub fn x_chain(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let graph = Graph::new(rules, position, &[in_houses], &same_digit);
    report(rules, position, &mut graph.shortest_first(), &on_one_digit, sink)
}

pub fn xy_chain(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let graph = Graph::new(rules, position, &[in_cells], &same_digit);
    report(rules, position, &mut graph.shortest_first(), &on_one_digit, sink)
}

pub fn plain_loop(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    of_any_length(
        rules,
        position,
        PLAIN,
        &|chain| closes(rules, chain).then_some(Ending::Loop),
        sink,
    )
}

pub fn aic(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    of_any_length(rules, position, PLAIN, &|_| Some(Ending::Either), sink)
}

pub fn grouped_loop(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let classify =
        |chain: &[StrongLink]| (has_group(chain) && closes(rules, chain)).then_some(Ending::Loop);
    of_any_length(rules, position, GROUPED, &classify, sink)
}

pub fn grouped_aic(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    of_any_length(
        rules,
        position,
        GROUPED,
        &|chain| has_group(chain).then_some(Ending::Either),
        sink,
    )
}

/// Two sets that are joined at both ends make a loop.
pub fn als_xz(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    of_shape(
        &[|_| true, |_| true],
        rules,
        position,
        SETS,
        &|chain| through_sets(rules, chain),
        sink,
    )
}

pub fn als_xy_wing(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let graph = Graph::new(rules, position, SETS, &same_digit);
    let classify = |chain: &[StrongLink]| on_one_digit(chain).and(through_sets(rules, chain));
    report(rules, position, &mut graph.shortest_first().skip(1).take(1), &classify, sink)
}

pub fn als_chain(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    of_any_length(
        rules,
        position,
        &[in_cells, in_houses, between_groups, in_sets],
        &|chain| through_sets(rules, chain),
        sink,
    )
}

fn of_shape(
    shape: Shape,
    rules: &Rules,
    position: &Position,
    sources: &[LinkSource],
    classify: Classifier,
    sink: &mut Sink,
) -> Flow {
    let chains = Graph::new(rules, position, sources, &same_digit).all_shaped(shape);
    report(rules, position, &mut std::iter::once(chains), classify, sink)
}

fn of_any_length(
    rules: &Rules,
    position: &Position,
    sources: &[LinkSource],
    classify: Classifier,
    sink: &mut Sink,
) -> Flow {
    report(
        rules,
        position,
        &mut Graph::new(rules, position, sources, &|_, _| true).shortest_first(),
        classify,
        sink,
    )
}

fn same_digit(a: Node, b: Node) -> bool {
    a.digit == b.digit
}

/// Accepts a chain that ends on the digit that it starts with.
fn on_one_digit(chain: &[StrongLink]) -> Option<Ending> {
    let (start, end) = ends(chain);
    same_digit(start, end).then_some(Ending::Either)
}

/// Accepts a chain whose links have no cell in common.
fn without_overlap(chain: &[StrongLink]) -> Option<Ending> {
    let cells = || chain.iter().flat_map(|link| link.cells());
    (cells().collect::<CellSet>().len() == cells().count()).then_some(Ending::Either)
}

/// Accepts a chain or loop with at least one almost locked set.
fn through_sets(rules: &Rules, chain: &[StrongLink]) -> Option<Ending> {
    let has_set = chain.iter().any(|link| matches!(link.reason, LinkReason::Set { .. }));
    has_set.then(|| if closes(rules, chain) { Ending::Loop } else { Ending::Either })
}

fn has_group(chain: &[StrongLink]) -> bool {
    chain.iter().any(|link| link.cells().len() > 2)
}
