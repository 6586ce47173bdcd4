//! What levels, techniques and parts of the board are called.

use super::{Language, Wording};
use crate::engine::{Cell, CellSet, DigitSet, House, HouseKind, Level, Technique};
use crate::tr;

/// A technique's name, short enough for a chip.
pub fn technique_name(language: Language, technique: Technique) -> String {
    tr!(language, &format!("technique-{technique}"))
}

/// A level's name.
pub fn level_name(language: Language, level: Level) -> String {
    tr!(language, &format!("level-{level}"))
}

/// What a level asks of the player, in a few words.
pub fn level_summary(language: Language, level: Level) -> String {
    tr!(language, &format!("level-{level}-summary"))
}

/// "row 3 column 5", or "r3c5".
pub fn cell_name(wording: impl Into<Wording>, cell: Cell) -> String {
    let Wording { language, short_names } = wording.into();
    tr!(
        language,
        if short_names { "name-cell-short" } else { "name-cell" },
        row = cell.row() + 1,
        column = cell.column() + 1,
    )
}

/// "row 3", "column 5", and "the top left box" or "box 1".
pub fn house_name(wording: impl Into<Wording>, house: House) -> String {
    let Wording { language, short_names } = wording.into();
    match house.kind() {
        HouseKind::Block => tr!(
            language,
            if short_names { "name-box-short" } else { "name-box" },
            number = house.number() + 1,
        ),
        _ => lines_name(language, &[house]),
    }
}

/// "a, b and c".
pub fn list(language: Language, items: impl IntoIterator<Item = String>) -> String {
    join(language, Joiner::And, items.into_iter().collect())
}

/// How a list's items are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Joiner {
    And,
    Or,
    /// As the numbers in "rows 2, 5 and 7", which Korean joins with dots.
    Numbers,
}

pub(super) fn join(language: Language, joiner: Joiner, mut items: Vec<String>) -> String {
    let count = items.len();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    let comma =
        tr!(language, if joiner == Joiner::Numbers { "list-numbers-comma" } else { "list-comma" });
    tr!(
        language,
        match joiner {
            Joiner::And => "list-and",
            Joiner::Or => "list-or",
            Joiner::Numbers => "list-numbers",
        },
        count = count,
        others = items.join(&comma),
        last = last,
    )
}

/// "2, 5 and 7".
pub(super) fn digits_name(language: Language, joiner: Joiner, digits: DigitSet) -> String {
    join(language, joiner, digits.iter().map(|digit| digit.to_string()).collect())
}

/// "rows 2 and 7", or "row 2 and the centre box".
pub(super) fn houses_name(wording: Wording, joiner: Joiner, houses: &[House]) -> String {
    let all = |kind| houses.iter().all(|house| house.kind() == kind);
    if joiner == Joiner::And && (all(HouseKind::Row) || all(HouseKind::Column)) {
        return lines_name(wording.language, houses);
    }
    join(wording.language, joiner, houses.iter().map(|&house| house_name(wording, house)).collect())
}

/// Names some rows, or some columns.
fn lines_name(language: Language, lines: &[House]) -> String {
    let numbers = lines.iter().map(|line| (line.number() + 1).to_string()).collect();
    let are_rows = lines[0].kind() == HouseKind::Row;
    tr!(
        language,
        if are_rows { "name-rows" } else { "name-columns" },
        count = lines.len(),
        numbers = join(language, Joiner::Numbers, numbers),
    )
}

/// "row 3 columns 5 and 6". Long names joined by "and" are grouped by row or by column.
pub(super) fn cells_name(wording: Wording, joiner: Joiner, cells: CellSet) -> String {
    let language = wording.language;
    if wording.short_names || joiner == Joiner::Or || cells.len() == 1 {
        return join(language, joiner, cells.iter().map(|cell| cell_name(wording, cell)).collect());
    }
    let [rows, columns] = lines_through(cells);
    let fewer = if columns.len() < rows.len() { columns } else { rows };
    let groups = fewer.into_iter().map(|line| {
        let [rows, columns] = lines_through(cells & line.cells());
        let (line, crossing) = if rows.len() == 1 { (rows, columns) } else { (columns, rows) };
        let [line, crossing] = [line, crossing].map(|lines| lines_name(language, &lines));
        tr!(language, "name-cells", line = line, crossing = crossing)
    });
    list(language, groups)
}

/// The rows and the columns that `cells` lie in.
fn lines_through(cells: CellSet) -> [Vec<House>; 2] {
    [House::row, House::column]
        .map(|line| (0..9).map(line).filter(|line| line.cells().intersects(cells)).collect())
}
