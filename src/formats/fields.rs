//! What the JSON of f-puzzles and that of sudoku.coach have in common.

use serde_json::Value;

use super::Cause;
use super::size::Size;
use super::typography::title;
use crate::engine::{Cell, CellSet};

/// A whole number, which may be written as a string.
pub(super) fn number(value: &Value) -> Option<usize> {
    value.as_str().map_or_else(|| value.as_u64()?.try_into().ok(), |text| text.trim().parse().ok())
}

pub(super) fn size(value: &Value) -> Result<Size, Cause> {
    Size::new(number(value).ok_or(Cause::DamagedData)?)
}

/// Whether a field says anything. Writers leave unused ones out, or give them an empty value.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_set) => *is_set,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

/// The items of a list, which may have been left out.
pub(super) fn items(list: &Value) -> Result<&[Value], Cause> {
    match list {
        Value::Array(items) => Ok(items),
        _ if is_set(list) => Err(Cause::DamagedData),
        _ => Ok(&[]),
    }
}

pub(super) fn cells(list: &Value, cell: impl Fn(&Value) -> Option<Cell>) -> Result<CellSet, Cause> {
    items(list)?.iter().map(cell).collect::<Option<_>>().ok_or(Cause::DamagedData)
}

/// A cage's total, if it has one. Any other label, such as `<10` or `24×`, is a rule of its own.
pub(super) fn total(label: &Value) -> Result<Option<u8>, Cause> {
    match number(label).map(u8::try_from) {
        Some(Ok(0)) => Ok(None),
        Some(Ok(total)) => Ok(Some(total)),
        _ if is_set(label) => Err(other_rule("cagelabel")),
        _ => Ok(None),
    }
}

/// The refusal of the rule that its own format calls `name`.
pub(super) fn other_rule(name: &str) -> Cause {
    const ALIASES: [(&str, &str); 5] = [
        ("germanwhispers", "whispers"),
        ("littlekiller", "littlekillersum"),
        ("sandwich", "sandwichsum"),
        ("foglight", "fogofwar"),
        ("negative", "negativeconstraint"),
    ];
    let lower = name.to_ascii_lowercase();
    let alias = ALIASES.iter().find(|(alias, _)| *alias == lower);
    Cause::OtherRule(alias.map_or_else(|| title(&lower).unwrap_or_default(), |it| it.1.to_owned()))
}
