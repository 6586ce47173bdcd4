//! Simple colouring.

use super::order::cheapest_first;
use super::{CONTINUE, Flow, Sink};
use crate::engine::{Cell, CellSet, Digit, Evidence, Position, Rules};

/// The smallest clusters come first.
pub fn simple(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let mut clusters = Vec::new();
    for digit in Digit::all() {
        let mut uncoloured = position.places(digit);
        while let Some(seed) = uncoloured.first() {
            let cluster = Cluster::grow(rules, position, digit, seed);
            uncoloured -= cluster.cells();
            clusters.push(cluster);
        }
    }
    // A lone pair of places is only locked candidates.
    clusters.retain(|cluster| cluster.pairs.len() > 1);
    let clusters = cheapest_first(clusters, |cluster| cluster.pairs.len());
    clusters.iter().try_for_each(|cluster| cluster.report(rules, sink))
}

struct Cluster {
    digit: Digit,
    colours: [CellSet; 2],
    pairs: Vec<[Cell; 2]>,
}

impl Cluster {
    fn grow(rules: &Rules, position: &Position, digit: Digit, seed: Cell) -> Self {
        let colours = [CellSet::of(seed), CellSet::EMPTY];
        let mut cluster = Self { digit, colours, pairs: Vec::new() };
        let mut waiting = CellSet::of(seed);
        while let Some(cell) = waiting.first() {
            waiting.remove(cell);
            let others = position.places(digit) - CellSet::of(cell);
            let houses = rules.houses_of(cell).iter();
            for partner in houses.filter_map(|house| (others & rules.cells_of(house)).single()) {
                if !cluster.cells().contains(partner) {
                    let opposite = usize::from(cluster.colours[0].contains(cell));
                    cluster.colours[opposite].insert(partner);
                    cluster.pairs.push([cell, partner]);
                    waiting.insert(partner);
                }
            }
        }
        cluster
    }

    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    fn report(&self, rules: &Rules, sink: &mut Sink) -> Flow {
        let Self { digit, colours: [first, second], .. } = *self;
        let evidence = |colours, clash| {
            move || Evidence::Colouring { digit, colours, pairs: self.pairs.clone(), clash }
        };
        for [other, colour] in [[first, second], [second, first]] {
            let has_it_twice = |&house: &_| (colour & rules.cells_of(house)).has_several();
            if let Some(house) = rules.houses().iter().find(has_it_twice) {
                sink.eliminate([(digit, colour)], evidence([other, colour], Some(house)))?;
            }
        }
        let trapped = (rules.any_peers(first) & rules.any_peers(second)) - self.cells();
        sink.eliminate([(digit, trapped)], evidence(self.colours, None))?;
        CONTINUE
    }
}
