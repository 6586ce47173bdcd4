//! Puzzles that are not classic: other apps' forms of them, and Ahop's own links.

mod codes;
mod json;
mod links;

use ahop::engine::{Cage, Cell, CellSet, Digit, DigitSet, Grid, Layout, Problem, Rng, Rules};
use ahop::formats::{Cause, Entry, Marks};

use crate::{entry, puzzle, read};

/// The cells that have each letter, in rows parted by spaces. A dot is in no shape.
fn shapes(picture: &str) -> Vec<CellSet> {
    let cells_with = |letter: char| -> CellSet {
        let rows = picture.split(' ').enumerate();
        let in_row = |(row, line): (usize, &'_ str)| {
            Vec::from_iter(line.match_indices(letter).map(|(column, _)| Cell::at(row, column)))
        };
        rows.flat_map(in_row).collect()
    };
    ('A'..='Z').chain('a'..='z').map(cells_with).filter(|cells| !cells.is_empty()).collect()
}

fn caged(cells: CellSet, solution: &Grid) -> Cage {
    let total = cells.iter().map(|cell| solution[cell].unwrap().get()).sum();
    Cage { cells, total: Some(total) }
}

fn bare(layout: Layout) -> Entry {
    Problem::new(&Rules::new(layout).unwrap(), Grid::EMPTY).into()
}

/// A Killer with no givens. Each cage lies in one box, so no digit repeats in it.
fn killer() -> Entry {
    let cages = shapes(
        "AABEEEHII ABBFFGHHI CCDFGGJJJ KKLNOOQQR KLLNNPSRR MMMTTPSSU VWWYYZccd VVXaYZeed fXXabbegg",
    );
    let cages = cages.into_iter().map(|cells| caged(cells, puzzle(0).solution())).collect();
    bare(Layout { cages, ..Layout::with_boxes(3, 3) })
}

/// A 4x4 with every rule at once, and a cage with no total.
fn mix() -> Entry {
    let cages = shapes("AA.. .... ..B. ..BB").into_iter().zip([Some(3), None]);
    let mut entry = bare(Layout {
        blocks: shapes("AAAB CABB CCDB CDDD"),
        diagonals: [false, true],
        extra_houses: shapes(".... .AA. .AA. ...."),
        cages: cages.map(|(cells, total)| Cage { cells, total }).collect(),
    });
    entry.givens[Cell::at(1, 3)] = Digit::new(4);
    entry
}

/// Any rules of any size, with shapes that need not be joined, and digits that need not fit.
fn scribbled(seed: u64) -> Entry {
    let mut rng = Rng::from_seed(seed);
    let (height, width) = [(2, 2), (1, 5), (2, 3), (2, 4), (3, 3)][rng.below(5)];
    let (mut layout, size) = (Layout::with_boxes(height, width), height * width);
    let mut cells = Vec::from_iter(layout.blocks.iter().copied().flatten());
    let mut scattered = |rng: &mut Rng, length: usize| -> Vec<CellSet> {
        rng.shuffle(&mut cells);
        cells.chunks(length).map(|cells| cells.iter().copied().collect()).collect()
    };
    if rng.below(2) == 0 {
        layout.blocks = scattered(&mut rng, size);
    }
    layout.diagonals = [rng.below(2) == 0, rng.below(2) == 0];
    layout.extra_houses = scattered(&mut rng, size)[..rng.below(3)].to_vec();
    for cells in scattered(&mut rng, 2).into_iter().take(rng.below(size * size / 2)) {
        let total = (rng.below(4) > 0).then(|| 3 + rng.below(2 * size - 3) as u8);
        layout.cages.push(Cage { cells, total });
    }
    let mut entry = bare(layout);
    for cell in entry.rules.cells() {
        let [one, other] = [(); 2].map(|()| Digit::from_index(rng.below(size)));
        let centre = DigitSet::from_iter([one, other]);
        match rng.below(8) {
            0 => entry.givens[cell] = Some(one),
            1 => entry.placed[cell] = Some(one),
            2 => entry.notes.push((cell, centre)),
            3 => entry.marks.push((cell, Marks { centre, ..Marks::default() })),
            _ => {}
        }
    }
    entry
}

/// The one thing in `text`, without its place and title.
#[track_caller]
fn opened(text: &str) -> Entry {
    Entry { line: 0, title: None, ..entry(text) }
}

/// Why the one thing in `text` is refused.
#[track_caller]
fn refusal(text: &str) -> Cause {
    match &read(text)[..] {
        [Err(fault)] => fault.cause.clone(),
        other => panic!("{text}\ngave {other:?}"),
    }
}
