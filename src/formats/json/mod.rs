//! JSON, by its structure: puzzles as strings or as lists of cells, at any depth.

mod gnome;
mod libresudoku;
mod value;

use std::io::{self, BufRead, Read};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::compact::is_full;
use super::embedded::{self, ABOUT_81};
use super::entry::Found;
use super::stream::TextStream;
use super::typography::title;
use super::{
    Cause, Entry, MAX_FILE_BYTES, MAX_REMEMBERED, ReadError, fpuzzles, nine_rows, sudoku_coach,
};
use value::{Json, JsonFields, JsonResults};

/// Each level of nesting is parsed again, so a limit on depth keeps the work linear.
const MAX_DEPTH: usize = 12;
/// A field whose name contains one of these may look like a grid, but holds no puzzle.
const OTHER_FIELDS: [&str; 8] =
    ["note", "mark", "candidate", "mask", "fixed", "region", "history", "undo"];

/// Tries each line that starts with a bracket, since lists in code and chat look much the same.
#[derive(Default)]
pub(super) struct JsonReader {
    /// Lines before this one have been found to be plain text.
    next_line: usize,
}

impl JsonReader {
    pub fn may_start(&self, line: usize, bytes: &[u8]) -> bool {
        line >= self.next_line && matches!(without_bom(bytes).trim_ascii_start(), [b'[' | b'{', ..])
    }

    /// Reads one value, or consumes nothing and gives `None` if it is to be read as plain text.
    pub fn read(&mut self, stream: &mut TextStream) -> Option<Vec<Result<Entry, ReadError>>> {
        let (mut line, unread) = (stream.line, stream.peek(1));
        let start = unread.len() - without_bom(unread).len();
        let mut ahead = Lookahead { stream, length: start };
        let parsed =
            IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut ahead));
        let length = ahead.length;
        let text = String::from_utf8_lossy(&stream.peek(0)[start..length]).into_owned();
        let (value, has_fields) =
            (Json(text.trim_start()), text.contains('{') && text.contains(':'));
        let mut results = match parsed {
            Ok(_) => find(value, 0),
            // In a file of one puzzle a line, a line that is cut short must not take the next.
            Err(_) if value.0.lines().next().is_some_and(fpuzzles::is_in) => {
                return self.give_up(line, "");
            }
            Err(error) if error.is_eof() && has_fields && length < MAX_FILE_BYTES => {
                vec![(value, Err(Cause::DamagedData))]
            }
            Err(_) => return self.give_up(line, &text),
        };
        if results.is_empty() && !has_fields {
            return self.give_up(line, &text);
        } else if results.is_empty() {
            results.push((value, Err(Cause::UnknownData)));
        }
        stream.consume(length);
        let mut counted = 0;
        let locate = |(value, found): (Json, Found)| {
            let offset = (value.0.as_ptr().addr() - text.as_ptr().addr()).max(counted);
            line += text[std::mem::replace(&mut counted, offset)..offset].matches('\n').count();
            found.map(|entry| Entry { line, ..entry }).map_err(|cause| cause.at(line))
        };
        Some(results.into_iter().map(locate).collect())
    }

    /// Leaves the lines that were `tried` to be read as plain text.
    fn give_up<T>(&mut self, line: usize, tried: &str) -> Option<T> {
        self.next_line = line + tried.matches('\n').count().max(1);
        None
    }
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Reads from a stream without consuming it.
struct Lookahead<'a, 'b> {
    stream: &'a mut TextStream<'b>,
    length: usize,
}

impl Read for Lookahead<'_, '_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let unread = self.stream.peek(self.length + 1);
        let count = (&unread[self.length..unread.len().min(MAX_FILE_BYTES)]).read(into)?;
        self.length += count;
        Ok(count)
    }
}

fn find(value: Json, depth: usize) -> JsonResults {
    if depth > MAX_DEPTH || value.0.len() < ABOUT_81.start {
        Vec::new()
    } else if let Some(fields) = value.fields() {
        let one = || Some(vec![(value, one_puzzle(value, &fields)?)]);
        libresudoku::read(&fields).or_else(one).unwrap_or_else(|| record(value, &fields, depth))
    } else if let Some(items) = value.items() {
        list_of_cells(&items).map_or_else(|| list(&items, depth), |found| vec![(value, found)])
    } else {
        let found = embedded::read(value.string().as_deref().unwrap_or(value.0));
        found.into_iter().map(|found| (value, found)).collect()
    }
}

