//! Finds Ahop's links in text that a chat app or an email has encoded, wrapped or punctuated.

use percent_encoding::percent_decode_str;

use super::{CODE_KEY, PUZZLE_KEY, code, number};
use crate::formats::entry::Found;
use crate::formats::typography::plain;
use crate::formats::{Cause, Entry};

/// Stands where two lines were joined. Unlike a line feed, it comes through [`plain`].
const JOIN: char = '\t';
/// Fewer cells than this could be a page number, or a number in the words after a link.
const SURELY_CELLS: usize = 12;

/// One link, whole or not.
pub(in crate::formats) struct Link {
    /// What it holds. `None` if too little is left to be sure that it was Ahop's.
    pub found: Option<Found>,
    /// Whether it has a code, and not 81 cells.
    pub has_code: bool,
    /// Whether the text ended before it did, so that it may go on in the next line.
    pub is_open: bool,
}

impl Link {
    pub fn is_good(&self) -> bool {
        matches!(self.found, Some(Ok(_)))
    }
}

/// A quick test that spares most lines a closer look.
pub(in crate::formats) fn may_be_in(line: &[u8]) -> bool {
    let line = line.trim_ascii_end();
    memchr::memchr2_iter(b'#', b'%', line)
        .any(|at| matches!(line[at..], [b'#'] | [b'#', b'p' | b'a', ..] | [b'%', b'2', ..]))
}

/// Whether an app has ended `#p=` early with an ellipsis, which would pass for its last blanks.
pub(in crate::formats) fn is_abridged(line: &str) -> bool {
    let is_cell = |symbol| matches!(symbol, '0'..='9' | '.');
    let Some((cells, after)) = line.split_once(PUZZLE_KEY).and_then(|(_, it)| it.rsplit_once('…'))
    else {
        return false;
    };
    cells.len() < 81 && cells.chars().all(is_cell) && !after.starts_with(is_cell)
}

/// Adds the next `line` to `text`, less any marks that quote it.
pub(in crate::formats) fn join(text: &mut String, line: &str) {
    if without_half_escape(text).len() == text.len() {
        text.push(JOIN);
    }
    *text += line.trim_start_matches(['>', ' ']).trim_end();
}

/// The links in one line, or in several that were [joined](join).
pub(in crate::formats) fn find(text: &str) -> Vec<Link> {
    // A link that passed through a redirection has been encoded twice; `plain` undoes the other.
    let text = percent_decode_str(without_half_escape(text)).decode_utf8_lossy();
    let link = |rest: &str| match (after_key(rest, CODE_KEY), after_key(rest, PUZZLE_KEY)) {
        (Some(Some(value)), _) => Some(with_code(value)),
        (_, Some(Some(value))) => Some(with_cells(value)),
        (None, None) => None,
        _ => Some(Link { found: None, has_code: false, is_open: true }),
    };
    let text = plain(&text);
    text.match_indices('#').filter_map(|(at, _)| link(&text[at..])).collect()
}

fn without_half_escape(text: &str) -> &str {
    text.rsplit_once('%').filter(|(_, rest)| rest.len() < 2).map_or(text, |(before, _)| before)
}

/// What follows `key`, if `text` starts with it. That is `Some(None)` if `text` ends inside it.
fn after_key<'a>(mut text: &'a str, key: &str) -> Option<Option<&'a str>> {
    for symbol in key.chars() {
        text = text.trim_start_matches(JOIN);
        if text.is_empty() {
            return Some(None);
        }
        text = text.strip_prefix(symbol)?;
    }
    Some(Some(text))
}

/// A code says how long it is, and its check shows whether the right symbols were gathered.
fn with_code(value: &str) -> Link {
    let mut figures = Vec::new();
    let mut symbols = value.chars().filter(|symbol| !symbol.is_whitespace());
    let (found, is_open) = loop {
        match symbols.next().map(number::figure) {
            Some(Some(figure)) => figures.push(figure),
            other => break (Err(Cause::DamagedLink), other.is_none()),
        }
        if code::is_whole(&figures) {
            break (code::read(&figures), false);
        }
    };
    Link { found: Some(found), has_code: true, is_open }
}

/// Cells have no check, so what follows a link that was cut short must not pass for its end.
fn with_cells(value: &str) -> Link {
    // Beside zeros, a dot is a full stop.
    let blank = value.chars().find(|symbol| matches!(symbol, '0' | '.'));
    let is_cell = |symbol| matches!(symbol, '1'..='9') || Some(symbol) == blank;
    let (mut cells, mut rest) = (String::new(), value);
    let is_whole = loop {
        let start = rest.trim_start();
        let starts_line = rest.starts_with(JOIN);
        let (part, after) = start.split_at(start.find(|c| !is_cell(c)).unwrap_or(start.len()));
        cells += part;
        rest = after;
        if part.is_empty() || cells.len() >= 81 {
            let is_alone = starts_line && !rest.contains(char::is_alphanumeric);
            break matches!(cells.get(81..), Some("" | "."))
                && (part.len() >= SURELY_CELLS || is_alone);
        }
    };
    let givens = cells.get(..81).filter(|_| is_whole).and_then(|cells| cells.parse().ok());
    // A doubled cell and a last blank look just like a full stop, but spoil the puzzle.
    let entry = givens.map(Entry::new).filter(|entry| entry.puzzle().is_ok());
    let fault = (cells.len() >= SURELY_CELLS).then_some(Err(Cause::DamagedLink));
    Link {
        found: entry.map(Ok).or(fault),
        has_code: false,
        is_open: cells.len() < 81 && rest.is_empty(),
    }
}
