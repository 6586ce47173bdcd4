//! The input's bytes, with every line ending in LF, and a count of the lines.

use std::io::{self, BufRead, ErrorKind, Read};
use std::mem::take;

use super::MAX_LINE_BYTES;

/// A buffer over the input. It never waits for more than was asked of it.
pub(super) struct TextStream<'a> {
    /// `None` once the input has ended.
    source: Option<Box<dyn Read + 'a>>,
    chunk: Vec<u8>,
    buffer: Vec<u8>,
    /// Where the unread bytes begin.
    start: usize,
    /// How many unread bytes are known to hold no line break.
    searched: usize,
    after_carriage_return: bool,
    is_skipping: bool,
    /// The line of the next byte, from 1.
    pub line: usize,
    /// Why the input ended early.
    pub failure: Option<String>,
}

impl<'a> TextStream<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Self {
            source: Some(source),
            chunk: vec![0; MAX_LINE_BYTES],
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            after_carriage_return: false,
            is_skipping: false,
            line: 1,
            failure: None,
        }
    }

    /// The number and the rest of the current line. An overlong one is cut one byte past the limit.
    pub fn peek_line(&mut self) -> Option<(usize, &[u8])> {
        loop {
            let unread = &self.buffer[self.start..];
            let end = memchr::memchr(b'\n', &unread[self.searched..]);
            self.searched = end.map_or(unread.len(), |end| self.searched + end);
            if self.is_skipping {
                self.start += take(&mut self.searched);
            }
            if end.is_some() && take(&mut self.is_skipping) {
                (self.start, self.line) = (self.start + 1, self.line + 1);
            } else if end.is_some() || self.searched > MAX_LINE_BYTES || !self.fill() {
                let (unread, length) = (&self.buffer[self.start..], self.searched);
                let line = &unread[..length.min(MAX_LINE_BYTES + 1)];
                return (!unread.is_empty()).then_some((self.line, line));
            }
        }
    }

    /// The line that starts so many bytes ahead, unless there is none or it is overlong.
    pub fn peek_line_at(&mut self, start: usize) -> Option<&[u8]> {
        let mut searched = start;
        let end = loop {
            let unread = self.peek(searched + 1);
            match memchr::memchr(b'\n', unread.get(searched..)?) {
                Some(end) => break searched + end,
                None if unread.len() == searched => break searched,
                None if unread.len() > start + MAX_LINE_BYTES => return None,
                None => searched = unread.len(),
            }
        };
        Some(&self.peek(0)[start..end])
    }

    /// Skips the rest of this line at the next peek, so that this call never waits for input.
    pub fn skip_line(&mut self) {
        self.is_skipping = true;
    }

    /// The unread bytes: at least `count` of them, unless the input ends first.
    pub fn peek(&mut self, count: usize) -> &[u8] {
        while self.buffer.len() - self.start < count && self.fill() {}
        &self.buffer[self.start..]
    }

    fn fill(&mut self) -> bool {
        let Some(source) = &mut self.source else { return false };
        self.buffer.drain(..take(&mut self.start));
        match source.read(&mut self.chunk) {
            Ok(0) => self.source = None,
            Ok(count) => {
                let mut rest = &self.chunk[..count];
                while let Some(&first) = rest.first() {
                    let ends_crlf = take(&mut self.after_carriage_return) && first == b'\n';
                    let end = memchr::memchr(b'\r', rest).unwrap_or(rest.len());
                    self.buffer.extend_from_slice(&rest[usize::from(ends_crlf)..end]);
                    self.after_carriage_return = end < rest.len();
                    self.buffer.extend(self.after_carriage_return.then_some(b'\n'));
                    rest = rest.get(end + 1..).unwrap_or_default();
                }
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => (self.source, self.failure) = (None, Some(error.to_string())),
        }
        true
    }
}

impl Read for TextStream<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.peek(1).read(into).inspect(|&count| self.consume(count))
    }
}

impl BufRead for TextStream<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        Ok(self.peek(1))
    }

    fn consume(&mut self, count: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.buffer[self.start..][..count]).count();
        self.start += count;
        self.searched = self.searched.saturating_sub(count);
    }
}
