//! A hint's second stage: where to look.

use super::draft::{Draft, cells_of};
use super::phrase::Mention;
use super::{chains, singles, subsets, sums};
use crate::engine::{
    CellSet, Constraint, Digit, Evidence, House, LinkReason, Position, Rules, Step, StrongLink,
};

pub(super) fn draft(rules: &Rules, position: &Position, step: &Step) -> Draft {
    let draft = Draft::new();
    let box_of_answer = || rules.block_of(step.placements[0].cell);
    match step.evidence {
        Evidence::NakedSingle | Evidence::HiddenSingle { .. } => {
            let nearly_full = singles::house_lacking_only(rules, position, step.placements[0].cell);
            let (house, sentence) = match (nearly_full, &step.evidence) {
                (Some(house), _) => (house, phrase!("where-last-square", house = house)),
                (None, &Evidence::HiddenSingle { house }) => {
                    (house, phrase!("where-hidden-single", house = house))
                }
                _ => (box_of_answer(), phrase!("where-naked-single", house = box_of_answer())),
            };
            let (cells, plain) = (rules.cells_of(house), Position::new(rules, &position.grid()));
            // The digits alone may not show a single that follows an elimination.
            let is_plain = cells.iter().all(|it| position.candidates(it) == plain.candidates(it));
            if is_plain { draft.shade(cells) } else { draft.study(cells) }.say(sentence)
        }
        Evidence::Locked { digit, base, .. } => places_for(rules, digit, &[base]),
        Evidence::Fish { digit, ref base, .. } => places_for(rules, digit, base),
        Evidence::Subset { house, cells, .. } => draft.study(rules.cells_of(house)).say(phrase!(
            if subsets::is_naked(step) { "where-naked" } else { "where-hidden" },
            house = house,
            count = cells.len(),
        )),
        Evidence::SueDeCoq { arms: [line, block], .. } => draft
            .study(cells_of(rules, &[line.house, block.house]))
            .say(phrase!("where-sue-de-coq", line = line.house, block = block.house)),
        Evidence::Wing { pivot, pincers: [first, second], .. } => {
            let pincers = CellSet::from_iter([first.cell, second.cell]);
            let sentence = phrase!("where-wing", here = pivot, pincers = Mention::shaded(pincers));
            draft.study(pincers).show_candidates(CellSet::of(pivot)).say(sentence)
        }
        Evidence::Colouring { digit, colours, ref pairs, .. } => draft
            .study(colours[0] | colours[1])
            .show_candidates(position.places(digit))
            .say(phrase!("where-colouring", digit = digit, here = pairs[0][0])),
        Evidence::Rectangle(rectangle, _) => draft.study(rectangle.corners).say(phrase!(
            "where-rectangle",
            pair = rectangle.pair,
            here = rectangle.corners
        )),
        Evidence::Crossover { digit, diagonal, .. } => places_for(rules, digit, &[diagonal]),
        Evidence::HiddenWindow(window, _) => draft
            .study(window.cells())
            .say(phrase!("where-hidden-window", cells = Mention::shaded(window.cells()))),
        Evidence::Leftovers { lines, lacking, other, .. } => draft
            .shade(rules.area_of(lines))
            .show_candidates(lacking | other)
            .say(phrase!("where-leftovers", lines = lines)),
        Evidence::Sum(sum, ref reason) => sums::whereabouts(rules, position, sum, reason),
        Evidence::KillerSubset { house, digits, .. } => draft
            .study(rules.cells_of(house))
            .say(phrase!("where-killer-subset", house = house, count = digits.len())),
        Evidence::Bug => draft
            .shade(rules.cells_of(box_of_answer()))
            .show_candidates(rules.cells())
            .say(phrase!("where-bug", house = box_of_answer())),
        Evidence::Chain { ref links, .. } => chain(rules, links),
        Evidence::Forcing(ref refutation) => {
            let area = refutation.unmet.cells(rules);
            let watched = match refutation.unmet {
                Constraint::Cell(_) | Constraint::Sum(_) => Mention::shaded(area),
                Constraint::House(house, _) => house.into(),
            };
            let sentence =
                phrase!("where-forcing", here = refutation.supposed.cell, watched = watched);
            draft.shade(area).show_candidates(rules.cells()).say(sentence)
        }
    }
}

fn places_for(rules: &Rules, digit: Digit, houses: &[House]) -> Draft {
    Draft::new().study(cells_of(rules, houses)).say(phrase!(
        "where-digit",
        digit = digit,
        houses = houses
    ))
}

fn chain(rules: &Rules, links: &[StrongLink]) -> Draft {
    if let (Some(digit), [first, second]) = (chains::only_digit(links), links)
        && let (LinkReason::House(first), LinkReason::House(second)) = (first.reason, second.reason)
    {
        return places_for(rules, digit, &[first.min(second), first.max(second)]);
    }
    let area = links.iter().fold(CellSet::EMPTY, |area, link| area | link.cells());
    let sentence = phrase!("where-chain", here = links[0].from.cells, path = Mention::shaded(area));
    Draft::new().study(area).say(sentence)
}
