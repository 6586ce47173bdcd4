//! The player's choices, backups, and the About screen.

mod about;

pub use about::{AboutScreen, Licence};

use super::{Context, Dialog, Effect, ErasureRisk, FileError, Saved, language, storage};
use crate::saves::questions::{ExportAll, Restore};
use crate::saves::{RestoreError, Restored, Settings};
use crate::text::Language;
use crate::tr;

/// The settings screen's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingsEvent {
    /// Changes the settings.
    Change(Settings),
    /// Chooses a language, or with `None` the system's.
    Language(Option<Language>),
    /// Asks for everything in one file.
    Export,
    /// Storage has made it.
    Exported(Vec<u8>),
    /// Saving that file has ended.
    ExportSaved(Result<Saved, FileError>),
    /// Asks for such a file to merge in.
    Restore,
    /// The player chose one.
    ExportPicked(Result<Vec<u8>, FileError>),
    /// Storage has merged it in, or could not.
    Restored(Result<Restored, RestoreError>),
    /// Explains how to stop the browser from erasing the saves.
    KeepSaves,
    /// Opens the About screen, or tries its download again.
    About,
}

pub(super) fn update(event: SettingsEvent, cx: &mut Context) {
    match event {
        SettingsEvent::Change(settings) => cx.change_settings(settings),
        SettingsEvent::Language(language) => language::choose(language, cx),
        SettingsEvent::Export => cx.ask_storage(ExportAll, SettingsEvent::Exported),
        SettingsEvent::Exported(contents) => {
            cx.effects.push(Effect::SaveExport(format!("ahop-{}.json", cx.today()), contents));
        }
        SettingsEvent::Restored(result) => on_restored(result, cx),
        SettingsEvent::ExportSaved(result) => cx.notices.toast(match result {
            Ok(Saved::Cancelled) => return,
            Ok(Saved::Done) if cx.storage.is_refusing => tr!(cx, "export-partial"),
            Ok(Saved::Done) => tr!(cx, "export-saved"),
            Err(_) => tr!(cx, "export-failed"),
        }),
        SettingsEvent::KeepSaves => {
            cx.erasure_risk = ErasureRisk::Known;
            cx.ask(Dialog::KeepSaves);
        }
        SettingsEvent::About => AboutScreen::open(cx),
        SettingsEvent::Restore => cx.effects.push(Effect::PickExport),
        SettingsEvent::ExportPicked(picked) => match picked {
            Ok(contents) => cx.ask_storage(Restore(contents), SettingsEvent::Restored),
            Err(FileError::TooLarge) => on_restored(Err(RestoreError::TooLarge), cx),
            Err(_) => cx.notices.toast(tr!(cx, "file-unreadable")),
        },
    }
}

fn on_restored(result: Result<Restored, RestoreError>, cx: &mut Context) {
    cx.notices.toast(match result {
        Ok(Restored { added, collections: 0, left_out: 0 }) => {
            tr!(cx, "restore-done", games = added)
        }
        Ok(Restored { added, collections, left_out: 0 }) => {
            tr!(cx, "restore-collections", games = added, collections = collections)
        }
        Ok(Restored { added, left_out, .. }) => {
            tr!(cx, "restore-partial", games = added, left_out = left_out)
        }
        Err(RestoreError::NotAnExport) => tr!(cx, "restore-not-an-export"),
        Err(RestoreError::NewerVersion) => tr!(cx, "restore-newer"),
        Err(RestoreError::Damaged) => tr!(cx, "restore-damaged"),
        Err(RestoreError::TooLarge) => tr!(cx, "restore-too-large"),
        Err(RestoreError::NotSaved) => tr!(cx, "restore-not-saved"),
    });
    storage::load(cx);
}
