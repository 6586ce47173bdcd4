//! Tells the puzzle's digits from the player's own.
//!
//! The network knows handwriting. An app marks its givens by colour, weight or shading, and a
//! division by one of those is believed when the givens that it leaves have one solution.

use super::ink::Ink;
use super::network::logistic;
use super::picture::Picture;
use super::reading::Reading;
use super::statistics::{mean, spread};
use crate::engine::{Cell, CellSet, Grid, Solutions, solutions};

/// No Sudoku has fewer givens.
const MIN_GIVENS: usize = 17;
/// Inks, and papers, that are closer than this count as one.
const SAME_INK: f32 = 34.0;
const SAME_PAPER: f32 = 9.0;

pub struct Division {
    pub givens: CellSet,
    /// The digits that could as well belong to the other side.
    pub unsure: CellSet,
}

/// A grid's digits, and how each is drawn.
pub struct Styles {
    digits: Grid,
    inks: Vec<Ink>,
    /// Each square's log odds of being handwritten.
    handwritten: Vec<f32>,
}

/// The digits in these squares alone.
pub fn only(digits: &Grid, cells: CellSet) -> Grid {
    Grid::from_fn(|cell| digits[cell].filter(|_| cells.contains(cell)))
}

impl Styles {
    pub fn of(picture: &Picture, reading: &Reading) -> Self {
        let digits = reading.digits();
        let inks: Vec<_> = Cell::all().map(|cell| Ink::of(picture, &reading.mesh, cell)).collect();
        // Digits in the same ink were probably made the same way.
        let handwritten = Cell::all().map(|cell| {
            let (mut by_hand, mut printed) = (0.1, 0.1);
            for other in digits.filled().iter().filter(|&other| other != cell) {
                let distance = inks[cell.index()].distance(&inks[other.index()]);
                let likeness = (-(distance / SAME_INK).powi(2)).exp();
                let chance = logistic(reading.guess(other).handwritten);
                by_hand += likeness * chance;
                printed += likeness * (1.0 - chance);
            }
            reading.guess(cell).handwritten + f32::ln(by_hand / printed)
        });
        Self { digits, handwritten: handwritten.collect(), inks }
    }

    pub fn handwritten(&self, cell: Cell) -> f32 {
        self.handwritten[cell.index()]
    }

    pub fn divide(&self) -> Division {
        let filled = self.digits.filled();
        let printed: CellSet = filled.iter().filter(|&cell| self.handwritten(cell) < 0.0).collect();
        // With hardly any print, the puzzle itself was copied out by hand.
        let pool = if printed.len() < MIN_GIVENS / 2 { filled } else { printed };
        let mut division = Division { givens: pool, unsure: CellSet::EMPTY };
        for divide in [Self::by_colour, Self::by_weight, Self::by_shading] {
            if let Some(Division { givens, unsure }) = divide(self, division.givens) {
                division = Division { givens, unsure: unsure | division.unsure };
            }
        }
        division
    }

    fn ink(&self, cell: Cell) -> &Ink {
        &self.inks[cell.index()]
    }

    fn is_puzzle(&self, cells: CellSet) -> bool {
        cells.len() >= MIN_GIVENS
            && matches!(solutions(&only(&self.digits, cells)), Solutions::One(_))
    }

    fn by_colour(&self, pool: CellSet) -> Option<Division> {
        let mut groups = groups(pool, |a, b| self.ink(a).distance(self.ink(b)) < SAME_INK);
        let plainness = |group: &CellSet| mean(group.iter().map(|cell| self.ink(cell).plainness()));
        groups.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
        groups.iter().find_map(|&main| self.around(main, &groups)).or_else(|| {
            // A digit is misread, or the puzzle is faulty, so only the look is left to go by.
            let givens = *groups.iter().find(|group| group.len() >= MIN_GIVENS)?;
            (!self.is_puzzle(pool)).then_some(Division { givens, unsure: CellSet::EMPTY })
        })
    }

