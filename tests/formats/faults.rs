//! Bad input gets its cause and its line, and costs no other puzzle.

use std::io::{self, BufReader, Read};

use ahop::engine::{Cell, Digit, Grid, House, LayoutError, PuzzleError};
use ahop::formats::{self, Cause, MAX_LINE_BYTES, ReadError, write_grid};
use ahop::text::{Language, read_error};

use crate::forms::{lines, rows};
use crate::{entry, givens, puzzle, read, read_givens, zeros};

#[test]
fn input_with_no_puzzle_is_one_error() {
    for text in ["", "\n\n", "Hello\nthere", "# nothing\n", "https://example.org/", "-----"] {
        assert_eq!(read(text), [Err(Cause::NoPuzzle.into())], "{text}");
    }
}

#[test]
fn a_bad_line_in_a_list_is_named_and_the_rest_are_read() {
    let (grid, solution) = (givens(0), *puzzle(1).solution());
    let line = zeros(&givens(1));
    for (bad, cause) in [
        (line[..80].to_owned(), Cause::CellCount(80)),
        (line[..40].to_owned(), Cause::CellCount(40)),
        (line[..9].to_owned(), Cause::CellCount(9)),
        ("123".to_owned(), Cause::NotAPuzzle),
        (format!("{line}0"), Cause::CellCount(82)),
        (format!("{} 7", &line[..80]), Cause::CellCount(80)),
        (format!("{}.", &line[..80]), Cause::CellCount(80)),
        (format!("{},{solution}", &line[2..]), Cause::CellCount(79)),
        (format!("https://example.org/?s={}", &line[..50]), Cause::CellCount(50)),
        (format!("{}q{}", &line[..30], &line[31..]), Cause::Unexpected('q')),
        (line.replace('0', "?"), Cause::Unexpected('?')),
        ("5.3E+80".to_owned(), Cause::Rounded),
        ("7;5,3007e+78;Easy".to_owned(), Cause::Rounded),
        (format!("5.3E+80,{solution}"), Cause::Rounded),
        (format!("5.{}E+80,{solution}", &line[1..]), Cause::Rounded),
        (format!("53007000060019{}", "0".repeat(67)), Cause::Rounded),
        ("not a puzzle".to_owned(), Cause::NotAPuzzle),
        ("<game data=\"123\"/>".to_owned(), Cause::CellCount(3)),
        ("1".repeat(MAX_LINE_BYTES), Cause::CellCount(MAX_LINE_BYTES)),
        ("1".repeat(MAX_LINE_BYTES + 1), Cause::LineTooLong),
    ] {
        let found = read_givens(format!("{grid}\r\n{bad}\r\n{grid}"));
        assert_eq!(found, [Ok(grid), Err(cause.at(2)), Ok(grid)], "{bad:.200}");
    }
}

#[test]
fn a_solution_does_not_stand_in_for_a_missing_puzzle() {
    for puzzle_field in ["", "n/a", "#DIV/0!"] {
        let text = format!("puzzle,solution\n{puzzle_field},{}", puzzle(0).solution());
        assert_eq!(read(text), [Err(Cause::OnlySolution.at(2))]);
    }
}

#[test]
fn headings_and_footers_are_not_faults() {
    let grid = givens(0);
    for text in [
        format!("Easy\n{grid}\nHard\n{grid}"),
        format!("1.\n{grid}\n2.\n{grid}"),
        format!("{grid}\n\nAnd another\n{grid}\nGood luck!"),
        format!("{0}\n3.2\n\n{0}\n\nI0512\n12", write_grid(&grid)),
        format!("{grid}\n# {grid}\n{grid}"),
    ] {
        assert_eq!(read_givens(&text), [Ok(grid), Ok(grid)], "{text}");
    }
}

