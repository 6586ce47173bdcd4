//! The words and marks for links, which chains and loops share.

use super::draft::{Draft, ONE_WAY, OTHER_WAY, shared_house};
use super::phrase::Phrase;
use crate::engine::{Candidate, Cell, Node, Rules, StrongLink};

/// Says why `denied` is false once `cause` is true.
pub(super) fn weak_link(rules: &Rules, cause: Node, denied: Node) -> Phrase {
    let (digit, here) = (denied.digit, denied.cells);
    match shared_house(rules, cause.cells | here) {
        _ if cause.digit != digit => {
            phrase!("chain-same-cell", cause = cause.digit, digit = digit, here = here)
        }
        Some(house) => phrase!("chain-same-house", digit = digit, here = here, house = house),
        None => phrase!("chain-seen", digit = digit, here = here),
    }
}

/// Marks the way that the chain was followed, and its opposite.
pub(super) fn both_ways(links: &[StrongLink]) -> Draft {
    links.iter().fold(Draft::new(), |draft, &StrongLink { from, to, .. }| {
        draft.mark(OTHER_WAY, from.cells, from.digit).mark(ONE_WAY, to.cells, to.digit)
    })
}

/// Where a node's links attach: the middle candidate of a group.
pub(super) fn anchor(node: Node) -> Candidate {
    let cells: Vec<Cell> = node.cells.into();
    Candidate::new(cells[cells.len() / 2], node.digit)
}
