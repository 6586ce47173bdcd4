//! Pasting puzzles or opening a file of them.

use bytes::Bytes;

use super::{CollectionEvent, LibraryEvent};
use crate::app::{Context, Dialog, Effect, FileError};
use crate::formats::{About, Cause, MAX_FILE_BYTES, is_export};
use crate::jobs::{ListPuzzles, Listing, PackFile, Packing};
use crate::saves::MAX_ITEMS;
use crate::saves::questions::AddCollection;
use crate::{text, tr};

/// The import screen's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportEvent {
    /// Asks for a file.
    Pick,
    /// Asks for the clipboard's text.
    Paste,
    /// The clipboard has been read, or held no text that the app may read.
    Pasted(Option<String>),
    /// Lists the puzzles in pasted text, or says why a file could not be had.
    Read(Result<Vec<u8>, FileError>),
    /// The player chose the file of this name, which becomes a collection.
    Opened(String, Vec<u8>),
    /// Makes a collection of what is listed.
    Keep,
    /// What is to be kept has been read.
    Packed(Packing),
    /// Turns to a page of the list.
    Turn(usize),
    /// That page has been read.
    Listed(Listing),
}

/// What has been read.
#[derive(Debug, Default)]
pub struct Import {
    /// The page of it on show.
    pub listing: Option<Listing>,
    contents: Bytes,
    /// The name of the file that it came from, less its extension.
    name: Option<String>,
}

impl Import {
    pub(super) fn showing(listing: Listing) -> Self {
        Self { listing: Some(listing), ..Self::default() }
    }

    /// Whether what is listed could be made a collection.
    pub fn can_keep(&self) -> bool {
        let is_a_list = |it: &Listing| it.total > 1 && it.rows.iter().any(Result::is_ok);
        !self.contents.is_empty() && self.listing.as_ref().is_some_and(is_a_list)
    }

    pub(in crate::app) fn update(&mut self, event: ImportEvent, cx: &mut Context) {
        match event {
            ImportEvent::Pick => cx.effects.push(Effect::PickPuzzles),
            ImportEvent::Paste => cx.effects.push(Effect::Paste),
            ImportEvent::Pasted(text) => match text.filter(|text| !text.is_empty()) {
                Some(text) => self.update(ImportEvent::Read(Ok(text.into())), cx),
                None => cx.notices.toast(tr!(cx, "import-nothing-to-paste")),
            },
            ImportEvent::Read(Ok(file)) | ImportEvent::Opened(_, file) if is_export(&file) => {
                cx.ask(Dialog::Restore(file.into()));
            }
            ImportEvent::Read(Ok(contents)) if contents.len() <= MAX_FILE_BYTES => {
                *self = Self { contents: contents.into(), ..Self::default() };
                self.update(ImportEvent::Turn(0), cx);
            }
            ImportEvent::Opened(name, contents) if contents.len() <= MAX_FILE_BYTES => {
                let name = Some(without_extension(&name).to_owned());
                *self = Self { listing: None, contents: contents.into(), name };
                self.update(ImportEvent::Keep, cx);
            }
            ImportEvent::Keep => cx.wait_for(PackFile(self.contents.clone()), ImportEvent::Packed),
            ImportEvent::Packed(Packing::Packed(file, about)) => {
                tell_of_lost_titles(&about, cx);
                let name = about.name.or(self.name.clone()).unwrap_or_else(|| {
                    tr!(cx, "collection-pasted", date = text::short_date(cx.wording(), cx.today()))
                });
                cx.ask_storage(AddCollection(name, file), CollectionEvent::Added);
            }
            // What cannot be kept is listed, so that its faults are told and its puzzles played.
            ImportEvent::Packed(Packing::NoPuzzle) => self.update(ImportEvent::Turn(0), cx),
            ImportEvent::Packed(Packing::TooLong) => {
                cx.notices.toast(tr!(cx, "collection-too-long", limit = MAX_ITEMS));
                self.update(ImportEvent::Turn(0), cx);
            }
            ImportEvent::Opened(..) | ImportEvent::Read(Ok(_) | Err(FileError::TooLarge)) => {
                let rows = vec![Err(Cause::FileTooLarge.into())];
                *self = Self::showing(Listing { total: 1, rows, ..Listing::default() });
            }
            ImportEvent::Read(Err(_)) => cx.notices.toast(tr!(cx, "file-unreadable")),
            ImportEvent::Turn(page) => {
                cx.wait_for(ListPuzzles(self.contents.clone(), page), ImportEvent::Listed);
            }
            ImportEvent::Listed(listing) => {
                if self.listing.is_none() {
                    tell_of_lost_titles(&listing.about, cx);
                }
                if let (1, [Ok(only)]) = (listing.total, &listing.rows[..]) {
                    cx.send(LibraryEvent::Preview(Box::new(only.clone())));
                }
                self.listing = Some(listing);
            }
        }
    }
}

pub(in crate::app) fn tell_of_lost_titles(about: &About, cx: &mut Context) {
    if about.has_lost_titles {
        cx.notices.toast_ahead(tr!(cx, "read-lost-titles"));
    }
}

/// An extension has a letter and no space, so "Vol. 2" and "2027.01" stay whole.
fn without_extension(name: &str) -> &str {
    let is_extension = |end: &str| {
        end.bytes().all(|b| b.is_ascii_alphanumeric())
            && end.bytes().any(|b| b.is_ascii_alphabetic())
    };
    let split = name.rsplit_once('.').filter(|(stem, end)| !stem.is_empty() && is_extension(end));
    split.map_or(name, |(stem, _)| stem)
}
