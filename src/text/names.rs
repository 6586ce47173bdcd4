//! What levels, techniques and parts of the board are called.

use super::{Language, Value, Wording};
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
    cells_name(wording.into(), Joiner::And, CellSet::of(cell), "")
}

/// "row 3", "column 5", and "the top left box" or "box 1". Off classic, the wording must be
/// [on](Wording::on) the rules.
pub fn house_name(wording: impl Into<Wording>, house: House) -> String {
    houses_name(wording.into(), Joiner::And, &[house], "")
}

/// "a, b and c".
pub fn list(language: Language, items: impl IntoIterator<Item = String>) -> String {
    join(language, Joiner::And, items.into_iter().collect())
}

/// Joins sentences with spaces, except after a full-width stop, which includes its own.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().fold(String::new(), |so_far, sentence| {
        let gap =
            if so_far.is_empty() || so_far.ends_with(['。', '？', '！']) { "" } else { " " };
        so_far + gap + &sentence
    })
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
        // Spanish has "7 u 8".
        last = Value::try_number(&last),
    )
}

/// "2, 5 and 7".
pub(super) fn digits_name(language: Language, joiner: Joiner, digits: DigitSet) -> String {
    join(language, joiner, digits.iter().map(|digit| digit.to_string()).collect())
}

/// "rows 2 and 7", or "row 2 and the centre box". `case` is whatever the sentence asked for.
pub(super) fn houses_name(
    wording: Wording,
    joiner: Joiner,
    houses: &[House],
    case: &str,
) -> String {
    let name = |houses: &[House]| match houses[0].kind() {
        HouseKind::Row | HouseKind::Column => lines_name(wording.language, houses, case),
        _ => shape_name(wording, houses[0], case),
    };
    if joiner == Joiner::And && matches!(kind_of(houses), "row" | "column") {
        return name(houses);
    }
    join(wording.language, joiner, houses.chunks(1).map(name).collect())
}

/// Names a house that is neither a row nor a column: by where it lies, or else by its number.
fn shape_name(wording: Wording, house: House, case: &str) -> String {
    let place = wording.shapes.place(house).filter(|_| !wording.short_names);
    let number = place.map_or(house.number() + 1, usize::from);
    tr!(
        wording.language,
        match (house.kind(), wording.shapes.has_regions, place) {
            (HouseKind::Diagonal, ..) => "name-diagonal",
            (HouseKind::Extra, _, Some(_)) => "name-window",
            (HouseKind::Extra, _, None) => "name-window-short",
            (_, true, Some(_)) => "name-region",
            (_, true, None) => "name-region-short",
            (_, false, Some(_)) => "name-box",
            (_, false, None) => "name-box-short",
        },
        number = number,
        case = case,
    )
}

/// The word by which a message tells what sort of houses these are.
pub(super) fn kind_of(houses: &[House]) -> &'static str {
    match houses[0].kind() {
        kind if houses.iter().any(|house| house.kind() != kind) => "other",
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Block => "box",
        HouseKind::Diagonal | HouseKind::Extra => "other",
    }
}

/// Names some rows, or some columns.
fn lines_name(language: Language, lines: &[House], case: &str) -> String {
    let (kind, count, numbers) = (kind_of(lines), lines.len(), numbers_of(language, lines));
    tr!(language, "name-lines", kind = kind, count = count, numbers = numbers, case = case)
}

fn numbers_of(language: Language, lines: &[House]) -> String {
    let numbers = lines.iter().map(|line| (line.number() + 1).to_string());
    join(language, Joiner::Numbers, numbers.collect())
}

/// "row 3 columns 5 and 6". Long names joined by "and" are grouped by row or by column.
pub(super) fn cells_name(wording: Wording, joiner: Joiner, cells: CellSet, case: &str) -> String {
    let Wording { language, short_names, .. } = wording;
    let one = |cell: Cell| {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        tr!(
            language,
            if short_names { "name-cell-short" } else { "name-cell" },
            row = row,
            column = column,
            case = case
        )
    };
    if short_names || joiner == Joiner::Or || cells.len() == 1 {
        return join(language, joiner, cells.iter().map(one).collect());
    }
    let [rows, columns] = lines_through(cells);
    let fewer = if columns.len() < rows.len() { columns } else { rows };
    let groups = fewer.into_iter().map(|line| {
        let group = within(line, cells);
        group.single().map(one).unwrap_or_else(|| {
            let [rows, columns] = lines_through(group).map(|lines| numbers_of(language, &lines));
            let kind = kind_of(&[line]);
            tr!(language, "name-cells", kind = kind, rows = rows, columns = columns, case = case)
        })
    });
    list(language, groups)
}

/// The rows and the columns that `cells` lie in.
fn lines_through(cells: CellSet) -> [Vec<House>; 2] {
    [House::row, House::column]
        .map(|line| (0..9).map(line).filter(|line| !within(*line, cells).is_empty()).collect())
}

/// Those of `cells` that lie in a row or column.
fn within(line: House, cells: CellSet) -> CellSet {
    let is_in =
        |cell: &Cell| line == House::row(cell.row()) || line == House::column(cell.column());
    cells.iter().filter(is_in).collect()
}
