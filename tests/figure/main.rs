//! The shapes of boards of every size and plan.

mod kinds;

use ahop::engine::{Cell, CellSet, Digit, Layout, Rules};
use ahop::figure::{Arrow, Figure, Point, Rect, Segment, band, outline};
use proptest::prelude::*;

fn cells(rows: &[&str]) -> CellSet {
    let is_marked = |cell: &Cell| {
        rows.get(cell.row()).and_then(|row| row.chars().nth(cell.column())) == Some('#')
    };
    Cell::all().filter(is_marked).collect()
}

fn six() -> Figure {
    Figure::of(&Rules::new(Layout::with_boxes(2, 3)).unwrap())
}

fn jigsaw() -> Figure {
    let regions: [&[&str]; 4] = [
        &["###", ".#"],
        &["...#", "..##", "...#"],
        &["", "#", "##", "#"],
        &["", "", "..#", ".###"],
    ];
    let layout = Layout { blocks: regions.map(cells).into(), ..Layout::default() };
    Figure::of(&Rules::new(layout).unwrap())
}

fn length(segments: &[Segment]) -> f32 {
    segments.iter().map(|[from, to]| to[0] - from[0] + to[1] - from[1]).sum()
}

/// The area within a closed line, which is negative if it runs anticlockwise.
fn area(corners: &[Point]) -> f32 {
    let next = corners.iter().cycle().skip(1);
    corners.iter().zip(next).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f32>() / 2.0
}

#[test]
fn boxes_are_parted_by_whole_lines() {
    let across = |y, size| [[0.0, y], [size, y]];
    let down = |x, size| [[x, 0.0], [x, size]];
    let classic = Figure::of(Rules::classic());
    assert_eq!(
        classic.borders(),
        [across(3.0, 9.0), across(6.0, 9.0), down(3.0, 9.0), down(6.0, 9.0)]
    );
    assert_eq!(classic.lines().len(), 12);
    assert_eq!(six().borders(), [across(2.0, 6.0), across(4.0, 6.0), down(3.0, 6.0)]);
}

#[test]
fn a_jigsaws_borders_follow_its_regions() {
    let (borders, lines) = (jigsaw().borders(), jigsaw().lines());
    assert_eq!(borders[..2], [[[0.0, 1.0], [1.0, 1.0]], [[2.0, 1.0], [3.0, 1.0]]]);
    assert_eq!((length(&borders), length(&lines)), (12.0, 12.0));
}

#[test]
fn a_crossing_stays_within_a_small_board() {
    let expected = [&["", "####"][..], &[".#", ".#", ".#", ".#"], &["###", ".#"]].map(cells);
    assert_eq!(jigsaw().crossing(Cell::at(1, 1)), expected);
    assert_eq!(Rect::around(six().cells()), six().frame());
}

#[test]
fn an_inset_outline_keeps_its_distance_at_both_kinds_of_corner() {
    let corners =
        [[1.75, 0.25], [1.75, 0.75], [0.75, 0.75], [0.75, 1.75], [0.25, 1.75], [0.25, 0.25]];
    assert_eq!(outline(cells(&["##", "#"]), 0.25), [corners]);
}

#[test]
fn holes_and_squares_that_only_touch_have_lines_of_their_own() {
    let areas = |rows| Vec::from_iter(outline(cells(rows), 0.0).iter().map(|line| area(line)));
    assert_eq!(areas(&["###", "#.#", "###"]), [9.0, -1.0]);
    assert_eq!(areas(&["#", ".#"]), [1.0, 1.0]);
}

proptest! {
    #[test]
    fn an_outline_holds_just_its_squares(indices in prop::collection::vec(0..81_usize, 0..120)) {
        let cells: CellSet = indices.into_iter().map(Cell::from_index).collect();
        let held: f32 = outline(cells, 0.0).iter().map(|line| area(line)).sum();
        prop_assert_eq!(held, cells.len() as f32);
    }
}

#[test]
fn notes_lie_within_their_square_and_clear_of_each_other() {
    for figure in [Figure::of(Rules::classic()), six(), jigsaw()] {
        for layout in [figure.keypad_notes(), figure.edge_notes()] {
            let digits = Digit::all().take(figure.size());
            let places = Vec::from_iter(digits.map(|digit| layout.place(Cell::at(2, 1), digit)));
            for (index, place) in places.iter().enumerate() {
                let is_inside = |[x, y]: Point| (1.0..2.0).contains(&x) && (2.0..3.0).contains(&y);
                assert!(place.corners().into_iter().all(is_inside), "{place:?}");
                for other in &places[..index] {
                    let (across, down) = (place.x - other.x, place.y - other.y);
                    assert!(across > 0.7 * layout.size || down > 0.8 * layout.size, "{place:?}");
                }
            }
        }
    }
}

#[test]
fn a_band_is_as_wide_along_a_diagonal_as_along_a_row() {
    let covered = |rows| area(&Vec::from_iter(band(cells(rows))[0].iter().map(|curve| curve[1])));
    let expected = |length: f32| (length + 0.48) * 0.48;
    assert!((covered(&["###"]) - expected(2.0)).abs() < 1e-4);
    for diagonal in [&["#", ".#", "..#"], &["..#", ".#", "#"]] {
        assert!((covered(diagonal).abs() - expected(8_f32.sqrt())).abs() < 1e-4);
    }
    assert_eq!(band(cells(&["##", "#"]))[0].len(), 6);
}

#[test]
fn an_arrow_bows_and_stops_short_of_its_notes_unless_they_leave_no_room() {
    let Arrow { shaft: [start, bend, _], head: [tip, ..] } =
        Arrow::between([1.0, 1.0], [5.0, 1.0]).unwrap();
    assert!((1.1..1.2).contains(&start[0]) && (4.8..4.9).contains(&tip[0]) && bend[1] < 0.8);
    assert_eq!(Arrow::between([0.2, 0.2], [0.5, 0.5]), None);
}
