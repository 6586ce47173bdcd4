//! Finds the rules that Ahop does not play. To drop one would make a different puzzle.

use serde_json::Value;

use crate::engine::{Cell, CellSet, HouseKind, Rules};
use crate::formats::Cause;
use crate::formats::fields::{is_set, other_rule};
use crate::formats::size::grouped;

/// Keys that are read, and those that hold only a description or an editor's settings.
const HARMLESS: [&str; 11] = [
    "grid",
    "killercage",
    "extraregion",
    "diagonal+",
    "diagonal-",
    "solution",
    "metadata",
    "tags",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];

/// These mean whatever the puzzle's prose says that they do.
const DRAWINGS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

/// Editors keep adding rules, so any unknown switch or list counts as one.
pub(super) fn check_keys(puzzle: &Value) -> Result<(), Cause> {
    let used = puzzle.as_object().into_iter().flatten().filter(|(key, value)| {
        let is_description = value.is_string() || value.is_number();
        is_set(value) && !is_description && !HARMLESS.contains(&key.as_str())
    });
    let (drawings, rules): (Vec<_>, Vec<_>) =
        used.partition(|(key, _)| DRAWINGS.contains(&key.as_str()));
    match rules.first() {
        Some((key, _)) => Err(other_rule(key)),
        None if drawings.iter().any(|(_, list)| is_visible(list)) => Err(Cause::Drawings),
        None => Ok(()),
    }
}

/// A cage with no cells is how SudokuPad's setters attach a title or a message.
fn is_visible(drawings: &Value) -> bool {
    let is_placed =
        |drawing: &Value| ["cells", "cell", "lines"].iter().any(|it| is_set(&drawing[it]));
    drawings.as_array().is_none_or(|drawings| drawings.iter().any(is_placed))
}

/// Shading is a drawing too, unless it only picks out shapes that `rules` already have.
pub(super) fn check_squares(squares: &[(Cell, &Value)], rules: &Rules) -> Result<(), Cause> {
    if squares.iter().any(|(_, square)| is_set(&square["givenPencilMarks"])) {
        return Err(other_rule("givenPencilMarks"));
    }
    let shaded = squares.iter().map(|&(cell, square)| (cell, &square["c"]));
    let mut shades = grouped(shaded.filter(|&(_, shade)| is_set(shade) && shade != "#FFFFFF"));
    shades.retain(|&(_, cells)| !is_made_of_shapes(cells, rules));
    if shades.is_empty() { Ok(()) } else { Err(Cause::Drawings) }
}

fn is_made_of_shapes(cells: CellSet, rules: &Rules) -> bool {
    let kinds = [HouseKind::Block, HouseKind::Diagonal, HouseKind::Extra];
    let houses = kinds.into_iter().flat_map(|kind| rules.houses().of_kind(kind).iter());
    let cages = rules.layout().cages.iter().map(|cage| cage.cells);
    let shapes = houses.map(|house| rules.cells_of(house)).chain(cages);
    cells == shapes.filter(|shape| shape.is_subset(cells)).flatten().collect()
}
