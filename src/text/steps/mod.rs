//! A step as slides: a sentence or two each, with a drawing of just what they say.
//!
//! Each family of techniques has a file that turns its evidence into drafts. A draft holds no
//! words, so one explanation serves every wording, on the card and spoken.

/// A message to be put into words later: `phrase!("so-place", digit = digit, here = cell)`.
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::steps::phrase::Phrase {
            id: $id,
            mentions: vec![$((stringify!($name), $value.into())),*],
        }
    };
}

mod arithmetic;
mod chains;
mod colouring;
mod draft;
mod drawing;
mod endings;
mod fish;
mod forcing;
mod links;
mod loops;
mod phrase;
mod shapes;
mod singles;
mod subsets;
mod sums;
mod uniqueness;
mod whereabouts;
mod wings;

pub use arithmetic::Term;
pub use drawing::{Beam, BeamKind, Drawing, Link, Role, Slide};

use super::{Language, Wording, technique_name};
use crate::engine::{Evidence, Position, Rules, Step};
use crate::tr;
use draft::Draft;

/// An overview of more slides than this could not be read.
const MOST_OVERLAID: usize = 12;

/// The technique, with the digit that it works on: "X-Wing on 7". A single's digit is not given.
pub fn step_title(language: Language, step: &Step) -> String {
    let digit = match step.evidence {
        Evidence::Locked { digit, .. }
        | Evidence::Fish { digit, .. }
        | Evidence::Crossover { digit, .. }
        | Evidence::Colouring { digit, .. } => Some(digit),
        Evidence::Chain { ref links, .. } => chains::only_digit(links),
        _ => None,
    };
    let technique = technique_name(language, step.technique);
    match digit {
        Some(digit) => tr!(language, "step-title", technique = technique, digit = digit.get()),
        None => technique,
    }
}

/// Where to look for `step` in `position`, without giving its conclusion away.
pub fn where_to_look(rules: &Rules, wording: Wording, position: &Position, step: &Step) -> Slide {
    whereabouts::draft(rules, position, step).slide(rules, wording, position)
}

/// Every slide of a step's [`Reasoning`]. The last is the conclusion.
pub fn reasoning(rules: &Rules, wording: Wording, position: &Position, step: &Step) -> Vec<Slide> {
    let drafts = Reasoning::new(rules, position, step).drafts;
    drafts.iter().map(|draft| draft.slide(rules, wording, position)).collect()
}

/// Why a step holds. A slide is put into words only when asked for, as there may be hundreds.
#[derive(Clone, Debug, PartialEq)]
pub struct Reasoning {
    rules: Rules,
    position: Position,
    drafts: Vec<Draft>,
}

impl Reasoning {
    /// The reasoning for `step`, which is open in `position`.
    pub fn new(rules: &Rules, position: &Position, step: &Step) -> Self {
        let mut drafts = match step.evidence {
            Evidence::NakedSingle => singles::naked(rules, position, step.placements[0]),
            Evidence::HiddenSingle { house } => {
                singles::hidden(rules, position, step.placements[0], house)
            }
            Evidence::Locked { digit, cells, base, cover } => {
                subsets::locked(rules, digit, cells, base, cover)
            }
            Evidence::Subset { house, cells, digits } if subsets::is_naked(step) => {
                subsets::naked(rules, house, cells, digits)
            }
            Evidence::Subset { house, cells, digits } => {
                subsets::hidden(rules, house, cells, digits)
            }
            Evidence::SueDeCoq { core, spare, arms } => {
                subsets::sue_de_coq(rules, core, spare, arms)
            }
            Evidence::Fish { digit, ref base, ref cover, fins } => {
                fish::Fish::new(rules, position, step, digit, [base, cover], fins).drafts()
            }
            Evidence::Wing { pivot, pincers, digit } => {
                wings::drafts(rules, position, step, pivot, pincers, digit)
            }
            Evidence::Colouring { digit, colours, ref pairs, clash } => {
                colouring::drafts(rules, position, step, digit, colours, pairs, clash)
            }
            Evidence::Rectangle(rectangle, escape) => {
                uniqueness::rectangle(rules, position, step, rectangle, escape)
            }
            Evidence::Crossover { digit, diagonal, cells } => {
                shapes::crossover(rules, step, digit, diagonal, cells)
            }
            Evidence::HiddenWindow(window, digit) => {
                shapes::hidden_window(rules, position, window, digit)
            }
            Evidence::Leftovers { lines, regions, lacking, other } => {
                shapes::leftovers(rules, step, [lines, regions], [lacking, other])
            }
            Evidence::Sum(sum, ref reason) => sums::drafts(rules, position, step, sum, reason),
            Evidence::KillerSubset { house, digits, ref holders } => {
                sums::killer_subset(rules, position, house, digits, holders)
            }
            Evidence::Bug => uniqueness::bug(rules, step.placements[0]),
            Evidence::Chain { ref links, ending } => {
                chains::drafts(rules, position, step, links, ending)
            }
            Evidence::Forcing(ref refutation) => forcing::drafts(rules, position, refutation),
        };
        let last = drafts.pop().unwrap_or_default();
        drafts.push(last.conclude(step));
        Self { rules: rules.clone(), position: *position, drafts }
    }

    /// How many slides there are, which is at least one.
    pub fn slide_count(&self) -> usize {
        self.drafts.len()
    }

    /// The slide at `index`, or the conclusion if that is past the end.
    pub fn slide(&self, wording: Wording, index: usize) -> Slide {
        self.drafts[index.min(self.drafts.len() - 1)].slide(&self.rules, wording, &self.position)
    }

    /// The whole step in one drawing: the conclusion, with the marks and links that led to it.
    pub fn overview(&self) -> Drawing {
        let mut drawings =
            self.drafts.iter().rev().map(|draft| draft.drawing(&self.rules, &self.position));
        let mut whole = drawings.next().unwrap_or_default();
        for Drawing { marks, links, candidates, .. } in drawings.take(MOST_OVERLAID) {
            whole.candidates |= candidates;
            for mark in marks {
                if whole.marks.iter().all(|drawn| drawn.0 != mark.0) {
                    whole.marks.push(mark);
                }
            }
            for link in links {
                if !whole.links.contains(&link) {
                    whole.links.push(link);
                }
            }
        }
        // Beams would hide the links.
        whole.beams.retain(|_| whole.links.is_empty());
        whole
    }

    /// Just the spoken form of each slide, with its arithmetic.
    pub fn spoken(&self, wording: Wording) -> Vec<String> {
        let wording = wording.on(&self.rules);
        self.drafts.iter().map(|draft| draft.spoken(wording)).collect()
    }
}
