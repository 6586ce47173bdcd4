//! Export and restore.

use ahop::engine::{Level, Technique};
use ahop::game::{GameId, Origin, PlayTime, Transcript};
use ahop::saves::questions::Restore;
use ahop::saves::{FORMAT_VERSION, MAX_EXPORT_BYTES, Request, RestoreError, Update};
use chrono::TimeDelta;
use serde_json::Value;

use crate::support::*;

fn filled_export() -> String {
    String::from_utf8(Window::open(&filled_folder()).export()).unwrap()
}

#[test]
fn an_export_restores_everything_once() {
    let (old, new) = (filled_folder(), folder());
    let (mut old_device, mut new_device) = (Window::open(&old), Window::open(&new));
    (10..50).for_each(|number| old_device.save(&finished(number, Origin::Level, number)));
    let export = old_device.export();
    assert_eq!(new_device.restore(&export), added(43));
    assert_eq!(files(&new), files(&old));
    assert_eq!(new_device.restore(&export), added(0));
    assert_eq!(files(&new), files(&old));
}

#[test]
fn a_restore_keeps_the_better_record_and_the_earlier_daily() {
    let other = || {
        let folder = folder();
        let window = Window::open(&folder);
        window.save(&finished(5, Origin::Level, 10));
        window.save(&finished(6, Origin::Daily(day(2)), 10));
        window.send(Request::Save(Update::Progress(knowing(Technique::Pointing))));
        folder
    };
    for (from, to) in [(filled_folder(), other()), (other(), filled_folder())] {
        let mut window = Window::open(&to);
        window.restore(&Window::open(&from).export()).unwrap();
        let (saves, history, _) = window.everything();
        assert_eq!(saves.records.best(Level::Easy), Some(PlayTime::from_seconds(40)));
        assert_eq!(saves.dailies.on(day(2)).unwrap().id, GameId(2));
        assert!(saves.progress.known().contains(Technique::XWing));
        assert!(saves.progress.known().contains(Technique::Pointing));
        assert_eq!((saves.games.len(), history.finishes.len()), (1, 4));
    }
}

#[test]
fn a_late_finish_never_replaces_one_on_time() {
    let daily = |number| finished(number, Origin::Daily(day(1)), 9);
    // Begun on its day and finished the next evening, after the other was begun and finished late.
    let on_time = Transcript { finished: Some(noon(2) + TimeDelta::hours(8)), ..daily(1) };
    for [here, there] in [[on_time.clone(), daily(2)], [daily(2), on_time]] {
        let folders = [folder(), folder()];
        let [mut window, mut elsewhere] = folders.each_ref().map(Window::open);
        window.save(&here);
        elsewhere.save(&there);
        window.restore(&elsewhere.export()).unwrap();
        assert!(!window.load().dailies.on(day(1)).unwrap().late);
    }
}

#[test]
fn a_restore_brings_back_a_discarded_game_as_far_as_it_had_got() {
    for moves in [0, 1] {
        let folder = filled_folder();
        let mut window = Window::open(&folder);
        let (game, export) = (solve(&window.load().games[0], moves, 1), window.export());
        window.save(&game);
        window.send(Request::DiscardGame(game.id));
        assert_eq!(window.restore(&export), added(1));
        assert_eq!(window.load().games, [game]);
        assert_eq!(window.restore(&export), added(0));
    }
}

#[test]
fn an_old_export_brings_back_no_game_that_has_moved_on() {
    for moves in [1, 2] {
        let folder = filled_folder();
        let mut window = Window::open(&folder);
        let (game, export) = (window.load().games.remove(0), window.export());
        window.save(&solve(&game, moves, 1));
        let before = files(&folder);
        assert_eq!(window.restore(&export), added(0));
        assert_eq!(files(&folder), before);
    }
}

#[test]
fn a_game_carried_on_elsewhere_replaces_the_one_here() {
    for moves in [1, 2] {
        let (here, there) = (filled_folder(), filled_folder());
        let mut elsewhere = Window::open(&there);
        let game = elsewhere.load().games.remove(0);
        elsewhere.save(&solve(&game, moves, 1));
        Window::open(&here).restore(&elsewhere.export()).unwrap();
        assert_eq!(files(&here), files(&there));
    }
}

#[test]
fn devices_that_took_a_game_two_ways_settle_on_two_games() {
    for moves in [1, BLANKS] {
        let folders = [folder(), folder()];
        let [mut first, mut second] = folders.each_ref().map(Window::open);
        let game = new_game(1, Origin::Level);
        first.save(&solve(&pencil(&game, 1), moves, 1));
        second.save(&solve(&pencil(&game, 2), moves, 2));
        for new in [1, 0, 0] {
            assert_eq!(first.restore(&second.export()), added(new));
            assert_eq!(second.restore(&first.export()), added(new));
        }
        for window in [&mut first, &mut second] {
            assert_eq!(window.load().games.len() + window.past_games().finishes.len(), 2);
        }
    }
}

#[test]
fn an_export_that_an_editor_has_tidied_still_restores() {
    let export = filled_export();
    // This sorts the keys too.
    let indented = format!("{:#}", export.parse::<Value>().unwrap());
    for file in [format!("\u{feff}{export}"), indented.replace('\n', "\r\n")] {
        let folder = folder();
        assert_eq!(Window::open(&folder).restore(file.as_bytes()), added(3));
        assert_eq!(files(&folder), files(filled_folder()));
    }
}

#[test]
fn a_bad_file_changes_nothing() {
    let export = filled_export();
    let last_game_spoilt = export.replace("0000000000000003", "not an id");
    let stamp = |version| format!(r#""version":{version}"#);
    let with_version = |version| export.replace(&stamp(FORMAT_VERSION), &stamp(version));
    let cases = [
        (String::new(), RestoreError::NotAnExport),
        ("53..7....".into(), RestoreError::NotAnExport),
        ("[".repeat(100_000), RestoreError::NotAnExport),
        (r#"{"version":1,"data":{}}"#.into(), RestoreError::NotAnExport),
        (with_version(FORMAT_VERSION + 1), RestoreError::NewerVersion),
        (with_version(0), RestoreError::Damaged),
        (r#"{"format":"ahop-export","games":7,"version":999}"#.into(), RestoreError::NewerVersion),
        (r#"{"format":"ahop-export","version":1}"#.into(), RestoreError::Damaged),
        (export[..export.len() - 2].into(), RestoreError::Damaged),
        (export.repeat(2), RestoreError::Damaged),
        (last_game_spoilt, RestoreError::Damaged),
    ];
    let folder = folder();
    let mut window = Window::open(&folder);
    for (file, error) in cases {
        assert_eq!(window.restore(file.as_bytes()), Err(error), "{file:.80}");
    }
    assert_eq!(window.ask(Restore(vec![0; MAX_EXPORT_BYTES + 1])), Err(RestoreError::TooLarge));
}