    fn by_shading(&self, pool: CellSet) -> Option<Division> {
        let alike = |a, b| self.ink(a).paper.distance(self.ink(b).paper) < SAME_PAPER;
        // Shaded boxes and highlighted rows take in blanks too. The givens' shading does not.
        let blanks = !self.digits.filled();
        let groups = groups(pool | blanks, alike);
        let mut shaded = groups.iter().filter(|group| !group.intersects(blanks));
        let digit_groups: Vec<_> = groups.iter().map(|&group| group & pool).collect();
        shaded.find_map(|&main| self.around(main, &digit_groups)).filter(|_| !blanks.is_empty())
    }

    /// Takes one group for the givens. A highlight or a warning may have drawn some of them apart.
    fn around(&self, main: CellSet, groups: &[CellSet]) -> Option<Division> {
        if main.len() < MIN_GIVENS - 5 {
            return None;
        }
        let others = groups.iter().copied().filter(|&group| group != main);
        let highlights = others.clone().filter(|&group| self.is_one_digit(group));
        let highlighted = highlights.clone().fold(CellSet::EMPTY, |all, group| all | group);
        let has_moves = others.clone().any(|group| !group.is_empty() && !self.is_one_digit(group));
        if self.is_puzzle(main) {
            // Every copy of a digit, with no move made elsewhere, is an untouched puzzle's highlight.
            let is_untouched =
                !has_moves && highlighted.len() > 1 && !self.shares_digit(main, highlighted);
            let givens = if is_untouched && self.is_puzzle(main | highlighted) {
                main | highlighted
            } else {
                main
            };
            return Some(Division { givens, unsure: highlighted });
        }
        let singles = highlighted.iter().map(CellSet::of);
        let added = [highlighted]
            .into_iter()
            .chain(highlights)
            .chain(singles)
            .find(|&added| self.is_puzzle(main | added))?;
        let is_plain = !has_moves && added == highlighted;
        Some(Division {
            givens: main | added,
            unsure: if is_plain { CellSet::EMPTY } else { highlighted },
        })
    }

    fn is_one_digit(&self, cells: CellSet) -> bool {
        cells
            .first()
            .is_some_and(|first| cells.iter().all(|c| self.digits[c] == self.digits[first]))
    }

    fn shares_digit(&self, some: CellSet, others: CellSet) -> bool {
        some.iter().any(|a| others.iter().any(|b| self.digits[a] == self.digits[b]))
    }

    /// Bold digits are givens, if the weights fall into two clear groups.
    fn by_weight(&self, pool: CellSet) -> Option<Division> {
        let weight = |cell: &Cell| self.ink(*cell).weight.max(f32::EPSILON).ln();
        let mut cells = Vec::from(pool);
        cells.sort_by(|a, b| weight(a).total_cmp(&weight(b)));
        let separation = |count: usize| {
            let (light, bold) = cells.split_at(count);
            let step = mean(bold.iter().map(weight)) - mean(light.iter().map(weight));
            let gap = weight(&bold[0]) - weight(&light[count - 1]);
            let scatter = spread(bold.iter().map(weight)).max(spread(light.iter().map(weight)));
            if step > 0.2 && step > 4.0 * scatter { gap } else { 0.0 }
        };
        let counts = 1..=cells.len().checked_sub(MIN_GIVENS)?;
        let count = counts.max_by(|&a, &b| separation(a).total_cmp(&separation(b)))?;
        let givens: CellSet = cells[count..].iter().copied().collect();
        let light = pool - givens;
        // One digit, such as the 1, may simply be the thinnest in its font.
        let is_shape = self.is_one_digit(light) && !self.shares_digit(light, givens);
        let unsure = if count < 3 { light } else { CellSet::EMPTY };
        (separation(count) > 0.05 && !is_shape && self.is_puzzle(givens))
            .then_some(Division { givens, unsure })
    }
}

/// Parts the cells into groups, so that any two that are alike are in the same one.
fn groups(mut cells: CellSet, alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let (mut group, mut newest) = (CellSet::EMPTY, CellSet::of(first));
        while !newest.is_empty() {
            group |= newest;
            cells = cells - newest;
            newest =
                cells.iter().filter(|&cell| newest.iter().any(|new| alike(cell, new))).collect();
        }
        groups.push(group);
    }
    groups
}
