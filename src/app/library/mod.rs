//! The player's own puzzles: pasted, opened from a file or typed in.

mod check;
mod collections;
mod editor;
mod import;
mod print;
mod scanner;
mod typing;

pub use check::{Check, CheckKeys};
pub use collections::{
    CollectionDialog, CollectionEvent, CollectionsPage, OpenCollection, ShownItem, begun,
};
pub use editor::{Editor, EditorEvent, Opening, Status};
pub(super) use import::tell_of_lost_titles;
pub use import::{Import, ImportEvent};
pub use print::{PrintChoices, PrintEvent, PrintScreen, Printable};
pub use scanner::{Corners, ScanEvent, ScanStage, Scanner};
pub use typing::{Layer, Typing};

use bytes::Bytes;

use super::{Context, Dialog, Help, HintEvent, Screen, Setup, SharingEvent, StartEvent};
use crate::formats::Entry;
use crate::game::{Action, Origin, Transcript};
use crate::jobs::{Listed, RatePuzzle, Rated};
use crate::saves::{Request, TypedPuzzle};
use crate::tr;

/// The ways to the player's own puzzles.
#[derive(Clone, Debug, PartialEq)]
pub enum LibraryEvent {
    /// Opens the import screen.
    Import,
    /// Opens the board to type a puzzle in, with whatever was last typed.
    Type,
    /// Opens it with these digits, which were typed earlier.
    TypeOn(Box<TypedPuzzle>),
    /// Restores the export that the player has been asked about.
    Restore(Bytes),
    /// Opens the print screen, for new puzzles.
    Print,
    /// Shows what a puzzle needs.
    Preview(Box<Listed>),
    /// Plays it.
    Play(Box<Listed>, Box<Rated>),
    /// Asks for a hint in the game that is starting.
    OpenHint,
}

pub(super) fn update(event: LibraryEvent, cx: &mut Context) {
    match event {
        LibraryEvent::Import => cx.open(Screen::Import(Box::default())),
        LibraryEvent::Print => PrintScreen::open(Printable::New, cx),
        LibraryEvent::Type => Editor::open(cx.saves.typed_puzzle.latest().digits(), cx),
        LibraryEvent::TypeOn(typed) => Editor::open(*typed, cx),
        LibraryEvent::Restore(export) => {
            if cx.dialog.take().is_some() {
                cx.store(Request::Restore(export.into()));
            }
        }
        LibraryEvent::Preview(listed) => {
            let job = RatePuzzle(listed.puzzle);
            cx.wait_for(job, |(_, needs)| Dialog::Preview(listed, needs));
        }
        LibraryEvent::Play(listed, rated) => match listed.item {
            Some(item) => collections::play(item, listed.entry, rated, cx),
            None => play(listed.entry, rated, cx),
        },
        // Passing it on from here puts it behind the opening of the game's screen.
        LibraryEvent::OpenHint => cx.send(HintEvent::Ask(Help::Hint)),
    }
}

/// Opening a bare puzzle again goes on with its game, however far that has got.
pub(super) fn play(entry: Entry, rated: Box<Rated>, cx: &mut Context) {
    if let Some(rival) = entry.challenge {
        return cx.send(SharingEvent::Accept(rated, rival));
    }
    let is_bare = Action::setting_up(&entry).is_empty();
    let is_its_game = |game: &Transcript| {
        is_bare && is_own_game(game) && game.puzzle == rated.0 && game.start.is_empty()
    };
    match cx.unfinished(is_its_game) {
        Some(game) => cx.send(StartEvent::Resume(game.id)),
        None => play_position(entry, rated, cx),
    }
}

/// Shows exactly this position. An unfinished game will do only if that is how it stands now.
fn play_position(entry: Entry, rated: Box<Rated>, cx: &mut Context) {
    if cx.saves.settings.auto_candidates && !entry.all_notes().is_empty() {
        cx.toast(tr!(cx, "received-notes-hidden"));
    }
    let start = Action::setting_up(&entry);
    let is_twin = |game: &Transcript| {
        // A paused game hides its board, and gives no hint.
        if !is_own_game(game) || game.puzzle != rated.0 || game.paused {
            return false;
        }
        let wanted = Transcript { start: start.clone(), ..game.clone() }.first_board();
        game.board_after(game.log.len()).differences(&wanted).is_empty()
    };
    let event = match cx.unfinished(is_twin) {
        Some(game) => StartEvent::Resume(game.id),
        None => StartEvent::Begin(rated, Setup::import(entry.title, start)),
    };
    cx.send(event);
}

fn is_own_game(game: &Transcript) -> bool {
    matches!(game.origin, Origin::Import(_) | Origin::Challenge)
}
