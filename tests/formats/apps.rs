//! What other apps export: XML, JSON, and several views of one game.

use ahop::engine::{Cell, Digit, DigitSet, Grid};
use ahop::formats::{Cause, MAX_LINE_BYTES, write_grid};
use serde_json::json;

use crate::forms::{lines, pencil_marks};
use crate::{entry, givens, puzzle, read, read_givens, zeros};

/// The puzzle with its top row filled in.
fn played(number: i32) -> Grid {
    let puzzle = puzzle(number);
    Grid::from_fn(
        |cell| if cell.row() == 0 { puzzle.solution()[cell] } else { puzzle.givens()[cell] },
    )
}

fn placed(number: i32) -> Grid {
    let (givens, played) = (givens(number), played(number));
    Grid::from_fn(|cell| played[cell].filter(|_| givens[cell].is_none()))
}

fn last_blank(grid: &Grid) -> Cell {
    Cell::all().filter(|&cell| grid[cell].is_none()).last().unwrap()
}

fn four_and_five() -> DigitSet {
    [4, 5].into_iter().filter_map(Digit::new).collect()
}

#[test]
fn a_collection_on_one_line_may_be_longer_than_a_line_of_text() {
    let grids = [givens(0), givens(1)].repeat(MAX_LINE_BYTES / 81);
    let strings: Vec<_> = grids.iter().map(zeros).collect();
    let games = format!("<game data='{}'/>", strings.join("'/><game data='"));
    let records: Vec<_> = strings.iter().map(|grid| json!({"id": 7, "grid": grid})).collect();
    for text in [
        format!("<?xml version='1.0'?><opensudoku><folder name='A'>{games}</folder></opensudoku>"),
        format!("<?xml version='1.0'?><set><p>{}</p></set>", strings.join("</p><p>")),
        json!(strings).to_string(),
        json!({"set": records}).to_string(),
    ] {
        assert!(read_givens(&text).into_iter().eq(grids.iter().copied().map(Ok)), "{text:.100}");
    }
}

#[test]
fn xml_and_json_keep_their_line_numbers_among_other_forms() {
    let [a, b, c, d] = [0, 1, 2, 3].map(givens);
    let text = format!(
        "<opensudoku>\r\n<!-- <game data='{d}'/> -->\r\n<game\r\ndata='{a}'/></opensudoku>\r\n\
         [\n{{\"p\": \"{b}\"}},\n{{\"p\": \"{:.80}\"}},\n{{\"p\": null}}]\n{{\"p\": \"{c}\"}}\n{d}",
        zeros(&b)
    );
    let found: Vec<_> = read(text).into_iter().map(|r| r.map(|e| (e.line, e.givens))).collect();
    let [short, missing] = [Cause::CellCount(80).at(7), Cause::NotAPuzzle.at(8)].map(Err);
    assert_eq!(found, [Ok((3, a)), Ok((6, b)), short, missing, Ok((9, c)), Ok((10, d))]);
}

#[test]
fn a_libresudoku_backup_gives_each_board_once_with_its_progress() {
    let board = |uid: i32, kind: &str| {
        let [start, solved] = [&givens(uid), puzzle(uid).solution()].map(zeros);
        json!({"uid": uid, "initialBoard": start, "solvedBoard": solved, "type": kind})
    };
    let noted = last_blank(&givens(1));
    let notes = format!("{0},{1},4;{0},{1},5;", noted.row(), noted.column());
    let backup = json!({
        "boards": [board(0, "Default9x9"), board(1, "Default9x9"), board(2, "Killer9x9")],
        "savedGames": [
            {"uid": 1, "currentBoard": zeros(&played(1)), "notes": notes, "completed": false},
            {"uid": 0, "currentBoard": zeros(puzzle(0).solution()), "notes": "", "completed": true},
        ],
    });
    let found = read(backup.to_string());
    let [Ok(finished), Ok(begun), Err(killer)] = &found[..] else { panic!("{found:?}") };
    assert_eq!((finished.givens, finished.placed), (givens(0), Grid::EMPTY));
    assert_eq!((begun.givens, begun.placed), (givens(1), placed(1)));
    assert_eq!(begun.notes, [(noted, four_and_five())]);
    assert_eq!(killer.cause, Cause::Variant);
}

