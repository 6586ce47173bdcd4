//! The sums that the search uses, and which of them each cell is in.

use crate::engine::{Cell, Rules, Sum};

/// A set of the network's sums.
pub(super) type Sums = u128;

/// A sum whose digits may repeat rules out little if it has more cells than this.
const MOST_REPEATING: usize = 4;

/// The rules, arranged for the search.
pub struct Network<'a> {
    pub rules: &'a Rules,
    sums: Vec<Terms>,
    sums_of: [Sums; 81],
}

/// A [`Sum`] with its cells in a list.
pub struct Terms {
    /// Its place in [`Rules::sums`].
    pub number: u16,
    cells: [Cell; 9],
    count: usize,
    /// How many of the cells are added. They come first, and the rest are taken away.
    pub added: usize,
    pub total: i32,
    /// Whether all are added, and all are peers.
    pub differ: bool,
}

impl<'a> Network<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let all = rules.sums().iter().zip(0..).map(|(sum, number)| Terms::new(rules, sum, number));
        let useful = all.filter(|terms| terms.differ || terms.count <= MOST_REPEATING);
        // The cages come first, so none of them is left out.
        let mut sums = Vec::from_iter(useful.take(Sums::BITS as usize));
        sums.sort_by_key(|terms| terms.count);
        let mut sums_of = [0; 81];
        for (index, terms) in sums.iter().enumerate() {
            terms.cells().iter().for_each(|cell| sums_of[cell.index()] |= 1 << index);
        }
        Self { rules, sums, sums_of }
    }

    /// The sums, those with the fewest cells first.
    pub(super) fn sums(&self) -> &[Terms] {
        &self.sums
    }

    pub(super) fn every_sum(&self) -> Sums {
        Sums::MAX.unbounded_shr(Sums::BITS - self.sums.len() as u32)
    }

    pub(super) fn sums_of(&self, cell: Cell) -> Sums {
        self.sums_of[cell.index()]
    }
}

impl Terms {
    fn new(rules: &Rules, sum: &Sum, number: u16) -> Self {
        let mut cells = [Cell::from_index(0); 9];
        cells.iter_mut().zip(sum.cells.iter().chain(sum.less)).for_each(|(to, cell)| *to = cell);
        let differ = sum.less.is_empty() && rules.are_peers(sum.cells);
        let (count, added) = (sum.all_cells().len(), sum.cells.len());
        Self { number, cells, count, added, total: sum.total, differ }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.count]
    }
}
