//! What the screen for checking a scan needs.

use ahop::engine::{CellSet, Rules};
use ahop::scan::{ScanError, scan, scan_within};
use glam::{Vec2, vec2};
use image::imageops;

use crate::drawing::{BLACK, BLUE, Face, PITCH, Sheet, WHITE, centre, corners, puzzle};

#[test]
fn corners_start_at_the_puzzles_own_top_left() {
    let sheet = Sheet::printed(&puzzle(41).0);
    let mut expected = corners();
    for sheet in [Sheet(sheet.0.clone()), Sheet(imageops::rotate90(&sheet.0))] {
        for (found, expected) in sheet.scan().corners().into_iter().zip(expected) {
            assert!(Vec2::from(found).distance(expected.into()) < 3.0, "{found:?} {expected:?}");
        }
        expected.rotate_left(1);
    }
}

#[test]
fn rough_corners_in_any_order_are_pulled_onto_the_grid() {
    let (givens, _) = puzzle(42);
    let [a, b, c, d] = corners().map(Vec2::from);
    let rough = [c + vec2(15.0, 9.0), a + vec2(14.0, -12.0), b + vec2(10.0, 15.0), d - 12.0];
    let scan = scan_within(&Sheet::printed(&givens).picture(), rough.map(Vec2::into)).unwrap();
    assert_eq!((scan.givens, scan.unsure), (givens, CellSet::EMPTY));
}

#[test]
fn corners_find_a_board_with_no_lines() {
    let (givens, _) = puzzle(43);
    let picture =
        Sheet::new(WHITE).digits(&givens, Rules::classic().cells(), Face::Regular, BLACK).picture();
    assert_eq!(scan(&picture).err(), Some(ScanError::NoGrid));
    assert_eq!(scan_within(&picture, corners()).unwrap().givens, givens);
}

#[test]
fn corners_that_frame_nothing_are_refused() {
    let picture = Sheet::new(WHITE).picture();
    let [a, b, c, _] = corners();
    let tiny = corners().map(|corner| corner.map(|n| n / 50.0));
    let last = [a, [400.0, 200.0], [f32::NAN, 0.0], [-1e9, 1e9]];
    for corners in last.map(|d| [a, b, c, d]).into_iter().chain([tiny]) {
        assert_eq!(
            scan_within(&picture, corners).err(),
            Some(ScanError::BadCorners),
            "{corners:?}"
        );
    }
}

#[test]
fn a_piece_shows_its_square_upright() {
    let (givens, _) = puzzle(44);
    let cell = (Rules::classic().cells() - givens.filled()).first().unwrap();
    let mut sheet = Sheet::printed(&givens);
    sheet.disc(centre(cell) + vec2(0.3, -0.3) * PITCH, 4.0, BLUE);
    let picture = Sheet(imageops::rotate270(&sheet.0)).picture();
    let piece = scan(&picture).unwrap().piece(&picture, cell, 60);
    let pixel = |x: usize, y: usize| piece.as_chunks::<4>().0[y * 60 + x];
    assert_eq!(piece.len(), 60 * 60 * 4);
    assert_eq!((pixel(45, 15), pixel(15, 45)), ([36, 80, 200, 255], [255; 4]));
}
