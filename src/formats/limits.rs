//! How much the reader takes and keeps.

/// No proper puzzle has fewer givens.
pub(super) const MIN_GIVENS: usize = 17;

/// How many puzzles are remembered, to recognise their solutions and progress further on.
pub(super) const MAX_REMEMBERED: usize = 1000;

/// The longest title of an [`Entry`](super::Entry). A longer one is cut.
pub const MAX_TITLE_CHARS: usize = 100;

/// The longest line of plain text. A longer one is refused, and reading goes on after it.
pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// The largest file that the app opens, and the largest JSON value or XML tag that is read.
pub const MAX_FILE_BYTES: usize = 16 * 1024 * 1024;

/// The longest payload of an f-puzzles link; a Killer's is a tenth of this. Its unpacker cannot be
/// stopped early, and gives at worst about 20 MB for this much.
pub(super) const MAX_PACKED_BYTES: usize = 8 * 1024;

/// The most that a link or a code may unpack to.
pub(super) const MAX_UNPACKED_BYTES: usize = 256 * 1024;
