//! Cages, their totals and the tints.

use ahop::engine::{Cage, Cell, CellSet, Digit, Layout, Rng, Rules};
use ahop::figure::{Figure, Rect, cage_lines};

use crate::cells;

/// The whole board cut at random into joined cages of up to `largest` squares.
fn caged(largest: usize, rng: &mut Rng) -> Figure {
    let (mut free, mut cages) = (Rules::classic().cells(), Vec::new());
    while let Some(first) = free.first() {
        let mut cells = CellSet::of(first);
        for _ in 0..rng.below(largest) {
            let beside = cells.neighbours() & free;
            cells |= beside.iter().nth(rng.below(beside.len().max(1))).into_iter().collect();
        }
        free -= cells;
        cages.push(Cage { cells, total: Some((1..=cells.len() as u8).map(|n| 10 - n).sum()) });
    }
    Figure::of(&Rules::with_any_totals(Layout { cages, ..Layout::with_boxes(3, 3) }).unwrap())
}

#[test]
fn every_cage_has_one_tint_which_no_neighbour_shares() {
    let mut rng = Rng::from_seed(1);
    for largest in (1..=9).cycle().take(500) {
        let figure = caged(largest, &mut rng);
        let patches = figure.patches();
        for Cage { cells, .. } in &figure.rules().layout().cages {
            let tints = Vec::from_iter(patches.iter().filter(|tint| tint.intersects(*cells)));
            assert!(tints.len() == 1 && !tints[0].intersects(cells.neighbours()), "{figure:?}");
        }
    }
}

#[test]
fn only_cages_regions_and_windows_are_tinted() {
    let tinted = |layout| {
        let figure = Figure::of(&Rules::new(layout).unwrap());
        (figure.is_tinted(), figure.patches().into_iter().flatten().count())
    };
    assert_eq!(tinted(Layout::with_boxes(2, 3)), (false, 0));
    assert_eq!(tinted(Layout::windoku()), (true, 36));
    assert_eq!(tinted(crate::jigsaw().rules().layout().clone()), (true, 16));
}

#[test]
fn no_note_or_its_mark_reaches_a_total() {
    let figure = caged(4, &mut Rng::from_seed(2));
    assert!(figure.totals().any(|total| total.value > 9));
    for Rect { x, y, height, .. } in figure.totals().map(|total| total.place) {
        let cell = Cell::at(y as usize, x as usize);
        for layout in [figure.keypad_notes(), figure.edge_notes()] {
            assert!(Digit::all().all(|digit| layout.place(cell, digit).y >= y + height));
        }
    }
}

#[test]
fn a_cages_line_is_closed_unless_it_makes_way_for_a_total() {
    let ends = |total| {
        let line = cage_lines(&Cage { cells: cells(&[".#", "##"]), total }).remove(0);
        [line[0], line[line.len() - 1]]
    };
    let [start, end] = ends(None);
    assert_eq!(start, end);
    let [[after, _], [_, below]] = ends(Some(24));
    assert!(after > 1.39 && below > 0.26);
}
