//! Where a puzzle in the editor is saved.

use crate::app::Context;
use crate::saves::{Draft, Drafts, Request, Update};

/// Where the digits came from. Each source has its own drafts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftSource {
    /// They were typed.
    Keys,
    /// They were scanned.
    Picture,
}

impl DraftSource {
    /// Saves `new` in the place of `old`. Either may be empty.
    pub(in crate::app::library) fn replace(self, old: Draft, new: Draft, cx: &mut Context) {
        let change = Drafts::replacing(old, new);
        let (drafts, update): (_, fn(_) -> _) = match self {
            Self::Keys => (&mut cx.saves.typed_puzzle, Update::TypedPuzzle),
            Self::Picture => (&mut cx.saves.scanned_puzzle, Update::ScannedPuzzle),
        };
        drafts.apply(&change);
        cx.store(Request::Save(update(change)));
    }
}
