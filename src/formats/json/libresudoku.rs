//! LibreSudoku's backup: JSON with a list of `boards`, and `savedGames` that refer to them by `uid`.

use super::value::{Json, JsonFields, JsonResults};
use crate::engine::{Cell, Digit, DigitSet};
use crate::formats::entry::Found;
use crate::formats::token::Token;
use crate::formats::{Cause, Entry};

/// The boards with their progress, if `backup` is one.
pub(super) fn read<'a>(backup: &JsonFields<'a>) -> Option<JsonResults<'a>> {
    let boards = backup.get("boards")?.items()?;
    boards.first()?.fields()?.get("initialBoard")?;
    let games = backup.get("savedGames").and_then(|games| games.items()).unwrap_or_default();
    let by_uid = |game: Json<'a>| Some((game.fields()?.get("uid")?.0.to_owned(), game));
    let mut saved = JsonFields::new();
    saved.extend(games.into_iter().filter_map(by_uid));
    let mut results = Vec::new();
    for board in boards {
        let fields = board.fields().unwrap_or_default();
        let is_classic = fields.get("type").is_none_or(|kind| kind.0 == "\"Default9x9\"");
        let mut found =
            if is_classic { grid(&fields, "initialBoard") } else { Err(Cause::Variant) };
        let game = fields.get("uid").and_then(|uid| saved.remove(uid.0)?.fields());
        let is_damaged = match (&mut found, game) {
            (Ok(entry), Some(game)) => add_progress(entry, &game).is_none(),
            _ => false,
        };
        results.push((board, found));
        results.extend(is_damaged.then_some((board, Err(Cause::DamagedProgress))));
    }
    Some(results)
}

fn grid(fields: &JsonFields, name: &str) -> Found {
    let cells = fields.get(name).and_then(|cells| cells.string()).unwrap_or_default();
    Entry::from_tokens(&Token::spelt_by(&cells).collect::<Vec<_>>())
}

/// Adds the digits and notes of an unfinished game. A finished one is left to be played afresh.
fn add_progress(entry: &mut Entry, game: &JsonFields) -> Option<()> {
    if game.get("completed").is_some_and(|completed| completed.0 == "true") {
        return Some(());
    }
    let mut later = grid(game, "currentBoard").ok()?;
    let mut notes = [DigitSet::EMPTY; 81];
    let list = game.get("notes").and_then(|notes| notes.string()).unwrap_or_default();
    for note in list.split_terminator(';') {
        let &[row @ b'0'..=b'8', b',', column @ b'0'..=b'8', b',', digit] = note.as_bytes() else {
            return None;
        };
        let cell = Cell::at((row - b'0').into(), (column - b'0').into());
        notes[cell.index()].insert(Digit::from_char(digit.into())?);
    }
    Cell::all().for_each(|cell| later.note(cell, notes[cell.index()]));
    entry.take_progress(&later).then_some(())
}