/// The puzzle, if `value` is in the format of an app that writes one as an object.
fn one_puzzle(value: Json, fields: &JsonFields) -> Option<Found> {
    let has_any = |keys: &[&str]| keys.iter().any(|&key| fields.contains_key(key));
    if has_any(&["grid", "killercage"]) && fpuzzles::is_in(value.0) {
        Some(fpuzzles::read(value.0))
    } else if has_any(&["gridSize"]) && has_any(&["givenDigits", "givenConstraints"]) {
        Some(sudoku_coach::read(value.0))
    } else {
        gnome::read(fields)
    }
}

/// The puzzles in a list. An object with none is a fault if others beside it have one.
fn list<'a>(items: &[Json<'a>], depth: usize) -> JsonResults<'a> {
    let mut results = Vec::new();
    for &item in items {
        let found = find(item, depth + 1);
        let is_unknown = found.is_empty() && item.0.starts_with('{');
        results
            .extend(found.into_iter().chain(is_unknown.then_some((item, Err(Cause::NotAPuzzle)))));
    }
    if results.iter().all(|(_, found)| *found == Err(Cause::NotAPuzzle)) {
        results.clear();
    } else if !results.iter().all(|(_, found)| is_full(found)) {
        results.retain(|(_, found)| !is_full(found));
    }
    results
}

/// The puzzles in an object. A full grid is a solution, and a grid that adds digits to one in
/// another field is progress.
fn record<'a>(value: Json<'a>, fields: &JsonFields<'a>, depth: usize) -> JsonResults<'a> {
    let is_solution = |found: &Found| is_full(found) || *found == Err(Cause::OnlySolution);
    let may_hold_puzzles = |(name, field): &(&String, &Json)| {
        let name = name.to_ascii_lowercase();
        field.0.contains('{') || !OTHER_FIELDS.iter().any(|other| name.contains(other))
    };
    let fields_to_search = fields.iter().filter(may_hold_puzzles);
    let mut groups: Vec<_> = fields_to_search.map(|(_, &field)| find(field, depth + 1)).collect();
    groups.retain(|group| !group.is_empty());
    let fewest_givens = |group: &JsonResults| {
        let unsolved = group.iter().filter(|(_, found)| !is_solution(found));
        unsolved.map(|(_, found)| found.as_ref().map_or(81, |e| e.givens.filled().len())).min()
    };
    let Some(first) = (0..groups.len()).min_by_key(|&i| fewest_givens(&groups[i]).unwrap_or(82))
    else {
        return Vec::new();
    };
    let mut results = groups.swap_remove(first);
    if fewest_givens(&results).is_none() {
        return vec![(value, Err(Cause::OnlySolution))];
    }
    let known = results.len().min(MAX_REMEMBERED);
    for (place, found) in groups.into_iter().flatten().filter(|(_, found)| !is_solution(found)) {
        let mut puzzles = results[..known].iter_mut().flat_map(|(_, found)| found);
        if !found.as_ref().is_ok_and(|later| puzzles.any(|entry| entry.take_progress(later))) {
            results.push((place, found));
        }
    }
    results.sort_by_key(|(place, _)| place.0.as_ptr());
    if let [(_, Ok(entry))] = &mut results[..] {
        let name = fields.get("title").or(fields.get("name")).and_then(|name| name.string());
        entry.title = entry.title.take().or_else(|| title(&name?));
    }
    results
}

/// The grid, if `items` are about 81 cells, or about nine rows of them.
fn list_of_cells(items: &[Json]) -> Option<Found> {
    let is_rows = (8..=10).contains(&items.len());
    let is_small = |item: &Json| item.0.len() < 500 && !item.0.contains('{');
    if !(is_rows || ABOUT_81.contains(&items.len())) || !items.iter().all(is_small) {
        return None;
    }
    let parts: Vec<_> = items.iter().map(|item| nine_rows::list_tokens(item.0)).collect();
    let tokens = parts.concat();
    let is_grid = ABOUT_81.contains(&tokens.len())
        && tokens.iter().filter(|token| !token.is_cell()).count() < 9
        && parts.iter().any(|part| part.len() == if is_rows { 9 } else { 1 });
    is_grid.then(|| match parts.iter().find(|row| row.len() != 9) {
        Some(row) if is_rows => Err(Cause::RowLength(row.len())),
        None if parts.len() != 9 => Err(Cause::RowCount(parts.len())),
        Some(_) if parts.len() != 81 => Err(Cause::CellCount(parts.len())),
        _ => Entry::from_tokens(&tokens),
    })
}