#[test]
fn any_other_apps_progress_joins_its_puzzle() {
    let [start, now, solved] = [&givens(0), &played(0), puzzle(0).solution()].map(zeros);
    for text in [
        json!({"a": solved, "b": now, "c": start}).to_string(),
        json!({"games": [{"board": now}, {"board": solved}], "puzzles": [{"board": start}]})
            .to_string(),
        format!("<?xml version='1.0'?><save start='{start}'><now>{now}</now></save>"),
        format!("{start},{now},{solved}"),
    ] {
        let entry = entry(&text);
        assert_eq!((entry.givens, entry.placed), (givens(0), placed(0)), "{text}");
    }
}

#[test]
fn json_with_a_stray_comma_still_gives_only_its_puzzles() {
    let (a, b, now) = (givens(0), givens(1), played(0));
    let text = format!("{{\"a\": \"{a}\",\n\"b\": \"{b}\",\n\"now\": \"{now}\",\n}}");
    assert_eq!(read_givens(text), [Ok(a), Ok(b)]);
}

#[test]
fn a_gnome_save_gives_its_digits_and_notes() {
    let (givens, played) = (givens(0), played(0));
    let noted = last_blank(&givens);
    let cell = |cell: Cell| {
        json!({
            "position": [cell.row(), cell.column()],
            "value": played[cell].map_or(0, Digit::get),
            "fixed": givens[cell].is_some(),
            "earmarks": if cell == noted { vec![4, 5] } else { vec![] },
        })
    };
    let cells: Vec<_> =
        Cell::all().filter(|&c| played[c].is_some() || c == noted).map(cell).collect();
    let mut save = json!({"time_elapsed": 8.5, "cells": cells});
    let entry = entry(&format!("{save:#}"));
    assert_eq!((entry.givens, entry.placed), (givens, placed(0)));
    assert_eq!(entry.notes, [(noted, four_and_five())]);

    save["cells"][1]["position"][0] = json!(9);
    assert_eq!(read(save.to_string()), [Err(Cause::DamagedProgress.at(1))]);
}

#[test]
fn simple_sudokus_views_are_one_game() {
    let framed = |rows: String| format!(" *-----------*\n{rows}\n *-----------*\n\n\n");
    let view = |grid: Grid| framed(lines(&grid, ".", " |@@@|@@@|@@@|"));
    let marks = pencil_marks(&played(0));
    let rows: Vec<_> = marks.lines().filter(|line| line.starts_with('|')).collect();
    let text =
        [view(givens(0)), view(played(0)), framed(rows.join("\n")), view(givens(1))].concat();
    let found = read(text);
    let [Ok(game), Ok(next)] = &found[..] else { panic!("{found:?}") };
    assert_eq!((game.givens, game.placed, next.givens), (givens(0), placed(0), givens(1)));
    assert_eq!(game.notes, entry(&marks).notes);

    let two_puzzles = [givens(0), played(0)];
    let text = two_puzzles.map(|grid| write_grid(&grid)).join("\n\n");
    assert_eq!(read_givens(text), two_puzzles.map(Ok));
}

#[test]
fn unknown_or_damaged_data_is_one_fault() {
    let cells = vec![json!({"digit": 5, "locked": true}); 81];
    let deep = format!("{{\"a\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000));
    for (text, cause) in [
        (format!("{:#}", json!({"cells": cells})), Cause::UnknownData),
        ("{\"theme\" : \"dark\"}".to_owned(), Cause::UnknownData),
        (deep, Cause::UnknownData),
        (format!("<?xml version='1.0'?><a>{}</a>", "\n<c>5</c>".repeat(81)), Cause::UnknownData),
        (format!("{{\"now\": \"{}\", \"start\": \"53", played(0)), Cause::DamagedData),
        ("<opensudoku><game data='53".to_owned(), Cause::DamagedData),
    ] {
        assert_eq!(read(&text), [Err(cause.at(1))], "{text:.100}");
    }
}

#[test]
fn xml_that_is_cut_short_or_in_an_old_encoding_keeps_its_games() {
    let game = format!("<game data='{}'/>", zeros(&givens(0)));
    let found = read_givens(format!("<opensudoku>{game}\n{game:.50}"));
    assert_eq!(found, [Ok(givens(0)), Err(Cause::DamagedData.at(2))]);
    let start = b"<opensudoku><name>Caf\xe9</name><folder name='Caf\xe9'>";
    let bytes = [start, game.as_bytes(), b"</folder></opensudoku>"].concat();
    assert_eq!(read_givens(bytes), [Ok(givens(0))]);
}
