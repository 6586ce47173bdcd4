//! Reading many puzzles, in forms that spare the UI thread from handling each.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::{Job, RatePuzzle};
use crate::engine::{Kind, Level, Puzzle, TechniqueSet, grade};
use crate::formats::{self, About, Entry, ReadError};
use crate::game::{Category, ItemId};
use crate::saves::{MAX_ITEMS, PackedFile, Packer};

/// A puzzle from a file, known to have one solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    /// What the file said.
    pub entry: Entry,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its level.
    pub level: Level,
    /// Where it is kept, if it is in a collection.
    pub item: Option<ItemId>,
}

impl Listed {
    /// Its kind and its level.
    pub fn category(&self) -> Category {
        Category { kind: Kind::of(self.puzzle.rules()), level: self.level }
    }
}

impl TryFrom<Entry> for Listed {
    type Error = ReadError;

    fn try_from(entry: Entry) -> Result<Self, ReadError> {
        let puzzle = entry.puzzle()?;
        Ok(Self { entry, level: grade(&puzzle).level, puzzle, item: None })
    }
}

/// Checks and rates a collection's puzzle. It finds nothing if that has been damaged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RateEntry(pub Entry);

impl Job for RateEntry {
    type Output = Option<(Listed, TechniqueSet)>;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Self::Output> {
        let Ok(listed) = Listed::try_from(self.0) else { return Some(None) };
        let (_, needs) = RatePuzzle(listed.puzzle.clone()).run(cancelled)?;
        Some(Some((listed, needs)))
    }
}

/// One page of what a file holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// Which page, from 0.
    pub page: usize,
    /// How many rows the whole file has.
    pub total: usize,
    /// The page's puzzles, and what is wrong with those that cannot be played.
    pub rows: Vec<Result<Listed, ReadError>>,
    /// What holds for the whole file.
    pub about: About,
}

impl Listing {
    /// How many rows a page has.
    pub const PAGE_SIZE: usize = 25;

    /// How many pages the file has.
    pub fn pages(&self) -> usize {
        self.total.div_ceil(Self::PAGE_SIZE)
    }
}

/// Lists one page, counted from 0, of the puzzles in a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListPuzzles(pub Bytes, pub usize);

impl Job for ListPuzzles {
    type Output = Listing;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Listing> {
        let Self(contents, page) = self;
        let (mut total, mut rows) = (0, Vec::new());
        let mut reader = formats::read(&contents[..]);
        for entry in &mut reader {
            if cancelled() {
                return None;
            }
            if total / Listing::PAGE_SIZE == page {
                rows.push(entry.and_then(Listed::try_from));
            }
            total += 1;
        }
        let about = reader.about();
        rows.iter_mut().flatten().for_each(|listed| about.remove_name(&mut listed.entry.title));
        Some(Listing { page, total, rows, about })
    }
}

/// Reads, checks and grades a whole file, to keep as a collection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackFile(pub Bytes);

/// What became of a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Packing {
    /// It is ready to be stored.
    Packed(PackedFile, About),
    /// Nothing in it can be played.
    NoPuzzle,
    /// It has more than [`MAX_ITEMS`].
    TooLong,
}

impl Job for PackFile {
    type Output = Packing;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Packing> {
        let mut packer = Packer::default();
        let (naming, mut reader) = (naming(&self.0), formats::read(&self.0[..]));
        for (number, mut entry) in (1..).zip(&mut reader) {
            if number > MAX_ITEMS {
                return Some(Packing::TooLong);
            }
            if cancelled() {
                return None;
            }
            entry.iter_mut().for_each(|entry| naming.remove_name(&mut entry.title));
            packer.push(entry);
        }
        Some(
            packer.finish().map_or(Packing::NoPuzzle, |file| Packing::Packed(file, reader.about())),
        )
    }
}

/// Reads as far as it takes to know the file's name. A puzzle with no title shows that it has none.
fn naming(file: &[u8]) -> About {
    let mut reader = formats::read(file);
    reader.by_ref().flatten().find(|entry| entry.title.is_none());
    reader.about()
}
