//! XML, a tag at a time: OpenSudoku's folders and games, and puzzles in other apps' values.

use std::io::Read;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader, escape};

use super::pipeline::{Collector, TextStream};
use super::typography::title;
use super::{Cause, MAX_FILE_BYTES, compact, embedded, opensudoku};

/// Where XML starts in `line`. Other tags are left to be read as words, since chat has them too.
pub(super) fn find_start(line: &[u8]) -> Option<usize> {
    let start = memchr::memchr(b'<', line).filter(|_| !matches!(line, [b'#' | b'/', ..]))?;
    let tags = ["<?xml", "<opensudoku", "<game ", "<svg"];
    tags.iter().any(|tag| line[start..].starts_with(tag.as_bytes())).then_some(start)
}

/// A document that is being read.
#[derive(Default)]
pub(super) struct XmlReader {
    /// The outermost element's name and line.
    root: Option<(String, usize)>,
    has_results: bool,
}

impl XmlReader {
    /// Reads up to the end of the next tag, and gives itself back unless that ends the document.
    pub fn read_tag(mut self, stream: &mut TextStream, out: &mut Collector) -> Option<Self> {
        let text_line = stream.line;
        // A parser that lasts for one tag lets the input be streamed, and go on as plain text.
        let mut reader = Reader::from_reader(stream.take(MAX_FILE_BYTES as u64));
        reader.config_mut().allow_unmatched_ends = true;
        reader.config_mut().allow_dangling_amp = true;
        let (mut bytes, mut text) = (Vec::new(), String::new());
        let (line, event) = loop {
            bytes.clear();
            let line = reader.get_ref().get_ref().line;
            match reader.read_event_into(&mut bytes) {
                Ok(Event::Text(part)) => text += &part,
                Ok(Event::CData(part)) => text += &part,
                Ok(Event::GeneralRef(name)) => text += &unescape(&format!("&{};", &*name)),
                event => break (line, event.map(Event::into_owned)),
            }
        };
        let indent = &text[..text.len() - text.trim_start().len()];
        self.add_value(text_line + indent.matches('\n').count(), text.trim(), out);
        let closed = match &event {
            Ok(Event::Start(tag)) => return Some(self.open(line, tag, out)),
            Ok(Event::Empty(tag)) => {
                let is_root = self.root.is_none();
                self = self.open(line, tag, out);
                if is_root { tag.name().0 } else { return Some(self) }
            }
            Ok(Event::End(tag)) => tag.name().0,
            // A name in an old encoding must not cost the puzzles.
            Err(Error::Encoding(_)) if !bytes.starts_with(b"<game") => {
                out.has_lost_titles = true;
                return Some(self);
            }
            Ok(Event::Eof) | Err(_) => {
                out.add_on(line, Err(Cause::DamagedData));
                return matches!(event, Err(Error::Encoding(_))).then_some(self);
            }
            Ok(_) => return Some(self),
        };
        match (closed, &self.root) {
            ("name", Some((root, _))) if root == "opensudoku" => out.name = title(&text),
            (_, Some((root, line))) if root == closed => {
                if !self.has_results && root != "opensudoku" {
                    let cause = if root == "svg" { Cause::NotText } else { Cause::UnknownData };
                    out.add_on(*line, Err(cause));
                }
                (out.name, out.expects_solution) = (None, false);
                return None;
            }
            _ => {}
        }
        Some(self)
    }

    fn open(mut self, line: usize, tag: &BytesStart, out: &mut Collector) -> Self {
        self.root.get_or_insert_with(|| (tag.name().0.to_owned(), line));
        for attribute in tag.attributes().with_checks(false) {
            let Ok(attribute) = attribute else {
                out.add_on(line, Err(Cause::DamagedData));
                self.has_results = true;
                break;
            };
            match (tag.name().0, attribute.key.0) {
                ("game", "data") => {
                    (out.expects_solution, self.has_results) = (false, true);
                    out.add_on(line, opensudoku::read(&unescape(&attribute.value)));
                }
                ("folder", "name") => out.name = title(&unescape(&attribute.value)),
                _ => self.add_value(line, &unescape(&attribute.value), out),
            }
        }
        self
    }

    /// Takes the puzzles in another app's value, where a full grid can only be a solution.
    fn add_value(&mut self, line: usize, value: &str, out: &mut Collector) {
        if self.root.as_ref().is_some_and(|(root, _)| !matches!(&**root, "opensudoku" | "svg")) {
            for found in embedded::read(value).into_iter().filter(|f| !compact::is_full(f)) {
                (self.has_results, out.may_be_view) = (true, true);
                out.add_on(line, found);
            }
        }
    }
}

fn unescape(text: &str) -> String {
    escape::unescape(text).map_or_else(|_| text.to_owned(), String::from)
}
