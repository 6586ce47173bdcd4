//! Saves as each version wrote them. A released version's are never edited.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use ahop::engine::{
    Cage, Cell, CellSet, Digit, EvilKind, Grid, Kind, KindSet, Layout, Level, Puzzle, Rules,
    Technique, combinations,
};
use ahop::game::{
    Action, Board, Category, Game, GameId, ItemId, Move, NoteKind, Origin, PlayTime, Square,
    TimedMove, Transcript, UtcOffset,
};
use ahop::saves::{
    Change, Choices, CollectionEdit, Draft, FORMAT_VERSION, Favourite, Request, Restored, Saves,
    Settings, Theme, Update,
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
        Move::Do(Action::Paint(..)) => 6,
        Move::Do(Action::PaintNote(..)) => 7,
        Move::Do(Action::GoBack { .. }) => 8,
        Move::Do(Action::Restart) => 9,
        Move::Undo => 10,
        Move::Redo => 11,
        Move::Helped => 12,
        Move::Shown(_) => 13,
        Move::Do(Action::FillCandidates) => 5,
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
        Move::Do(Action::StrikeCombination(..)) => 26,
        Move::Do(Action::UnstrikeCombination(..)) => 27,
    }
}

/// Checks that `new` has all that `old` has. It may have more fields, and empty places at the end of a row.
fn assert_holds(new: &Value, old: &Value) {
    match old {
        Value::Object(fields) => fields.iter().for_each(|(key, old)| assert_holds(&new[key], old)),
        Value::Array(items) => {
            let added = &new.as_array().unwrap()[items.len()..];
            assert!(added.iter().all(Value::is_null), "{added:?} is new");
            items.iter().enumerate().for_each(|(index, old)| assert_holds(&new[index], old));
        }
        _ => assert_eq!(new, old),
    }
}

/// An old export, with the three things that version 3 writes differently.
fn in_todays_terms(export: &str) -> Value {
    let mut export = json(export.replace("fill-notes", "fill-candidates").as_bytes());
    for row in export["summary"]["dailies"].as_array_mut().unwrap() {
        row.as_array_mut().unwrap().pop_if(|is_early| *is_early == true);
    }
    for game in export["games"].as_array_mut().unwrap() {
        let log = game["log"].as_array_mut().unwrap();
        let imported = log.extract_if(.., |timed| timed[0] == 0).map(|mut it| it[1]["do"].take());
        if let start @ [_, ..] = &Vec::from_iter(imported)[..] {
            game["start"] = start.into();
        }
    }
    export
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
    Draft { unsure, notes: vec![(noted, Rules::classic().digits())], ..typed(".6.1", "2").into() }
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
    assert_eq!(saves.dailies.on(day(60)).unwrap().time, PlayTime::from_seconds(80));
    let game = window.past_game(GameId(51)).unwrap();
    assert_eq!(
        BTreeSet::from_iter(game.log.iter().map(kind)),
        BTreeSet::from_iter((15..26).chain([5]))
    );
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

#[test]
fn version_3_loads_whole() {
    let folder = copy_of(folder_fixture(3));
    let mut window = Window::open(&folder);
    let saves = window.load();
    assert_eq!(Vec::from_iter(saves.discarded.iter().map(|game| game.id)), [GameId(70)]);
    assert_eq!(saves.dailies.on(day(71)).unwrap().utc_offset, Some(UtcOffset(0)));
    let replay = window.past_game(GameId(72)).unwrap();
    assert!(replay.solved_before && matches!(replay.origin, Origin::Collection(_, None, Some(_))));
    assert_eq!(window.collections().files[1].time(1), Some(PlayTime::from_seconds(80)));
    assert_eq!(window.past_game(GameId(73)), Some(small_killer()));
    let killer = Category { kind: Kind::Killer, level: Level::Easy };
    assert_eq!(saves.records.best(killer), Some(PlayTime::from_seconds(4)));
    assert_eq!((saves.settings.kind, saves.settings.show_sums), (Kind::Killer, false));
}

/// Writing it all out again shows that no field was passed over.
#[test]
fn every_version_exports_all_that_it_held_and_reading_it_changes_no_file() {
    for version in 1..=FORMAT_VERSION {
        let folder = copy_of(folder_fixture(version));
        let mut window = Window::open(&folder);
        window.everything();
        let new = json(&window.export());
        let old = in_todays_terms(&fs::read_to_string(export_fixture(version)).unwrap());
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
        let mut original = Window::open(&original);
        // A restore and a new favourite both mark what has been solved.
        let favourite = Favourite::of(&new_game(99, Origin::Level), noon(99));
        for window in [&window, &original] {
            window.send(Request::EditCollections(CollectionEdit::Keep(favourite.clone())));
        }
        let [restored, loaded] = [&mut window, &mut original].map(|window| {
            let (saves, history, past) = window.everything();
            (Saves { discarded: Vec::new(), ..saves }, history, past, window.collections())
        });
        assert_eq!(restored, loaded);
    }
}

/// A finished 4x4 Killer, in which a combination was struck and brought back.
fn small_killer() -> Transcript {
    let (corner, solution) = (Cell::at(0, 0), ["1432", "3214", "2341", "4123"]);
    let cage = Cage { cells: [corner, Cell::at(0, 1)].into_iter().collect(), total: Some(5) };
    let rules = Rules::new(Layout { cages: vec![cage], ..Layout::with_boxes(2, 2) }).unwrap();
    let given =
        |cell: Cell| Digit::from_char(solution.get(cell.row())?.chars().nth(cell.column())?);
    let givens = Grid::from_fn(|cell| given(cell).filter(|_| !cage.cells.contains(cell)));
    let rated =
        (Puzzle::new(&rules, givens).unwrap(), [Technique::NakedSingle].into_iter().collect());
    let game = Transcript::new(GameId(73), Origin::Level, rated, noon(73));
    let digits = combinations(2, 5)[1];
    let game = play(&game, Move::Do(Action::StrikeCombination(corner, digits)), 1);
    solve(&play(&game, Move::Do(Action::UnstrikeCombination(corner, digits)), 1), 2, 1)
}

/// They hold the last version's saves, and something of all that is new since.
/// `AHOP_WRITE_FIXTURES=1` rewrites them, which is right only until their version is released.
#[test]
fn the_newest_fixtures_are_what_this_version_writes() {
    let folder = folder();
    let mut window = Window::open(&folder);
    window.restore(&fs::read(export_fixture(FORMAT_VERSION - 1)).unwrap()).unwrap();
    let game = solve(&new_game(70, Origin::Level), 1, 5);
    window.save(&game);
    window.send(Request::DiscardGame(game.id));
    window.save(&finished(71, Origin::Daily(day(71)), 20));
    let collection = window.add("one", &new_game(71, Origin::Level).puzzle.givens().to_string());
    let item = ItemId { collection: collection.unwrap().id, number: 1 };
    let row = Origin::Collection(item, None, Some("one".into()));
    let replay = Transcript { id: GameId(72), started: noon(72), ..new_game(71, row) };
    window.save(&solve(&replay, BLANKS, 2));
    window.save(&small_killer());
    let rules_shown = KindSet::default().with([Kind::Killer]);
    let settings =
        Settings { kind: Kind::Killer, rules_shown, show_sums: false, ..Settings::default() };
    window.send(Request::Save(Update::Settings(Choices::between(&Settings::default(), &settings))));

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
