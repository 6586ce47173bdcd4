//! Writing f-puzzles JSON.

use std::ops::Not;

use serde::Serialize;

use crate::engine::{Cell, CellSet, Digit, Layout};
use crate::formats::Entry;
use crate::formats::size::Size;

/// `entry` as one line of f-puzzles JSON, less its colours and any challenge.
pub fn write_json(entry: &Entry) -> String {
    let size = Size::of(&entry.rules);
    let Layout { blocks, diagonals, extra_houses, cages } = entry.rules.layout();
    let regions = if *blocks == size.plain_layout().blocks { &[] } else { &blocks[..] };
    let squares = Vec::from_iter(size.cells().map(|cell| Square::new(entry, regions, cell)));
    let puzzle = Written {
        size: size.side(),
        title: entry.title.as_deref(),
        grid: squares.chunks(size.side()).collect(),
        falling_diagonal: diagonals[0],
        rising_diagonal: diagonals[1],
        extraregion: extra_houses.iter().map(|&cells| Shape::new(cells, None)).collect(),
        killercage: cages.iter().map(|cage| Shape::new(cage.cells, cage.total)).collect(),
    };
    serde_json::to_string(&puzzle).expect("it holds only strings, numbers and lists")
}

#[derive(Serialize)]
struct Written<'a> {
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    grid: Vec<&'a [Square]>,
    #[serde(rename = "diagonal-", skip_serializing_if = "Not::not")]
    falling_diagonal: bool,
    #[serde(rename = "diagonal+", skip_serializing_if = "Not::not")]
    rising_diagonal: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    extraregion: Vec<Shape>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    killercage: Vec<Shape>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Square {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Digit>,
    #[serde(skip_serializing_if = "Not::not")]
    given: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corner_pencil_marks: Vec<Digit>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    center_pencil_marks: Vec<Digit>,
}

impl Square {
    fn new(entry: &Entry, regions: &[CellSet], cell: Cell) -> Self {
        let notes = entry.notes.iter().filter(|(noted, _)| *noted == cell);
        let marks = entry.marks.iter().filter(|(marked, _)| *marked == cell);
        Self {
            value: entry.givens[cell].or(entry.placed[cell]),
            given: entry.givens[cell].is_some(),
            region: regions.iter().position(|region| region.contains(cell)),
            corner_pencil_marks: notes.flat_map(|&(_, digits)| digits).collect(),
            center_pencil_marks: marks.flat_map(|(_, marks)| marks.centre).collect(),
        }
    }
}

#[derive(Serialize)]
struct Shape {
    cells: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
}

impl Shape {
    fn new(cells: CellSet, total: Option<u8>) -> Self {
        let name = |cell: Cell| format!("R{}C{}", cell.row() + 1, cell.column() + 1);
        Self { cells: cells.iter().map(name).collect(), value: total.map(|it| it.to_string()) }
    }
}
