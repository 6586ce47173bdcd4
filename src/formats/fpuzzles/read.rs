//! Reading f-puzzles JSON.

use serde_json::Value;

use super::other_rules;
use crate::engine::{Cage, Cell, CellSet, DigitSet, Layout};
use crate::formats::entry::Found;
use crate::formats::fields::{self, is_set, items, number};
use crate::formats::size::Size;
use crate::formats::typography::title;
use crate::formats::{Cause, Entry, Marks};

/// Whether `text` has the marks of this format, even if it is damaged.
pub(in crate::formats) fn is_in(text: &str) -> bool {
    let has_cell_objects = |(_, after): (&str, &str)| {
        after.chars().filter(|symbol| !symbol.is_whitespace()).take(4).eq(":[[{".chars())
    };
    text.contains("\"size\"") && text.split_once("\"grid\"").is_some_and(has_cell_objects)
        || ["\"killercage\"", "\"extraregion\"", "\"diagonal+\""].iter().any(|it| text.contains(it))
}

/// Reads the object that `json` starts with.
pub(in crate::formats) fn read(json: &str) -> Found {
    let first = serde_json::Deserializer::from_str(json).into_iter().next();
    let puzzle: Value = first.and_then(Result::ok).ok_or(Cause::DamagedData)?;
    let size = fields::size(&puzzle["size"])?;
    other_rules::check_keys(&puzzle)?;
    let squares = squares(&puzzle["grid"], size).ok_or(Cause::DamagedData)?;
    let mut entry = Entry::with_layout(layout(&puzzle, &squares, size)?)?;
    other_rules::check_squares(&squares, &entry.rules)?;
    for (cell, square) in squares {
        fill(&mut entry, cell, square).ok_or(Cause::DamagedData)?;
    }
    entry.title = puzzle["title"].as_str().and_then(title);
    Ok(entry)
}

/// Each cell with its object, if there are just enough.
fn squares(grid: &Value, size: Size) -> Option<Vec<(Cell, &Value)>> {
    let whole = |list| items(list).ok().filter(|items| items.len() == size.side());
    let rows: Vec<_> = whole(grid)?.iter().map(whole).collect::<Option<_>>()?;
    let squares = Vec::from_iter(size.cells().zip(rows.into_iter().flatten()));
    squares.iter().all(|(_, square)| square.is_object()).then_some(squares)
}

fn layout(puzzle: &Value, squares: &[(Cell, &Value)], size: Size) -> Result<Layout, Cause> {
    let (height, width) = size.box_shape();
    let region = |&(cell, square): &(Cell, &Value)| match square.get("region") {
        Some(region) => Some((cell, number(region)?)),
        None => Some((cell, cell.row() / height * height + cell.column() / width)),
    };
    let cage = |cage: &Value| {
        Ok(Cage { cells: cells(cage, size)?, total: fields::total(&cage["value"])? })
    };
    let mut cages: Vec<_> =
        items(&puzzle["killercage"])?.iter().map(cage).collect::<Result<_, Cause>>()?;
    cages.retain(|cage| !cage.cells.is_empty());
    let extra_houses = items(&puzzle["extraregion"])?.iter().map(|house| cells(house, size));
    Ok(Layout {
        blocks: size.regions(squares.iter().filter_map(region))?,
        diagonals: ["diagonal-", "diagonal+"].map(|key| is_set(&puzzle[key])),
        extra_houses: extra_houses.collect::<Result<_, _>>()?,
        cages,
    })
}

/// The cells of a shape, each named like `R1C2`.
fn cells(shape: &Value, size: Size) -> Result<CellSet, Cause> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    fields::cells(shape.get("cells").ok_or(Cause::DamagedData)?, |name| {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        size.cell_at(index(row)?, index(column)?)
    })
}

fn fill(entry: &mut Entry, cell: Cell, square: &Value) -> Option<()> {
    let size = Size::of(&entry.rules);
    if is_set(&square["value"]) {
        let grid = if is_set(&square["given"]) { &mut entry.givens } else { &mut entry.placed };
        grid[cell] = Some(size.digit(number(&square["value"])?)?);
        return Some(());
    }
    let pencilled = |key: &str| -> Option<DigitSet> {
        items(&square[key]).ok()?.iter().map(|mark| size.digit(number(mark)?)).collect()
    };
    entry.note(cell, pencilled("cornerPencilMarks")?);
    entry.mark(cell, Marks { centre: pencilled("centerPencilMarks")?, ..Marks::default() });
    Some(())
}
