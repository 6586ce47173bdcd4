//! A file's items, and how they are packed into saves.

use std::hash::Hasher;

use bytes::Bytes;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::engine::{Cell, DigitSet, Grid, Level, Rules, check_and_grade};
use crate::formats::{Cause, Entry, Marks, ReadError};
use crate::game::{CollectionId, PuzzleId};
use crate::saves::check::cut_title;
use crate::saves::format::{Save, encode, to_json};

/// The most items in a collection. A file of the largest size holds 204,600 puzzles, one a line.
pub const MAX_ITEMS: u32 = 250_000;

/// How many items make a page, which is read and written whole.
pub(in crate::saves) const PAGE_SIZE: u32 = 500;

/// Stands for a fault among the levels, each of which is a digit.
const NO_LEVEL: char = '-';

/// What a collection has under one number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CollectionItem {
    /// A puzzle.
    Puzzle(KeptPuzzle),
    /// Something in the file that cannot be played.
    Fault(ReadError),
}

impl CollectionItem {
    pub(super) fn puzzle_id(&self) -> Option<PuzzleId> {
        let Self::Puzzle(puzzle) = self else { return None };
        Some(PuzzleId::of(&puzzle.rules, &puzzle.givens))
    }
}

/// A puzzle as its file gave it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeptPuzzle {
    /// What it is played by.
    #[serde(default, skip_serializing_if = "Rules::is_classic")]
    pub rules: Rules,
    /// The digits that it starts with.
    pub givens: Grid,
    /// Its heading or comment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The player's digits, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placed: Option<Grid>,
    /// The player's notes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<(Cell, DigitSet)>,
    /// Their centre marks and colours.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<(Cell, Marks)>,
}

impl From<KeptPuzzle> for Entry {
    fn from(KeptPuzzle { rules, givens, title, placed, notes, marks }: KeptPuzzle) -> Self {
        Self {
            line: 1,
            title,
            rules,
            givens,
            placed: placed.unwrap_or_default(),
            notes,
            marks,
            challenge: None,
        }
    }
}

/// A whole file, ready to be stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedFile {
    /// The same for any file of the same puzzles in the same order, however they are written.
    pub id: CollectionId,
    /// How many items it has.
    pub items: u32,
    /// How many of those are faults.
    pub faults: u32,
    /// The bytes of its saves: the levels, then the pages.
    parts: Vec<Bytes>,
    /// Those of its save of puzzle ids.
    puzzle_ids: Bytes,
}

impl PackedFile {
    pub(in crate::saves) fn saves(&self) -> Vec<(Save, &[u8])> {
        let pages = (0..).map(|page| Save::Page(self.id, page)).zip(&self.parts);
        let all = pages.chain([(Save::PuzzleIds(self.id), &self.puzzle_ids)]);
        all.map(|(save, bytes)| (save, &bytes[..])).collect()
    }
}

/// Checks, grades and packs a file's items, one at a time.
#[derive(Default)]
pub struct Packer {
    /// The hash becomes the collection's id, so its input must never change.
    hash: FnvHasher,
    levels: String,
    puzzle_ids: Vec<Option<PuzzleId>>,
    page: Vec<CollectionItem>,
    pages: Vec<Bytes>,
}

impl Packer {
    /// Adds what the reader found next.
    pub fn push(&mut self, read: Result<Entry, ReadError>) {
        let graded = read.and_then(|entry| match check_and_grade(&entry.rules, &entry.givens) {
            Ok(grade) => Ok((entry, grade.level)),
            Err(fault) => Err(Cause::Improper(fault).at(entry.line)),
        });
        match graded {
            Ok((entry, level)) => self.push_puzzle(entry, level),
            Err(fault) => {
                self.levels.push(NO_LEVEL);
                self.page.push(CollectionItem::Fault(fault));
            }
        }
        // No byte of an item is 0xff, so this marks its end.
        self.hash.write(&[0xff]);
        if self.page.len() == PAGE_SIZE as usize {
            self.end_page();
        }
    }

    /// The file, unless it has no puzzle or too many items.
    pub fn finish(mut self) -> Option<PackedFile> {
        if !self.page.is_empty() {
            self.end_page();
        }
        let items = self.levels.len() as u32;
        let faults = self.levels.matches(NO_LEVEL).count() as u32;
        // It is never the favourites' 0, and is small enough for any tool that reads JSON.
        let id = CollectionId(self.hash.finish() >> 12 | 1);
        self.pages.insert(0, encode(&self.levels).into());
        let puzzle_ids = encode(&self.puzzle_ids).into();
        let file = PackedFile { id, items, faults, parts: self.pages, puzzle_ids };
        (faults < items && items <= MAX_ITEMS).then_some(file)
    }

    fn push_puzzle(
        &mut self,
        Entry { rules, givens, mut title, placed, notes, marks, .. }: Entry,
        level: Level,
    ) {
        title.iter_mut().for_each(cut_title);
        for cell in Cell::all() {
            self.hash.write(&[givens[cell], placed[cell]].map(|digit| digit.map_or(0, u8::from)));
        }
        if !rules.is_classic() {
            self.hash.write(&to_json(&PuzzleId::of(&rules, &givens)));
        }
        for &(cell, digits) in &notes {
            digits.iter().for_each(|digit| self.hash.write(&[cell.index() as u8, digit.get()]));
        }
        marks.iter().for_each(|square| self.hash.write(&to_json(square)));
        self.hash.write(title.as_deref().unwrap_or_default().as_bytes());
        self.levels.push(char::from(b'0' + level as u8));
        let placed = Some(placed).filter(|placed| *placed != Grid::EMPTY);
        self.page.push(CollectionItem::Puzzle(KeptPuzzle {
            rules,
            givens,
            title,
            placed,
            notes,
            marks,
        }));
    }

    fn end_page(&mut self) {
        self.puzzle_ids.extend(self.page.iter().map(CollectionItem::puzzle_id));
        self.pages.push(encode(&self.page).into());
        self.page.clear();
    }
}

/// The save with a file's levels, which is all that a filter needs.
pub(super) fn levels_save(id: CollectionId) -> Save {
    Save::Page(id, 0)
}

pub(super) fn unpack_levels(levels: &str) -> Vec<Option<Level>> {
    let level = |digit: u8| Level::ALL.get(usize::from(digit.wrapping_sub(b'0'))).copied();
    levels.bytes().map(level).collect()
}

/// The page that has this number, from 1, and its index there.
pub(super) fn locate(number: u32) -> (u32, usize) {
    let index = number.wrapping_sub(1);
    (index / PAGE_SIZE + 1, (index % PAGE_SIZE) as usize)
}
