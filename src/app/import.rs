//! The player's own puzzles: pasted, opened from a file or followed from a link.

use bytes::Bytes;

use super::jobs::Purpose;
use super::starting::Order;
use super::{Model, Screen};
use crate::engine::{CellSet, Digit, Grid, TechniqueSet};
use crate::formats::{Cause, Entry, MAX_FILE_BYTES, ReadError};
use crate::game::{Action, NoteKind, Origin, Transcript};
use crate::generation::{Job, Listed, Listing};
use crate::shell::platform::FileError;
use crate::tr;

/// The import screen's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportEvent {
    /// Opens the screen.
    Open,
    /// Asks for a file.
    Pick,
    /// Reads pasted text or a chosen file.
    Read(Result<Vec<u8>, FileError>),
    /// Plays the puzzle in a link that opened the app.
    Link(String),
    /// Turns to a page of the list.
    Turn(usize),
    /// Shows what a puzzle needs.
    Preview(Box<Listed>),
    /// Plays it.
    Play(Box<Listed>, TechniqueSet),
    /// Opens the board to type a puzzle in.
    Type,
    /// Clears that board.
    Clear,
}

/// What has been read.
#[derive(Debug, Default)]
pub struct Import {
    /// The page of it on show.
    pub listing: Option<Listing>,
    contents: Bytes,
}

impl Model {
    pub(super) fn on_import(&mut self, event: ImportEvent) {
        match event {
            ImportEvent::Open => self.open(Screen::Import(Box::default())),
            ImportEvent::Pick => self.effects.push(super::Effect::PickPuzzles),
            ImportEvent::Read(Ok(contents)) if contents.len() <= MAX_FILE_BYTES => {
                if let Some(import) = self.screens.import_mut() {
                    *import = Import { listing: None, contents: contents.into() };
                }
                self.on_import(ImportEvent::Turn(0));
            }
            ImportEvent::Read(Ok(_) | Err(FileError::TooLarge)) => {
                let error = ReadError { line: None, cause: Cause::FileTooLarge };
                self.list(Listing { page: 0, total: 1, rows: vec![Err(error)] });
            }
            ImportEvent::Read(Err(FileError::Failed)) => {
                self.notify(tr!(self.language(), "file-unreadable"));
            }
            ImportEvent::Link(link) if !self.loaded => self.early_link = Some(link),
            ImportEvent::Link(link) => {
                self.visit(super::Tab::Play);
                self.wait_for(Job::Read { contents: link.into(), page: 0 }, Purpose::FollowLink);
            }
            ImportEvent::Turn(page) => {
                if let Some(import) = self.screens.import_mut() {
                    let job = Job::Read { contents: import.contents.clone(), page };
                    self.wait_for(job, Purpose::List);
                }
            }
            ImportEvent::Preview(listed) => {
                self.wait_for(Job::Rate(Box::new(listed.puzzle)), Purpose::Preview(listed));
            }
            ImportEvent::Play(listed, needs) => {
                self.dialog = None;
                if self.screens.editor_mut().is_some() {
                    self.close(|screen| matches!(screen, Screen::Editor(_)));
                    self.draft = Grid::EMPTY;
                }
                if let Some(order) = self.resume_or_order(&listed) {
                    self.start((listed.puzzle, needs), order);
                }
            }
            ImportEvent::Type => self.open_editor(),
            ImportEvent::Clear => self.clear_editor(),
        }
    }

    pub(super) fn list(&mut self, listing: Listing) {
        if let (1, [Ok(only)]) = (listing.total, &listing.rows[..]) {
            self.on_import(ImportEvent::Preview(Box::new(only.clone())));
        }
        if let Some(import) = self.screens.import_mut() {
            import.listing = Some(listing);
        }
    }

    pub(super) fn follow_link(&mut self, listing: Listing) {
        let [Ok(listed)] = &listing.rows[..] else {
            self.on_import(ImportEvent::Open);
            return self.list(listing);
        };
        if let Some(order) = self.resume_or_order(listed) {
            self.wait_for(Job::Rate(Box::new(listed.puzzle)), Purpose::Start(order));
        }
    }

    /// Opening the same bare puzzle again goes on with its game rather than starting a twin.
    fn resume_or_order(&mut self, listed: &Listed) -> Option<Order> {
        let mut order = Order::from(Origin::Import(listed.entry.title.clone()));
        order.opening = opening(&listed.entry);
        let is_twin = |game: &Transcript| {
            matches!(game.origin, Origin::Import(_)) && game.puzzle == listed.puzzle
        };
        match self.shelved(is_twin).filter(|_| order.opening.is_empty()) {
            Some(game) => self.resume(game.id),
            None => return Some(order),
        }
        None
    }
}

/// The actions that put an imported position's notes and digits on the board.
fn opening(entry: &Entry) -> Vec<Action> {
    let notes = Digit::all().filter_map(|digit| {
        let noted = entry.notes.iter().filter(|(_, notes)| notes.contains(digit));
        let cells: CellSet = noted.map(|&(cell, _)| cell).collect();
        (!cells.is_empty()).then_some(Action::Note(cells, digit, NoteKind::Keypad))
    });
    notes.chain(entry.placed.digits().map(|(cell, digit)| Action::Place(cell, digit))).collect()
}
