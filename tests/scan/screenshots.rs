//! Other apps' boards.

use ahop::engine::{Cell, CellSet, Digit, DigitSet, Grid, House, Rng, Rules, Solutions, solutions};

use crate::drawing::{BLACK, BLUE, Face, PITCH, Sheet, WHITE, centre, part_played, puzzle};

/// The givens, all the digits, and the player's squares.
fn game(seed: u64) -> (Grid, Grid, CellSet) {
    let (givens, solution) = puzzle(seed);
    let digits = part_played(&givens, &solution);
    (givens, digits, digits.filled() - givens.filled())
}

#[track_caller]
fn assert_reads(sheet: &Sheet, givens: Grid, digits: Grid) {
    let scan = sheet.scan();
    assert_eq!((scan.givens, scan.digits, scan.unsure), (givens, digits, CellSet::EMPTY));
}

#[test]
fn the_players_colour_is_told_apart_in_light_and_dark_themes() {
    let themes = [(WHITE, BLACK, BLUE), ([18, 21, 28], [233, 235, 241], [143, 176, 255])];
    for (seed, (paper, ink, accent)) in (1..).zip(themes) {
        let (givens, digits, own) = game(seed);
        let mut sheet = Sheet::new(paper);
        sheet.lines(0..10, 1.0, [128; 3]).lines([0, 3, 6, 9], 2.0, ink);
        sheet.digits(&digits, Rules::classic().cells() - own, Face::Light, ink).digits(
            &digits,
            own,
            Face::Light,
            accent,
        );
        assert_reads(&sheet, givens, digits);
    }
}

#[test]
fn bold_digits_are_the_givens() {
    let (givens, digits, own) = game(3);
    let mut sheet = Sheet::printed(&Grid::EMPTY);
    sheet.digits(&digits, Rules::classic().cells() - own, Face::Bold, BLACK).digits(
        &digits,
        own,
        Face::Regular,
        BLACK,
    );
    assert_reads(&sheet, givens, digits);
}

#[test]
fn digits_in_discs_are_the_givens() {
    let (givens, digits, _) = game(4);
    let mut sheet = Sheet::printed(&Grid::EMPTY);
    givens.filled().iter().for_each(|cell| sheet.disc(centre(cell), 0.43 * PITCH, [210; 3]));
    assert_reads(
        sheet.digits(&digits, Rules::classic().cells(), Face::Regular, BLACK),
        givens,
        digits,
    );
}

#[test]
fn a_highlighted_row_and_column_make_no_digit_the_players() {
    let (_, digits, _) = game(5);
    let mut sheet = Sheet::new(WHITE);
    sheet.shade(
        Rules::classic().cells_of(House::row(2)) | Rules::classic().cells_of(House::column(6)),
        1.0,
        [217, 227, 251],
    );
    sheet.lines(0..10, 1.0, [190; 3]).lines([0, 3, 6, 9], 2.0, BLACK);
    assert_reads(
        sheet.digits(&digits, Rules::classic().cells(), Face::Regular, BLACK),
        digits,
        digits,
    );
}

#[test]
fn a_digit_lit_up_in_another_colour_stays_given() {
    let (givens, _, _) = game(6);
    let lit = givens.cells_with(givens.digits().next().unwrap().1);
    let mut sheet = Sheet::printed(&givens);
    lit.iter().for_each(|cell| sheet.disc(centre(cell), 0.45 * PITCH, BLUE));
    let scan = sheet.digits(&givens, lit, Face::Regular, WHITE).scan();
    assert_eq!((scan.givens, scan.digits), (givens, givens));
    assert!(scan.unsure.is_subset(lit));
}

#[test]
fn a_first_move_hidden_by_a_highlight_is_marked() {
    let (mut digits, solution) = puzzle(17);
    let played = (Rules::classic().cells() - digits.filled()).first().unwrap();
    digits[played] = solution[played];
    let lit = digits.cells_with(solution[played].unwrap());
    let mut sheet = Sheet::printed(&digits);
    lit.iter().for_each(|cell| sheet.disc(centre(cell), 0.45 * PITCH, BLUE));
    let scan = sheet.digits(&digits, lit, Face::Regular, WHITE).scan();
    assert!(lit.len() > 1 && scan.digits == digits);
    assert!(scan.givens[played].is_none() || scan.unsure.contains(played));
}

#[test]
fn lines_may_be_faint_or_missing() {
    let (givens, _, _) = game(7);
    let styles: [fn(&mut Sheet) -> &mut Sheet; 4] = [
        |sheet| sheet.lines(0..10, 1.0, [240; 3]),
        |sheet| sheet.lines(1..9, 1.0, [200; 3]).lines([3, 6], 2.0, BLUE),
        |sheet| sheet.lines([3, 6], 2.0, BLACK),
        |sheet| sheet.shade(Rules::classic().cells(), 0.9, [228; 3]),
    ];
    for style in styles {
        let mut sheet = Sheet::new(WHITE);
        style(&mut sheet).digits(&givens, Rules::classic().cells(), Face::Regular, BLACK);
        assert_reads(&sheet, givens, givens);
    }
}

