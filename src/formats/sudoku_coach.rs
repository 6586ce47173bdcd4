//! The state of a puzzle on sudoku.coach: JSON, which its codes pack with zlib and base32hex.

use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::entry::Found;
use super::fields::{self, is_set, items, number, other_rule};
use super::limits::MAX_UNPACKED_BYTES;
use super::size::Size;
use super::{Cause, Entry};
use crate::engine::{Cage, Cell, DigitSet, Grid, Layout};

pub(super) const CODE_START: &str = "SCv7_32_";

/// Reads a code that has [`CODE_START`] and nothing after its end.
pub(super) fn read_code(code: &str) -> Found {
    let mut symbols = code[CODE_START.len()..].to_ascii_uppercase();
    // The decoder is strict about a last group's spare bits, and zlib ignores what follows its end.
    symbols.extend(std::iter::repeat_n('0', symbols.len().next_multiple_of(8) - symbols.len()));
    let packed = BASE32HEX_NOPAD.decode(symbols.as_bytes()).map_err(|_| Cause::DamagedCode)?;
    match decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES) {
        Ok(json) => read(&String::from_utf8_lossy(&json)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Cause::CodeTooLarge),
        Err(_) => Err(Cause::DamagedCode),
    }
}

pub(super) fn read(json: &str) -> Found {
    let state: Value = serde_json::from_str(json).map_err(|_| Cause::DamagedData)?;
    let size = fields::size(state.get("gridSize").ok_or(Cause::UnknownData)?)?;
    let mut entry = Entry::with_layout(layout(&state, size)?)?;
    entry.givens = digits(&state["givenDigits"], size).ok_or(Cause::DamagedData)?;
    add_progress(&mut entry, &state, size).ok_or(Cause::DamagedProgress)?;
    Ok(entry)
}

fn layout(state: &Value, size: Size) -> Result<Layout, Cause> {
    let mut layout = size.plain_layout();
    if !state["regions"].is_null() {
        let labels = size.cells().zip(items(&state["regions"])?);
        layout.blocks = size.regions(labels.filter_map(|(cell, it)| Some((cell, number(it)?))))?;
    }
    let cells = |segment: &Value| fields::cells(&segment["cells"], |it| size.cell(number(it)?));
    for constraint in items(&state["givenConstraints"])? {
        let segments = items(&constraint["segments"])?;
        match constraint["type"].as_str().ok_or(Cause::DamagedData)? {
            "diagonalNegative" => layout.diagonals[0] = true,
            "diagonalPositive" => layout.diagonals[1] = true,
            "cage" => {
                for segment in segments {
                    let total = fields::total(&segment["parameters"]["sum"])?;
                    layout.cages.push(Cage { cells: cells(segment)?, total });
                }
            }
            name if name.starts_with("cosmetic") => return Err(Cause::Drawings),
            name => return Err(other_rule(name)),
        }
    }
    Ok(layout)
}

fn add_progress(entry: &mut Entry, state: &Value, size: Size) -> Option<()> {
    let placed = digits(&state["userDigits"], size)?;
    entry.placed = Grid::from_fn(|cell| placed[cell].filter(|_| entry.givens[cell].is_none()));
    let [in_cell, in_box] = ["userCellCandidates", "userBoxCandidates"].map(|it| &state[it]);
    let (in_cell, in_box) = (masks(in_cell, size)?, masks(in_box, size)?);
    for cell in size.cells().filter(|&cell| placed[cell].is_none()) {
        let noted = in_cell.iter().chain(&in_box).filter(|(noted, _)| *noted == cell);
        entry.note(cell, noted.flat_map(|&(_, digits)| digits).collect());
    }
    Some(())
}

/// A character for each cell. It is left out if all are blank.
fn digits(text: &Value, size: Size) -> Option<Grid> {
    let mut grid = Grid::EMPTY;
    if is_set(text) {
        let text = text.as_str().filter(|text| text.len() == size.cells().count())?;
        for (cell, symbol) in size.cells().zip(text.chars()) {
            if !matches!(symbol, '0' | '.') {
                grid[cell] = Some(size.digit(symbol.to_digit(10)? as usize)?);
            }
        }
    }
    Some(grid)
}

/// A number for each cell, joined by `-`, in which bit `d` is the digit `d`.
fn masks(text: &Value, size: Size) -> Option<Vec<(Cell, DigitSet)>> {
    let masks = text.as_str().unwrap_or_default().split('-').enumerate();
    let noted = masks.filter(|(_, mask)| !matches!(*mask, "" | "0")).map(|(number, mask)| {
        let mask: u16 = mask.parse().ok()?;
        Some((size.cell(number)?, size.digits((1..16).filter(|bit| mask >> bit & 1 == 1))?))
    });
    noted.collect()
}
