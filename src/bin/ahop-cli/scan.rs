//! Puzzles from photos and screenshots.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ahop::engine::Cell;
use ahop::scan::{self, MAX_FILE_BYTES, Picture, Scan};
use ahop::text::{self, Language};
use ahop::tr;
use serde_json::{Map, Value, json};

use crate::console::Console;
use crate::parallel::{self, Queue};

const LANGUAGE: Language = Language::English;

pub fn run(images: Vec<PathBuf>, json: bool, console: &Console) -> io::Result<()> {
    let count = images.len();
    let find = |queue: &Queue<Job>| {
        for path in images {
            // Standard input is read here, not by a worker, since `-` may be named twice.
            let piped = (path == Path::new("-")).then(|| {
                queue.flush();
                contents(io::stdin())
            });
            queue.add((path, piped));
        }
    };
    let work = |(path, piped): Job| {
        let bytes = piped.unwrap_or_else(|| contents(File::open(&path)?));
        (path, bytes.map_err(|error| error.to_string()).and_then(|bytes| read(&bytes)))
    };
    let take = |(path, outcome): (PathBuf, _)| {
        report(&path, outcome, json, console);
        console.flush()
    };
    parallel::run(console, find, work, take, |done| Some(done as f64 / count as f64))
}

/// A picture's path and, for standard input, its bytes.
type Job = (PathBuf, Option<io::Result<Vec<u8>>>);

fn report(path: &Path, outcome: Result<Scan, String>, json: bool, console: &Console) {
    let place = path.display();
    match outcome {
        Ok(scan) if json => console.print(&[as_json(&scan).to_string().as_bytes()]),
        Ok(scan) => {
            console.print(&[scan.givens.to_string().as_bytes()]);
            if !scan.unsure.is_empty() {
                console.warn(&format!("{place}: {}", doubts(&scan)));
            }
        }
        Err(cause) => console.complain(&format!("{place}: {cause}")),
    }
}

fn read(bytes: &[u8]) -> Result<Scan, String> {
    let outcome = Picture::decode(bytes).and_then(|picture| scan::scan(&picture));
    outcome.map_err(|error| text::scan_error(LANGUAGE, error))
}

/// No more of the file than shows that it is too large.
fn contents(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn doubts(scan: &Scan) -> String {
    let names: Vec<_> = scan.unsure.iter().map(|cell| text::cell_name(LANGUAGE, cell)).collect();
    tr!(LANGUAGE, "scan-unsure", squares = names.join(", "))
}

fn as_json(scan: &Scan) -> Value {
    let notes: Map<_, _> = Cell::all()
        .zip(scan.notes)
        .filter(|(_, notes)| !notes.is_empty())
        .map(|(cell, notes)| (cell.index().to_string(), json!(Vec::from_iter(notes))))
        .collect();
    json!({
        "digits": scan.digits,
        "givens": scan.givens,
        "unsure": Vec::from(scan.unsure),
        "notes": notes,
        "corners": scan.corners().map(|corner| corner.map(|n| n.round() as i32)),
    })
}
