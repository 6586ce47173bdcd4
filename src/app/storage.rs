//! Keeping the saves in memory in step with storage.

use super::{Context, Dialog, Effect};
use crate::game::GameId;
use crate::saves::{Request, Saves, StorageError, Update};
use crate::tr;

/// What storage is doing for the app, and how it is faring.
#[derive(Debug, Default)]
pub(super) struct StorageState {
    has_loaded: bool,
    loads_unanswered: usize,
    /// Something has been saved since the last load was asked for, so its answer may be behind.
    saved_since_load: bool,
    /// An export, a restore or the storing of a file is under way.
    pub(super) is_transferring: bool,
    /// The last attempt to use storage failed, so what it says may be incomplete.
    pub(super) is_refusing: bool,
}

impl Context {
    /// Whether storage has answered, so that there is something true to show.
    pub fn is_loaded(&self) -> bool {
        self.storage.has_loaded
    }

    /// Whether an export, a restore or the storing of a file is under way.
    pub fn is_transferring(&self) -> bool {
        self.storage.is_transferring
    }

    pub(super) fn store(&mut self, request: Request) {
        let state = &mut self.storage;
        match request {
            Request::Load => {
                state.loads_unanswered += 1;
                state.saved_since_load = false;
            }
            Request::Export | Request::Restore(_) | Request::AddCollection(..) => {
                state.is_transferring = true;
            }
            // A load's answer has nothing that these could change.
            Request::LoadPastGames
            | Request::LoadPastGame(_)
            | Request::LoadHistory(_)
            | Request::Collections(_)
            | Request::EditCollections(_) => {}
            _ => state.saved_since_load = true,
        }
        self.effects.push(Effect::Store(request));
    }

    pub(super) fn save_progress(&mut self) {
        self.store(Request::Save(Update::Progress(self.saves.progress.clone())));
    }

    /// Mends the dailies that were finished while the device's clock was ahead.
    pub(super) fn correct_dailies(&mut self) {
        if self.saves.dailies.correct_clock(self.today()) {
            self.store(Request::Save(Update::Dailies(self.saves.dailies.clone())));
        }
    }

    /// Takes up what storage holds, and says whether it did: an answer may be out of date.
    pub(super) fn adopt(&mut self, stored: Saves) -> bool {
        let state = &mut self.storage;
        state.loads_unanswered -= 1;
        if state.loads_unanswered > 0 || state.has_loaded && state.is_refusing {
            return false;
        }
        if state.saved_since_load {
            self.store(Request::Load);
            return false;
        }
        state.has_loaded = true;
        self.saves = stored;
        self.correct_dailies();

        if let Some(Dialog::Replace(_, id) | Dialog::Discard(id)) = self.dialog
            && self.unfinished(|game| game.id == id).is_none()
        {
            self.dialog = None;
        }
        true
    }

    /// Two windows took one game different ways; ours goes on under a new id.
    pub(super) fn on_forked(&mut self, from: GameId, to: GameId) {
        self.saves.games.iter_mut().filter(|game| game.id == from).for_each(|game| game.id = to);
        self.toast(tr!(self, "game-forked"));
        self.store(Request::Load);
    }

    pub(super) fn on_storage_error(&mut self, error: StorageError) {
        self.storage.is_refusing |= error == StorageError::Refused;
        self.notices.storage_errors.push(error);
    }

    pub(super) fn on_saving_again(&mut self) {
        self.storage.is_refusing = false;
        let lasts =
            |error: &StorageError| !matches!(error, StorageError::Full | StorageError::Refused);
        self.notices.storage_errors.retain(lasts);
        self.toast(tr!(self, "saving-again"));
        self.store(Request::Load);
    }
}
