//! The ways to reason from one sum.

use super::{CONTINUE, Flow, OpenSum, Sink};
use crate::engine::{self, Candidate, Cell, CellSet, DigitSet, HouseSet, SumReason, narrow};

/// The one open cell takes what is left of the total.
pub fn remainder(sum: &OpenSum, sink: &mut Sink) -> Flow {
    let digit = (sum.digits() & DigitSet::between(sum.left.total, sum.left.total)).first();
    let Some((cell, digit)) = sum.left.cells.first().zip(digit) else { return CONTINUE };
    sink.place(Candidate::new(cell, digit), || sum.evidence(SumReason::Remainder))
}

/// Only one combination makes what is left of a cage, without the digits already in it.
pub fn one_combination(cage: &OpenSum, sink: &mut Sink) -> Flow {
    let filled = cage.whole.cells - cage.left.cells;
    let unused = cage.rules.digits() - cage.position.digits_placed_in(filled);
    let all = engine::combinations(cage.candidates().len(), cage.left.total);
    let mut possible = all.iter().filter(|it| it.is_subset(unused));
    match (possible.next(), possible.next()) {
        (Some(&only), None) => cage.keep(only, sink, || SumReason::OneCombination(only)),
        _ => CONTINUE,
    }
}

pub fn combinations(sum: &OpenSum, sink: &mut Sink) -> Flow {
    if sum.differ {
        sum.keep(sum.fitting().collect(), sink, || SumReason::Combinations)?;
    }
    CONTINUE
}

/// A digit that every combination has takes its only place, or leaves the cells that see them all.
pub fn needed(sum: &OpenSum, sink: &mut Sink) -> Flow {
    let needed = sum.differ.then(|| sum.fitting().reduce(|needed, it| needed & it)).flatten();
    for digit in needed.unwrap_or_default() {
        let (places, evidence) = (sum.places(digit), || sum.evidence(SumReason::Needed(digit)));
        match places.single() {
            Some(cell) => sink.place(Candidate::new(cell, digit), evidence)?,
            None => sink.eliminate([(digit, sum.rules.common_peers(places))], evidence)?,
        }
    }
    CONTINUE
}

/// A house has no place for some digits outside the sum. Its combination must have them, and its
/// cells outside the house cannot.
pub fn overlap(sum: &OpenSum, sink: &mut Sink) -> Flow {
    if !sum.differ {
        return CONTINUE;
    }
    let (rules, cells) = (sum.rules, sum.left.cells);
    // Where a house shares only one cell with the sum, this is a hidden single.
    let (mut once, mut twice) = (HouseSet::EMPTY, HouseSet::EMPTY);
    for houses in cells.iter().map(|cell| rules.houses_of(cell)) {
        (once, twice) = (once | houses, twice | (once & houses));
    }
    for house in twice.blocks_first() {
        let area = rules.cells_of(house);
        let confined = DigitSet::from_fn(|digit| {
            let places = sum.position.places(digit) & area;
            !places.is_empty() && places.is_subset(cells)
        });
        if !confined.is_empty() {
            let kept: DigitSet = sum.fitting().filter(|&it| confined.is_subset(it)).collect();
            let lost = (sum.digits() - kept).iter().map(|digit| (digit, cells));
            let strays = confined.iter().map(|digit| (digit, cells - area));
            sink.eliminate(lost.chain(strays), || {
                sum.evidence(SumReason::Overlap(house, confined))
            })?;
        }
    }
    CONTINUE
}

/// A cell loses each digit with which the other cells cannot make up the total.
pub fn arrangements(sum: &OpenSum, sink: &mut Sink) -> Flow {
    let (added, count) = (sum.left.cells.len(), sum.candidates().len());
    let signs = narrow::Signs { added, count };
    let (mut cells, mut kept) = ([Cell::from_index(0); 9], [DigitSet::EMPTY; 9]);
    for (place, cell) in sum.left.cells.iter().chain(sum.left.less).enumerate() {
        (cells[place], kept[place]) = (cell, signs.apply(place, sum.candidates()[place]));
    }
    narrow::exactly(&mut kept[..count], signs.total(sum.left.total), |one, other| {
        sum.differ || signs.agree(one, other) && sum.rules.sees(cells[one], cells[other])
    });
    for (place, &candidates) in sum.candidates().iter().enumerate() {
        let (lost, here) =
            (candidates - signs.apply(place, kept[place]), CellSet::of(cells[place]));
        sink.eliminate(lost.iter().map(|it| (it, here)), || sum.evidence(SumReason::Arrangements))?;
    }
    CONTINUE
}
