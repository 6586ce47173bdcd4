//! Proves that a jigsaw's regions have no filling, which guessing cell by cell can take hours to do.
//!
//! A *template* is a way to place one digit all over the board. A filling is as many templates as
//! there are digits, no two of which overlap. This search never asks which digit has which
//! template, and so is spared every reordering of the digits.

use std::ops::ControlFlow;

use super::{CellSet, House, Rules};

/// The search gives up once it has looked at this many templates, in about half a second.
const MOST_WORK: usize = 20_000_000;

/// Whether no grid obeys `rules`. It also says no if it cannot tell.
pub fn rule_out_a_filling(rules: &Rules) -> bool {
    let mut templates = Vec::new();
    list(rules, CellSet::EMPTY, rules.cells(), &mut templates);
    cover(rules.cells(), templates, &mut { MOST_WORK }).is_continue()
}

/// Lists each way to extend `placed`, which has the first few rows, with some of the `free` cells.
fn list(rules: &Rules, placed: CellSet, free: CellSet, templates: &mut Vec<CellSet>) {
    if placed.len() == rules.size() {
        return templates.push(placed);
    }
    for cell in free & rules.cells_of(House::row(placed.len())) {
        list(rules, placed | CellSet::of(cell), free - rules.peers(cell), templates);
    }
}

/// Breaks if some of `templates` cover `open`, or if the work runs out.
fn cover(open: CellSet, mut templates: Vec<CellSet>, work_left: &mut usize) -> ControlFlow<()> {
    loop {
        if templates.iter().fold(open, |bare, &template| bare - template) != CellSet::EMPTY {
            return ControlFlow::Continue(());
        }
        *work_left = work_left.saturating_sub(templates.len());
        if open.is_empty() || *work_left == 0 {
            return ControlFlow::Break(());
        }
        if !drop_those_that_strand_a_cell(open, &mut templates) {
            break;
        }
    }
    let mut counts = [0; 81];
    templates.iter().copied().flatten().for_each(|cell| counts[cell.index()] += 1);
    let tightest: CellSet =
        open.iter().min_by_key(|cell| counts[cell.index()]).into_iter().collect();
    templates.iter().filter(|template| template.intersects(tightest)).try_for_each(|&chosen| {
        let rest = templates.iter().copied().filter(|other| !other.intersects(chosen));
        cover(open - chosen, rest.collect(), work_left)
    })
}

/// If every template through one cell passes through a second, a template that takes only the
/// second would leave none for the first. Says whether there were any such.
fn drop_those_that_strand_a_cell(open: CellSet, templates: &mut Vec<CellSet>) -> bool {
    let mut needs = [open; 81];
    for &template in &*templates {
        template.iter().for_each(|cell| needs[cell.index()] &= template);
    }
    let mut needed_by = [CellSet::EMPTY; 81];
    for cell in open {
        needs[cell.index()].iter().for_each(|needed| needed_by[needed.index()].insert(cell));
    }
    let count = templates.len();
    templates.retain(|&it| it.iter().all(|cell| needed_by[cell.index()].is_subset(it)));
    templates.len() < count
}