#[test]
fn a_damaged_grid_is_one_fault_and_does_not_swallow_the_next() {
    let grid = givens(0);
    let good = rows(&grid, ".", "@@@@@@@@@");
    for (fifth_row, error) in [
        (vec![], Cause::RowCount(8).at(1)),
        (vec!["..3......", "....4...."], Cause::RowCount(10).at(1)),
        (vec!["..3....."], Cause::RowLength(8).at(5)),
        (vec!["..3......."], Cause::RowLength(10).at(5)),
        (vec!["..3..o..."], Cause::Unexpected('o').at(5)),
        (vec![". . 34 . . . . . ."], Cause::SeveralDigits.at(5)),
    ] {
        let mut bad = good.clone();
        bad.splice(4..5, fifth_row.into_iter().map(String::from));
        let text = format!("{}\n\n{}", bad.join("\n"), good.join("\n"));
        assert_eq!(read_givens(&text), [Err(error), Ok(grid)], "{text}");
    }

    let framed = write_grid(&grid);
    let mut short: Vec<_> = framed.lines().collect();
    short.remove(2);
    let found = read_givens(format!("{}\n{framed}", short.join("\n")));
    assert_eq!(found, [Err(Cause::RowCount(8).at(2)), Ok(grid)]);
}

/// Puts blank lines under each row: `[within a band, between bands, between grids]`.
fn spaced_rows(grids: &[Grid], [row, band, grid]: [usize; 3]) -> Vec<(String, String)> {
    let gaps = [row, row, band, row, row, band, row, row, grid].map(|gap| "\n".repeat(gap + 1));
    grids
        .iter()
        .flat_map(|grid| rows(grid, ".", "@@@@@@@@@").into_iter().zip(gaps.clone()))
        .collect()
}

#[test]
fn a_lost_or_doubled_row_never_joins_two_grids() {
    let grids: Vec<_> = (0..23).map(givens).collect();
    for spacing in [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 2], [1, 1, 1], [1, 1, 2], [1, 2, 2]] {
        for grids in [&grids[..2], &grids[..]] {
            let rows = spaced_rows(grids, spacing);
            let text = |rows: &[(String, String)]| -> String {
                rows.iter().flat_map(|(row, gap)| [row.as_str(), gap]).collect()
            };
            let whole: Vec<_> = grids.iter().copied().map(Ok).collect();
            assert_eq!(read_givens(text(&rows)), whole, "{spacing:?}");
            for at in (0..18).chain(81..99).filter(|&at| at < rows.len()) {
                let (mut lost, mut doubled) = (rows.clone(), rows.clone());
                doubled.insert(at, (rows[at].0.clone(), "\n".repeat(spacing[0] + 1)));
                let (_, gap) = lost.remove(at);
                if at % 3 == 2 {
                    lost[at - 1].1 = gap;
                }
                for damaged in [lost, doubled] {
                    let found = read_givens(text(&damaged));
                    let case = format!("row {at} of {}, {spacing:?}: {found:?}", rows.len());
                    assert!(found.iter().any(Result::is_err), "{case}");
                    assert!(found.iter().flatten().all(|grid| grids.contains(grid)), "{case}");
                }
            }
        }
    }
}

#[test]
fn a_row_too_many_does_not_make_up_for_one_too_few() {
    let [short, long] = [0, 1].map(|number| rows(&givens(number), ".", "@@@@@@@@@"));
    let text = format!("{}\n\n{}\n{}", short[1..].join("\n"), long[0], long.join("\n"));
    assert_eq!(read(text), [Err(Cause::RowCount(18).at(1))]);
}

