//! Chains, told a link at a time.

use super::draft::{AT_LEAST_ONE, Draft, IS, IS_NOT, Label, ONE_WAY, OTHER_WAY};
use super::endings::seen_by_all;
use super::links::{anchor, both_ways, weak_link};
use super::phrase::{Mention, cells_with};
use super::{Role, loops};
use crate::engine::{Digit, DigitSet, Ending, LinkReason, Node, Position, Rules, Step, StrongLink};
use crate::text::names::Joiner;

const IS_IN_GROUP: Label = Label(Role::Pattern, phrase!("legend-is-in-group"));

/// The chain's digit, if all its links are on the same one.
pub(super) fn only_digit(links: &[StrongLink]) -> Option<Digit> {
    let digits = links.iter().flat_map(|link| [link.from.digit, link.to.digit]);
    digits.collect::<DigitSet>().single()
}

pub(super) fn drafts(
    rules: &Rules,
    position: &Position,
    step: &Step,
    links: &[StrongLink],
    ending: Ending,
) -> Vec<Draft> {
    let mut drafts = Vec::new();
    let mut picture = Draft::new();
    let mut has_group = false;
    let mut previous: Option<Node> = None;
    for &link in links {
        let StrongLink { from, to, reason } = link;
        picture = picture.mark(IS_NOT, from.cells, from.digit);
        let denial = match previous {
            None => phrase!("chain-suppose", digit = from.digit, here = from.cells),
            Some(cause) => {
                picture = picture.weak_link(anchor(cause), anchor(from));
                weak_link(rules, cause, from)
            }
        };
        let denied = picture.clone().say(denial.clone());
        has_group |= to.cells.len() > 1;
        let label = if has_group { IS_IN_GROUP } else { IS };
        picture = picture.mark(label, to.cells, to.digit).strong_link(anchor(from), anchor(to));
        let (lit, digit) = (picture.clone(), to.digit);
        match reason {
            // Both halves are about one square, so they share a slide.
            LinkReason::Cell(_) => {
                drafts.push(lit.say(denial).say(phrase!("chain-in-cell", digit = digit)))
            }
            LinkReason::House(house) => {
                let here = Mention::OneOf(to.cells);
                let outcome = phrase!("chain-in-house", digit = digit, house = house, here = here);
                drafts.extend([denied, lit.study(rules.cells_of(house)).say(outcome)]);
            }
            LinkReason::Set { cells, digits } => {
                let left = digits - DigitSet::of(from.digit);
                let outcome = phrase!(
                    "chain-in-set",
                    here = cells,
                    digits = left,
                    count = cells.len(),
                    digit = digit
                );
                drafts.extend([denied, lit.study(cells).say(outcome)]);
            }
        }
        previous = Some(to);
    }

    let (start, end) = (links[0].from, links[links.len() - 1].to);
    match ending {
        Ending::Either if start == end => drafts.extend(contradiction(rules, step, picture, start)),
        Ending::Either => drafts.extend(either_end(rules, step, picture, start, end)),
        Ending::Pair => drafts.extend(remote_pair(rules, step, links)),
        Ending::Loop => drafts.extend(loops::drafts(rules, position, step, links, picture)),
    }
    drafts
}

/// The chain has proved the very thing that it began by denying.
fn contradiction(
    rules: &Rules,
    step: &Step,
    picture: Draft,
    Node { digit, cells }: Node,
) -> Vec<Draft> {
    let wrong = picture.say(phrase!("chain-contradicts"));
    if cells.len() == 1 {
        return vec![wrong];
    }
    let proved = Draft::new().mark(AT_LEAST_ONE, cells, digit);
    vec![
        wrong.say(phrase!("chain-after-all", digit = digit, here = Mention::OneOf(cells))),
        seen_by_all(rules, proved, step, cells, digit),
    ]
}

fn either_end(rules: &Rules, step: &Step, followed: Draft, start: Node, end: Node) -> [Draft; 2] {
    let cells = start.cells | end.cells;
    if start.digit == end.digit {
        let digit = start.digit;
        let ends = Draft::new().mark(AT_LEAST_ONE, cells, digit);
        let sentence = phrase!("chain-ends", digit = digit, here = Mention::OneOf(cells));
        return [followed.say(sentence), seen_by_all(rules, ends, step, cells, digit)];
    }
    let ends = Draft::new().outline(cells);
    let ends = ends.mark(OTHER_WAY, start.cells, start.digit).mark(ONE_WAY, end.cells, end.digit);
    let named = |Node { digit, cells }| {
        phrase!("end-named", digit = digit, cells = Mention::Named(Joiner::Or, cells))
    };
    let hollow = phrase!("end-hollow", digit = start.digit, count = start.cells.len());
    let filled = phrase!("end-filled", digit = end.digit, count = end.cells.len());
    let sentence = phrase!(
        "chain-unlike-ends",
        start = Mention::drawn(hollow, named(start)),
        end = Mention::drawn(filled, named(end)),
    );
    let reach = |draft: Draft, end: Node| {
        draft.lines_of_sight(rules, end.cells, cells_with(&step.eliminations, end.digit))
    };
    [ends.clone().say(sentence), reach(reach(ends, start), end).say(phrase!("chain-both-remove"))]
}

fn remote_pair(rules: &Rules, step: &Step, links: &[StrongLink]) -> [Draft; 2] {
    let (first, last) = (links[0], links[links.len() - 1]);
    let (here, pair) = (first.cells() | last.cells(), [first.from.digit, first.to.digit]);
    let pair = DigitSet::from_iter(pair);
    let removed = step.eliminations.iter().map(|removed| removed.cell).collect();
    let digits = Mention::Digits(Joiner::Or, pair);
    [
        both_ways(links).say(phrase!("remote-pair", here = here, pair = pair)),
        both_ways(&[first, last]).outline(here).lines_of_sight(rules, here, removed).say(phrase!(
            "sees-all",
            count = here.len(),
            digits = digits
        )),
    ]
}
