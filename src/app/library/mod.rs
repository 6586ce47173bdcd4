//! The player's own puzzles: pasted, opened from a file or typed in.

mod check;
mod collections;
mod editor;
mod import;
mod print;
mod scanner;
mod typing;

pub use check::{CheckKeys, ScanCheck};
pub use collections::{
    CollectionDialog, CollectionEvent, CollectionsPage, OpenCollection, Opened, Purpose, ShownItem,
    begun,
};
pub use editor::{DraftSource, Editor, EditorEvent, Opening, ShapeEvent, Sketching, Status};
pub(super) use import::tell_of_lost_titles;
pub use import::{Import, ImportEvent};
pub use print::{PrintChoices, PrintEvent, PrintScreen, Printable};
pub use scanner::{CornerPicker, ScanEvent, ScanStage, Scanner};
pub use typing::{Layer, Typing};

use bytes::Bytes;

use super::board::{Help, HintEvent};
use super::play::{Setup, StartEvent};
use super::settings::SettingsEvent;
use super::{Context, Dialog, Screen};
use crate::jobs::{Listed, RatePuzzle, Rated};
use crate::saves::Draft;

/// The ways to the player's own puzzles.
#[derive(Clone, Debug, PartialEq)]
pub enum LibraryEvent {
    /// Opens the import screen.
    Import,
    /// Opens the board to type a puzzle in, with whatever was last typed.
    Type,
    /// Opens it with this, which was typed earlier.
    TypeOn(Box<Draft>),
    /// Restores the export that the player has been asked about.
    Restore(Bytes),
    /// Opens the print screen, for new puzzles.
    Print,
    /// Shows what a puzzle needs.
    Preview(Box<Listed>),
    /// Plays it.
    Play(Box<Listed>, Box<Rated>),
    /// The game of a typed or scanned puzzle is on screen, so its draft can go.
    Begun(DraftSource, Box<Draft>, Opening),
}

pub(super) fn update(event: LibraryEvent, cx: &mut Context) {
    match event {
        LibraryEvent::Import => cx.open(Screen::Import(Box::default())),
        LibraryEvent::Print => PrintScreen::open(Printable::New, cx),
        LibraryEvent::Type => Editor::open(cx.saves.typed_puzzle.latest().clone(), cx),
        LibraryEvent::TypeOn(draft) => Editor::open(*draft, cx),
        LibraryEvent::Restore(export) => {
            if cx.dialog.take().is_some() {
                cx.send(SettingsEvent::ExportPicked(Ok(export.into())));
            }
        }
        LibraryEvent::Preview(listed) => {
            let job = RatePuzzle(listed.puzzle.clone());
            cx.wait_for(job, |(_, needs)| Dialog::Preview(listed, needs));
        }
        LibraryEvent::Play(listed, rated) => match listed.item {
            Some(item) => cx.send(CollectionEvent::Begin(item, Box::new(listed.entry), rated)),
            None => cx.send(StartEvent::Begin(rated, Setup::import(&listed.entry))),
        },
        LibraryEvent::Begun(source, draft, opening) => {
            source.replace(*draft, Draft::default(), cx);
            if opening == Opening::Hint {
                cx.send(HintEvent::Ask(Help::Hint));
            }
        }
    }
}
