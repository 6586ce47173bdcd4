//! The stored form of puzzles that are being typed in, and of scans that are being checked.

use serde::{Deserialize, Serialize};

use super::check::{Check, Impossible};
use super::merge::Merge;
use super::{Sketch, TypedPuzzle};
use crate::engine::{Cell, CellSet, DigitSet, Grid};

/// The most drafts kept. Ordinary use never reaches it.
const MAX_DRAFTS: usize = 20;

/// Digits that are not yet a game. It holds nothing of a scan's picture.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The printed digits.
    pub givens: Grid,
    /// The player's own.
    pub own: Grid,
    /// The squares of a scan that the player has yet to look at.
    #[serde(default)]
    pub unsure: CellSet,
    /// The notes that were read.
    #[serde(default)]
    pub notes: Vec<(Cell, DigitSet)>,
    /// The kind, and any cages or regions.
    #[serde(default, skip_serializing_if = "Sketch::is_classic")]
    pub sketch: Sketch,
}

impl Draft {
    /// Both kinds of digit.
    pub fn digits(&self) -> TypedPuzzle {
        TypedPuzzle::new(self.givens, &self.own)
    }

    /// Whether it has no digit or shape, and so nothing to come back to.
    pub fn is_empty(&self) -> bool {
        self.digits().is_empty() && self.sketch.shapes.is_empty()
    }
}

impl From<TypedPuzzle> for Draft {
    fn from(TypedPuzzle { givens, own }: TypedPuzzle) -> Self {
        Self { givens, own, ..Self::default() }
    }
}

/// The drafts of one kind. There are several only once two windows or devices have each made one.
///
/// A window replaces only the draft that it knows, so it never overwrites another's work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drafts {
    #[serde(flatten)]
    latest: Draft,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Draft>,
    /// In an update, the draft that `latest` replaces. `None` replaces the stored latest one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replaces: Option<Box<Draft>>,
}

impl Drafts {
    /// The update that puts `new` in the place of `old`. Either may be empty.
    pub fn replacing(old: Draft, new: Draft) -> Self {
        Self { latest: new, earlier: Vec::new(), replaces: Some(Box::new(old)) }
    }

    /// The one that was changed last. It is empty if there is none.
    pub fn latest(&self) -> &Draft {
        &self.latest
    }

    /// All of them, the latest first.
    pub fn iter(&self) -> impl Iterator<Item = &Draft> {
        std::iter::once(&self.latest).chain(&self.earlier).filter(|draft| !draft.is_empty())
    }

    /// Makes an update.
    pub fn apply(&mut self, update: &Self) {
        let replaced = update.replaces.as_deref().unwrap_or(&self.latest);
        *self = Self::of(update.iter().chain(self.iter().filter(|&draft| draft != replaced)));
    }

    fn of<'a>(drafts: impl Iterator<Item = &'a Draft>) -> Self {
        let mut kept = Vec::new();
        for draft in drafts {
            if kept.len() < MAX_DRAFTS && !kept.contains(draft) {
                kept.push(draft.clone());
            }
        }
        let mut kept = kept.into_iter();
        Self { latest: kept.next().unwrap_or_default(), earlier: kept.collect(), replaces: None }
    }
}

impl Check for Drafts {
    fn check(&mut self) -> Result<usize, Impossible> {
        for draft in std::iter::once(&mut self.latest).chain(&mut self.earlier) {
            draft.sketch.check()?;
            draft.own = draft.digits().own;
        }
        Ok(0)
    }
}

impl Merge for Drafts {
    fn merge(&mut self, later: &Self) {
        self.apply(later);
    }

    fn restore(&mut self, exported: &Self) {
        *self = Self::of(self.iter().chain(exported.iter()));
    }
}
