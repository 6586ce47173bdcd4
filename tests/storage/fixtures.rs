//! Saves as version 1 wrote them. Never edit them: a new version adds its own.

use std::collections::BTreeSet;
use std::fs;

use ahop::engine::{Cell, Level, Technique};
use ahop::game::{
    Action, Board, Game, GameId, Move, NoteKind, PlayTime, Square, TimedMove, Transcript,
};
use ahop::storage::{Settings, Theme};
use ahop::text::Language;
use serde_json::Value;

use crate::support::*;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/storage/fixtures/v1/folder");
pub const EXPORT: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/storage/fixtures/v1/export.json");

/// The game that uses every kind of move.
const VARIED_GAME: GameId = GameId(0xa1);

/// A new kind of move stops this compiling. It needs a new version, and a fixture.
fn kind(TimedMove(_, made): &TimedMove) -> u8 {
    match made {
        Move::Do(Action::Place(..)) => 0,
        Move::Do(Action::PlaceAndSweep(..)) => 1,
        Move::Do(Action::Erase(_)) => 2,
        Move::Do(Action::Note(..)) => 3,
        Move::Do(Action::Unnote(..)) => 4,
        Move::Do(Action::FillNotes) => 5,
        Move::Do(Action::Paint(..)) => 6,
        Move::Do(Action::PaintNote(..)) => 7,
        Move::Do(Action::GoBack { .. }) => 8,
        Move::Do(Action::Restart) => 9,
        Move::Undo => 10,
        Move::Redo => 11,
        Move::Helped => 12,
        Move::Shown(_) => 13,
        _ => unreachable!("version 1 has no such move"),
    }
}

/// Checks that `new` has all that `old` has. It may have more fields.
fn assert_holds(new: &Value, old: &Value) {
    match old {
        Value::Object(fields) => fields.iter().for_each(|(key, old)| assert_holds(&new[key], old)),
        Value::Array(items) => {
            assert_eq!(new.as_array().map(Vec::len), Some(items.len()));
            items.iter().enumerate().for_each(|(index, old)| assert_holds(&new[index], old));
        }
        _ => assert_eq!(new, old),
    }
}

fn varied_game() -> Transcript {
    let games = Window::open(&copy_of(FOLDER)).load().games;
    games.into_iter().find(|game| game.id == VARIED_GAME).unwrap()
}

#[test]
fn version_1_loads_whole() {
    let folder = copy_of(FOLDER);
    let mut window = Window::open(&folder);
    let (saves, history, past) = window.everything();
    assert_eq!(saves.settings, every_setting_changed());
    assert_eq!(saves.records.best(Level::Normal), Some(PlayTime::from_seconds(1028)));
    let dailies = saves.dailies.iter().map(|(date, finish)| (date, finish.assisted, finish.late));
    assert_eq!(Vec::from_iter(dailies), [(day(2), false, false), (day(3), true, true)]);
    assert!(saves.progress.known().contains(Technique::XWing));
    assert!(saves.progress.next_due().is_some());
    assert_eq!((saves.games.len(), history.finishes.len()), (2, 5));
    assert!(past.iter().flatten().all(|game| Game::from(game.clone()).board().is_complete()));

    // Writing it all out again shows that no field was passed over.
    let json = |bytes: Vec<u8>| serde_json::from_slice::<Value>(&bytes).unwrap();
    assert_holds(&json(window.export()), &json(fs::read(EXPORT).unwrap()));
    assert_eq!(window.news(), []);
    assert_eq!(files(&folder), files(FOLDER));
}

#[test]
fn a_version_1_export_restores_whole() {
    let folder = folder();
    let mut window = Window::open(&folder);
    assert_eq!(window.restore(&fs::read(EXPORT).unwrap()), Ok(7));
    assert_eq!(window.everything(), Window::open(&copy_of(FOLDER)).everything());
}

#[test]
fn every_kind_of_version_1_move_still_does_what_it_did() {
    let game = varied_game();
    assert_eq!(BTreeSet::from_iter(game.log.iter().map(kind)), BTreeSet::from_iter(0..14));
    let boards: Vec<String> = game.timeline().map(|(_, board)| top_row(&board)).collect();
    let expected = include_str!("fixtures/v1/top-rows.txt");
    assert_eq!(boards, Vec::from_iter(expected.lines()));
}

/// The game is played in the top row. A square shows as `digit/notes/centre marks/colours`.
fn top_row(board: &Board) -> String {
    let squares = (0..9).map(Cell::from_index).filter(|&cell| !board.givens().contains(cell));
    let show = |cell| {
        let square: Square = board[cell];
        let [keypad, centre] = NoteKind::ALL
            .map(|kind| String::from_iter(square.notes(kind).iter().map(|d| d.to_string())));
        let colours = [square.colour].into_iter().chain(square.note_colours).flatten();
        let colours = String::from_iter(colours.map(|colour| format!("{colour:?}")));
        format!("{}/{keypad}/{centre}/{colours}", square.digit.map_or(0, u8::from))
    };
    squares.map(show).collect::<Vec<_>>().join(" ")
}

fn every_setting_changed() -> Settings {
    Settings {
        theme: Theme::Dark,
        high_contrast: true,
        language: Some(Language::Korean),
        left_handed: true,
        digit_first: true,
        sweep_notes: true,
        extra_marks: true,
        show_clock: false,
        show_hint: false,
        haptics: false,
        introduced: true,
    }
}
