//! Tells Ahop's own export, which holds puzzles but is for restoring.

/// What an export's first field says that it is.
pub const EXPORT_FORMAT: &str = "ahop-export";

/// How much of a file [`is_export`] needs, with room for indents.
pub(super) const HEAD_BYTES: usize = 64;

/// Whether `file` starts as an export does, even if it has since been laid out afresh or cut short.
pub fn is_export(file: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&file[..file.len().min(HEAD_BYTES)]);
    let head = head.replace(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}', "");
    head.starts_with(&format!(r#"{{"format":"{EXPORT_FORMAT}""#))
}
