//! What a set of rules is made from.

use serde::{Deserialize, Serialize};

use super::{Cage, combinations};
use crate::engine::{Cell, CellSet, DigitSet, House, HouseKind};

/// The most houses and cages that one cell may lie in.
pub const MOST_PER_CELL: usize = 8;

/// The shapes on a board, not yet checked. [`Rules::new`](super::Rules::new) checks them.
///
/// The rows and columns go without saying. A grid smaller than 9x9 lies in the top left corner.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    /// The boxes, or a jigsaw's regions. Their number is the grid's size.
    pub blocks: Vec<CellSet>,
    /// Whether the diagonal from the top left is a house, and whether that from the bottom left is.
    pub diagonals: [bool; 2],
    /// Up to nine more houses, such as Windoku's windows.
    pub extra_houses: Vec<CellSet>,
    /// No two share a cell.
    pub cages: Vec<Cage>,
}

/// Why a [`Layout`] makes no rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum LayoutError {
    /// There is no box, or there are more than nine.
    #[error("a grid has one to nine boxes")]
    Size,
    /// The boxes overlap, or leave a gap.
    #[error("each cell must be in exactly one box")]
    Blocks,
    /// A house has the wrong number of cells, or leaves the grid.
    #[error("a house must have a cell of the grid for each digit")]
    House,
    /// A cage is empty, has more cells than there are digits, leaves the grid or overlaps another.
    #[error("a cage must have cells of its own in the grid, and no more than there are digits")]
    Cage,
    /// No digits that differ can make a cage's total.
    #[error("a cage of {count} cells cannot add up to {total}")]
    Total {
        /// The cage's first cell.
        cell: Cell,
        /// How many cells it has.
        count: usize,
        /// Its total.
        total: u8,
    },
    /// Cages with totals cover the grid, and the totals do not come to what its digits do.
    #[error("the cages' totals come to {found}, not {expected}")]
    GrandTotal {
        /// What the totals come to.
        found: u16,
        /// What the digits of a full grid come to: 405 in a 9x9 one.
        expected: u16,
    },
    /// There are more than nine extra houses, or a cell is in more than eight houses and cages.
    #[error("there are too many houses and cages")]
    TooMany,
}

impl Layout {
    /// A grid of rectangular boxes: `(3, 3)` is classic, and `(2, 3)` is 6x6.
    ///
    /// # Panics
    /// If a box would have more than nine cells.
    pub fn with_boxes(height: usize, width: usize) -> Self {
        let size = height * width;
        let block = |number: usize| {
            let (top, left) = (number / height * height, number % height * width);
            (0..size).map(|n| Cell::at(top + n / width, left + n % width)).collect()
        };
        Self { blocks: (0..size).map(block).collect(), ..Self::default() }
    }

    /// The classic grid with four windows, each one cell in from a corner.
    pub fn windoku() -> Self {
        Self { extra_houses: Self::windows().into(), ..Self::with_boxes(3, 3) }
    }

    pub(super) fn windows() -> [CellSet; 4] {
        let window = |(top, left): (usize, usize)| {
            (0..9).map(|n| Cell::at(top + n / 3, left + n % 3)).collect()
        };
        [(1, 1), (1, 5), (5, 1), (5, 5)].map(window)
    }

    /// Whether the blocks are a jigsaw's regions: not all of them are rectangles.
    pub fn has_regions(&self) -> bool {
        let span = |block: CellSet, line: fn(Cell) -> usize| {
            block.iter().fold(0_u16, |lines, cell| lines | 1 << line(cell)).count_ones() as usize
        };
        self.blocks.iter().any(|&it| span(it, Cell::row) * span(it, Cell::column) != it.len())
    }

    /// The number of digits, and of cells along a side.
    pub(super) fn size(&self) -> usize {
        self.blocks.len()
    }

    /// Every cell of the grid.
    pub(super) fn cells(&self) -> CellSet {
        Cell::all().filter(|cell| cell.row().max(cell.column()) < self.size()).collect()
    }

    /// Every house with its cells.
    pub(super) fn houses(&self) -> Vec<(House, CellSet)> {
        let size = self.size();
        let line = |cell_at: &dyn Fn(usize) -> Cell| (0..size).map(cell_at).collect::<CellSet>();
        let mut houses = Vec::new();
        for (number, &block) in self.blocks.iter().enumerate() {
            houses.push((House::row(number), line(&|n| Cell::at(number, n))));
            houses.push((House::column(number), line(&|n| Cell::at(n, number))));
            houses.push((House::block(number), block));
        }
        let diagonals = [line(&|n| Cell::at(n, n)), line(&|n| Cell::at(size - 1 - n, n))];
        for number in (0..2).filter(|&number| self.diagonals[number]) {
            houses.push((House::new(HouseKind::Diagonal, number), diagonals[number]));
        }
        let extra = self.extra_houses.iter().enumerate();
        houses.extend(extra.map(|(number, &cells)| (House::new(HouseKind::Extra, number), cells)));
        houses
    }

    /// Puts each list in reading order, so that the same shapes always make equal layouts.
    pub(super) fn sort(&mut self) {
        for shapes in [&mut self.blocks, &mut self.extra_houses] {
            shapes.sort_by(|one, other| one.iter().cmp(other.iter()));
            shapes.dedup();
        }
        self.cages.sort_by_key(|cage| cage.cells.first());
    }

    pub(super) fn check(&self) -> Result<(), LayoutError> {
        let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        let (size, grid) = (self.size(), self.cells());
        require((1..=9).contains(&size), LayoutError::Size)?;
        require(self.extra_houses.len() <= 9, LayoutError::TooMany)?;

        let houses: Vec<CellSet> = self.houses().into_iter().map(|(_, cells)| cells).collect();
        let is_house = |cells: &CellSet| cells.is_subset(grid) && cells.len() == size;
        let is_cage = |cells: &CellSet| cells.is_subset(grid) && (1..=size).contains(&cells.len());
        require(houses.iter().all(is_house), LayoutError::House)?;
        let cages = Vec::from_iter(self.cages.iter().map(|cage| cage.cells));
        let caged: CellSet = cages.iter().copied().flatten().collect();
        let are_apart = caged.len() == cages.iter().map(|cells| cells.len()).sum::<usize>();
        require(are_apart && cages.iter().all(is_cage), LayoutError::Cage)?;
        let covered = self.blocks.iter().fold(CellSet::EMPTY, |all, &block| all | block);
        require(covered == grid, LayoutError::Blocks)?;

        let around = |cell| houses.iter().chain(&cages).filter(|it| it.contains(cell)).count();
        require(grid.iter().all(|cell| around(cell) <= MOST_PER_CELL), LayoutError::TooMany)?;
        self.check_totals()
    }

    fn check_totals(&self) -> Result<(), LayoutError> {
        let digits = DigitSet::between(1, self.size() as i32);
        let (mut found, mut covered) = (0, 0);
        for cage in &self.cages {
            let (Some(total), Some(cell)) = (cage.total, cage.cells.first()) else { continue };
            let count = cage.cells.len();
            if !combinations(count, total.into()).iter().any(|it| it.is_subset(digits)) {
                return Err(LayoutError::Total { cell, count, total });
            }
            (found, covered) = (found + u16::from(total), covered + count);
        }
        let expected = digits.total() as u16 * self.size() as u16;
        if covered == self.size().pow(2) && found != expected {
            return Err(LayoutError::GrandTotal { found, expected });
        }
        Ok(())
    }
}
