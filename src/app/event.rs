//! Everything that can happen to the app.

use super::board::{BoardEvent, HintEvent, Input};
use super::learn::{LearnEvent, LessonEvent, TourEvent};
use super::library::{
    CollectionEvent, EditorEvent, ImportEvent, LibraryEvent, PrintEvent, ScanEvent,
};
use super::play::{GameNews, PlayEvent, StartEvent};
use super::records::{RecordsEvent, ReviewEvent};
use super::settings::SettingsEvent;
use super::sharing::SharingEvent;
use super::{Dialog, Shared, SystemEvent, Tab};
use crate::jobs::{AnyOutput, Ticket};
use crate::saves::{Reply, Saves, StorageError};
use crate::text::Language;

/// Something that the player did, or news from the system, storage or a job.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Closes the dialog or screen on top.
    Back,
    /// Gives up on the job that the player is waiting for.
    StopWaiting,
    /// Goes to one of the main screens.
    Visit(Tab),
    /// Opens a dialog.
    Ask(Dialog),
    /// The player has read a warning about storage.
    Dismiss(StorageError),

    /// Starting, resuming or discarding a game.
    Start(StartEvent),
    /// Choosing what to learn.
    Learn(LearnEvent),
    /// The ways to the player's own puzzles.
    Library(LibraryEvent),
    /// Their collections and favourites.
    Collection(CollectionEvent),
    /// The records screen.
    Records(RecordsEvent),
    /// Choices and backups.
    Settings(SettingsEvent),
    /// Sending and receiving puzzles.
    Sharing(SharingEvent),

    /// Input to the board on screen.
    Input(Input),
    /// Its other controls.
    Board(BoardEvent),
    /// Those of the game on screen.
    Play(PlayEvent),
    /// Those of the lesson on screen.
    Lesson(LessonEvent),
    /// Those of the tour.
    Tour(TourEvent),
    /// Those of the past game on screen.
    Review(ReviewEvent),
    /// Those of the import screen.
    Import(ImportEvent),
    /// Those of the editor.
    Editor(EditorEvent),
    /// Those of the print screen.
    Print(PrintEvent),
    /// Those of the scanner, and the pictures that open it.
    Scan(ScanEvent),

    /// The time that [`DeviceState::wake_in`](super::DeviceState::wake_in) asked for has come.
    Tick,
    /// News from the system.
    System(SystemEvent),
    /// News from storage.
    Stored(Reply),
    /// The saves have been read.
    Loaded(Box<Saves>),
    /// News for the open game.
    Game(GameNews),
    /// A language's messages have been fetched, unless that failed.
    LanguageFetched(Language, Option<String>),
    /// A job has ended. It has no output if it failed.
    JobDone(Ticket, Option<AnyOutput>),
    /// A job never ran, as the web app could not download its program.
    JobNotFetched(Ticket),
    /// The file of licences, unless it could not be fetched.
    Licences(Option<String>),
    /// Sharing has ended.
    Shared(Shared),
}

/// Lets a feature's event be sent without wrapping it.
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
    Visit(Tab), Ask(Dialog), Start(StartEvent), Learn(LearnEvent), Library(LibraryEvent),
    Records(RecordsEvent), Settings(SettingsEvent), Input(Input), Play(PlayEvent),
    Lesson(LessonEvent), Tour(TourEvent), Review(ReviewEvent), Import(ImportEvent),
    Sharing(SharingEvent), Board(BoardEvent), Game(GameNews),
    Editor(EditorEvent), Print(PrintEvent), Scan(ScanEvent), Collection(CollectionEvent)
}

impl From<HintEvent> for Event {
    fn from(event: HintEvent) -> Self {
        Self::Board(BoardEvent::Hint(event))
    }
}