#[test]
fn a_grid_in_an_unknown_form_is_not_passed_over_as_prose() {
    let (grid, other) = (givens(0), givens(1));
    let table_row = format!("<tr>{}</tr>", "<td>@</td>".repeat(9));
    let coordinates = other
        .digits()
        .map(|(cell, digit)| format!("r{}c{}={digit}", cell.row() + 1, cell.column() + 1));
    for unknown in [
        lines(&other, "blank", "@ @ @ @ @ @ @ @ @"),
        lines(&other, "빈칸", "@, @, @, @, @, @, @, @, @"),
        lines(&other, ".", "Zeile #: @@@@@@@@@"),
        lines(&other, "0", "and the next row is @@@@@@@@@"),
        lines(&other, "", &table_row),
        rows(&other, "", &table_row).concat(),
        lines(&other, "", &["<td>@</td>"; 9].join("\n")),
        coordinates.collect::<Vec<_>>().join("\n"),
    ] {
        let found = read_givens(format!("{grid}\n\n{unknown}\n\n{grid}"));
        assert_eq!(found, [Ok(grid), Err(Cause::UnknownForm.at(3)), Ok(grid)], "{unknown}");
    }
}

#[test]
fn forms_that_would_take_a_guess_are_refused() {
    for text in [
        lines(&givens(0), " ", "|@|@|@|@|@|@|@|@|@|."),
        lines(&givens(0), " ", "| @ @ @ | @ @ @ | @ @ @ |"),
        lines(&givens(0), "-1", "@ @ @ @ @ @ @ @ @").replace('9', "0"),
    ] {
        assert_eq!(read(&text), [Err(Cause::UnknownForm.at(1))], "{text}");
    }
}

#[test]
fn a_binary_file_is_one_fault() {
    let noise: Vec<u8> = (1..50_000u32)
        .map(|n| n.wrapping_mul(n).wrapping_mul(2_654_435_761).to_be_bytes()[0])
        .collect();
    for start in
        [&b"\x89PNG\r\n\x1a\n\0\0"[..], b"\xff\xd8\xff\xe0\0", b"%PDF-1.4\n0 0 612 792\n", b""]
    {
        assert_eq!(read([start, &noise].concat()), [Err(Cause::NotText.into())], "{start:?}");
    }
    let drawing = format!("<svg><path d='M{}'/></svg>", "1 2 3 ".repeat(27));
    assert_eq!(read(drawing), [Err(Cause::NotText.at(1))]);
}

#[test]
fn a_damaged_grid_does_not_swallow_the_next_when_borders_part_its_bands() {
    let text = |grid: &Grid| {
        let bands: Vec<_> =
            rows(grid, ".", "@@@|@@@|@@@").chunks(3).map(|b| b.join("\n")).collect();
        bands.join("\n-----------\n")
    };
    let found = read_givens(format!("{}\n\n{}", &text(&givens(0))[12..], text(&givens(1))));
    assert_eq!(found, [Err(Cause::RowCount(8).at(1)), Ok(givens(1))]);
}

#[test]
fn words_full_of_digits_are_not_a_grid() {
    let grid = givens(0);
    for line in ["Naked Single: r1c2=5", "E12003", "So 4 goes in row 2 column 7.", "Guesses: 12"] {
        let text = format!("{grid}\n\n{}\n{grid}", format!("{line}\n").repeat(40));
        assert_eq!(read_givens(&text), [Ok(grid), Ok(grid)], "{line}");
    }
}

#[test]
fn a_spreadsheet_whose_grid_could_lie_in_two_places_is_refused() {
    let grid = givens(0);
    let grid = Grid::from_fn(|cell| grid[cell].filter(|_| cell.column() != 0));
    assert_eq!(read(lines(&grid, "", "@,@,@,@,@,@,@,@,@,")), [Err(Cause::UnclearEdges.at(1))]);
    // A tenth column must not make up for an empty one.
    let grid = Grid::from_fn(|cell| givens(0)[cell].filter(|_| cell.column() != 4));
    assert_eq!(read(lines(&grid, "", "@,@,@,@,@,@,@,@,@,3")), [Err(Cause::UnclearEdges.at(1))]);
}

