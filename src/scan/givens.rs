//! Tells the puzzle's digits from the player's own.
//!
//! The network knows handwriting. An app marks its givens by colour, weight or shading, and a
//! division by one of those is believed when the givens that it leaves have one solution.

use super::ink::Ink;
use super::network::logistic;
use super::picture::Picture;
use super::reading::Reading;
use super::statistics::mean;
use crate::engine::{Cell, CellSet, Digit, Grid, Solutions, solutions};

/// No Sudoku has fewer givens.
const MIN_GIVENS: usize = 17;
/// Inks, and papers, that are closer than this count as one.
const SAME_INK: f32 = 34.0;
const SAME_PAPER: f32 = 6.0;
/// The log of how much wider a bold stroke is, at least.
const BOLDER: f32 = 0.13;

pub struct Division {
    pub givens: CellSet,
    /// The digits that could as well belong to the other side.
    pub unsure: CellSet,
}

impl Division {
    fn certain(givens: CellSet) -> Self {
        Self { givens, unsure: CellSet::EMPTY }
    }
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

pub fn is_puzzle(givens: &Grid) -> bool {
    matches!(solutions(givens), Solutions::One(_))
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

    /// Whether a digit is far fainter, beside the givens, than even a pencil's.
    pub fn is_show_through(&self, cell: Cell, givens: CellSet) -> bool {
        self.ink(cell).strength()
            < 0.2 * mean(givens.iter().map(|given| self.ink(given).strength()))
    }

    pub fn divide(&self) -> Division {
        let filled = self.digits.filled();
        let printed: CellSet = filled.iter().filter(|&cell| self.handwritten(cell) < 0.0).collect();
        // With hardly any print, the puzzle itself was copied out by hand.
        let pool = if printed.len() < MIN_GIVENS / 2 { filled } else { printed };
        let by_colour = self.by_colour(pool).unwrap_or(Division::certain(pool));
        // In a photo, light and blur vary more than any weight or shading.
        if !self.is_screenshot() {
            return by_colour;
        }
        let pool = by_colour.givens;
        match self.by_weight(pool).or_else(|| self.by_shading(pool)) {
            Some(Division { givens, unsure }) => {
                Division { givens, unsure: unsure | by_colour.unsure }
            }
            None => by_colour,
        }
    }

    fn ink(&self, cell: Cell) -> &Ink {
        &self.inks[cell.index()]
    }

    /// Whether many squares have exactly the same background.
    pub fn is_screenshot(&self) -> bool {
        let twins =
            |ink: &Ink| self.inks.iter().filter(|it| it.paper.distance(ink.paper) < 1.5).count();
        self.inks.iter().map(twins).filter(|&twins| twins >= 5).count() >= 60
    }

    fn is_puzzle(&self, cells: CellSet) -> bool {
        cells.len() >= MIN_GIVENS && is_puzzle(&only(&self.digits, cells))
    }

    fn is_one_digit(&self, cells: CellSet) -> bool {
        cells
            .first()
            .is_some_and(|first| cells.iter().all(|c| self.digits[c] == self.digits[first]))
    }

    fn by_colour(&self, pool: CellSet) -> Option<Division> {
        let mut groups = groups(pool, |a, b| self.ink(a).distance(self.ink(b)) < SAME_INK);
        let plainness = |group: &CellSet| mean(group.iter().map(|cell| self.ink(cell).plainness()));
        groups.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
        let lit = |main| union(groups.iter().copied().filter(|&group| self.is_lit(group, main)));
        let mut large = groups.iter().copied().filter(|group| group.len() >= MIN_GIVENS - 5);
        large.clone().find_map(|main| self.around(main, lit(main), &groups)).or_else(|| {
            // A digit is misread, or the puzzle is faulty, so only the look is left to go by.
            let main = large.find(|&main| (main | lit(main)).len() >= MIN_GIVENS)?;
            (!self.is_puzzle(pool))
                .then(|| Division { givens: main | lit(main), unsure: lit(main) })
        })
    }

    /// Whether a group looks like the selected digit, which apps light up whoever placed it.
    fn is_lit(&self, group: CellSet, main: CellSet) -> bool {
        let (Some(own), Some(plain)) = (group.first(), main.first()) else { return false };
        let is_negative = self.ink(own).is_light() != self.ink(plain).is_light();
        let is_every_copy = group.len() > 1 && !self.has_copy_in(own, main);
        self.is_one_digit(group) && (is_negative || is_every_copy)
    }

    fn has_copy_in(&self, cell: Cell, cells: CellSet) -> bool {
        cells.iter().any(|other| self.digits[other] == self.digits[cell])
    }

    fn by_shading(&self, pool: CellSet) -> Option<Division> {
        let alike = |a, b| self.ink(a).paper.distance(self.ink(b).paper) < SAME_PAPER;
        // Shaded boxes and highlighted rows take in blanks too. The givens' shading does not.
        let blanks = !self.digits.filled();
        let mut shaded = groups(pool | blanks, alike);
        shaded.retain(|group| !group.intersects(blanks));
        let lit = union(shaded.iter().copied().filter(|&group| self.is_one_digit(group)));
        let main = union(shaded.iter().copied()) - lit;
        let is_telling = blanks.len() >= 5 && main | lit != pool;
        self.around(main, lit, &shaded).filter(|_| is_telling)
    }

    /// Takes `main` for the givens, with the `lit` digits as far as they fit. An app that warns of
    /// a clash recolours the given too, so one digit of another group may be needed.
    fn around(&self, main: CellSet, lit: CellSet, groups: &[CellSet]) -> Option<Division> {
        let few = union(groups.iter().copied().filter(|group| group.len() <= 4)) - main - lit;
        let choices = [lit].into_iter().chain(lit.iter().map(|slip| lit - CellSet::of(slip)));
        let choices = choices.chain(few.iter().map(|cell| lit | CellSet::of(cell)));
        let added = choices.chain([few | lit]).find(|&added| self.is_puzzle(main | added))?;
        let givens = main | added;
        // A digit is surely given if the puzzle has no single solution without it.
        let is_spare = |&cell: &Cell| self.is_puzzle(givens - CellSet::of(cell));
        let has_moves = givens != self.digits.filled();
        let unsure = lit.iter().filter(|cell| (has_moves || lit.len() == 1) && is_spare(cell));
        Some(Division { givens, unsure: unsure.collect::<CellSet>() | (added - lit) })
    }

    /// Bold digits are givens. Each digit is compared with its own copies, where both kinds occur.
    fn by_weight(&self, pool: CellSet) -> Option<Division> {
        let weight = |cell: Cell| self.ink(cell).weight.max(f32::EPSILON).ln();
        let thresholds: Vec<_> = Digit::all()
            .map(|digit| {
                let mut weights =
                    Vec::from_iter((self.digits.cells_with(digit) & pool).iter().map(weight));
                weights.sort_by(f32::total_cmp);
                let step = weights.windows(2).find(|pair| pair[1] - pair[0] > BOLDER)?;
                Some(step[0].midpoint(step[1]))
            })
            .collect();
        let usual = mean(thresholds.iter().flatten().copied());
        let own_threshold = |cell| thresholds[self.digits[cell]?.index()];
        let is_bold = |&cell: &Cell| weight(cell) > own_threshold(cell).unwrap_or(usual);
        let bold: CellSet = pool.iter().filter(is_bold).collect();
        let is_close = |&cell: &Cell| {
            own_threshold(cell).is_none()
                && weight(cell) < usual + BOLDER / 4.0
                && weight(cell) > usual - BOLDER
        };
        let close: CellSet = pool.iter().filter(is_close).collect();
        let givens = [bold, bold | close].into_iter().find(|&givens| self.is_puzzle(givens))?;
        Some(Division { givens, unsure: close })
    }
}

fn union(groups: impl Iterator<Item = CellSet>) -> CellSet {
    groups.fold(CellSet::EMPTY, |all, group| all | group)
}

/// Parts the cells into groups, so that any two that are alike are in the same one.
fn groups(mut cells: CellSet, alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let (mut group, mut newest) = (CellSet::EMPTY, CellSet::of(first));
        while !newest.is_empty() {
            group |= newest;
            cells -= newest;
            newest =
                cells.iter().filter(|&cell| newest.iter().any(|new| alike(cell, new))).collect();
        }
        groups.push(group);
    }
    groups
}
