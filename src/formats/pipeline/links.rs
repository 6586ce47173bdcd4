//! Reads the line that a link starts on, with any that it was wrapped over.

use std::io::BufRead;

use super::classify::{LineKind, classify};
use super::{Collector, TextStream};
use crate::formats::Cause;
use crate::formats::link::{self, Link};
use crate::formats::typography::plain;

/// Room for the longest position, on lines of twenty characters.
const MAX_LINES: usize = 40;

/// The links that start in `text`, the stream's current line of `length` bytes. The stream is left
/// on their last line. A line that the other stages can read gives none.
pub(super) fn read(
    text: &str,
    length: usize,
    stream: &mut TextStream,
    out: &mut Collector,
) -> Vec<Link> {
    let mut links = link::find(text.trim_end());
    match classify(stream.line, &plain(text), text) {
        LineKind::Comment | LineKind::Name(_) => return Vec::new(),
        _ if link::is_abridged(text) => {
            let found = Some(Err(Cause::DamagedLink));
            return vec![Link { found, has_code: false, is_open: false }];
        }
        LineKind::Puzzles(found)
            if found.iter().any(Result::is_ok) && !links.iter().any(|link| link.has_code) =>
        {
            return Vec::new();
        }
        _ => {}
    }
    if links.last().is_some_and(|last| last.is_open) {
        let (mut text, mut start) = (text.trim_end().to_owned(), length + 1);
        for _ in 1..MAX_LINES {
            let Some(line) = stream.peek_line_at(start) else { break };
            link::join(&mut text, &String::from_utf8_lossy(line));
            let (length, longer) = (line.len(), link::find(&text));
            if !longer.last().is_some_and(|last| last.is_open) {
                // A link that was cut short must not take the next puzzle with it.
                if longer.get(links.len() - 1).is_some_and(Link::is_good) {
                    links = longer;
                    stream.consume(start);
                }
                break;
            }
            start += length + 1;
        }
    }
    out.has_link_stub |= links.iter().any(|link| link.found.is_none());
    links.retain(|link| link.found.is_some());
    links
}
