//! Saves as each version wrote them. A released version's are never edited.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use ahop::engine::{
    Candidate, Cell, CellSet, DigitSet, EvilKind, Grid, Level, Puzzle, Technique, needs,
};
use ahop::formats::write_position;
use ahop::game::{
    Action, Board, Colour, Game, GameId, ItemId, Move, NoteKind, NoteMode, Origin, PlayTime,
    Square, TimedMove, Transcript,
};
use ahop::saves::{
    Change, Choices, CollectionEdit, Draft, Drafts, FORMAT_VERSION, Favourite, Filter, Only,
    Request, Restored, Settings, Theme, Update, View,
};
use ahop::text::Language;
use serde_json::Value;

use crate::support::*;

fn fixture(version: u64, name: &str) -> PathBuf {
    format!("{}/tests/storage/fixtures/v{version}/{name}", env!("CARGO_MANIFEST_DIR")).into()
}

pub fn folder_fixture(version: u64) -> PathBuf {
    fixture(version, "folder")
}

pub fn export_fixture(version: u64) -> PathBuf {
    fixture(version, "export.json")
}

/// The game that uses every kind of move.
const VARIED_GAME: GameId = GameId(0xa1);

/// A new kind of move stops this compiling. It needs a game in the newest fixtures.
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
        Move::Do(Action::FillCandidates) => 14,
        Move::Do(Action::Strike(..)) => 15,
        Move::Do(Action::Unstrike(..)) => 16,
        Move::Do(Action::PaintAuto(..)) => 17,
        Move::Do(Action::EraseAuto(_)) => 18,
        Move::Do(Action::RemoveNotes(..)) => 19,
        Move::Do(Action::Pencil { .. }) => 20,
        Move::Do(Action::ReturnToBookmark) => 21,
        Move::Do(Action::FinishForMe) => 22,
        Move::Bookmark => 23,
        Move::Notes(_) => 24,
        Move::Challenged(_) => 25,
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

fn json(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap()
}

fn varied_game() -> Transcript {
    let games = Window::open(&copy_of(folder_fixture(1))).load().games;
    games.into_iter().find(|game| game.id == VARIED_GAME).unwrap()
}

#[test]
fn version_1_loads_whole() {
    let folder = copy_of(folder_fixture(1));
    let mut window = Window::open(&folder);
    let (saves, history, past) = window.everything();
    assert_eq!(saves.settings, every_version_1_setting_changed());
    assert_eq!(saves.records.best(Level::Normal), Some(PlayTime::from_seconds(1028)));
    let dailies = saves.dailies.iter().map(|(date, finish)| (date, finish.assisted, finish.late));
    assert_eq!(Vec::from_iter(dailies), [(day(2), false, false), (day(3), true, true)]);
    assert!(saves.progress.known().contains(Technique::XWing));
    assert!(saves.progress.next_due().is_some());
    assert_eq!((saves.games.len(), history.finishes.len()), (2, 5));
    assert!(past.iter().flatten().all(|game| Game::from(game.clone()).board().is_complete()));
}

fn corrected_scan() -> Draft {
    let (unsure, noted) = (CellSet::of(Cell::at(0, 1)), Cell::at(8, 8));
    Draft { unsure, notes: vec![(noted, DigitSet::ALL)], ..typed(".6.1", "2").into() }
}

#[test]
fn version_2_loads_whole() {
    let folder = copy_of(folder_fixture(2));
    let mut window = Window::open(&folder);
    let saves = window.load();
    assert_eq!(saves.settings, every_setting_changed());
    assert_eq!(saves.typed_puzzle.latest().digits(), typed("53..7", "..45"));
    assert_eq!(*saves.scanned_puzzle.latest(), corrected_scan());
    assert_eq!(saves.records.best(Level::Starter), Some(PlayTime::from_seconds(120)));
    assert_eq!(window.past_games().statistics(Level::Starter).games, 1);
    assert!(saves.games.iter().any(|game| game.helped_elsewhere));
    assert!(saves.dailies.iter().any(|(_, finish)| finish.early));
    let game = window.past_game(GameId(51)).unwrap();
    assert_eq!(BTreeSet::from_iter(game.log.iter().map(kind)), BTreeSet::from_iter(14..26));
    assert_eq!(game.first_board().blanks().len(), BLANKS - 1);
    let list = window.collections();
    let [file] = &list.files[..] else { panic!("not one file") };
    assert_eq!((file.name(), file.puzzles(), file.faults), (Some("Sundays"), 2, 1));
    assert_eq!((file.time(1), list.favourites.len()), (Some(PlayTime::from_seconds(28)), 1));
    let journal = fs::read_to_string(fixture(2, "journal.jsonl")).unwrap();
    assert_eq!(journal.lines().count(), 4);
    for entry in journal.lines().map(str::as_bytes) {
        assert_holds(&json(&Change::decode(entry).unwrap().encode())["data"], &json(entry)["data"]);
    }
}

