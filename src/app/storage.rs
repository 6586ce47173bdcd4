//! Keeping the saves in memory in step with storage.

use super::play::GameNews;
use super::{Context, Dialog, Event};
use crate::saves::questions::LoadSaves;
use crate::saves::{Reply, Request, Saves, StorageError, Update};
use crate::tr;

/// How storage is faring.
#[derive(Debug, Default)]
pub(super) struct StorageState {
    pub(super) has_loaded: bool,
    loads_unanswered: usize,
    /// Something has been saved since the last load was asked for, so its answer may be behind.
    pub(super) saved_since_load: bool,
    /// The last attempt to use storage failed, so what it says may be incomplete.
    pub(super) is_refusing: bool,
}

/// Reads the saves afresh.
pub(super) fn load(cx: &mut Context) {
    cx.storage.loads_unanswered += 1;
    cx.storage.saved_since_load = false;
    cx.ask_storage(LoadSaves, |saves| Event::Loaded(Box::new(saves)));
}

/// Takes up what storage holds, and says whether it did: an answer may be out of date.
pub(super) fn adopt(stored: Saves, cx: &mut Context) -> bool {
    let state = &mut cx.storage;
    state.loads_unanswered -= 1;
    if state.loads_unanswered > 0 || state.has_loaded && state.is_refusing {
        return false;
    }
    if state.saved_since_load {
        load(cx);
        return false;
    }
    state.has_loaded = true;
    cx.saves = stored;
    correct_dailies(cx);

    if let Some(Dialog::Replace(_, id) | Dialog::Discard(id)) = cx.dialog
        && cx.unfinished(|game| game.id == id).is_none()
    {
        cx.dialog = None;
    }
    true
}

/// Mends the dailies that were finished while the device's clock was ahead.
pub(super) fn correct_dailies(cx: &mut Context) {
    if cx.saves.dailies.correct_clock(cx.today()) {
        cx.store(Request::Save(Update::Dailies(cx.saves.dailies.clone())));
    }
}

pub(super) fn on_reply(reply: Reply, cx: &mut Context) {
    match reply {
        Reply::Answer(answer) => {
            return cx.pending.on_answer(answer).into_iter().for_each(|event| cx.send(event));
        }
        Reply::Error(error) => {
            cx.storage.is_refusing |= error == StorageError::Refused;
            return cx.notices.storage_errors.push(error);
        }
        Reply::Forked { from, to } => {
            cx.saves.games.iter_mut().filter(|game| game.id == from).for_each(|game| game.id = to);
            cx.notices.toast(tr!(cx, "game-forked"));
            cx.send(GameNews::Forked { from, to });
        }
        Reply::HelpedElsewhere(id) => cx.send(GameNews::HelpedElsewhere(id)),
        Reply::SolvedElsewhere(id) => cx.send(GameNews::SolvedElsewhere(id)),
        Reply::SavingAgain => {
            cx.storage.is_refusing = false;
            cx.notices.storage_errors.retain(|error| !error.is_temporary());
            cx.notices.toast(tr!(cx, "saving-again"));
        }
    }
    // Storage knew something that this window did not.
    load(cx);
}
