//! The player's choices, backups, and the About screen.

mod about;

pub use about::{About, Licence};

use super::{Context, Dialog, Effect, ErasureRisk, FileError, Saved};
use crate::saves::{Choices, Request, RestoreError, Restored, Settings, Update};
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
    /// Saving that file has ended.
    ExportSaved(Result<Saved, FileError>),
    /// Asks for such a file to merge in.
    Restore,
    /// The player chose one.
    ExportPicked(Result<Vec<u8>, FileError>),
    /// Explains how to stop the browser from erasing the saves.
    KeepSaves,
    /// Opens the About screen, or tries its download again.
    About,
}

pub(super) fn update(event: SettingsEvent, cx: &mut Context) {
    match event {
        SettingsEvent::Change(settings) => {
            let before = std::mem::replace(&mut cx.saves.settings, settings);
            cx.store(Request::Save(Update::Settings(Choices::between(&before, &settings))));
        }
        SettingsEvent::Language(language) => cx.choose_language(language),
        SettingsEvent::Export => cx.store(Request::Export),
        SettingsEvent::ExportSaved(result) => cx.toast(match result {
            Ok(Saved::Cancelled) => return,
            Ok(Saved::Done) if cx.storage.is_refusing => tr!(cx, "export-partial"),
            Ok(Saved::Done) => tr!(cx, "export-saved"),
            Err(_) => tr!(cx, "export-failed"),
        }),
        SettingsEvent::KeepSaves => {
            cx.erasure_risk = ErasureRisk::Known;
            cx.ask(Dialog::KeepSaves);
        }
        SettingsEvent::About => About::open(cx),
        SettingsEvent::Restore => cx.effects.push(Effect::PickExport),
        SettingsEvent::ExportPicked(picked) => match picked {
            Ok(contents) => cx.store(Request::Restore(contents)),
            Err(FileError::TooLarge) => on_restored(Err(RestoreError::TooLarge), cx),
            Err(_) => cx.toast(tr!(cx, "file-unreadable")),
        },
    }
}

pub(super) fn on_exported(contents: Vec<u8>, cx: &mut Context) {
    cx.storage.is_transferring = false;
    cx.effects.push(Effect::SaveExport(format!("ahop-{}.json", cx.today()), contents));
}

pub(super) fn on_restored(result: Result<Restored, RestoreError>, cx: &mut Context) {
    cx.storage.is_transferring = false;
    cx.toast(match result {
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
    cx.store(Request::Load);
}
