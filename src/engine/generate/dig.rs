//! A full grid with some of its digits erased.

use crate::engine::bands::{self, Bands};
use crate::engine::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position, Puzzle, Rng, Rules, Symmetry,
};

/// A solution, and the cells of it that are given. The givens always have the dig's symmetry.
#[derive(Clone, Copy)]
pub struct Dig<'a> {
    rules: &'a Rules,
    solution: Grid,
    /// For each digit, its cells in the solution.
    digit_cells: [Bands; 9],
    /// For each digit, the cells that no other given of that digit sees.
    unblocked: [Bands; 9],
    given: CellSet,
    symmetry: Symmetry,
}

impl<'a> Dig<'a> {
    /// A random grid with every cell given, if a short search finds one.
    pub fn random(rules: &'a Rules, symmetry: Symmetry, rng: &mut Rng) -> Option<Self> {
        let solved = Position::random_filling(rules, rng)?;
        let (solution, digit_cells, given) = (solved.grid(), solved.boards(), rules.cells());
        Some(Self { rules, solution, digit_cells, unblocked: digit_cells, given, symmetry })
    }

    pub fn given(&self) -> CellSet {
        self.given
    }

    /// The givens in random order, leaving out one of each two partners.
    pub fn erasing_order(&self, rng: &mut Rng) -> impl Iterator<Item = Cell> + use<> {
        shuffled(self.given & self.symmetry.independent_cells(self.rules), rng)
    }

    /// The cell that is given or erased together with `cell`.
    #[inline(always)]
    pub fn partner(&self, cell: Cell) -> Option<Cell> {
        self.symmetry.partner(self.rules.size(), cell)
    }

    /// The true digit of `cell`.
    pub fn answer(&self, cell: Cell) -> Candidate {
        Candidate::new(cell, self.solution[cell].expect("a solution is full"))
    }

    /// Erases `cell` and its partner if they are given, and gives them if they are not.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell) {
        self.toggle_one(cell);
        if let Some(partner) = self.partner(cell) {
            self.toggle_one(partner);
        }
    }

    fn toggle_one(&mut self, cell: Cell) {
        let given = Bands::from(self.given) ^ Bands::from(CellSet::of(cell));
        let digit = self.answer(cell).digit.index();
        let placed = self.digit_cells[digit] & given;
        self.unblocked[digit] = self.cells() & !self.around(placed) | placed;
        self.given = given.into();
    }

    /// Erases each given in random order, and puts it back unless the result `is_allowed`.
    pub fn minimised(mut self, rng: &mut Rng, is_allowed: impl Fn(&Self, Cell) -> bool) -> Self {
        for cell in self.erasing_order(rng) {
            self.toggle(cell);
            if !is_allowed(&self, cell) {
                self.toggle(cell);
            }
        }
        self
    }

    /// The position that a player would start from.
    pub fn position(&self) -> Position {
        let open = self.cells() & !Bands::from(self.given);
        let places = |n: usize| (self.unblocked[n] & (open | self.digit_cells[n])).into();
        Position { places: std::array::from_fn(places), open: open.into() }
    }

    /// Whether the givens still decide `cell`, just erased, or `None` if only solving can tell.
    pub fn quick_check(&self, cell: Cell) -> Option<bool> {
        let (here, digit) = (CellSet::of(cell), self.answer(cell).digit);
        let fits = |digit: Digit| CellSet::from(self.unblocked[digit.index()]).intersects(here);
        let rivals = DigitSet::from_fn(fits) - DigitSet::of(digit);
        if rivals.is_empty() {
            return Some(true);
        }
        let swaps_with = |rival: Digit| {
            self.can_swap(here, self.digit_cells[digit.index()] | self.digit_cells[rival.index()])
        };
        rivals.iter().any(swaps_with).then_some(false)
    }

    /// Whether two digits, whose cells are `pair`, can change places in `start` and wherever that
    /// forces them to, without meeting a given. If so, there is a second solution.
    fn can_swap(&self, start: CellSet, pair: Bands) -> bool {
        let mut swapped = Bands::from(start);
        loop {
            let forced = self.around(swapped) & pair;
            if !bands::is_empty(forced & Bands::from(self.given)) {
                return false;
            }
            if forced == swapped {
                return true;
            }
            swapped = forced;
        }
    }

    /// Whether `position` still allows the solution.
    pub fn agrees_with(&self, position: &Position) -> bool {
        let mut digits = position.boards().into_iter().zip(self.digit_cells);
        digits.all(|(places, cells)| places & cells == cells)
    }

    /// The puzzle, which the caller has shown to have one solution.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::proven(self.rules, self.solution, self.given)
    }

    fn cells(&self) -> Bands {
        self.rules.cells().into()
    }

    /// `cells` and all that see one of them.
    #[inline(always)]
    fn around(&self, cells: Bands) -> Bands {
        if self.rules.has_vector_path() {
            bands::houses(cells)
        } else {
            cells | Bands::from(self.rules.any_peers(cells.into()))
        }
    }
}

/// `cells` in a random order.
pub fn shuffled(cells: CellSet, rng: &mut Rng) -> impl Iterator<Item = Cell> + use<> {
    let (mut order, mut count) = ([Cell::from_index(0); 81], 0);
    // The set is usually nearly full, and then this is quicker than its iterator.
    for cell in Cell::all() {
        order[count] = cell;
        count += usize::from(cells.contains(cell));
    }
    rng.shuffle(&mut order[..count]);
    order.into_iter().take(count)
}
