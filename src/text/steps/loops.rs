//! What follows when a chain closes into a loop.

use super::draft::{Draft, FITS, IS_NOT, ONE_WAY, OTHER_WAY};
use super::links::{anchor, both_ways, weak_link};
use super::phrase::{Mention, cells_with};
use crate::engine::{DigitSet, LinkReason, Node, Position, Rules, Step, StrongLink};
use crate::text::names::Joiner;

/// The drafts after the last link. `followed` shows the chain so far.
pub(super) fn drafts(
    rules: &Rules,
    position: &Position,
    step: &Step,
    links: &[StrongLink],
    followed: Draft,
) -> Vec<Draft> {
    let (start, end) = (links[0].from, links[links.len() - 1].to);
    let closed = followed.weak_link(anchor(end), anchor(start));
    let mut whole = both_ways(links);
    let mut removals = Vec::new();
    for (index, &link @ StrongLink { from, to, .. }) in links.iter().enumerate() {
        let next = links[(index + 1) % links.len()].from;
        whole = whole.strong_link(anchor(from), anchor(to)).weak_link(anchor(to), anchor(next));
        removals.extend(in_set(rules, position, step, link));
        removals.extend(at_joint(rules, step, to, next));
    }

    let mut drafts = vec![
        closed.say(weak_link(rules, end, start)).say(phrase!("loop-closes")),
        whole.clone().say(phrase!("loop-two-ways")),
    ];
    drafts.extend(removals);
    drafts.push(whole.say(phrase!("loop-done")));
    drafts
}

/// One side of each weak link is true, which rules out whatever clashes with both sides.
fn at_joint(rules: &Rules, step: &Step, one: Node, other: Node) -> Option<Draft> {
    let (cells, digit) = (one.cells | other.cells, one.digit);
    let sides =
        Draft::new().mark(ONE_WAY, one.cells, digit).mark(OTHER_WAY, other.cells, other.digit);
    if digit == other.digit {
        let removed = cells_with(&step.eliminations, digit) & rules.common_peers(cells);
        let draft = sides.mark(IS_NOT, removed, digit).lines_of_sight(rules, cells, removed);
        let here = Mention::OneOf(cells);
        let sentence = phrase!("loop-digit", digit = digit, here = here, count = cells.len());
        return (!removed.is_empty()).then(|| draft.say(sentence));
    }
    let pair = DigitSet::from_iter([digit, other.digit]);
    let mut removed = step.eliminations.clone();
    removed.retain(|removed| cells.contains(removed.cell) && !pair.contains(removed.digit));
    let sentence = phrase!("loop-cell", here = cells, digits = Mention::Digits(Joiner::Or, pair));
    (!removed.is_empty()).then(|| sides.mark_each(IS_NOT, &removed).say(sentence))
}

/// An almost locked set goes without one of its two linked digits, so it holds all the others.
fn in_set(rules: &Rules, position: &Position, step: &Step, link: StrongLink) -> Option<Draft> {
    let LinkReason::Set { cells, digits } = link.reason else { return None };
    let linked = DigitSet::from_iter([link.from.digit, link.to.digit]);
    let mut draft = Draft::new().study(cells);
    let mut used = DigitSet::EMPTY;
    for digit in digits - linked {
        let places = position.places(digit) & cells;
        let removed = cells_with(&step.eliminations, digit) & rules.common_peers(places);
        if !removed.is_empty() {
            used.insert(digit);
            draft = draft.mark(FITS, places, digit).mark(IS_NOT, removed, digit);
            draft = draft.lines_of_sight(rules, places, removed);
        }
    }
    let linked = Mention::Digits(Joiner::Or, linked);
    let sentence = phrase!("loop-set", here = cells, linked = linked, digits = used);
    (!used.is_empty()).then(|| draft.say(sentence))
}