/// Writing it all out again shows that no field was passed over.
#[test]
fn every_version_exports_all_that_it_held_and_reading_it_changes_no_file() {
    for version in 1..=FORMAT_VERSION {
        let folder = copy_of(folder_fixture(version));
        let mut window = Window::open(&folder);
        window.everything();
        let (new, old) =
            (json(&window.export()), json(&fs::read(export_fixture(version)).unwrap()));
        for part in ["summary", "games", "pages"].into_iter().filter(|&it| !old[it].is_null()) {
            assert_holds(&new[part], &old[part]);
        }
        assert_eq!(window.news(), []);
        assert_eq!(files(&folder), files(folder_fixture(version)));
    }
}

#[test]
fn every_versions_export_restores_whole() {
    for version in 1..=FORMAT_VERSION {
        let (folder, export) = (folder(), fs::read(export_fixture(version)).unwrap());
        let mut window = Window::open(&folder);
        let Restored { added, left_out, .. } = window.restore(&export).unwrap();
        assert_eq!((added, left_out), (json(&export)["games"].as_array().unwrap().len(), 0));
        let original = copy_of(folder_fixture(version));
        let mut restored = window.everything();
        if version == 1 {
            // Its list of finishes did not say which puzzle each was on. Restoring adds that.
            restored.1.finishes.iter_mut().for_each(|finish| finish.puzzle = None);
        }
        assert_eq!(restored, Window::open(&original).everything());
        assert_eq!(window.collections(), Window::open(&original).collections());
    }
}

/// They hold the last version's saves, and something of all that is new since.
/// `AHOP_WRITE_FIXTURES=1` rewrites them, which is right only until their version is released.
#[test]
fn the_newest_fixtures_are_what_this_version_writes() {
    let folder = folder();
    let mut window = Window::open(&folder);
    window.restore(&fs::read(export_fixture(FORMAT_VERSION - 1)).unwrap()).unwrap();
    window.choose(every_setting_changed());
    let adding = |draft| Drafts::replacing(Draft::default(), draft);
    window.send(Request::Save(Update::TypedPuzzle(adding(typed("53..7", "..45").into()))));
    window.send(Request::Save(Update::ScannedPuzzle(adding(corrected_scan()))));
    let game = Transcript { helped_elsewhere: true, ..solve(&new_game(50, Origin::Level), 1, 5) };
    window.save(&game);
    window.save(&game_of_new_moves());
    window.save(&finished_starter());
    window.save(&finished(60, Origin::Daily(day(60)), 20));
    keep_collections(&mut window);
    let mut dailies = window.load().dailies;
    dailies.correct_clock(day(55));
    window.send(Request::Save(Update::Dailies(dailies)));

    let choices = Choices::between(&Settings::default(), &dark());
    let changes =
        [Change::Game, Change::Discard, Change::UndoDiscard].map(|kind| kind(game.clone()));
    let changes = changes.into_iter().chain([Change::Update(Update::Settings(choices))]);
    let journal = changes.flat_map(|change| [change.encode(), b"\n".into()].concat());

    let loose = [("export.json", window.export()), ("journal.jsonl", journal.collect())];

    if std::env::var_os("AHOP_WRITE_FIXTURES").is_some() {
        _ = fs::remove_dir_all(folder_fixture(FORMAT_VERSION));
        copy_files(&folder, &folder_fixture(FORMAT_VERSION));
        for (name, contents) in &loose {
            fs::write(fixture(FORMAT_VERSION, name), contents).unwrap();
        }
    }
    assert!(files(&folder) == files(folder_fixture(FORMAT_VERSION)), "the folder differs");
    for (name, contents) in loose {
        assert!(fs::read(fixture(FORMAT_VERSION, name)).unwrap() == contents, "{name} differs");
    }
}

