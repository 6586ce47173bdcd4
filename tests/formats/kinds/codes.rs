//! The links of f-puzzles and SudokuPad, and the codes of sudoku.coach and the forums.

use ahop::engine::{Cell, Digit, DigitSet, Layout, LayoutError, Rules};
use ahop::formats::{Cause, Entry, write_json, write_sudokupad_link};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{bare, killer, mix, opened, refusal, scribbled};
use crate::{givens, puzzle, read, zeros};

fn payload(entry: &Entry) -> String {
    lz_str::compress_to_base64(&write_json(entry))
}

fn coach_code(state: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(state.to_string().as_bytes(), 6);
    format!("SCv7_32_{}", data_encoding::BASE32HEX_NOPAD.encode(&packed).to_lowercase())
}

fn coach_killer() -> String {
    let cages = killer().rules.layout().cages.clone();
    let segments =
        cages.iter().map(|it| json!({"cells": it.cells, "parameters": {"sum": it.total}}));
    let cages = json!({"type": "cage", "segments": Vec::from_iter(segments)});
    coach_code(&json!({"gridSize": 9, "givenConstraints": [cages]}))
}

fn forum_numbers(rules: &Rules) -> Vec<usize> {
    let number = |cell| {
        let cage = rules.cage_of(cell).unwrap();
        usize::from(cage.total.unwrap()) * 256 + cage.cells.first().unwrap().index()
    };
    Cell::all().map(number).collect()
}

fn forum_code(header: &str, numbers: &[usize]) -> String {
    numbers.iter().fold(header.to_owned(), |code, number| format!("{code}{number}:"))
}

/// [`killer`] in each form.
fn codes() -> [String; 5] {
    [
        format!("https://www.f-puzzles.com/?load={}", payload(&killer())),
        format!("https://sudokupad.app/fpuzzles{}", payload(&killer())),
        write_sudokupad_link(&killer()),
        coach_killer(),
        forum_code("3x3::k:", &forum_numbers(&killer().rules)),
    ]
}

#[test]
fn any_position_reads_back_from_its_sudokupad_link() {
    for sent in (0..100).map(scribbled) {
        let link = write_sudokupad_link(&sent);
        assert!(link.starts_with("https://sudokupad.app/fpuzN4Ig"));
        assert_eq!(opened(&link), sent);
    }
}

#[test]
fn each_opens_whatever_a_chat_does_to_it() {
    let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    for code in codes() {
        let forms =
            ["@", "(see @).", "<@>", "[Monday](@)", "@ thanks", "{\"url\": \"@\"}", "1,@,x"];
        let others = [encoded(&code), encoded(&encoded(&code)), code.replace('+', " ")];
        for text in forms.map(|form| form.replace('@', &code)).into_iter().chain(others) {
            assert_eq!(opened(&text), killer(), "{text}");
        }
    }
}

#[test]
fn each_opens_when_it_is_wrapped_and_leaves_the_next_puzzle_alone() {
    for code in codes() {
        for width in 60..100 {
            let lines = code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
            let text = format!("{}\n{}", Vec::from_iter(lines).join("\r\n> "), givens(1));
            let found = read(&text).into_iter().map(|it| it.map(|it| (it.rules, it.givens)));
            let expected = [killer(), Entry::new(givens(1))].map(|it| Ok((it.rules, it.givens)));
            assert_eq!(Vec::from_iter(found), expected, "{text}");
        }
    }
}

#[test]
fn each_is_called_damaged_when_it_is_cut_short() {
    for code in codes() {
        for end in (45..code.len() - 8).step_by(5) {
            let cause = refusal(&code[..end]);
            assert!(matches!(cause, Cause::DamagedLink | Cause::DamagedCode), "{code}: {end}");
        }
    }
}

#[test]
fn what_a_link_or_a_code_unpacks_to_is_capped() {
    let huge = json!({"gridSize": 9, "padding": " ".repeat(1 << 20)});
    assert_eq!(refusal(&coach_code(&huge)), Cause::CodeTooLarge);
    let varied = json!({"padding": Vec::from_iter(0..20_000)});
    for json in [huge, varied] {
        let link = format!("?load={}", lz_str::compress_to_base64(&json.to_string()));
        assert_eq!(refusal(&link), Cause::CodeTooLarge);
    }
}

#[test]
fn a_link_that_holds_no_puzzle_says_so() {
    for link in ["https://sudokupad.app/q7k2m9", "See https://f-puzzles.com/?id=y4abcdef."] {
        assert_eq!(refusal(link), Cause::ShortLink);
        assert_eq!(opened(&format!("# From {link}\n{}", givens(0))), Entry::new(givens(0)));
        assert_eq!(opened(&format!("{} {link}", givens(0))), Entry::new(givens(0)));
    }
    for form in ["scl", "ctc", "scf"] {
        let link = format!("https://sudokupad.app/{form}{}", payload(&mix()));
        assert_eq!(refusal(&link), Cause::OtherLink);
    }
}

#[test]
fn a_classic_code_from_sudoku_coach_has_the_players_digits_and_candidates() {
    let mut expected = Entry::new(givens(0));
    let blanks = Vec::from(Rules::classic().cells() - givens(0).filled());
    expected.placed[blanks[0]] = puzzle(0).solution()[blanks[0]];
    expected.notes =
        vec![(blanks[1], DigitSet::from_iter([1, 9].map(|it| Digit::new(it).unwrap())))];
    let masks = Cell::all().map(|cell| if cell == blanks[1] { "514" } else { "0" });
    let state = json!({
        "gridSize": 9,
        "givenDigits": zeros(&expected.givens),
        "userDigits": zeros(&expected.placed),
        "userCellCandidates": Vec::from_iter(masks).join("-"),
    });
    assert_eq!(opened(&coach_code(&state)), expected);
    assert_eq!(opened(&format!("{state:#}")), expected);
}

#[test]
fn sudoku_coach_numbers_cells_in_the_grids_own_size() {
    let Layout { blocks, cages, .. } = mix().rules.layout().clone();
    let expected = bare(Layout { blocks, cages, diagonals: [false, true], ..Layout::default() });
    let mut state = json!({
        "gridSize": 4,
        "regions": [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3],
        "givenDigits": "0000000400000000",
        "givenConstraints": [
            {"type": "diagonalPositive"},
            {"type": "cage", "segments": [
                {"cells": [0, 1], "parameters": {"sum": 3}},
                {"cells": [10, 14, 15], "parameters": {}},
            ]},
        ],
    });
    assert_eq!(opened(&coach_code(&state)), Entry { givens: mix().givens, ..expected });
    state["givenConstraints"][0]["type"] = json!("antiKnight");
    assert_eq!(refusal(&coach_code(&state)), Cause::OtherRule("antiknight".into()));
    assert_eq!(refusal(&state.to_string()), Cause::OtherRule("antiknight".into()));
}

#[test]
fn a_forum_code_may_have_diagonals_and_squares_with_no_cage() {
    let (mut layout, mut numbers) =
        (killer().rules.layout().clone(), forum_numbers(&killer().rules));
    let first = layout.cages.remove(0).cells;
    first.iter().for_each(|cell| numbers[cell.index()] += 256);
    let wrong = Cause::Layout(LayoutError::GrandTotal { found: 406, expected: 405 });
    assert_eq!(refusal(&forum_code("3x3::k:", &numbers)), wrong);
    first.iter().for_each(|cell| numbers[cell.index()] = cell.index());
    let expected = bare(Layout { diagonals: [true; 2], ..layout });
    assert_eq!(opened(&forum_code("3x3:d:k:", &numbers)), expected);
}
