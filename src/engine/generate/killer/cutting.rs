//! A full grid, cut into symmetric cages.

use crate::engine::generate::dig::shuffled;
use crate::engine::{Cage, Cell, CellSet, DigitSet, Grid, Layout, Rng, Rules};

/// Joined cages that cover a solution, with no digit twice in one. Each cage is its own mirror
/// image, or has another for one.
#[derive(Clone)]
pub struct Cutting<'a> {
    solution: &'a Grid,
    mirror: Mirror,
    /// The most cells in a cage.
    largest: usize,
    cages: Vec<CellSet>,
}

#[derive(Clone, Copy)]
enum Mirror {
    HalfTurn,
    LeftToRight,
}

impl Mirror {
    fn image(self, cells: CellSet) -> CellSet {
        let image = |cell: Cell| match self {
            Self::HalfTurn => Cell::at(8 - cell.row(), 8 - cell.column()),
            Self::LeftToRight => Cell::at(cell.row(), 8 - cell.column()),
        };
        cells.iter().map(image).collect()
    }
}

impl<'a> Cutting<'a> {
    /// A cutting with no cage yet.
    pub fn new(solution: &'a Grid, largest: usize, rng: &mut Rng) -> Self {
        let mirror = [Mirror::HalfTurn, Mirror::HalfTurn, Mirror::LeftToRight][rng.below(3)];
        Self { solution, mirror, largest, cages: Vec::new() }
    }

    pub fn cages(&self) -> &[CellSet] {
        &self.cages
    }

    pub fn rules(&self) -> Rules {
        let cage = |&cells: &CellSet| Cage { cells, total: Some(self.solution.total(cells) as u8) };
        let cages = self.cages.iter().map(cage).collect();
        Rules::new(Layout { cages, ..Layout::with_boxes(3, 3) })
            .expect("the totals are a solution's")
    }

    /// Cuts the cells that have no cage into cages whose sizes are drawn from `sizes`. A cell that
    /// is left on its own joins a neighbour, if it can.
    pub fn fill(&mut self, sizes: &[usize], rng: &mut Rng) {
        let mut free = self.cages.iter().fold(Rules::classic().cells(), |free, &cage| free - cage);
        let mut alone = Vec::new();
        for seed in shuffled(free, rng).map(CellSet::of) {
            if seed.is_subset(free) {
                let cage = self.grown(seed, free, sizes[rng.below(sizes.len())], rng);
                free -= cage | self.mirror.image(cage);
                self.add(cage);
                alone.extend(cage.single());
            }
        }
        for cell in alone.into_iter().map(CellSet::of) {
            if self.cages.contains(&cell) {
                self.join(cell, rng);
            }
        }
    }

    /// Takes away the cages at `cell` and next to it.
    pub fn clear_around(&mut self, cell: Cell) {
        self.clear(CellSet::of(cell) | cell.neighbours());
    }

    /// Joins one of the cages to a neighbour, if it can.
    pub fn join_any(&mut self, rng: &mut Rng) {
        self.join(self.cages[rng.below(self.cages.len())], rng);
    }

    /// Takes away the cages that hold any of `cells`, and their images.
    fn clear(&mut self, cells: CellSet) {
        let cells = cells | self.mirror.image(cells);
        self.cages.retain(|cage| !cage.intersects(cells));
    }

    /// Joins `cage` to the smallest neighbour that it can, and says whether there was one.
    fn join(&mut self, cage: CellSet, rng: &mut Rng) -> bool {
        let around = cage.neighbours();
        let mut others = Vec::from_iter(self.cages.iter().filter(|it| it.intersects(around)));
        rng.shuffle(&mut others);
        let joined = others.into_iter().filter_map(|&other| self.as_cage(cage | other));
        let Some(joined) = joined.min_by_key(|cells| cells.len()) else { return false };
        self.clear(joined);
        self.add(joined);
        true
    }

    fn grown(&self, mut cage: CellSet, free: CellSet, size: usize, rng: &mut Rng) -> CellSet {
        let mut untried = free;
        while cage.len() < size {
            let choices = cage.neighbours() & untried;
            let Some(next) = choices.iter().nth(rng.below(choices.len())) else { break };
            untried.remove(next);
            cage = self.as_cage(cage | CellSet::of(next)).unwrap_or(cage);
        }
        cage
    }

    /// `cells`, with their image if the two overlap, if they and their image may be cages.
    fn as_cage(&self, cells: CellSet) -> Option<CellSet> {
        let image = self.mirror.image(cells);
        let [cells, image] =
            if cells.intersects(image) { [cells | image; 2] } else { [cells, image] };
        let differ = |cells: CellSet| {
            let digits: DigitSet = cells.iter().filter_map(|cell| self.solution[cell]).collect();
            digits.len() == cells.len()
        };
        (cells.len() <= self.largest && differ(cells) && differ(image)).then_some(cells)
    }

    fn add(&mut self, cage: CellSet) {
        self.cages.push(cage);
        self.cages.extend(Some(self.mirror.image(cage)).filter(|&image| image != cage));
    }
}
