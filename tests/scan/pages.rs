//! Paper, seen through a camera.

use ahop::engine::{Cell, CellSet, Digit, Grid, Rng, Rules};
use ahop::scan::{ScanError, scan};
use glam::{Vec2, vec2};
use image::imageops;

use crate::drawing::{BLACK, BLUE, Face, PITCH, Sheet, WHITE, centre, part_played, puzzle};

#[track_caller]
fn assert_reads(sheet: Sheet, givens: Grid) {
    let scan = sheet.photographed(&mut Rng::from_seed(1)).scan();
    assert_eq!((scan.givens, scan.digits), (givens, givens));
}

#[test]
fn a_page_is_read_any_way_up() {
    for degrees in [0_u8, 20, 45, 90, 135, 180, 250] {
        let (givens, _) = puzzle(degrees.into());
        let turn = Vec2::from_angle(f32::from(degrees).to_radians());
        assert_reads(Sheet::printed(&givens).viewed(660, 660, |at| turn.rotate(at)), givens);
    }
}

#[test]
fn a_page_may_slope_away_or_curve() {
    let (givens, _) = puzzle(21);
    let sheet = Sheet::printed(&givens);
    assert_reads(sheet.viewed(700, 700, |at| at / (1.0 + at.dot(vec2(0.0003, 0.0007)))), givens);
    let curved = |at: Vec2| at + vec2(14.0, 20.0) * (at.x / 100.0 - 2.2).min(1.0).exp();
    assert_reads(sheet.viewed(640, 640, curved), givens);
}

#[test]
fn a_page_may_be_blurred_small_or_large() {
    let (givens, _) = puzzle(22);
    let sheet = Sheet::printed(&givens);
    assert_reads(Sheet(imageops::fast_blur(&sheet.0, 2.0)), givens);
    assert_reads(Sheet(imageops::thumbnail(&sheet.0, 260, 260)), givens);
    assert_reads(sheet.viewed(1400, 1200, |at| at / 2.3), givens);
}

#[test]
fn print_from_the_back_of_the_page_is_ignored() {
    let (givens, solution) = puzzle(23);
    let mut sheet = Sheet::new(WHITE);
    sheet.digits(&solution, Rules::classic().cells(), Face::Regular, [228; 3]);
    imageops::flip_horizontal_in_place(&mut sheet.0);
    sheet.lines(0..10, 2.0, BLACK).digits(&givens, Rules::classic().cells(), Face::Regular, BLACK);
    assert_reads(sheet, givens);
}

#[test]
fn part_of_another_grid_is_ignored() {
    let (givens, _) = puzzle(24);
    let mut page = Sheet::printed(&givens).viewed(600, 900, |at| at + vec2(0.0, 150.0));
    let neighbour =
        imageops::crop_imm(&Sheet::printed(&puzzle(25).0).0, 0, 70, 600, 370).to_image();
    imageops::replace(&mut page.0, &neighbour, 0, 530);
    assert_reads(page, givens);
}

#[test]
fn handwriting_is_the_players_and_a_slip_comes_through() {
    for (seed, pen) in [(26, BLUE), (27, BLACK)] {
        let (givens, solution) = puzzle(seed);
        let mut digits = part_played(&givens, &solution);
        let own = digits.filled() - givens.filled();
        let slip = own.first().unwrap();
        digits[slip] = Rules::classic().peers(slip).iter().find_map(|peer| givens[peer]);
        let (mut sheet, mut rng) = (Sheet::printed(&givens), Rng::from_seed(seed));
        own.iter().for_each(|cell| sheet.write(cell, digits[cell].unwrap(), 1.0, pen, &mut rng));
        let scan = sheet.photographed(&mut rng).scan();
        assert_eq!((scan.givens, scan.digits), (givens, digits));
        assert!(scan.unsure.contains(slip));
    }
}

#[test]
fn every_legible_slip_comes_through_and_is_marked() {
    for (seed, size) in [(31, 1.0), (32, 0.75), (33, 0.55)] {
        let (givens, mut digits) = puzzle(seed);
        let (mut sheet, mut rng) = (Sheet::printed(&givens), Rng::from_seed(seed));
        let slips: CellSet =
            (Rules::classic().cells() - givens.filled()).iter().step_by(6).collect();
        for cell in slips {
            // Each is the digit that looks most like the right one.
            digits[cell] = Digit::new([7, 7, 5, 9, 6, 5, 1, 3, 4][digits[cell].unwrap().index()]);
        }
        for cell in Rules::classic().cells() - givens.filled() {
            sheet.write(cell, digits[cell].unwrap(), size, BLUE, &mut rng);
        }
        let scan = sheet.photographed(&mut rng).scan();
        assert_eq!((scan.givens, scan.digits), (givens, digits), "at size {size}");
        assert!(slips.is_subset(scan.unsure));
    }
}

#[test]
fn the_rules_settle_a_smudged_given_and_mark_it() {
    let (givens, _) = puzzle(28);
    let mut settled = 0;
    for (cell, digit) in givens.digits().take(8) {
        // A clashing digit is printed over the true one, in the same ink.
        let rival = Rules::classic().peers(cell).iter().find_map(|peer| givens[peer]).unwrap();
        let mut sheet = Sheet::printed(&givens);
        sheet.digit(rival, centre(cell), 0.8, Face::Regular, BLACK);
        let scan = sheet.scan();
        assert!(scan.givens == givens || scan.unsure.contains(cell), "{digit} under {rival}");
        settled += usize::from(scan.givens == givens && scan.certainty[cell.index()] < 0.5);
    }
    assert!(settled > 0);
}

#[test]
fn squares_outside_the_picture_are_unsure() {
    let (givens, _) = puzzle(29);
    let cut = Sheet::printed(&givens).viewed(480, 600, |at| at + vec2(0.6 * PITCH + 24.0, 0.0));
    let scan = cut.scan();
    for cell in Cell::all() {
        let is_seen = cell.column() > 0;
        assert!(if is_seen {
            scan.digits[cell] == givens[cell]
        } else {
            scan.unsure.contains(cell)
        });
    }
}

#[test]
fn other_things_on_a_page_are_no_sudoku() {
    let mut rng = Rng::from_seed(30);
    let (mut crossword, mut table) = (Sheet::printed(&Grid::EMPTY), Sheet::new(WHITE));
    for cell in Cell::all() {
        let letter = char::from(b"AEHKMNRUW"[rng.below(9)]);
        crossword.symbol(letter, centre(cell), 0.8 * PITCH, Face::Regular, BLACK);
        table.digit(Digit::from_index(rng.below(9)), centre(cell), 0.8, Face::Regular, BLACK);
    }
    table.lines(0..10, 1.0, BLACK);
    for sheet in [Sheet::new(WHITE), Sheet::printed(&Grid::EMPTY), crossword, table] {
        assert_eq!(scan(&sheet.photographed(&mut rng).picture()).err(), Some(ScanError::NoGrid));
    }
}
