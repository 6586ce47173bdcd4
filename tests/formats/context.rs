//! What surrounds a puzzle: titles, headers, solutions, margins and encodings.

use ahop::engine::{Cell, Digit, Grid};
use ahop::formats::{self, About, Cause, MAX_TITLE_CHARS, write_grid};

use crate::forms::{lines, pencil_marks, rows};
use crate::{entry, givens, puzzle, read, read_givens, zeros};

const COMMAS: &str = "@,@,@,@,@,@,@,@,@";

#[test]
fn digits_and_dots_in_a_title_are_not_cells() {
    let grid = givens(0);
    for title in
        ["Grid 01", "17", "1.", "12.3.2027", "2027-03-12", "20270312", "No. 123456789", "3월 12일"]
    {
        for body in [
            lines(&grid, ".", "@@@@@@@@@"),
            write_grid(&grid),
            grid.to_string(),
            lines(&grid, "", COMMAS),
        ] {
            let entry = entry(&format!("{title}\n{body}"));
            assert_eq!(entry.givens, grid, "{title}");
            assert_eq!(entry.title.as_deref(), Some(title));
        }
    }
}

#[test]
fn a_title_made_of_cells_is_told_from_a_row_by_its_width() {
    for title in ["31.12.1999", "31.12.26", "*** 3 ***"] {
        let entry = entry(&format!("{title}\n{}", lines(&givens(0), ".", "@@@@@@@@@")));
        assert_eq!((entry.givens, entry.title.as_deref()), (givens(0), Some(title)));
    }
}

#[test]
fn titles_come_from_comments_headers_and_folders() {
    let (line, grid) = (zeros(&givens(0)), lines(&givens(0), ".", "@@@@@@@@@"));
    for (text, title) in [
        (format!("{line} # Monday, no. 3"), Some("Monday, no. 3")),
        (format!("#ASomeone\n#DPuzzle 2 of 9\n#B01-02-2027\n{grid}"), Some("Puzzle 2 of 9")),
        (
            format!(
                "<opensudoku><name>A &amp; &lt;b&gt;</name>\n<game data=\"{line}\"/></opensudoku>"
            ),
            Some("A & <b>"),
        ),
        (format!("{{\"name\": \"A\\nb\", \"puzzle\": \"{line}\"}}"), Some("A b")),
        (format!("Red\u{1b}[31m\u{202e}\n{line}"), Some("Red [31m")),
        (format!("puzzle,rating\n{line},3"), None),
        (format!("sep=,\npuzzle, rating\n{line}, 3"), None),
        (format!("https://example.org/#p={line}"), None),
    ] {
        assert_eq!(entry(&text).title.as_deref(), title, "{text}");
    }
    let long = "가나".repeat(900);
    for text in [
        format!("{long}\n{line}"),
        format!("{line} # {long}"),
        format!("#D{long}\n{grid}"),
        format!("{{\"title\": \"{long}\", \"puzzle\": \"{line}\"}}"),
        format!("<opensudoku><folder name='{long}'><game data='{line}'/></folder></opensudoku>"),
    ] {
        assert_eq!(entry(&text).title.unwrap().chars().count(), MAX_TITLE_CHARS);
    }
}

#[test]
fn a_solution_is_not_a_second_puzzle() {
    let [(a, a_solved), (b, b_solved)] =
        [0, 1].map(puzzle).map(|puzzle| (*puzzle.givens(), *puzzle.solution()));
    let beside = |left, right| {
        let pairs = rows(left, ".", "@@@@@@@@@").into_iter().zip(rows(right, ".", "@@@@@@@@@"));
        pairs.map(|(left, right)| format!("{left}   {right}\n")).collect::<String>()
    };
    for text in [
        format!("puzzle,solution\n{a},{a_solved}\n{b},{b_solved}"),
        format!("{a_solved};{a}\n{b_solved};{b}"),
        format!("\"solution\": \"{a_solved}\",\n\"puzzle\": \"{a}\"\n{b}"),
        format!("\"solution\": [\n{}\n],\n{a}\n{b}", lines(&a_solved, "0", COMMAS)),
        format!("{a}:1:{a_solved}\n{b},9.12345E+80"),
        format!("{a}\n{a_solved}\nNumber of Givens: 25\nDifficulty: Easy\n{b}\n{b_solved}"),
        [a, a_solved, b, b_solved].map(|grid| write_grid(&grid)).join("\n\n"),
        format!("{a}\n{b}\n\nSolutions\n{a_solved}\n{b_solved}"),
        format!("{a}\n{b}\n{a_solved}\n{b_solved}"),
        format!("{}\n{}", beside(&a, &a_solved), beside(&b, &b_solved)),
        format!("[\"{a}\",\"{a_solved}\",\"{b}\"]"),
    ] {
        assert_eq!(read_givens(&text), [Ok(a), Ok(b)], "{text}");
        assert!(read(&text).iter().flatten().all(|entry| entry.title.is_none()), "{text}");
    }
}

