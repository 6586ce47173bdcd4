//! All that follows from a layout, worked out once so that the solver only looks it up.

use super::Layout;
use crate::engine::{Cell, CellSet, Digit, DigitSet, House, HouseSet};

#[derive(Clone)]
pub struct Tables {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub houses: HouseSet,
    pub peers: [CellSet; 81],
    pub houses_of: [HouseSet; 81],
    pub cells_of: [CellSet; House::COUNT],
    /// Each house's cells again, in reading order.
    pub members: [[Cell; 9]; House::COUNT],
    pub crossing: [HouseSet; House::COUNT],
    /// For rows and for columns, each one or two that pass through the same box, as rising bits.
    pub lines_in_a_block: [Vec<u16>; 2],
}

impl Tables {
    pub fn of(layout: &Layout) -> Self {
        let houses = layout.houses();
        let mut tables = Self {
            cells: layout.cells(),
            digits: Digit::all().take(layout.size()).collect(),
            houses: houses.iter().map(|&(house, _)| house).collect(),
            peers: [CellSet::EMPTY; 81],
            houses_of: [HouseSet::EMPTY; 81],
            cells_of: [CellSet::EMPTY; House::COUNT],
            members: [[Cell::from_index(0); 9]; House::COUNT],
            crossing: [HouseSet::EMPTY; House::COUNT],
            lines_in_a_block: [Cell::row, Cell::column].map(|line| lines_in_a_block(layout, line)),
        };
        for &(house, cells) in &houses {
            tables.cells_of[house.index()] = cells;
            for (place, cell) in cells.iter().enumerate() {
                tables.members[house.index()][place] = cell;
                tables.houses_of[cell.index()].insert(house);
            }
            let crossing = houses.iter().filter(|&&(_, other)| (cells & other).has_several());
            tables.crossing[house.index()] =
                crossing.map(|&(other, _)| other).filter(|&other| other != house).collect();
        }
        for cells in
            houses.iter().map(|&(_, cells)| cells).chain(layout.cages.iter().map(|cage| cage.cells))
        {
            cells.iter().for_each(|cell| tables.peers[cell.index()] |= cells - CellSet::of(cell));
        }
        tables
    }
}

fn lines_in_a_block(layout: &Layout, line_of: fn(Cell) -> usize) -> Vec<u16> {
    let lines = |block: &CellSet| block.iter().fold(0, |bits, cell| bits | 1 << line_of(cell));
    let spans: Vec<u16> = layout.blocks.iter().map(lines).collect();
    let fits = |bits: &u16| bits.count_ones() <= 2 && spans.iter().any(|span| bits & !span == 0);
    (1..1 << 9).filter(fits).collect()
}
