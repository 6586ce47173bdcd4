//! Reads the line that another app's link or code starts on, with any that it was wrapped over.

use std::io::BufRead;

use super::classify::{LineKind, classify};
use crate::formats::entry::Found;
use crate::formats::limits::MAX_PACKED_BYTES;
use crate::formats::stream::TextStream;
use crate::formats::typography::plain;
use crate::formats::{Cause, codes, compact};

/// The puzzles that start in `text`, the stream's current line of `length` bytes. The stream is
/// left on their last line. A line that the other stages can read gives none.
pub(super) fn read(text: &str, length: usize, stream: &mut TextStream) -> Vec<Found> {
    let found = codes::find(text);
    let fault = found.is_empty().then(|| codes::link_fault(text)).flatten();
    if found.is_empty() && fault.is_none() {
        return found;
    }
    match (classify(stream.line, &plain(text), text), fault) {
        (LineKind::Comment | LineKind::Name(_), _) => Vec::new(),
        (LineKind::Puzzles(puzzles), Some(_)) if puzzles.iter().any(Result::is_ok) => Vec::new(),
        (_, Some(fault)) => vec![Err(fault)],
        _ if is_cut(&found) => unwrapped(text, length, stream).unwrap_or(found),
        _ => found,
    }
}

fn is_cut(found: &[Found]) -> bool {
    matches!(found.last(), Some(Err(Cause::DamagedLink | Cause::DamagedCode)))
}

/// Joins the lines below, as far as the first that is shorter than the one before it.
fn unwrapped(text: &str, length: usize, stream: &mut TextStream) -> Option<Vec<Found>> {
    let mut text = text.trim_end().to_owned();
    let (mut last_start, mut next_start, mut width) = (0, length + 1, 0);
    while let Some(line) = stream.peek_line_at(next_start).filter(|_| text.len() < MAX_PACKED_BYTES)
    {
        let part = String::from_utf8_lossy(line);
        let part = part.trim_start_matches(['>', ' ']).trim_end();
        if !codes::is_continuation(part) || compact::bare(part.as_bytes()).is_some() {
            break;
        }
        text += part;
        (last_start, next_start) = (next_start, next_start + line.len() + 1);
        if part.len() < std::mem::replace(&mut width, part.len()) {
            break;
        }
    }
    let found = Some(codes::find(&text)).filter(|found| !is_cut(found))?;
    stream.consume(last_start);
    Some(found)
}