#[test]
fn the_solution_of_a_puzzle_that_is_not_understood_is_not_a_puzzle() {
    let (grid, solution) = (givens(0), *puzzle(0).solution());
    let letter = |symbol: char| symbol.to_digit(10).map_or(symbol, |n| (b'`' + n as u8).into());
    let letters = |text: String| text.chars().map(letter).collect::<String>();
    let mut texts = Vec::new();
    for unknown in [
        letters(grid.to_string()),
        grid.to_string().replace('.', "?"),
        grid.to_string().replace("..", "b"),
    ] {
        texts.extend([
            format!("{unknown},{solution}"),
            format!("{unknown}\n{solution}"),
            format!("{{\"a\": \"{unknown}\", \"b\": \"{solution}\"}}"),
            format!("<?xml version='1.0'?><a><b>{unknown}</b><c>{solution}</c></a>"),
        ]);
    }
    for unknown in [letters(lines(&grid, ".", "@ @ @ @ @ @ @ @ @")), lines(&grid, "o", COMMAS)] {
        texts.push(format!("{unknown}\n\n{}", write_grid(&solution)));
    }
    texts.push(format!("The solution:\n{solution}"));
    for text in texts {
        assert!(matches!(read(&text)[..], [Err(_)]), "{text}\n{:?}", read(&text));
    }
}

#[test]
fn a_full_grid_that_solves_nothing_before_it_is_a_puzzle() {
    let (other, full) = (givens(1), *puzzle(0).solution());
    assert_eq!(read_givens(format!("{other}\n{full}\n{full}")), [Ok(other), Ok(full), Ok(full)]);
    assert_eq!(read_givens(format!("{}\n{full}", Grid::EMPTY)), [Ok(Grid::EMPTY), Ok(full)]);
}

#[test]
fn a_first_row_of_one_to_nine_is_not_taken_for_column_numbers() {
    let first_row = |cell: Cell| (cell.row() == 0).then(|| Digit::from_index(cell.column()));
    let grid = Grid::from_fn(|cell| first_row(cell).or(givens(0)[cell]));
    for text in [lines(&grid, "0", "@@@@@@@@@"), lines(&grid, "", COMMAS), write_grid(&grid)] {
        assert_eq!(entry(&text).givens, grid);
    }
}

#[test]
fn a_spreadsheet_may_have_margins_and_spacers() {
    let grid = givens(0);
    let spaced: Vec<_> =
        rows(&grid, "", "@,@,@,,@,@,@,,@,@,@").chunks(3).map(|b| b.join("\n")).collect();
    let trimmed: Vec<_> =
        rows(&grid, "", COMMAS).iter().map(|r| r.trim_end_matches(',').to_owned()).collect();
    for text in [
        lines(&grid, "", &format!("{COMMAS},,,")),
        lines(&grid, "", &format!("{COMMAS}{}", ",".repeat(72))),
        format!(
            "Monday,,,,,,,,,,\n,,,,,,,,,,\n{}\n,,,,,,,,,,",
            lines(&grid, "", &format!(",{COMMAS},"))
        ),
        format!("0,1,2,3,4,5,6,7,8\n{}", lines(&grid, "0", &COMMAS.replace('@', "@.0"))),
        format!("sep=;\n{}", lines(&grid, " ", &COMMAS.replace(',', "; "))),
        spaced.join("\n,,,,,,,,,,\n"),
        trimmed.join("\n"),
    ] {
        assert_eq!(entry(&text).givens, grid, "{text}");
    }
}

#[test]
fn a_byte_order_mark_selects_the_encoding() {
    let text = format!("\u{feff}월요일\r\n{}\r\n", write_grid(&givens(0)));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(bytes), [Ok(entry(&text[3..]))]);
    }
    assert_eq!(entry(&text).title.as_deref(), Some("월요일"));
}

fn titles_and_about(input: impl AsRef<[u8]>) -> (Vec<Option<String>>, About) {
    let mut reader = formats::read(input.as_ref());
    (reader.by_ref().map(|entry| entry.unwrap().title).collect(), reader.about())
}

#[test]
fn a_title_comes_through_whole_even_from_a_spreadsheet() {
    let (line, grid) = (zeros(&givens(0)), lines(&givens(0), "", COMMAS));
    let joined = ["نیم\u{200c}فاصله", "Us 👩\u{200d}🏫 ❤\u{fe0f}"];
    for title in ["\"Gold\" (1999)", "Set \"B\"", "\"Gold\"", "F#", "No. #2"].iter().chain(&joined)
    {
        let cell = |text: String| format!("\"{}\"", text.replace('"', "\"\""));
        for text in [
            format!("{line} # {title}"),
            format!("{title}\n{line}"),
            format!("#D{title}\n{grid}"),
            format!("{},,,,,,,,\n{grid}", cell(title.to_string())),
            cell(format!("{line} # {title}")),
            serde_json::json!({"title": title, "puzzle": line}).to_string(),
        ] {
            assert_eq!(entry(&text).title.as_deref(), Some(*title), "{text}");
        }
    }
}

