//! A puzzle part-way through a logical solve.

use serde::{Deserialize, Serialize};

use super::bands::{self, Bands};
use super::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Rules, Step};

/// The digits placed so far, and the candidates still open in the other cells.
///
/// It is plain data. What depends on the [`Rules`] takes them as an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// For each digit, the cells where it stands or may still go.
    pub(super) places: [CellSet; 9],
    pub(super) open: CellSet,
}

impl Position {
    /// The position with `grid`'s digits placed and nothing else ruled out.
    pub fn new(rules: &Rules, grid: &Grid) -> Self {
        let mut places = grid.cells_by_digit();
        let filled = places.iter().fold(bands::NONE, |all, &cells| all | Bands::from(cells));
        let open = CellSet::from(Bands::from(rules.cells()) & !filled);
        if rules.has_vector_path() {
            for placed in &mut places {
                let cells = Bands::from(*placed);
                *placed = (cells | Bands::from(open) & !bands::houses(cells)).into();
            }
        } else {
            for placed in &mut places[..rules.size()] {
                *placed |= open - rules.any_peers(*placed);
            }
        }
        Self { places, open }
    }

    /// The cells with no digit yet.
    pub fn open(&self) -> CellSet {
        self.open
    }

    /// Whether every cell has its digit.
    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The open cells where `digit` is a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()] & self.open
    }

    /// The cells where `digit` is placed.
    pub fn placed(&self, digit: Digit) -> CellSet {
        self.places[digit.index()] - self.open
    }

    /// The digits that are placed in any of `cells`.
    pub fn digits_placed_in(&self, cells: CellSet) -> DigitSet {
        let filled = cells - self.open;
        DigitSet::from_fn(|digit| self.places[digit.index()].intersects(filled))
    }

    /// The candidates of `cell`; none once it is filled.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let cell = CellSet::of(cell) & self.open;
        DigitSet::from_fn(|digit| self.places[digit.index()].intersects(cell))
    }

    /// The open cells that have exactly `count` candidates, for a `count` from 1.
    #[inline(always)]
    pub fn cells_with_candidates(&self, count: usize) -> CellSet {
        let mut at_least = [bands::NONE; 11];
        at_least[0] = self.open.into();
        for places in self.boards() {
            for n in (0..=count).rev() {
                at_least[n + 1] |= at_least[n] & places;
            }
        }
        (at_least[count] & !at_least[count + 1]).into()
    }

    /// Whether `candidate` is still open.
    pub fn has(&self, candidate: Candidate) -> bool {
        self.places(candidate.digit).contains(candidate.cell)
    }

    /// The placed digits.
    pub fn grid(&self) -> Grid {
        Grid::with_cells(&self.places.map(|places| places - self.open))
    }

    /// Fills a cell, and rules its digit out of the cell's peers.
    pub fn place(&mut self, rules: &Rules, Candidate { cell, digit }: Candidate) {
        let here = Bands::from(CellSet::of(cell));
        for places in &mut self.places {
            *places = (Bands::from(*places) & !here).into();
        }
        let places = &mut self.places[digit.index()];
        *places = (Bands::from(*places) & !Bands::from(rules.peers(cell)) | here).into();
        self.open.remove(cell);
    }

    /// Rules a candidate out. A filled cell is left as it is.
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.places[digit.index()] -= CellSet::of(cell) & self.open;
    }

    /// For each digit, the cells where it stands or may still go.
    #[inline(always)]
    pub(super) fn boards(&self) -> [Bands; 9] {
        self.places.map(Bands::from)
    }

    /// Rules out, for each digit, some of its open places.
    pub(super) fn strike(&mut self, struck: &[CellSet; 9]) {
        self.places.iter_mut().zip(struck).for_each(|(places, &cells)| *places -= cells);
    }

    /// Carries out a step's eliminations and placements.
    pub fn apply(&mut self, rules: &Rules, step: &Step) {
        step.eliminations.iter().for_each(|&candidate| self.eliminate(candidate));
        step.placements.iter().for_each(|&candidate| self.place(rules, candidate));
    }
}
