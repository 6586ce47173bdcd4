//! The stages of reading.
//!
//! The input is cut into lines by `formats::stream`. XML and JSON go to their own readers, Ahop's
//! links to `links`, and other apps' to `codes`. For any other line, `classify` says what it is,
//! `join_rows` makes grids of rows, and `unknown_grid` watches the prose. Last, `formats::collect`
//! tells puzzles from solutions and progress, and gives them titles.

mod classify;
mod codes;
mod join_rows;
mod links;
mod unknown_grid;

use std::io::BufRead;

use classify::{LineKind, classify};
use join_rows::RowJoiner;
use unknown_grid::UnknownGrid;

use super::collect::{About, Collector};
use super::json::JsonReader;
use super::stream::TextStream;
use super::typography::{is_undecoded, plain};
use super::xml::{self, XmlReader};
use super::{Cause, Entry, MAX_LINE_BYTES, ReadError, compact, export, forum, link};

/// Reads every puzzle in `input`, in bounded memory, going on after a bad one.
///
/// It yields at least one item: an input with no puzzle gives [`Cause::NoPuzzle`].
///
/// ```
/// let text = format!("Too easy\n{}", "123 ... ...\n".repeat(9));
/// let entry = ahop::formats::read(text.as_bytes()).next().unwrap().unwrap();
/// assert_eq!((entry.line, entry.title.as_deref()), (2, Some("Too easy")));
/// assert!(entry.puzzle().is_err());
/// ```
pub fn read<'a>(input: impl BufRead + 'a) -> Reader<'a> {
    let input = encoding_rs_io::DecodeReaderBytes::new(input);
    Reader { stream: TextStream::new(Box::new(input)), pipeline: Pipeline::default() }
}

/// The puzzles and faults of an input, in order.
pub struct Reader<'a> {
    stream: TextStream<'a>,
    pipeline: Pipeline,
}

impl Reader<'_> {
    /// What is known of the input as a whole, so far.
    pub fn about(&self) -> About {
        self.pipeline.out.about()
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let Self { stream, pipeline } = self;
        while pipeline.out.ready.is_empty() && !pipeline.is_finished {
            pipeline.advance(stream);
        }
        pipeline.out.ready.pop_front()
    }
}

#[derive(Default)]
struct Pipeline {
    xml: Option<XmlReader>,
    json: JsonReader,
    rows: RowJoiner,
    unknown: UnknownGrid,
    out: Collector,
    is_finished: bool,
}

impl Pipeline {
    /// Reads one line, XML tag or JSON value.
    fn advance(&mut self, stream: &mut TextStream) {
        if let Some(xml) = self.xml.take() {
            self.xml = xml.read_tag(stream, &mut self.out);
            return;
        }
        let Some((line, bytes)) = stream.peek_line() else {
            self.end_grid();
            return self.finish(stream.failure.take().map(Cause::Unreadable));
        };
        if let Some(givens) = compact::bare(bytes) {
            self.end_grid();
            self.out.add_listed(line, Ok(Entry::new(givens)));
        } else if self.out.is_empty() && is_binary(bytes) {
            return self.finish(Some(Cause::NotText));
        } else if self.json.may_start(line, bytes) {
            // Peeking waits for more input, so do it only if this line could start an export.
            let may_be_export = bytes.contains(&b'"') || bytes.trim_ascii().ends_with(b"{");
            if may_be_export && export::is_export(stream.peek(export::HEAD_BYTES)) {
                self.end_grid();
                return self.finish(Some(Cause::Export));
            }
            if let Some(found) = self.json.read(stream) {
                self.end_grid();
                found.into_iter().for_each(|found| self.out.add(found));
            }
            return;
        } else if let Some(start) = xml::find_start(bytes) {
            self.end_grid();
            self.xml = Some(XmlReader::default());
            return stream.consume(start);
        } else if bytes.len() > MAX_LINE_BYTES {
            self.end_grid();
            self.out.add_listed(line, Err(Cause::LineTooLong));
        } else if link::may_be_in(bytes) || super::codes::may_be_in(bytes) {
            let (length, text) = (bytes.len(), String::from_utf8_lossy(bytes).into_owned());
            self.read_links(&text, length, stream);
        } else if let Ok(text) = str::from_utf8(bytes) {
            self.read_text(line, text);
        } else {
            self.read_text(line, &String::from_utf8_lossy(bytes));
        }
        stream.skip_line();
    }

    /// Reads the stream's current line of `length` bytes, which may have links or codes.
    fn read_links(&mut self, text: &str, length: usize, stream: &mut TextStream) {
        let line = stream.line;
        let links = match link::may_be_in(text.as_bytes()) {
            true => links::read(text, length, stream, &mut self.out),
            false => Vec::new(),
        };
        let codes = if links.is_empty() { codes::read(text, length, stream) } else { Vec::new() };
        if links.is_empty() && codes.is_empty() {
            return self.read_text(line, text);
        }
        self.end_grid();
        links.into_iter().for_each(|link| self.out.add_link(line, link));
        codes.into_iter().for_each(|found| self.out.add_on(line, found));
    }

    fn read_text(&mut self, line: usize, original: &str) {
        if self.out.take_sadman_row(original) {
            return;
        }
        self.out.has_undecoded_text |= is_undecoded(original);
        let original = &*forum::without_markup(original);
        let text = plain(original);
        match classify(line, &text, original) {
            LineKind::Puzzles(puzzles) => {
                self.end_grid();
                return self.out.add_line(line, &text, puzzles);
            }
            LineKind::Row(row) => {
                self.unknown = UnknownGrid::default();
                self.rows.push(row, &mut self.out);
            }
            LineKind::Gap => {
                self.rows.gap(text.trim(), &mut self.out);
                self.out.gap(text.trim());
            }
            LineKind::Comment => {}
            LineKind::Name(name) => {
                self.end_grid();
                self.out.name = name;
            }
            LineKind::Words(words) => {
                self.rows.end_at_words(&words, &mut self.out);
                match self.unknown.watch(line, &text) {
                    Some(fault) => self.out.add(Err(fault)),
                    None if self.unknown.is_grid() => {}
                    None => self.out.words(line, text.trim(), words.title),
                }
            }
        }
        self.out.watch_for_solutions(&text);
    }

    fn end_grid(&mut self) {
        self.unknown = UnknownGrid::default();
        self.rows.end(&mut self.out);
    }

    fn finish(&mut self, fault: Option<Cause>) {
        self.out.finish(fault);
        self.is_finished = true;
    }
}

/// Text has no zero bytes, and text in an old encoding has no control characters either.
fn is_binary(line: &[u8]) -> bool {
    let has_controls = line.iter().any(|byte| matches!(byte, 1..=8 | 14..=25));
    line.contains(&0) || line.starts_with(b"%PDF") || has_controls && str::from_utf8(line).is_err()
}
