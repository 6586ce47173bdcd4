//! Keeping the model in step with storage.

use super::{Dialog, Effect, ImportEvent, Model, Play};
use crate::game::{GameId, Transcript};
use crate::shell::platform::{FileError, Saved};
use crate::storage::{Reply, Request, RestoreError, Saves, Settings, Trouble, supersedes};
use crate::tr;

/// What storage is doing for the app, and how it is faring.
#[derive(Debug, Default)]
pub(super) struct Traffic {
    loads_asked: usize,
    /// Something has been saved since the last load was asked for, so its answer may be behind.
    overtaken: bool,
    /// An export or a restore is under way.
    transferring: bool,
    /// The last attempt to use storage failed, so what it says may be incomplete.
    refusing: bool,
}

impl Traffic {
    pub(super) fn note(&mut self, request: &Request) {
        match request {
            Request::Load => (self.loads_asked, self.overtaken) = (self.loads_asked + 1, false),
            Request::SaveGame(_) | Request::DiscardGame(_) | Request::SaveSettings(_) => {
                self.overtaken = true;
            }
            Request::Export | Request::Restore(_) => self.transferring = true,
            Request::SaveProgress(_) | Request::LoadHistory | Request::LoadPastGame(_) => {}
        }
    }
}

impl Model {
    /// Whether an export or a restore is under way.
    pub fn is_transferring(&self) -> bool {
        self.traffic.transferring
    }

    pub(super) fn on_stored(&mut self, reply: Reply) {
        match reply {
            Reply::Loaded(saves) => self.on_loaded(*saves),
            Reply::Forked { from, to } => self.rename_game(from, to),
            Reply::History(history) => self.set_history(history),
            Reply::PastGame(transcript) => self.on_past_game(transcript),
            Reply::Exported(contents) => {
                self.traffic.transferring = false;
                let name = format!("ahop-{}.json", self.today());
                self.effects.push(Effect::SaveExport(name, contents));
            }
            Reply::Restored(result) => {
                self.traffic.transferring = false;
                self.on_restored(result);
            }
            Reply::Trouble(trouble) => {
                self.traffic.refusing |= trouble == Trouble::Refused;
                self.troubles.push(trouble);
            }
            Reply::SavingAgain => {
                self.traffic.refusing = false;
                self.troubles
                    .retain(|trouble| !matches!(trouble, Trouble::Full | Trouble::Refused));
                self.notify(tr!(self.language(), "saving-again"));
                self.store(Request::Load);
            }
        }
    }

    pub(super) fn configure(&mut self, settings: Settings) {
        self.saves.settings = settings;
        self.store(Request::SaveSettings(settings));
    }

    pub(super) fn save_progress(&mut self) {
        self.store(Request::SaveProgress(self.saves.progress.clone()));
    }

    pub(super) fn on_export_saved(&mut self, result: Result<Saved, FileError>) {
        match result {
            Ok(Saved::Done) if self.traffic.refusing => {
                self.notify(tr!(self.language(), "export-partial"));
            }
            Ok(Saved::Done) => self.notify(tr!(self.language(), "export-saved")),
            Ok(Saved::Cancelled) => {}
            Err(_) => self.notify(tr!(self.language(), "export-failed")),
        }
    }

    pub(super) fn on_export_picked(&mut self, result: Result<Vec<u8>, FileError>) {
        match result {
            Ok(contents) => self.store(Request::Restore(contents)),
            Err(FileError::TooLarge) => self.on_restored(Err(RestoreError::TooLarge)),
            Err(FileError::Failed) => self.notify(tr!(self.language(), "file-unreadable")),
        }
    }

    fn on_restored(&mut self, result: Result<usize, RestoreError>) {
        let language = self.language();
        self.notify(match result {
            Ok(games) => tr!(language, "restore-done", games = games),
            Err(RestoreError::NotAnExport) => tr!(language, "restore-not-an-export"),
            Err(RestoreError::NewerVersion) => tr!(language, "restore-newer"),
            Err(RestoreError::Damaged) => tr!(language, "restore-damaged"),
            Err(RestoreError::TooLarge) => tr!(language, "restore-too-large"),
            Err(RestoreError::NotSaved) => tr!(language, "restore-not-saved"),
        });
        self.store(Request::Load);
    }

    fn on_loaded(&mut self, stored: Saves) {
        self.traffic.loads_asked -= 1;
        if self.traffic.loads_asked > 0 || self.loaded && self.traffic.refusing {
            return;
        }
        if self.traffic.overtaken {
            return self.store(Request::Load);
        }
        self.adopt(stored);
        self.loaded = true;
        self.refresh_tab();
        if let Some(link) = self.early_link.take() {
            self.on_import(ImportEvent::Link(link));
        }
        self.prepare_puzzles();
    }

    /// Takes up whatever another tab or window, or a restore, has changed.
    fn adopt(&mut self, mut stored: Saves) {
        stored.records.merge(&self.saves.records);
        stored.dailies.merge(&self.saves.dailies);
        stored.progress.merge(&self.saves.progress);
        self.saves = stored;

        if let Some(Dialog::Replace(_, id) | Dialog::Discard(id)) = self.dialog
            && self.shelved(|game| game.id == id).is_none()
        {
            self.dialog = None;
        }
        let Some(play) = self.screens.play_mut().filter(|play| !play.game.is_finished()) else {
            return;
        };
        let ours = play.game.transcript();
        let reading = |game: &Transcript| (game.log.len(), game.elapsed, game.paused);
        let theirs = self.saves.games.extract_if(.., |game| game.id == ours.id).next();
        match theirs {
            Some(theirs) if supersedes(&theirs, ours) && reading(&theirs) != reading(ours) => {
                *play = Play::new(theirs.into());
                self.stop_waiting();
            }
            Some(_) => {}
            None => {
                self.abandon_play();
                self.notify(tr!(self.language(), "game-ended-elsewhere"));
            }
        }
    }

    /// Two windows took one game different ways; ours goes on under a new name.
    fn rename_game(&mut self, from: GameId, to: GameId) {
        self.saves.games.iter_mut().filter(|game| game.id == from).for_each(|game| game.id = to);
        let open = self.screens.play_mut().filter(|play| play.game.transcript().id == from);
        if let Some(Play { game, .. }) = open {
            game.mark_time(self.now);
            *game = Transcript { id: to, ..game.transcript().clone() }.into();
        }
        self.notify(tr!(self.language(), "game-forked"));
        self.store(Request::Load);
    }
}
