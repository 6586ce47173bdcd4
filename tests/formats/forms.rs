//! The ways that people and programs write a puzzle down.

use ahop::engine::{Cell, Grid, Position, Rules};
use ahop::formats::write_grid;

use crate::zeros;

pub type Form = (&'static str, fn(&Grid) -> String);

/// Fills in `template` for each row: `@` is the next cell, `#` the row's number, `%` its letter.
pub fn rows(grid: &Grid, blank: &str, template: &str) -> Vec<String> {
    let row = |row: usize| {
        let mut cells = (0..9).map(|column| grid[Cell::at(row, column)]);
        let fill = |symbol| match symbol {
            '@' => cells.next().unwrap().map_or(blank.to_owned(), |digit| digit.to_string()),
            '#' => (row + 1).to_string(),
            '%' => "ABCDEFGHJ"[row..=row].to_owned(),
            _ => symbol.to_string(),
        };
        template.chars().map(fill).collect()
    };
    (0..9).map(row).collect()
}

pub fn lines(grid: &Grid, blank: &str, template: &str) -> String {
    rows(grid, blank, template).join("\n")
}

fn bands(rows: &[String], border: &str) -> String {
    let bands: Vec<_> = rows.chunks(3).map(|band| band.join("\n")).collect();
    bands.join(&format!("\n{border}\n"))
}

fn framed(rows: &[String], [top, middle, bottom]: [&str; 3]) -> String {
    format!("{top}\n{}\n{bottom}", bands(rows, middle))
}

fn joined(grid: &Grid, blank: &str, separator: &str) -> String {
    rows(grid, blank, &["@"; 9].join(separator)).join(separator)
}

/// Every candidate pencilled in, as HoDoKu prints it. A lone one gets company, to stay a note.
pub fn pencil_marks(grid: &Grid) -> String {
    let position = Position::new(Rules::classic(), grid);
    let group = |cell| match (grid[cell], position.candidates(cell)) {
        (Some(digit), _) => digit.to_string(),
        (None, digits) if digits.len() < 2 => "19".to_owned(),
        (None, digits) => digits.iter().map(|digit| digit.to_string()).collect(),
    };
    let row = |row| {
        let groups: Vec<_> = (0..9).map(|c| format!("{:6}", group(Cell::at(row, c)))).collect();
        let boxes: Vec<_> = groups.chunks(3).map(|groups| groups.join(" ")).collect();
        format!("| {} |", boxes.join(" | "))
    };
    let border =
        |corner: &str, cross| format!("{corner}{}{corner}", vec!["-".repeat(26); 3].join(cross));
    let rows: Vec<_> = (0..9).map(row).collect();
    framed(&rows, [&border(".", "."), &border(":", "+"), &border("'", "'")])
}

fn full_width(text: &str) -> String {
    text.chars().map(|symbol| char::from_u32(symbol as u32 + 0xfee0).unwrap()).collect()
}

const COMPACT: &str = "@@@@@@@@@";
const SPACED: &str = "@ @ @ @ @ @ @ @ @";
const FRAMED: &str = "| @ @ @ | @ @ @ | @ @ @ |";
const COMMAS: &str = "@,@,@,@,@,@,@,@,@";
const TABS: &str = "@\t@\t@\t@\t@\t@\t@\t@\t@";
const CELLS: &str = "| @ | @ | @ | @ | @ | @ | @ | @ | @ |";
const TABLE_RULE: &str = "|---|:-:|---|---|---|---|---|---|---|";

/// Forms that put a whole puzzle on one line.
pub const ONE_LINE: &[Form] = &[
    ("dots", Grid::to_string),
    ("zeros", zeros),
    ("x", |g| joined(g, "x", "")),
    ("X", |g| joined(g, "X", "")),
    ("stars", |g| joined(g, "*", "")),
    ("underscores", |g| joined(g, "_", "")),
    ("dashes", |g| joined(g, "-", "")),
    ("middle dots", |g| joined(g, "·", "")),
    ("indented", |g| format!("\t  {g}  ")),
    ("comment", |g| format!("{g}  # 2027-01-31, no. 4")),
    ("hash and rating", |g| format!("0123456789ab {} 7.1", zeros(g))),
    ("numbered", |g| format!("12. {g}")),
    ("numbered with a hash", |g| format!("#12 {g}")),
    ("graded", |g| format!("{g} normal hidden-single")),
    ("quoted CSV", |g| format!("7,\"{g}\",\"Easy, 3 stars\"")),
    ("in a sentence", |g| format!("Can you do {}.", zeros(g))),
    ("bold", |g| format!("**{g}**")),
    ("query", |g| format!("https://example.org/x?d=4&bd={}&t=1", zeros(g))),
    ("path", |g| format!("See https://example.org/play/{g}/")),
    ("link as its own text", |g| format!("[https://example.org/{g}](https://example.org/{g})")),
    ("fragment", |g| format!("#p={g}")),
    ("percent-encoded", |g| format!("https://example.org/?s%3D{}", joined(g, "%2E", ""))),
    ("XML", |g| format!("  <game data=\"{}\"/>", zeros(g))),
    ("HoDoKu", |g| format!(":0000:x:{g}:::")),
    ("spaces", |g| joined(g, "0", " ")),
    ("no-break spaces", |g| joined(g, ".", "\u{a0}")),
    ("commas", |g| joined(g, "0", ",")),
    ("rows in groups", |g| rows(g, ".", COMPACT).join(" ")),
    ("rows between slashes", |g| rows(g, "0", COMPACT).join("/")),
    ("nested list", |g| format!("[{}]", rows(g, "0", &format!("[{COMMAS}]")).join(", "))),
    ("JSON", |g| format!("{{\"id\": 5, \"puzzle\": [{}], \"stars\": 3}}", joined(g, "null", ", "))),
    ("full width", |g| full_width(&g.to_string())),
    ("ellipses", |g| g.to_string().replace("...", "…")),
];

/// Forms that spread a puzzle over several lines, and write every blank.
pub const GRIDS: &[Form] = &[
    ("compact", |g| lines(g, ".", COMPACT)),
    ("compact zeros", |g| lines(g, "0", COMPACT)),
    ("compact dashes", |g| lines(g, "-", COMPACT)),
    ("spaced", |g| lines(g, "_", SPACED)),
    ("double-spaced", |g| rows(g, "0", SPACED).join("\n\n")),
    ("bands", |g| bands(&rows(g, "0", "@@@ @@@ @@@"), "")),
    ("forum", write_grid),
    ("quoted in an email", |g| format!("> {}", write_grid(g).replace('\n', "\n> "))),
    ("in BBCode", |g| format!("[code]{}[/code]", write_grid(g))),
    ("qqwing", |g| bands(&rows(g, ".", " @ @ @ | @ @ @ | @ @ @"), "-------|-------|-------")),
    ("Simple Sudoku", |g| bands(&rows(g, "X", "@@@!@@@!@@@"), "---!---!---")),
    ("starred frame", |g| {
        let edge = " *-----------*";
        framed(&rows(g, ".", " |@@@|@@@|@@@|"), [edge, " |---+---+---|", edge])
    }),
    ("dashes for blanks and borders", |g| bands(&rows(g, "-", "@@@|@@@|@@@"), "---+---+---")),
    ("box drawing", |g| {
        let borders = ["╔═══╤═══╤═══╗", "╟───┼───┼───╢", "╚═══╧═══╧═══╝"];
        framed(&rows(g, "·", "║@@@│@@@│@@@║"), borders)
    }),
    ("lettered rows", |g| {
        format!("    1 2 3   4 5 6   7 8 9\n{}", bands(&rows(g, ".", &format!("% {FRAMED}")), "--"))
    }),
    ("numbered rows", |g| {
        format!("   A B C D E F G H I\n{}", lines(g, ".", &format!("#  {SPACED}")))
    }),
    ("a numbered list", |g| lines(g, "0", &format!("#. {COMPACT}"))),
    ("C", |g| {
        format!("int grid[9][9] = {{{}}};", rows(g, "0", &format!("{{{COMMAS}}}")).join(",\n"))
    }),
    ("named rows", |g| lines(g, "0", &format!("Row #: {COMPACT}"))),
    ("CSV", |g| lines(g, "0", COMMAS)),
    ("CSV with closing commas", |g| rows(g, "0", COMMAS).join(",\n")),
    ("Python", |g| format!("grid = [{}]", rows(g, "0", &format!("[{COMMAS}]")).join(",\n  "))),
    ("strings", |g| {
        let row = format!("  [\"{}\"]", ["@"; 9].join("\", \""));
        format!("[\n{}\n]", rows(g, "", &row).join(",\n"))
    }),
    ("minus one", |g| format!("b = [{}]", rows(g, "-1", &format!("[{COMMAS}]")).join(",\n"))),
    ("pencil marks", pencil_marks),
];

/// Forms that need more than a blank line to tell one grid from the next, or leave blanks empty.
pub const LOOSE: &[Form] = &[
    ("empty CSV fields", |g| lines(g, "", COMMAS)),
    ("semicolons", |g| lines(g, "", &COMMAS.replace(',', ";"))),
    ("tabs", |g| lines(g, "", TABS)),
    ("quoted fields", |g| lines(g, "", &COMMAS.replace('@', "\"@\""))),
    ("81 fields", |g| joined(g, "", ",")),
    ("labelled sheet", |g| format!(",1,2,3,4,5,6,7,8,9\n{}", lines(g, "", &format!("%,{COMMAS}")))),
    ("numbered sheet", |g| {
        format!("\tA\tB\tC\tD\tE\tF\tG\tH\tI\n{}", lines(g, "", &format!("#\t{TABS}")))
    }),
    ("Markdown", |g| {
        format!("{}\n{TABLE_RULE}\n{}", CELLS.replace('@', " "), lines(g, " ", CELLS))
    }),
    ("Markdown with numbers", |g| {
        let header = "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |";
        format!("{header}\n{TABLE_RULE}\n{}", lines(g, " ", CELLS))
    }),
    ("a border round every cell", |g| {
        let border = "+---".repeat(9) + "+";
        format!("{border}\n{}", lines(g, " ", &format!("{CELLS}\n{border}")))
    }),
    ("NumPy floats", |g| {
        format!("[{}]", rows(g, "0", &format!("[{}]", ["@."; 9].join(" "))).join("\n "))
    }),
    ("JSON rows", |g| format!("{{\"rows\": [\n{}\n]}}", rows(g, ".", "\"@@@@@@@@@\"").join(",\n"))),
    ("a grid in XML", |g| format!("<?xml version='1.0'?><a>\n{}\n</a>", write_grid(g))),
    ("wrapped", |g| format!("{}\n{}", &g.to_string()[..72], &g.to_string()[72..])),
    ("wrapped near the end", |g| format!("{}\n{}", &g.to_string()[..78], &g.to_string()[78..])),
    ("a band a line", |g| {
        let bands: Vec<_> = rows(g, "0", COMPACT).chunks(3).map(<[_]>::concat).collect();
        bands.join("\n")
    }),
    ("a cell a line", |g| format!("[\n  {}\n]", joined(g, "0", ",\n  "))),
];

pub fn all() -> impl Iterator<Item = &'static Form> {
    ONE_LINE.iter().chain(GRIDS).chain(LOOSE)
}