#[test]
fn a_damaged_spreadsheet_row_is_named() {
    for (row, cause) in [
        (",1,,,2,,,", Cause::RowLength(8)),
        (",1,,,2,,,,,", Cause::RowLength(10)),
        ("#REF!,1,,,2,,,,", Cause::Unexpected('#')),
        (",1,,,2,,,n/a,", Cause::Unexpected('n')),
    ] {
        let mut rows = rows(&givens(0), "", "@,@,@,@,@,@,@,@,@");
        rows[2] = row.to_owned();
        assert_eq!(read(rows.join("\n")), [Err(cause.at(3))]);
    }
}

#[test]
fn an_endless_line_is_refused_without_reading_it_all() {
    let mut found = formats::read(BufReader::new(io::repeat(b'1')));
    assert_eq!(found.next(), Some(Err(Cause::LineTooLong.at(1))));
}

#[test]
fn a_failed_read_keeps_what_came_before_it() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let line = format!("{}\n", givens(0));
    let found: Vec<_> = formats::read(BufReader::new(line.as_bytes().chain(Broken))).collect();
    assert_eq!(found, [Ok(entry(&line)), Err(Cause::Unreadable("unplugged".into()).into())]);
}

#[test]
fn an_improper_puzzle_says_why() {
    let why = |grid: Grid| {
        read_error(Language::English, &entry(&format!("\n{grid}")).puzzle().unwrap_err())
    };
    let mut grid = Grid::EMPTY;
    assert_eq!(why(grid), "Line 2: the puzzle has more than one solution.");
    (0..8).for_each(|column| grid[Cell::at(0, column)] = Some(Digit::from_index(column)));
    grid[Cell::at(4, 8)] = Digit::new(9);
    assert_eq!(why(grid), "Line 2: the puzzle has no solution.");
    grid[Cell::at(0, 8)] = Digit::new(6);
    assert_eq!(why(grid), "Line 2: there are two 6s in row 1.");
}

#[test]
fn every_cause_has_its_own_words_in_every_language() {
    let clash = PuzzleError::Clash { house: House::block(4), digit: Digit::from_index(1) };
    let causes = [
        Cause::NoPuzzle,
        Cause::NotAPuzzle,
        Cause::UnknownForm,
        Cause::NotText,
        Cause::UnknownData,
        Cause::DamagedData,
        Cause::Variant,
        Cause::OnlySolution,
        Cause::CellCount(80),
        Cause::RowLength(8),
        Cause::RowCount(8),
        Cause::Unexpected('\u{1b}'),
        Cause::SeveralDigits,
        Cause::UnclearEdges,
        Cause::Rounded,
        Cause::DamagedProgress,
        Cause::LineTooLong,
        Cause::FileTooLarge,
        Cause::Unreadable("unplugged".into()),
        Cause::Size(16),
        Cause::OtherRule("thermometer".into()),
        Cause::OtherRule("zipperline".into()),
        Cause::Drawings,
        Cause::Layout(LayoutError::Blocks),
        Cause::Layout(LayoutError::House),
        Cause::Layout(LayoutError::Cage),
        Cause::Layout(LayoutError::TooMany),
        Cause::Layout(LayoutError::Total { cell: Cell::at(0, 0), count: 2, total: 18 }),
        Cause::Layout(LayoutError::GrandTotal { found: 406, expected: 405 }),
        Cause::ShortLink,
        Cause::OtherLink,
        Cause::DamagedCode,
        Cause::CodeTooLarge,
        Cause::Improper(clash),
        Cause::Improper(PuzzleError::NoSolution),
        Cause::Improper(PuzzleError::ManySolutions),
    ];
    let mut seen = std::collections::HashSet::new();
    for language in Language::ALL {
        for cause in &causes {
            let placed = read_error(language, &cause.clone().at(1234));
            assert!(placed.contains("1234") && !placed.contains(char::is_control), "{placed}");
            assert!(seen.insert(read_error(language, &ReadError::from(cause.clone()))));
        }
    }
    let korean = read_error(Language::Korean, &Cause::Improper(clash).at(3));
    assert_eq!(korean, "3번째 줄: 한가운데 박스에 2가 두 개 있어요.");
}
