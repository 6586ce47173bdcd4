//! The choices that make up a puzzle's rules, with which version 2 of the code begins.

use super::number::{ChoiceReader, ChoiceWriter};
use crate::engine::{Cage, Cell, CellSet, Layout, Rules};
use crate::formats::Size;

/// A size or a number of extra houses is from 0 to 9.
const COUNTS: u64 = 10;

pub(super) fn put(out: &mut ChoiceWriter, rules: &Rules) {
    let size = Size::of(rules);
    let Layout { blocks, diagonals, extra_houses, cages } = rules.layout();
    out.put(size.side() as u64, COUNTS);
    if out.flag(*blocks != size.plain_layout().blocks) {
        put_groups(out, size, blocks);
    }
    diagonals.iter().for_each(|&is_house| _ = out.flag(is_house));
    out.put(extra_houses.len() as u64, COUNTS);
    extra_houses.iter().for_each(|&house| put_house(out, size, house));
    if out.flag(!cages.is_empty()) {
        put_groups(out, size, &Vec::from_iter(cages.iter().map(|cage| cage.cells)));
        let have_totals = out.flag(cages.iter().all(|cage| cage.total.is_some()));
        for cage in cages {
            if have_totals || out.flag(cage.total.is_some()) {
                let (least, count) = totals(size, cage.cells);
                out.put(cage.total.map_or(0, u64::from) - least, count);
            }
        }
    }
}

pub(super) fn take(input: &mut ChoiceReader) -> Option<Rules> {
    let size = Size::new(input.take(COUNTS) as usize).ok()?;
    let mut layout = size.plain_layout();
    if input.flag() {
        layout.blocks = take_groups(input, size);
    }
    layout.diagonals = [input.flag(), input.flag()];
    layout.extra_houses = (0..input.take(COUNTS)).map(|_| take_house(input, size)).collect();
    if input.flag() {
        let (groups, have_totals) = (take_groups(input, size), input.flag());
        for cells in groups {
            let (least, count) = totals(size, cells);
            let total = (have_totals || input.flag()).then(|| (least + input.take(count)) as u8);
            layout.cages.push(Cage { cells, total });
        }
    }
    Rules::new(layout).ok()
}

/// The least that different digits in `cells` can add up to, and how many totals they can make.
fn totals(size: Size, cells: CellSet) -> (u64, u64) {
    let (side, count) = (size.side() as u64, cells.len() as u64);
    (count * (count + 1) / 2, count * side.saturating_sub(count) + 1)
}

/// An extra house is most often a window in the shape of a box, which its first cell fixes.
fn put_house(out: &mut ChoiceWriter, size: Size, house: CellSet) {
    let corner = size.cells().position(|corner| window(size, corner) == house);
    out.optional(corner, size.cells().count() as u64);
    if corner.is_none() {
        size.cells().for_each(|cell| _ = out.flag(house.contains(cell)));
    }
}

fn take_house(input: &mut ChoiceReader, size: Size) -> CellSet {
    match input.optional(size.cells().count() as u64).and_then(|number| size.cell(number)) {
        Some(corner) => window(size, corner),
        None => size.cells().filter(|_| input.flag()).collect(),
    }
}

fn window(size: Size, corner: Cell) -> CellSet {
    let (height, width) = size.box_shape();
    let cell = |n| size.cell_at(corner.row() + n / width, corner.column() + n % width);
    (0..height * width).filter_map(cell).collect()
}

/// Writes groups that share no cell and are in reading order. Nearly every cell starts a group or
/// joins a neighbour's, and costs a flag or two.
fn put_groups(out: &mut ChoiceWriter, size: Size, groups: &[CellSet]) {
    let mut begun = 0;
    for cell in size.cells() {
        let group = group_of(groups, cell);
        if neighbouring(groups, cell).any(|other| out.flag(group == Some(other))) {
            continue;
        } else if out.flag(group == Some(begun)) {
            begun += 1;
        } else {
            out.put(group.unwrap_or(begun) as u64, begun as u64 + 1);
        }
    }
}

fn take_groups(input: &mut ChoiceReader, size: Size) -> Vec<CellSet> {
    let mut groups = Vec::new();
    for cell in size.cells() {
        let joined = neighbouring(&groups, cell).find(|_| input.flag());
        if let Some(group) = joined {
            groups[group].insert(cell);
        } else if input.flag() {
            groups.push(CellSet::of(cell));
        } else {
            let group = input.take(groups.len() as u64 + 1) as usize;
            groups.get_mut(group).into_iter().for_each(|cells| cells.insert(cell));
        }
    }
    groups
}

/// The group to the left of `cell`, and the one above if that is another.
fn neighbouring(groups: &[CellSet], cell: Cell) -> impl Iterator<Item = usize> + use<> {
    let (row, column) = (cell.row(), cell.column());
    let left = column.checked_sub(1).and_then(|column| group_of(groups, Cell::at(row, column)));
    let above = row.checked_sub(1).and_then(|row| group_of(groups, Cell::at(row, column)));
    left.into_iter().chain(above.filter(|_| above != left))
}

fn group_of(groups: &[CellSet], cell: Cell) -> Option<usize> {
    groups.iter().position(|cells| cells.contains(cell))
}
