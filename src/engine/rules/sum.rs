//! Cells whose digits have a known total: the cages, and what the rule of 45 makes of them.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::engine::{Cell, CellSet, DigitSet, Grid, House, HouseKind, HouseSet, Position, narrow};

/// The rule of 45 is applied to this many houses at most. When cages cover the grid, more would
/// mostly repeat what the other houses give.
const MOST_HOUSES: usize = 5;
/// The most cells in a sum that is all innies or all outies.
const MOST_ON_ONE_SIDE: usize = 8;
/// The most cells in a sum that has both innies and outies.
const MOST_ON_BOTH_SIDES: usize = 4;

/// The digits in `cells`, less those in `less`, come to `total`. They may repeat where their cells
/// are not peers.
///
/// Unless it is a cage, it comes from some `houses` and the cages that nearly cover them. The
/// *innies* are the houses' cells outside those cages, and the *outies* are the cages' cells outside
/// the houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum {
    /// A cage, or the innies, or the outies if there is no innie.
    pub cells: CellSet,
    /// The outies, if there are innies too.
    pub less: CellSet,
    /// It is positive unless there is something in `less`.
    pub total: i32,
    /// Houses that share no cell, or none for a cage.
    pub houses: HouseSet,
}

impl Sum {
    /// The cells on both sides.
    pub fn all_cells(&self) -> CellSet {
        self.cells | self.less
    }

    /// Whether it is a cage's own total.
    pub fn is_cage(&self) -> bool {
        self.houses.is_empty()
    }

    /// Whether `position` has open cells on both sides of it.
    pub fn has_two_sides(&self, position: &Position) -> bool {
        self.less.intersects(position.open()) && self.cells.intersects(position.open())
    }

    /// What is left of it for the cells that are open in `position`.
    pub fn remainder(&self, position: &Position) -> Self {
        let (open, digit_in) = (position.open(), |it| position.digits_placed_in(CellSet::of(it)));
        let placed = |cells: CellSet| -> i32 {
            (cells - open).iter().map(|cell| digit_in(cell).largest_value()).sum()
        };
        let total = self.total - placed(self.cells) + placed(self.less);
        let left = Self { cells: self.cells & open, less: self.less & open, total, ..*self };
        if left.cells.is_empty() { left.turned() } else { left }
    }

    /// The combinations for its open cells that fit `position`: each of their digits is a candidate
    /// in one of those cells, and each of the cells has one of their digits.
    ///
    /// It means something only if the cells are peers, and none is taken away.
    pub fn fitting(&self, position: &Position) -> Vec<DigitSet> {
        let left = self.remainder(position);
        let candidates = Vec::from_iter(left.cells.iter().map(|cell| position.candidates(cell)));
        narrow::fitting(&candidates, left.total).collect()
    }

    fn most_cells(&self) -> usize {
        let has_both = !self.cells.is_empty() && !self.less.is_empty();
        if has_both { MOST_ON_BOTH_SIDES } else { MOST_ON_ONE_SIDE }
    }

    /// The same claim, with the sides changed over.
    fn turned(self) -> Self {
        Self { cells: self.less, less: self.cells, total: -self.total, ..self }
    }

    /// The cells of the cages that it is worked out from.
    pub fn covered(&self, rules: &Rules) -> CellSet {
        let area = rules.area_of(self.houses);
        (area - self.all_cells()) | (self.all_cells() - area)
    }
}

/// The cages that have a total, the smallest first, and then the other sums, those from the fewest
/// houses first.
pub(super) fn derive(rules: &Rules) -> Vec<Sum> {
    let (less, houses) = (CellSet::EMPTY, HouseSet::EMPTY);
    let cages: Vec<Sum> = (rules.layout().cages.iter())
        .filter_map(|cage| Some(Sum { cells: cage.cells, less, total: cage.total?.into(), houses }))
        .collect();
    let mut sums = cages.clone();
    sums.sort_by_key(|cage| cage.cells.len());
    if cages.is_empty() {
        return sums;
    }
    let mut crossing = Vec::new();
    for houses in neighbouring_houses(rules) {
        let area = rules.area_of(houses);
        let total = rules.digits().total() * houses.len() as i32;
        let mut uncaged = Sum { cells: area, less, total, houses };
        crossing.clear();
        for cage in cages.iter().filter(|cage| cage.cells.intersects(area)) {
            uncaged.cells -= cage.cells;
            if cage.cells.is_subset(area) {
                uncaged.total -= cage.total;
            } else {
                crossing.push(cage);
            }
        }
        if crossing.len() <= MOST_ON_ONE_SIDE {
            choose_sides(uncaged, uncaged.cells.len(), area, &crossing, &mut sums);
        }
    }
    sums
}

