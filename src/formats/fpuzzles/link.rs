//! The payload of an f-puzzles or SudokuPad link: the JSON, in lz-string's base64.

use super::{read, write_json};
use crate::formats::entry::Found;
use crate::formats::limits::{MAX_PACKED_BYTES, MAX_UNPACKED_BYTES};
use crate::formats::{Cause, Entry};

/// What the `{"` at the start of any JSON object is packed to.
pub(in crate::formats) const PAYLOAD_START: &str = "N4Ig";

/// A link that opens `entry` in SudokuPad. It holds the whole puzzle.
pub fn write_sudokupad_link(entry: &Entry) -> String {
    let payload = lz_str::compress_to_base64(&write_json(entry));
    format!("https://sudokupad.app/fpuz{}", payload.trim_end_matches('='))
}

/// A space is a `+` that has been through a web form.
pub(in crate::formats) fn is_payload_symbol(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '+' | '/' | ' ')
}

/// A payload marks its own end, so words may follow it.
pub(in crate::formats) fn read_payload(payload: &str) -> Found {
    let (taken, left) = payload.split_at(payload.len().min(MAX_PACKED_BYTES));
    let json = match lz_str::decompress_from_base64(&(taken.replace(' ', "+") + "=")) {
        Some(json) if json.len() <= MAX_UNPACKED_BYTES => String::from_utf16_lossy(&json),
        None if left.is_empty() => return Err(Cause::DamagedLink),
        _ => return Err(Cause::CodeTooLarge),
    };
    read(&json)
        .map_err(|cause| if cause == Cause::DamagedData { Cause::DamagedLink } else { cause })
}
