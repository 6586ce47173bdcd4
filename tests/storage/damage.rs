//! Saves that are cut short, garbled, or from a later version.

use std::fs;
use std::path::{Path, PathBuf};

use ahop::engine::Level;
use ahop::game::{GameId, Origin, PlayTime};
use ahop::saves::{Reply, Settings, StorageError};

use crate::support::*;

const NEWER: &[u8] = br#"{"layout":["unheard of"],"version":999}"#;

/// The saves of a filled folder that have a spare.
const SAVES: [&str; 6] =
    ["settings", "progress", "records", "dailies", "games/0000000000000003", "history/2027-01"];

fn copies(folder: impl AsRef<Path>, save: &str) -> [PathBuf; 2] {
    ["json", "spare.json"].map(|extension| folder.as_ref().join(save).with_extension(extension))
}

fn set_aside(folder: impl AsRef<Path>) -> Vec<Vec<u8>> {
    files(folder.as_ref().join("set-aside")).into_values().collect()
}

#[test]
fn a_damaged_save_is_set_aside_and_its_last_good_copy_loads() {
    let sound = filled_folder();
    let expected = Window::open(&sound).everything();
    for save in SAVES {
        let whole = fs::read(&copies(&sound, save)[0]).unwrap();
        let truncated = &whole[..whole.len() - 1];
        let misshapen = br#"{"version":1,"data":7}"#;
        for bytes in [truncated, b"", &[0; 512], b"\xff\xfe{", misshapen, br#"{"data":{}}"#] {
            let folder = copy_of(&sound);
            fs::write(&copies(&folder, save)[0], bytes).unwrap();
            let mut window = Window::open(&folder);
            assert_eq!(window.everything(), expected, "{save}");
            assert_eq!(window.news(), [Reply::Error(StorageError::SetAside)], "{save}");
            assert_eq!(set_aside(&folder), [bytes]);
            assert_eq!(fs::read(&copies(&folder, save)[0]).unwrap(), whole);
        }
    }
}

#[test]
fn a_missing_save_comes_back_from_its_spare() {
    let folder = filled_folder();
    let before = files(&folder);
    SAVES.iter().for_each(|save| fs::remove_file(&copies(&folder, save)[0]).unwrap());
    Window::open(&folder).everything();
    assert_eq!(files(&folder), before);
}

#[test]
fn saving_over_damage_sets_every_copy_aside_first() {
    let folder = filled_folder();
    for round in ["first", "second"] {
        copies(&folder, "settings").iter().for_each(|path| fs::write(path, round).unwrap());
        Window::open(&folder).choose(dark());
    }
    assert_eq!(set_aside(&folder), ["first", "second", "first", "second"].map(str::as_bytes));
    assert_eq!(Window::open(&folder).load().settings, dark());
}

#[test]
fn a_damaged_past_game_keeps_its_result_and_an_export_mends_it() {
    let folder = filled_folder();
    let mut window = Window::open(&folder);
    let (expected, backup) = (window.everything(), window.export());
    fs::write(folder.path().join("past/0000000000000001.json"), "{").unwrap();
    assert_eq!(window.past_game(GameId(1)), None);
    assert_eq!(set_aside(&folder), [b"{"]);

    let elsewhere = crate::support::folder();
    let mut other_device = Window::open(&elsewhere);
    assert_eq!(other_device.restore(&window.export()), added(3));
    assert_eq!(other_device.past_games(), expected.1);

    assert_eq!(window.restore(&backup), added(0));
    assert_eq!(window.everything(), expected);
}

#[test]
fn a_newer_save_is_left_alone_while_play_goes_on() {
    let sound = filled_folder();
    for save in SAVES {
        let folder = copy_of(&sound);
        let [own, spare] = copies(&folder, save);
        fs::write(&own, NEWER).unwrap();
        let spare_before = fs::read(&spare).unwrap();

        let mut window = Window::open(&folder);
        window.load();
        window.fill();
        window.choose(Settings { haptics: false, ..dark() });
        window.save(&finished(4, Origin::Level, 10));
        window.save(&new_game(5, Origin::Practice));
        let saves = window.load();
        assert!(!saves.settings.haptics);
        assert_eq!(saves.records.best(Level::Easy), Some(PlayTime::from_seconds(40)));
        assert_eq!(window.news(), [Reply::Error(StorageError::NewerVersion)], "{save}");

        assert_eq!(fs::read(own).unwrap(), NEWER);
        assert_eq!(fs::read(spare).unwrap(), spare_before);
        assert_eq!(Window::open(&folder).load().games[0].id, GameId(5));
    }
}

#[test]
fn other_programs_files_are_ignored() {
    let folder = filled_folder();
    let expected = Window::open(&folder).everything();
    for litter in ["games/.DS_Store", "games/a copy.json", "history/._2027-01.json", "writing.tmp"]
    {
        fs::write(folder.path().join(litter), "?").unwrap();
    }
    let january = &copies(&folder, "history/2027-01")[0];
    fs::copy(january, january.with_file_name("2027-01 (conflicted copy).json")).unwrap();
    let mut window = Window::open(&folder);
    assert_eq!(window.everything(), expected);
    assert_eq!(window.news(), []);
}