#[test]
fn a_title_in_an_old_encoding_is_left_out_and_told_of() {
    let line = zeros(&givens(0));
    for text in [
        format!("Caf?\n{line}"),
        format!("{line} # Caf?"),
        format!("#DCaf?\n{line}"),
        format!("{{\"name\": \"Caf?\", \"puzzle\": \"{line}\"}}"),
        format!("<opensudoku><name>Caf?</name><game data='{line}'/></opensudoku>"),
        format!("<opensudoku><folder name='Caf?'><game data='{line}'/></folder></opensudoku>"),
    ] {
        let latin = Vec::from_iter(text.bytes().map(|byte| if byte == b'?' { 0xe9 } else { byte }));
        let lost = About { name: None, has_lost_titles: true };
        assert_eq!(titles_and_about(latin), (vec![None], lost), "{text}");
        let kept = (vec![Some("Café".into())], About::default());
        assert_eq!(titles_and_about(text.replace('?', "é")), kept, "{text}");
    }
}

#[test]
fn blanks_in_an_old_encoding_are_blamed_on_it() {
    for text in [givens(0).to_string(), lines(&givens(0), ".", "@ @ @ @ @ @ @ @ @")] {
        let latin = Vec::from_iter(text.bytes().map(|byte| if byte == b'.' { 0xb7 } else { byte }));
        assert_eq!(read(latin), [Err(Cause::NotUtf8.at(1))], "{text}");
    }
}

#[test]
fn a_file_has_a_name_only_if_several_puzzles_all_stand_under_it() {
    let [a, b] = [0, 1].map(|number| zeros(&givens(number)));
    let folder = |name, grid| format!("<folder name='{name}'><game data='{grid}'/></folder>");
    for (text, name) in [
        (format!("#DBook\n{a}\n{b} # Own"), Some("Book")),
        (
            format!(
                "<opensudoku><name>Book</name><game data='{a}'/><game data='{b}'/></opensudoku>"
            ),
            Some("Book"),
        ),
        (format!("<opensudoku>{}{}</opensudoku>", folder("One", &a), folder("Two", &b)), None),
        (format!("#DBook\n{a}"), None),
        (format!("Monday\n{a}\n{b}"), None),
    ] {
        assert_eq!(titles_and_about(&text).1.name.as_deref(), name, "{text}");
    }
}

#[test]
fn a_forums_markup_is_neither_a_title_nor_a_fault() {
    let grid = givens(0);
    for body in
        [write_grid(&grid), pencil_marks(&grid), lines(&grid, ".", "@@@@@@@@@"), grid.to_string()]
    {
        for form in [
            "Code: Select all\n@",
            "CODE: SELECT ALL\n\n@",
            "Code : Tout sélectionner\n@",
            "Code:\n@",
            "Code: Select all@",
            "[code]@[/code]",
            "[quote=\"Ann\"][CODE=text]\n@\n[/CODE][/quote]",
            "<pre>@</pre>",
        ] {
            let text = form.replace('@', body.trim());
            for (heading, title) in [("", None), ("[b]Monday[/b]\n", Some("Monday"))] {
                let found = entry(&format!("{heading}{text}"));
                assert_eq!(
                    (found.givens, found.title.as_deref()),
                    (entry(&body).givens, title),
                    "{text}"
                );
            }
        }
    }
    assert_eq!(entry(&format!("Code: Red\n{grid}")).title.as_deref(), Some("Code: Red"));
}

#[test]
fn brackets_round_a_pencil_mark_only_flag_it() {
    let marks = pencil_marks(&givens(0));
    let group = marks.split(' ').find(|it| it.len() > 2 && it.parse::<u32>().is_ok()).unwrap();
    let (first, rest) = group.split_at(1);
    for marks in [marks.clone(), marks.replace('|', " ")] {
        for flagged in
            [format!("({first}){rest}"), format!("{first}[{rest}]"), format!("*{first}({rest})")]
        {
            assert_eq!(entry(&marks.replacen(group, &flagged, 1)), entry(&marks), "{flagged}");
        }
    }
}

#[test]
fn an_export_is_not_read_for_its_puzzles() {
    let export =
        serde_json::json!({"format": "ahop-export", "games": [{"givens": zeros(&givens(0))}]});
    for text in
        [export.to_string(), format!("\u{feff}{export:#}"), format!("{:.70}", export.to_string())]
    {
        assert_eq!(read(&text), [Err(Cause::Export.into())], "{text}");
    }
}
