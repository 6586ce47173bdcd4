//! The player's choice of dark or light, kept where a window can read it before any save is loaded.

use std::fs;
use std::path::PathBuf;

use super::system;

/// Makes the system's bars dark or light, and the next launch too. `None` follows the system.
pub fn set_dark_chrome(dark: Option<bool>) {
    system::set_dark_chrome(dark);
    if dark != saved() {
        // The settings have the real copy, so a failure costs only a flash at launch.
        _ = path().map(|path| fs::write(path, name(dark)));
    }
}

pub(super) fn saved() -> Option<bool> {
    let saved = fs::read_to_string(path()?).ok()?;
    [true, false].into_iter().find(|&dark| saved == name(Some(dark)))
}

pub(super) fn saved_name() -> &'static str {
    name(saved())
}

fn name(dark: Option<bool>) -> &'static str {
    dark.map_or("system", |dark| if dark { "dark" } else { "light" })
}

fn path() -> Option<PathBuf> {
    Some(system::data_dir().ok()?.join("theme"))
}