/// Each cage that crosses the edge of `area` adds either its innies or its outies to `sum`, which
/// has `count` cells so far. This tries both, and keeps the sums that stay small and are new.
fn choose_sides(sum: Sum, count: usize, area: CellSet, crossing: &[&Sum], sums: &mut Vec<Sum>) {
    let Some((cage, rest)) = crossing.split_first() else { return keep_if_new(sum, count, sums) };
    let (innies, outies) = (cage.cells & area, cage.cells - area);
    for (next, added) in [
        (Sum { cells: sum.cells | innies, ..sum }, innies),
        (Sum { less: sum.less | outies, total: sum.total - cage.total, ..sum }, outies),
    ] {
        if count + rest.len() < next.most_cells() {
            choose_sides(next, count + added.iter().count(), area, rest, sums);
        }
    }
}

fn keep_if_new(sum: Sum, count: usize, sums: &mut Vec<Sum>) {
    // An empty sum is kept only if it is false, so that the search notices.
    if count > sum.most_cells() || count == 0 && sum.total == 0 {
        return;
    }
    let (cells, turned) = (sum.all_cells(), sum.turned());
    let says_the_same = |known: &Sum| {
        known.all_cells() == cells
            && [sum, turned].iter().any(|it| (it.cells, it.total) == (known.cells, known.total))
    };
    if !sums.iter().any(says_the_same) {
        sums.push(if sum.cells.is_empty() { turned } else { sum });
    }
}

/// Each house, and each run of rows, run of columns and clump of boxes, the smallest first.
fn neighbouring_houses(rules: &Rules) -> Vec<HouseSet> {
    let blocks = rules.houses().of_kind(HouseKind::Block);
    let next_to = |house: House| -> HouseSet {
        let alike = rules.houses().of_kind(house.kind()).iter();
        match house.kind() {
            HouseKind::Row | HouseKind::Column => {
                alike.filter(|other| other.number().abs_diff(house.number()) == 1).collect()
            }
            HouseKind::Block => {
                let around = rules.cells_of(house).neighbours();
                alike.filter(|&other| rules.cells_of(other).intersects(around)).collect()
            }
            _ => HouseSet::EMPTY,
        }
    };
    let mut neighbours = [HouseSet::EMPTY; House::COUNT];
    rules.houses().iter().for_each(|house| neighbours[house.index()] = next_to(house));

    let mut groups = Vec::from_iter(rules.houses().blocks_first().map(HouseSet::of));
    let mut newest = 0;
    for size in 2..=MOST_HOUSES {
        let smaller = std::mem::replace(&mut newest, groups.len())..groups.len();
        for index in smaller {
            let group = groups[index];
            // Clumps of five boxes are too many to look through.
            if size == MOST_HOUSES && !(group & blocks).is_empty() {
                continue;
            }
            let around = group.iter().fold(group, |all, house| all | neighbours[house.index()]);
            for grown in (around - group).iter().map(|house| group | HouseSet::of(house)) {
                if !groups[newest..].contains(&grown) {
                    groups.push(grown);
                }
            }
        }
    }
    groups
}

impl Rules {
    /// The [sums](Self::sums) that are cages.
    pub fn cage_sums(&self) -> &[Sum] {
        let sums = self.sums();
        &sums[..sums.partition_point(Sum::is_cage)]
    }

    /// What the digits in `cells` add up to, if whole houses, whole cages and the digits of `grid`
    /// give that.
    pub fn total_of(&self, cells: CellSet, grid: &Grid) -> Option<i32> {
        Some(grid.total(cells) + self.total_of_empty(cells - grid.filled(), grid)?)
    }

    /// Covers `empty` with houses and cages that have no other empty cell.
    fn total_of_empty(&self, empty: CellSet, grid: &Grid) -> Option<i32> {
        let Some(first) = empty.first() else { return Some(0) };
        self.totals_around(first).find_map(|(cells, total)| {
            let part = Some(cells - grid.filled()).filter(|part| part.is_subset(empty))?;
            Some(total - grid.total(cells) + self.total_of_empty(empty - part, grid)?)
        })
    }

    /// The houses and the cage that `cell` lies in, each with its total.
    fn totals_around(&self, cell: Cell) -> impl Iterator<Item = (CellSet, i32)> {
        let houses = self.houses_of(cell).iter();
        let cage = self.cage_of(cell).and_then(|cage| Some((cage.cells, cage.total?.into())));
        houses.map(|house| (self.cells_of(house), self.digits().total())).chain(cage)
    }
}
