//! Each setting merges by itself.

use std::fs;

use ahop::saves::{Settings, Theme};

use crate::support::*;

fn left_handed() -> Settings {
    Settings { left_handed: true, ..Settings::default() }
}

#[test]
fn two_windows_keep_each_others_choices() {
    let folder = folder();
    let [mut first, second] = [Window::open(&folder), Window::open(&folder)];
    first.choose(dark());
    second.choose(left_handed());
    assert_eq!(first.load().settings, Settings { theme: Theme::Dark, ..left_handed() });
    first.change_settings(dark(), Settings::default());
    assert_eq!(first.load().settings, left_handed());
}

#[test]
fn a_start_with_storage_refused_wipes_no_choice() {
    let folder = folder();
    Window::open(&folder).choose(dark());
    let (settings, away) = (folder.path().join("settings.json"), folder.path().join("away"));
    fs::rename(&settings, &away).unwrap();
    fs::remove_file(folder.path().join("settings.spare.json")).unwrap();
    fs::create_dir(&settings).unwrap();

    let mut window = Window::open(&folder);
    assert_eq!(window.load().settings, Settings::default());
    let chosen = Settings { sound: true, ..left_handed() };
    window.choose(left_handed());
    window.change_settings(left_handed(), chosen);
    fs::remove_dir(&settings).unwrap();
    fs::rename(&away, &settings).unwrap();
    window.storage.flush();
    assert_eq!(Window::open(&folder).load().settings, Settings { theme: Theme::Dark, ..chosen });
}

#[test]
fn a_restore_takes_each_setting_that_was_never_chosen_here() {
    let folders = [folder(), folder()];
    let [mut window, mut elsewhere] = folders.each_ref().map(Window::open);
    elsewhere.choose(Settings { sound: true, ..dark() });
    let with_sound = Settings { sound: true, ..left_handed() };
    window.choose(with_sound);
    window.change_settings(with_sound, left_handed());
    window.restore(&elsewhere.export()).unwrap();
    assert_eq!(window.load().settings, Settings { theme: Theme::Dark, ..left_handed() });
}
