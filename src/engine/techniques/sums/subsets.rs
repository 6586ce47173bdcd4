//! Cages that use up some of a house's digits.

use super::{CONTINUE, FEW, Flow, OpenSum, Sink, cages};
use crate::engine::{CellSet, DigitSet, Evidence, Position, Rules};

/// A cage's open cells lie in one house, and have only as many digits between them.
pub fn cage_subset(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    for cells in rules.layout().cages.iter().map(|cage| cage.cells & position.open()) {
        let digits = DigitSet::from_fn(|digit| position.places(digit).intersects(cells));
        if cells.has_several() && digits.len() == cells.len() {
            for house in rules.shared_houses(cells).blocks_first() {
                let ruled_out = digits.iter().map(|digit| (digit, rules.cells_of(house) - cells));
                sink.eliminate(ruled_out, || Evidence::Subset { house, cells, digits })?;
            }
        }
    }
    CONTINUE
}

/// In one house, `SIZE` cages or cells each need one of the same `SIZE` digits.
pub fn killer_subset<const SIZE: usize>(
    rules: &Rules,
    position: &Position,
    sink: &mut Sink,
) -> Flow {
    let cages = Vec::from_iter(cages(rules, position, 2..=FEW));
    for house in rules.houses().blocks_first() {
        let area = rules.cells_of(house) & position.open();
        let inside = cages.iter().filter(|cage| cage.left.cells.is_subset(area));
        let inside = Vec::from_iter(inside.map(|cage| (cage, Vec::from_iter(cage.fitting()))));
        let present = DigitSet::from_fn(|digit| position.places(digit).intersects(area));
        for digits in present.subsets().filter(|it| !inside.is_empty() && it.len() == SIZE) {
            let is_needy = |(_, fitting): &&(&OpenSum, Vec<DigitSet>)| {
                fitting.iter().all(|it| it.intersects(digits))
            };
            let needy = || inside.iter().filter(is_needy).map(|(cage, _)| cage.left.cells);
            if needy().next().is_none() {
                continue;
            }
            let cells = (present - digits).iter().fold(area, |only, it| only - position.places(it));
            // A cage that has such a cell may have no more need than the cell's.
            let holders = || {
                needy().filter(|cage| !cage.intersects(cells)).chain(cells.iter().map(CellSet::of))
            };
            if cells.len() < SIZE && holders().count() == SIZE {
                let rest = holders().fold(area, |rest, holder| rest - holder);
                sink.eliminate(digits.iter().map(|digit| (digit, rest)), || {
                    Evidence::KillerSubset { house, digits, holders: holders().collect() }
                })?;
            }
        }
    }
    CONTINUE
}
