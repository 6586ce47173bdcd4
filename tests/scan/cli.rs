//! `ahop-cli scan`.

use std::fs;
use std::process::Command;

use ahop::engine::{Cell, Grid, Rules};
use image::ImageFormat;
use serde_json::{Value, json};

use crate::drawing::{BLACK, BLUE, Face, Sheet, WHITE, part_played, puzzle};
use crate::files::encoded;

/// The exit status, standard output and standard error, for sheets saved as 0.png, 1.png and so on.
fn run(sheets: Vec<Sheet>, arguments: &[&str]) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    for (number, sheet) in sheets.into_iter().enumerate() {
        fs::write(folder.path().join(format!("{number}.png")), encoded(sheet.0, ImageFormat::Png))
            .unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_ahop-cli"));
    // More than the machine may have, so that a quick answer can overtake a slow one.
    command.env("RAYON_NUM_THREADS", "4");
    command.stdin(fs::File::open(folder.path().join("0.png")).unwrap());
    let output = command.current_dir(&folder).arg("scan").args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_bad_picture_is_named_and_the_rest_are_read() {
    let (givens, _) = puzzle(61);
    let sheets = vec![Sheet::printed(&givens), Sheet::new(WHITE)];
    let (status, output, errors) = run(sheets, &["1.png", "0.png", "missing.png", "-"]);
    assert_eq!((status, output), (1, format!("{givens}\n{givens}\n")));
    let errors: Vec<_> = errors.lines().collect();
    assert_eq!(errors.len(), 2);
    assert!(errors[0].starts_with("ahop-cli: 1.png: No Sudoku was found"));
    assert!(errors[1].starts_with("ahop-cli: missing.png: "));
}

#[test]
fn json_has_the_players_digits_and_notes() {
    let (givens, solution) = puzzle(62);
    let digits = part_played(&givens, &solution);
    let blank = (Rules::classic().cells() - digits.filled()).first().unwrap();
    let mut sheet = Sheet::printed(&givens);
    sheet.digits(&digits, Rules::classic().cells() - givens.filled(), Face::Regular, BLUE).notes(
        blank,
        Rules::classic().digits(),
        BLACK,
    );
    let (status, output, _) = run(vec![sheet], &["--json", "0.png"]);
    let line: Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &line["digits"], &line["givens"]), (0, &json!(digits), &json!(givens)));
    assert_eq!(line["unsure"], json!([]));
    assert_eq!(line["notes"], json!({ blank.index().to_string(): [1, 2, 3, 4, 5, 6, 7, 8, 9] }));
}

#[test]
fn unsure_squares_are_named_beside_the_puzzle() {
    let (givens, _) = puzzle(63);
    let (cell, digit) = givens.digits().next().unwrap();
    let extra = (Rules::classic().peers(cell) - givens.filled()).first().unwrap();
    let shown = Grid::from_fn(|at: Cell| if at == extra { Some(digit) } else { givens[at] });
    let (status, output, errors) = run(vec![Sheet::printed(&shown)], &["0.png"]);
    assert_eq!((status, output), (0, format!("{shown}\n")));
    assert!(
        errors.contains(&ahop::text::cell_name(ahop::text::Language::English, extra)),
        "{errors}"
    );
}

#[test]
fn pictures_are_answered_in_the_order_given() {
    let puzzles = [64, 65, 66].map(|seed| puzzle(seed).0);
    let sheets = puzzles.iter().map(Sheet::printed).collect();
    let (_, output, errors) = run(sheets, &["2.png", "-", "-", "missing.png", "1.png"]);
    assert_eq!(output, [2, 0, 1].map(|index| format!("{}\n", puzzles[index])).concat());
    let places: Vec<_> = errors.lines().filter_map(|line| line.split(": ").nth(1)).collect();
    assert_eq!(places, ["-", "missing.png"]);
}
