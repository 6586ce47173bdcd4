//! Simple colouring.

use super::order::cheapest_first;
use super::{CONTINUE, Flow, Sink};
use crate::engine::{Cell, CellSet, Digit, Evidence, House, Position};

/// The smallest clusters come first.
pub fn simple(position: &Position, sink: &mut Sink) -> Flow {
    let mut clusters = Vec::new();
    for digit in Digit::all() {
        let mut uncoloured = position.places(digit);
        while let Some(seed) = uncoloured.first() {
            let cluster = Cluster::grow(position, digit, seed);
            uncoloured -= cluster.cells();
            clusters.push(cluster);
        }
    }
    // A lone pair of places is only locked candidates.
    clusters.retain(|cluster| cluster.pairs.len() > 1);
    let clusters = cheapest_first(clusters, |cluster| cluster.pairs.len());
    clusters.iter().try_for_each(|cluster| cluster.report(sink))
}

struct Cluster {
    digit: Digit,
    colours: [CellSet; 2],
    pairs: Vec<[Cell; 2]>,
}

impl Cluster {
    fn grow(position: &Position, digit: Digit, seed: Cell) -> Self {
        let colours = [CellSet::of(seed), CellSet::EMPTY];
        let mut cluster = Self { digit, colours, pairs: Vec::new() };
        let mut waiting = CellSet::of(seed);
        while let Some(cell) = waiting.first() {
            waiting.remove(cell);
            let others = position.places(digit) - CellSet::of(cell);
            for partner in cell.houses().iter().filter_map(|h| (others & h.cells()).single()) {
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

    fn report(&self, sink: &mut Sink) -> Flow {
        let Self { digit, colours: [first, second], .. } = *self;
        let evidence = |colours, clash| {
            move || Evidence::Colouring { digit, colours, pairs: self.pairs.clone(), clash }
        };
        for [other, colour] in [[first, second], [second, first]] {
            if let Some(house) = House::all().find(|house| (colour & house.cells()).len() > 1) {
                sink.eliminate([(digit, colour)], evidence([other, colour], Some(house)))?;
            }
        }
        let seen = |colour: CellSet| colour.iter().fold(CellSet::EMPTY, |all, c| all | c.peers());
        let trapped = (seen(first) & seen(second)) - self.cells();
        sink.eliminate([(digit, trapped)], evidence(self.colours, None))?;
        CONTINUE
    }
}
