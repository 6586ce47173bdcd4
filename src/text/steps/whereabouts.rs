//! A hint's second stage: where to look.

use super::phrase::Mention;
use super::scene::{Scene, cells_of};
use super::{chains, forcing, singles, subsets};
use crate::engine::{
    Bond, CellSet, Constraint, Digit, Evidence, House, Position, Step, StrongLink,
};
use crate::text::names::Joiner;

pub(super) fn scene(position: &Position, step: &Step) -> Scene {
    let scene = Scene::new();
    let box_of_answer = || House::block(step.placements[0].cell.block());
    match step.evidence {
        Evidence::NakedSingle | Evidence::HiddenSingle { .. } => {
            let nearly_full = singles::house_lacking_only(position, step.placements[0].cell);
            let (house, sentence) = match (nearly_full, &step.evidence) {
                (Some(house), _) => (house, phrase!("where-last-square", house = house)),
                (None, &Evidence::HiddenSingle { house }) => {
                    (house, phrase!("where-hidden-single", house = house))
                }
                _ => (box_of_answer(), phrase!("where-naked-single", house = box_of_answer())),
            };
            let (cells, plain) = (house.cells(), Position::new(&position.grid()));
            // The digits alone may not show a single that follows an elimination.
            let is_plain = cells.iter().all(|it| position.candidates(it) == plain.candidates(it));
            if is_plain { scene.shade(cells) } else { scene.study(cells) }.say(sentence)
        }
        Evidence::Locked { digit, base, .. } => places_for(digit, &[base]),
        Evidence::Fish { digit, ref base, .. } => places_for(digit, base),
        Evidence::Subset { house, cells, .. } => scene.study(house.cells()).say(phrase!(
            if subsets::is_naked(step) { "where-naked" } else { "where-hidden" },
            house = house,
            count = cells.len(),
        )),
        Evidence::SueDeCoq { arms: [line, block], .. } => scene
            .study(cells_of(&[line.house, block.house]))
            .say(phrase!("where-sue-de-coq", line = line.house, block = block.house)),
        Evidence::Wing { pivot, pincers: [first, second], .. } => {
            let pincers = CellSet::from_iter([first.cell, second.cell]);
            let sentence = phrase!("where-wing", here = pivot, pincers = shaded(pincers));
            scene.study(pincers).show_candidates(CellSet::of(pivot)).say(sentence)
        }
        Evidence::Colouring { digit, colours, ref pairs, .. } => scene
            .study(colours[0] | colours[1])
            .show_candidates(position.places(digit))
            .say(phrase!("where-colouring", digit = digit, here = pairs[0][0])),
        Evidence::Rectangle(rectangle, _) => scene.study(rectangle.corners).say(phrase!(
            "where-rectangle",
            pair = rectangle.pair,
            here = rectangle.corners
        )),
        Evidence::Bug => scene
            .shade(box_of_answer().cells())
            .show_candidates(CellSet::ALL)
            .say(phrase!("where-bug", house = box_of_answer())),
        Evidence::Chain { ref links, .. } => chain(links),
        Evidence::Forcing(ref refutation) => {
            let area = forcing::cells(refutation.unmet);
            let watched = match refutation.unmet {
                Constraint::Cell(_) => shaded(area),
                Constraint::House(house, _) => house.into(),
            };
            let sentence =
                phrase!("where-forcing", here = refutation.supposed.cell, watched = watched);
            scene.shade(area).show_candidates(CellSet::ALL).say(sentence)
        }
    }
}

fn places_for(digit: Digit, houses: &[House]) -> Scene {
    Scene::new().study(cells_of(houses)).say(phrase!("where-digit", digit = digit, houses = houses))
}

fn chain(links: &[StrongLink]) -> Scene {
    if let (Some(digit), [first, second]) = (chains::only_digit(links), links)
        && let (Bond::House(first), Bond::House(second)) = (first.bond, second.bond)
    {
        return places_for(digit, &[first.min(second), first.max(second)]);
    }
    let area = links.iter().fold(CellSet::EMPTY, |area, link| area | link.cells());
    let sentence = phrase!("where-chain", here = links[0].from.cells, path = shaded(area));
    Scene::new().study(area).say(sentence)
}

fn shaded(cells: CellSet) -> Mention {
    Mention::drawn(phrase!("shaded", count = cells.len()), Mention::Named(Joiner::And, cells))
}
