//! Cells whose digits have a known total: the cages, and what the rule of 45 makes of them.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::engine::{Cell, CellSet, Grid, House, HouseKind, HouseSet};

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

    /// The cells of the cages that it is worked out from.
    pub fn covered(&self, rules: &Rules) -> CellSet {
        let area = rules.area_of(self.houses);
        (area - self.all_cells()) | (self.all_cells() - area)
    }
}

/// The cages that have a total, and then the other sums, those from the fewest houses first.
pub(super) fn derive(rules: &Rules) -> Vec<Sum> {
    let (less, houses) = (CellSet::EMPTY, HouseSet::EMPTY);
    let cages: Vec<Sum> = (rules.layout().cages.iter())
        .filter_map(|cage| Some(Sum { cells: cage.cells, less, total: cage.total?.into(), houses }))
        .collect();
    let mut sums = cages.clone();
    if !cages.is_empty() {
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
                    crossing.push((cage.cells & area, cage.cells - area, cage.total));
                }
            }
            choose_sides(uncaged, &crossing, &mut sums);
        }
    }
    sums
}

/// Each cage that crosses the houses' edge adds either its innies or its outies to `sum`. This
/// tries both, and keeps the sums that stay small and are new.
fn choose_sides(sum: Sum, crossing: &[(CellSet, CellSet, i32)], sums: &mut Vec<Sum>) {
    let has_both = !sum.cells.is_empty() && !sum.less.is_empty();
    let most = if has_both { MOST_ON_BOTH_SIDES } else { MOST_ON_ONE_SIDE };
    if sum.all_cells().len() + crossing.len() > most {
        return;
    }
    if let Some((&(innies, outies, total), rest)) = crossing.split_first() {
        choose_sides(Sum { cells: sum.cells | innies, ..sum }, rest, sums);
        choose_sides(Sum { less: sum.less | outies, total: sum.total - total, ..sum }, rest, sums);
        return;
    }
    let turned = Sum { cells: sum.less, less: sum.cells, total: -sum.total, ..sum };
    let sum = if sum.cells.is_empty() { turned } else { sum };
    let is_known = |known: &Sum| {
        [sum, turned]
            .iter()
            .any(|it| (it.cells, it.less, it.total) == (known.cells, known.less, known.total))
    };
    // An empty sum is kept only if it is false, so that the search notices.
    if (!sum.cells.is_empty() || sum.total != 0) && !sums.iter().any(is_known) {
        sums.push(sum);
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
