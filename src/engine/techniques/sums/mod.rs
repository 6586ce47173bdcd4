//! A Killer's techniques. Each is a choice of sums, and of ways to reason from them.
//!
//! The sums are fixed by the rules, and each is judged by how many of its cells are open. So a step
//! can only move a deduction down the ladder, and a grade does not depend on scan order.

mod conflicts;
mod open_sum;
mod reasons;
mod subsets;

use std::ops::RangeInclusive;

use open_sum::OpenSum;
use reasons::{arrangements, combinations, needed, one_combination, overlap, remainder};
pub use subsets::{cage_subset, killer_subset};

use super::{CONTINUE, Flow, Sink};
use crate::engine::{Position, Rules, Sum};

/// The most open cells whose digits a player can be asked to juggle.
const FEW: usize = 4;

type Reason = fn(&OpenSum, &mut Sink) -> Flow;

pub fn last_in_cage(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    reason(cages(rules, position, 1..=1), &[remainder], sink)
}

pub fn rule_of_45(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let of_one_house = derived(rules).iter().take_while(|sum| sum.houses.len() == 1);
    reason(open(rules, position, of_one_house, 1..=1), &[remainder], sink)
}

pub fn rule_of_45_across_houses(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let of_several = derived(rules).iter().skip_while(|sum| sum.houses.len() == 1);
    reason(open(rules, position, of_several, 1..=1), &[remainder], sink)
}

pub fn only_combination(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    reason(cages(rules, position, 2..=9), &[one_combination], sink)
}

pub fn cage_combinations(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    reason(cages(rules, position, 2..=2), &[combinations, arrangements], sink)?;
    reason(cages(rules, position, 3..=FEW), &[combinations], sink)
}

pub fn needed_digit(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    reason(cages(rules, position, 2..=9), &[needed], sink)
}

pub fn cage_overlap(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    reason(cages(rules, position, 2..=FEW), &[overlap], sink)
}

pub fn two_innies(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    reason(
        hidden_cages(rules, position, 2..=2),
        &[combinations, arrangements, needed, overlap],
        sink,
    )
}

pub fn large_cage(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    reason(cages(rules, position, FEW + 1..=9), &[combinations, overlap], sink)
}

pub fn cage_arrangements(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    reason(cages(rules, position, 3..=FEW), &[arrangements], sink)
}

pub fn many_innies(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let reasons: [Reason; 4] = [combinations, arrangements, needed, overlap];
    reason(hidden_cages(rules, position, 3..=FEW), &reasons, sink)
}

pub fn conflicting_combinations(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let victims = Vec::from_iter(cages(rules, position, 2..=FEW));
    let hidden = hidden_cages(rules, position, 2..=FEW);
    victims.iter().copied().chain(hidden).try_for_each(|sum| conflicts::find(&sum, &victims, sink))
}

pub fn innies_less_outies(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let differences = derived(rules).iter().filter(|sum| sum.has_two_sides(position));
    reason(open(rules, position, differences, 2..=FEW), &[arrangements], sink)
}

fn reason<'a>(
    sums: impl Iterator<Item = OpenSum<'a>>,
    reasons: &[Reason],
    sink: &mut Sink,
) -> Flow {
    for sum in sums {
        reasons.iter().try_for_each(|reason| reason(&sum, sink))?;
    }
    CONTINUE
}

fn cages<'a>(
    rules: &'a Rules,
    position: &'a Position,
    counts: RangeInclusive<usize>,
) -> impl Iterator<Item = OpenSum<'a>> {
    open(rules, position, rules.cage_sums().iter(), counts)
}

/// The sums whose open cells are all innies, or all outies.
fn hidden_cages<'a>(
    rules: &'a Rules,
    position: &'a Position,
    counts: RangeInclusive<usize>,
) -> impl Iterator<Item = OpenSum<'a>> {
    open(rules, position, derived(rules).iter().filter(|sum| !sum.has_two_sides(position)), counts)
}

fn derived(rules: &Rules) -> &[Sum] {
    &rules.sums()[rules.cage_sums().len()..]
}

/// Those of `sums` whose number of open cells is in `counts`.
fn open<'a>(
    rules: &'a Rules,
    position: &'a Position,
    sums: impl Iterator<Item = &'a Sum>,
    counts: RangeInclusive<usize>,
) -> impl Iterator<Item = OpenSum<'a>> {
    sums.filter(move |sum| counts.contains(&(sum.all_cells() & position.open()).len()))
        .map(|sum| OpenSum::new(rules, position, sum))
}
