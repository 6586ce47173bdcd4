//! Feeds the puzzles of a file, or of standard input, to a command.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

use ahop::formats::{self, Entry, ReadError};
use ahop::text::{self, Language};

use crate::arguments::Source;
use crate::console::Console;

/// Calls `handle` for each puzzle and reports each fault. It fails only if the output does.
pub fn for_each(
    source: Source,
    console: &Console,
    handle: impl Fn(&Entry, &Console) -> Result<(), ReadError>,
) -> io::Result<()> {
    let path = source.file.filter(|path| path != Path::new("-"));
    let place = path.as_ref().map_or(String::new(), |path| format!("{}: ", path.display()));
    let (bytes, size) = match open(path.as_deref(), console) {
        Ok(opened) => opened,
        Err(error) => {
            console.complain(&format!("{place}{error}"));
            return Ok(());
        }
    };
    let read_so_far = Cell::default();
    let input = BufReader::new(FlushingReader { bytes, console, read_so_far: &read_so_far });
    let mut line = 0;
    for (done, found) in (1..).zip(formats::read(input)) {
        let handled = found.and_then(|entry| {
            line = entry.line;
            handle(&entry, console)
        });
        if let Err(error) = handled {
            console.flush()?;
            console.complain(&format!("{place}{}", text::read_error(Language::English, &error)));
        }
        console.keep_up(done, || Some(read_so_far.get().bytes_up_to(line) / size? as f64))?;
    }
    Ok(())
}

/// The bytes, and how many there are if that is known.
fn open(path: Option<&Path>, console: &Console) -> io::Result<(Box<dyn Read>, Option<u64>)> {
    let Some(path) = path else {
        if io::stdin().is_terminal() {
            console.hide_progress();
        }
        return Ok((Box::new(io::stdin().lock()), None));
    };
    let file = File::open(path)?;
    let size = Some(file.metadata()?.len()).filter(|&size| size > 0);
    Ok((Box::new(file), size))
}

#[derive(Clone, Copy, Default)]
struct ReadCount {
    bytes: usize,
    lines: usize,
}

impl ReadCount {
    /// Estimates where `line` ends. The bytes read would overstate a slow command's progress.
    fn bytes_up_to(self, line: usize) -> f64 {
        self.bytes as f64 * (line as f64 / self.lines.max(line).max(1) as f64)
    }
}

/// Prints the answers so far before it waits for more input, and counts what it reads.
struct FlushingReader<'a> {
    bytes: Box<dyn Read>,
    console: &'a Console,
    read_so_far: &'a Cell<ReadCount>,
}

impl Read for FlushingReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A failure is kept by the console, and stops the command at its next result.
        let _ = self.console.flush();
        let count = self.bytes.read(buffer)?;
        let ReadCount { bytes, lines } = self.read_so_far.get();
        let new_lines = memchr::memchr_iter(b'\n', &buffer[..count]).count();
        self.read_so_far.set(ReadCount { bytes: bytes + count, lines: lines + new_lines });
        Ok(count)
    }
}
