//! Everything that can happen to the app.

use super::{
    Dialog, HintEvent, ImportEvent, Input, LessonEvent, PlayEvent, RecordsEvent, ReviewEvent,
    StartEvent, Tab, TourPage,
};
use crate::generation::{Outcome, Ticket};
use crate::shell::platform::{FileError, Saved, Shared, SystemEvent};
use crate::storage::{Reply, Settings, Trouble};

/// Something that the player did, or news from the system, storage or a search.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Closes the dialog or screen on top.
    Back,
    /// Gives up on the search that the player is waiting for.
    StopWaiting,
    /// Goes to one of the main screens.
    Visit(Tab),
    /// Opens a dialog.
    Ask(Dialog),
    /// Input to whichever board is on screen.
    Input(Input),
    /// Starting, resuming or discarding a game.
    Start(StartEvent),
    /// The game's controls.
    Play(PlayEvent),
    /// The hint card.
    Hint(HintEvent),
    /// Lessons and practice.
    Lesson(LessonEvent),
    /// Opens the introduction at a page or, with none, puts it away.
    Tour(Option<TourPage>),
    /// Looking back over a game.
    Review(ReviewEvent),
    /// The player's own puzzles.
    Import(ImportEvent),
    /// The records screen.
    Records(RecordsEvent),
    /// Changes the settings.
    Configure(Settings),
    /// Offers text to other apps.
    Share(String),
    /// Asks for everything in one file.
    Export,
    /// Asks for such a file to merge in.
    Restore,
    /// The player has read a warning about storage.
    Dismiss(Trouble),

    /// The time that [`Ambience::wake_in`](super::Ambience::wake_in) asked for has come.
    Tick,
    /// News from the system.
    System(SystemEvent),
    /// News from storage.
    Stored(Reply),
    /// A search has ended.
    Found(Ticket, Outcome),
    /// Sharing has ended.
    Shared(Shared),
    /// Saving the export has ended.
    ExportSaved(Result<Saved, FileError>),
    /// The player chose an export to restore.
    ExportPicked(Result<Vec<u8>, FileError>),
}

/// Lets a component hand over a feature's event without wrapping it.
macro_rules! wraps {
    ($($Variant:ident($Inner:ty)),*) => {$(
        impl From<$Inner> for Event {
            fn from(inner: $Inner) -> Self {
                Self::$Variant(inner)
            }
        }
    )*};
}

wraps! {
    Visit(Tab), Ask(Dialog), Input(Input), Start(StartEvent), Play(PlayEvent), Hint(HintEvent),
    Lesson(LessonEvent), Review(ReviewEvent), Import(ImportEvent), Records(RecordsEvent)
}