#[test]
fn every_kind_of_version_1_move_still_does_what_it_did() {
    let game = varied_game();
    assert_eq!(BTreeSet::from_iter(game.log.iter().map(kind)), BTreeSet::from_iter(0..14));
    let boards: Vec<String> = game.timeline().map(|(_, board)| top_row(&board)).collect();
    let expected = include_str!("fixtures/v1/top-rows.txt");
    assert_eq!(boards, Vec::from_iter(expected.lines()));
}

/// A file with a title, a fault and a position, and a favourite.
fn keep_collections(window: &mut Window) {
    let puzzle = new_game(53, Origin::Level).puzzle;
    let [first, second] = [0, 1].map(Cell::from_index);
    let mut placed = Grid::EMPTY;
    placed[first] = puzzle.solution()[first];
    let notes = [(second, puzzle.solution()[second].into_iter().collect())];
    let (givens, position) = (puzzle.givens(), write_position(puzzle.givens(), &placed, &notes));
    let text = format!("{givens} # First\n{}\n{position}", &givens.to_string()[1..]);
    let collection = window.add("week", &text).unwrap().id;
    let game = finished(53, Origin::Collection(ItemId { collection, number: 1 }, None), 7);
    window.save(&game);
    let filter = Filter { only: Some(Only::Level(Level::Easy)), unsolved: true };
    let edits = [
        CollectionEdit::Rename(collection, "Sundays".into()),
        CollectionEdit::Leave(collection, View { filter, top: 3, played: Some(1) }),
        CollectionEdit::Keep(Favourite::of(&game, noon(54))),
    ];
    edits.into_iter().for_each(|edit| window.send(Request::EditCollections(edit)));
}

/// Its 40 blanks take three seconds each.
fn finished_starter() -> Transcript {
    let givens =
        ".2..9.51.5.47.12.6..1.62.8...563...1.6.179.4.1...457...5.92.1..6.98.34.2.83.1..5.";
    let puzzle = Puzzle::try_from(givens.parse::<Grid>().unwrap()).unwrap();
    let game = Transcript::new(GameId(52), Origin::Level, (puzzle, needs(&puzzle)), noon(52));
    solve(&game, game.first_board().blanks().len(), 3)
}

/// An imported position, finished with every kind of move that version 2 added.
fn game_of_new_moves() -> Transcript {
    let mut game = new_game(51, Origin::Import(None));
    let solution = *game.puzzle.solution();
    let [(first, given), (cell, digit)] =
        [0, 1].map(Cell::from_index).map(|cell| (cell, solution[cell].unwrap()));
    game.start.push(Action::Place(first, given));
    let (cells, candidate) = (CellSet::of(cell), Candidate::new(cell, digit));
    let moves = [
        Move::Challenged(PlayTime::from_seconds(251).score(true)),
        Move::Bookmark,
        Move::Do(Action::FillCandidates),
        Move::Do(Action::RemoveNotes(vec![candidate], NoteMode::Own)),
        Move::Do(Action::ReturnToBookmark),
        Move::Do(Action::Pencil { cells, without: Vec::new() }),
        Move::Notes(NoteMode::Auto),
        Move::Do(Action::Strike(cells, digit)),
        Move::Do(Action::Unstrike(cells, digit)),
        Move::Do(Action::PaintAuto(cells, digit, Some(Colour::Teal))),
        Move::Do(Action::EraseAuto(cells)),
        Move::Do(Action::FinishForMe),
    ];
    moves.into_iter().fold(game, |game, made| play(&game, made, 2))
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
        auto_candidates: true,
        mark_wrong: true,
        auto_finish: true,
        sound: true,
        highlight_pairs: true,
        short_names: true,
        evil_kind: EvilKind::Chains,
        show_needs: false,
        ..every_version_1_setting_changed()
    }
}

fn every_version_1_setting_changed() -> Settings {
    Settings {
        theme: Theme::Dark,
        high_contrast: Some(true),
        language: Some(Language::Korean),
        left_handed: true,
        digit_first: true,
        sweep_notes: true,
        extra_marks: true,
        show_clock: false,
        show_hint: false,
        haptics: false,
        introduced: true,
        ..Settings::default()
    }
}
