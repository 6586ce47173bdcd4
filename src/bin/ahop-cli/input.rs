//! Feeds the puzzles of a file, or of standard input, to a command.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

use ahop::formats::{self, About, Entry, ReadError};
use ahop::text::{self, Language};

use crate::arguments::Source;
use crate::console::Console;
use crate::parallel::{self, Queue};

/// Each read ends a batch, so a small buffer would wake the other threads for every few puzzles.
const READ_BYTES: usize = 256 * 1024;

/// Calls `work` for each puzzle, on any core, then `take` for each answer, in order.
///
/// It reports each fault, and fails only if the output does. `work` may ask for just the part of
/// an entry that it needs, which leaves less to copy between threads.
pub fn for_each<Part: From<Entry> + Send + 'static, Answer: Send + 'static>(
    source: Source,
    console: &Console,
    work: fn(Part) -> Result<Answer, ReadError>,
    mut take: impl FnMut(Answer) -> Result<(), ReadError>,
) -> io::Result<About> {
    let path = source.file.filter(|path| path != Path::new("-"));
    let place = path.as_ref().map_or(String::new(), |path| format!("{}: ", path.display()));
    let (bytes, size) = match open(path.as_deref(), console) {
        Ok(opened) => opened,
        Err(error) => {
            console.complain(&format!("{place}{error}"));
            return Ok(About::default());
        }
    };
    let bytes_done = Cell::new(0.0);
    parallel::run(
        console,
        |queue| read(bytes, queue),
        move |(found, end): Job<Part>| (found.and_then(work), end),
        |(answer, end)| {
            bytes_done.set(end);
            if let Err(error) = answer.and_then(&mut take) {
                console.flush()?;
                let fault = text::read_error(Language::English, &error);
                console.complain(&format!("{place}{fault}"));
            }
            Ok(())
        },
        |_| Some(bytes_done.get() / size? as f64),
    )
}

/// A puzzle or a fault, and about how many bytes into the input it ends.
type Job<Part> = (Result<Part, ReadError>, f64);
type Bytes = Box<dyn Read + Send>;

fn read<Part: From<Entry>>(bytes: Bytes, queue: &Queue<Job<Part>>) -> About {
    let read_so_far = Cell::default();
    let input = BufReader::with_capacity(
        READ_BYTES,
        FlushingReader { bytes, queue, read_so_far: &read_so_far },
    );
    let mut line = 0;
    let mut reader = formats::read(input);
    for found in &mut reader {
        line = found.as_ref().map_or(line, |entry| entry.line);
        queue.add((found.map(Part::from), read_so_far.get().bytes_up_to(line)));
    }
    reader.about()
}

/// The bytes, and how many there are if that is known.
fn open(path: Option<&Path>, console: &Console) -> io::Result<(Bytes, Option<u64>)> {
    let Some(path) = path else {
        if io::stdin().is_terminal() {
            console.hide_progress();
        }
        return Ok((Box::new(io::stdin()), None));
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

/// Starts the puzzles so far before it waits for more input, and counts what it reads.
struct FlushingReader<'a, Job> {
    bytes: Bytes,
    queue: &'a Queue<'a, Job>,
    read_so_far: &'a Cell<ReadCount>,
}

impl<Job> Read for FlushingReader<'_, Job> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.queue.flush();
        let count = self.bytes.read(buffer)?;
        let ReadCount { bytes, lines } = self.read_so_far.get();
        let new_lines = memchr::memchr_iter(b'\n', &buffer[..count]).count();
        self.read_so_far.set(ReadCount { bytes: bytes + count, lines: lines + new_lines });
        Ok(count)
    }
}