#[test]
fn notes_are_read_as_notes() {
    let (givens, _, _) = game(8);
    let mut sheet = Sheet::printed(&givens);
    let mut rng = Rng::from_seed(8);
    let mut notes = [DigitSet::EMPTY; 81];
    for cell in Rules::classic().cells() - givens.filled() {
        notes[cell.index()] = (0..rng.below(6)).map(|_| Digit::from_index(rng.below(9))).collect();
        sheet.notes(cell, notes[cell.index()], [90; 3]);
    }
    assert_reads(&sheet, givens, givens);
    assert_eq!(sheet.scan().notes, notes);
}

#[test]
fn a_clashing_move_comes_through() {
    let (givens, mut digits, own) = game(9);
    let slip = own.first().unwrap();
    digits[slip] = Rules::classic().peers(slip).iter().find_map(|peer| givens[peer]);
    let mut sheet = Sheet::printed(&givens);
    assert_reads(sheet.digits(&digits, own, Face::Regular, BLUE), givens, digits);
}

#[test]
fn a_given_recoloured_by_a_clash_stays_given() {
    let (givens, mut digits, own) = game(12);
    for slip in own.iter().take(3) {
        digits[slip] = Rules::classic().peers(slip).iter().find_map(|peer| givens[peer]);
    }
    let red = Rules::classic().clashes(&digits);
    let mut sheet = Sheet::printed(&Grid::EMPTY);
    sheet.digits(&digits, (Rules::classic().cells() - own) - red, Face::Regular, BLACK);
    sheet.digits(&digits, own - red, Face::Regular, BLUE);
    let scan = sheet.digits(&digits, red, Face::Regular, [220, 30, 30]).scan();
    assert_eq!(scan.digits, digits);
    assert!(givens.filled().is_subset(scan.givens.filled()));
    assert!((scan.givens.filled() & own).is_subset(scan.unsure));
}

#[test]
fn the_players_ink_may_differ_only_a_little() {
    let (givens, digits, own) = game(13);
    let mut sheet = Sheet::printed(&givens);
    let scan = sheet.digits(&digits, own, Face::Regular, [20, 24, 44]).scan();
    assert_eq!((scan.givens, scan.digits), (givens, digits));
}

#[test]
fn givens_may_be_dimmer_than_the_players_digits() {
    let (givens, solution) = puzzle(14);
    let mut sheet = Sheet::printed(&Grid::EMPTY);
    sheet.digits(&solution, givens.filled(), Face::Regular, [130; 3]);
    let scan = sheet
        .digits(&solution, Rules::classic().cells() - givens.filled(), Face::Regular, BLACK)
        .scan();
    assert!(!scan.unsure.is_empty());
    assert_eq!((scan.givens, scan.digits), (givens, solution));
}

#[test]
fn givens_are_known_by_their_tiles_on_a_textured_board() {
    let (givens, digits, _) = game(15);
    let (mut sheet, mut rng) = (Sheet::new([90, 60, 30]), Rng::from_seed(15));
    for cell in Cell::all() {
        let wood = if givens[cell].is_some() { [225, 195, 140] } else { [180, 140, 85] };
        sheet.shade(CellSet::of(cell), 0.92, wood.map(|n| n + rng.below(12) as u8));
    }
    let scan = sheet.digits(&digits, Rules::classic().cells(), Face::Regular, BLACK).scan();
    assert_eq!((scan.givens, scan.digits), (givens, digits));
}

#[test]
fn moves_that_look_like_givens_are_marked_if_they_break_the_symmetry() {
    let (_, solution) = puzzle(16);
    let opposite = |cell: Cell| Cell::from_index(80 - cell.index());
    let mut givens = solution;
    for cell in Cell::all() {
        let mut fewer = givens;
        (fewer[cell], fewer[opposite(cell)]) = (None, None);
        if solutions(Rules::classic(), &fewer) == Solutions::One(solution) {
            givens = fewer;
        }
    }
    let (mut digits, played) =
        (givens, (Rules::classic().cells() - givens.filled()).first().unwrap());
    digits[played] = solution[played];
    assert_eq!(Sheet::printed(&digits).scan().unsure, CellSet::of(played));
    assert_reads(&Sheet::printed(&givens), givens, givens);
}

#[test]
fn a_board_may_fill_the_whole_picture() {
    let (givens, _, _) = game(10);
    let side = 9 * PITCH as u32 - 4;
    assert_reads(&Sheet::printed(&givens).viewed(side, side, |at| at), givens, givens);
}

#[test]
fn a_faulty_puzzle_is_left_as_shown_and_marked() {
    let (givens, _, _) = game(11);
    let sparse = Grid::from_fn(|cell| givens[cell].filter(|_| cell.row() > 1));
    let mut clashing = givens;
    let extra = Cell::all().find(|&cell| givens[cell].is_none()).unwrap();
    clashing[extra] = Rules::classic().peers(extra).iter().find_map(|peer| givens[peer]);
    for shown in [sparse, clashing] {
        let scan = Sheet::printed(&shown).scan();
        assert_eq!((scan.givens, scan.digits), (shown, shown));
        assert!(!scan.unsure.is_empty() && Rules::classic().clashes(&shown).is_subset(scan.unsure));
    }
}
