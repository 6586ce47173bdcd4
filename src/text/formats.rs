//! Why an input could not be read, in words.

use super::{Language, house_name};
use crate::engine::{LayoutError, PuzzleError};
use crate::formats::{Cause, MAX_FILE_BYTES, MAX_LINE_BYTES, ReadError, Size};
use crate::tr;

/// A sentence that names the fault and its place.
pub fn read_error(language: Language, error: &ReadError) -> String {
    let cause = cause(language, &error.cause);
    match error.line {
        Some(line) => tr!(language, "read-on-line", line = line, cause = cause),
        None => tr!(language, "read-whole", cause = cause),
    }
}

fn layout_fault(language: Language, fault: LayoutError) -> String {
    match fault {
        LayoutError::Size | LayoutError::Blocks => tr!(language, "read-regions"),
        LayoutError::House => tr!(language, "read-extra-region"),
        LayoutError::TooMany => tr!(language, "read-too-many-regions"),
        LayoutError::Cage => tr!(language, "read-cages"),
        LayoutError::Total { cell, total, .. } => {
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            tr!(language, "read-cage-total", row = row, column = column, total = total)
        }
        LayoutError::GrandTotal { found, expected } => {
            tr!(language, "read-grand-total", found = found, expected = expected)
        }
    }
}

fn cause(language: Language, cause: &Cause) -> String {
    match *cause {
        Cause::NoPuzzle => tr!(language, "read-no-puzzle"),
        Cause::NotAPuzzle => tr!(language, "read-not-a-puzzle"),
        Cause::UnknownForm => tr!(language, "read-unknown-form"),
        Cause::NotText => tr!(language, "read-not-text"),
        Cause::NotUtf8 => tr!(language, "read-not-utf8"),
        Cause::Export => tr!(language, "read-export"),
        Cause::UnknownData => tr!(language, "read-unknown-data"),
        Cause::DamagedData => tr!(language, "read-damaged-data"),
        Cause::Variant => tr!(language, "read-variant"),
        Cause::OnlySolution => tr!(language, "read-only-solution"),
        Cause::CellCount(count) => tr!(language, "read-cell-count", count = count),
        Cause::RowLength(count) => tr!(language, "read-row-length", count = count),
        Cause::RowCount(count) => tr!(language, "read-row-count", count = count),
        Cause::Unexpected(symbol) => {
            tr!(language, "read-unexpected", symbol = symbol.escape_debug().to_string())
        }
        Cause::SeveralDigits => tr!(language, "read-several-digits"),
        Cause::UnclearEdges => tr!(language, "read-unclear-edges"),
        Cause::Rounded => tr!(language, "read-rounded"),
        Cause::DamagedProgress => tr!(language, "read-damaged-progress"),
        Cause::DamagedLink => tr!(language, "read-damaged-link"),
        Cause::NewerLink => tr!(language, "read-newer-link"),
        Cause::LineTooLong => tr!(language, "read-line-too-long", limit = MAX_LINE_BYTES >> 10),
        Cause::FileTooLarge => tr!(language, "read-file-too-large", limit = MAX_FILE_BYTES >> 20),
        Cause::Unreadable(ref reason) => tr!(language, "read-unreadable", reason = reason.as_str()),
        Cause::Size(size) => {
            tr!(language, "read-size", size = size, min = Size::MIN, max = Size::MAX)
        }
        Cause::OtherRule(ref rule) => tr!(language, "read-other-rule", rule = rule.as_str()),
        Cause::Drawings => tr!(language, "read-drawings"),
        Cause::Layout(fault) => layout_fault(language, fault),
        Cause::ShortLink => tr!(language, "read-short-link"),
        Cause::OtherLink => tr!(language, "read-other-link"),
        Cause::DamagedCode => tr!(language, "read-damaged-code"),
        Cause::CodeTooLarge => tr!(language, "read-code-too-large"),
        Cause::Improper(PuzzleError::Clash { house, digit }) => {
            let house = house_name(language, house);
            tr!(language, "read-clash", digit = digit.get(), house = house)
        }
        Cause::Improper(PuzzleError::NoSolution) => tr!(language, "read-no-solution"),
        Cause::Improper(PuzzleError::ManySolutions) => tr!(language, "read-many-solutions"),
        Cause::Improper(PuzzleError::Undecided) => tr!(language, "read-undecided"),
    }
}
