//! The list of collections, with all that the player has done in them.

use chrono::serde::ts_milliseconds;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{MAX_ITEMS, PackedFile};
use crate::engine::{Grid, Level, Problem, Rules, check_and_grade};
use crate::game::{CollectionId, Origin, PlayTime, Transcript};
use crate::saves::check::{Check, Impossible, cut_title, require};

/// Every collection, without the files' items.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Collections {
    /// The files, in the order that they were first opened.
    pub files: Vec<Collection>,
    /// The favourites, in the order that they were kept.
    pub favourites: Vec<Favourite>,
    pub(in crate::saves) favourites_view: View,
    /// Files whose pages are being written, or were when the app was killed.
    pub(in crate::saves) incomplete: Vec<CollectionId>,
}

/// One collection, without its items.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    /// Which collection.
    pub id: CollectionId,
    /// The name that its file gave it. It may be empty.
    pub(super) first_name: String,
    /// The name that the player gave it.
    pub(super) new_name: Option<String>,
    /// How many items it has.
    pub items: u32,
    /// How many of those are faults.
    pub faults: u32,
    /// The first time of each solved puzzle, in order of number.
    pub solved: Vec<(u32, PlayTime)>,
    /// Where the player left off.
    pub view: View,
}

/// The part of a collection that the player is looking at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Which items are listed.
    pub filter: Filter,
    /// The number of the item at the top of the screen.
    pub top: u32,
    /// The number of the puzzle last played.
    pub played: Option<u32>,
}

/// Which of a collection's items to list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    /// The one kind to list, if not all.
    pub only: Option<Only>,
    /// Whether to leave out what has been solved.
    pub unsolved: bool,
}

/// A kind of item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Only {
    /// The puzzles of one level.
    Level(Level),
    /// What could not be read.
    Faults,
}

/// A puzzle kept from a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Favourite {
    /// What it is played by.
    #[serde(default, skip_serializing_if = "Rules::is_classic")]
    pub rules: Rules,
    /// The digits that it starts with.
    pub givens: Grid,
    /// What its row and its games are called.
    pub title: Option<String>,
    pub(super) level: Level,
    #[serde(rename = "best")]
    pub(super) time: Option<PlayTime>,
    #[serde(with = "ts_milliseconds")]
    kept: DateTime<Utc>,
}

impl Collections {
    /// A file or the favourites.
    pub fn get(&self, id: CollectionId) -> Option<Collection> {
        if id != CollectionId::FAVOURITES {
            return self.files.iter().find(|file| file.id == id).cloned();
        }
        let solved =
            (1..).zip(&self.favourites).filter_map(|(number, it)| Some((number, it.time?)));
        let all = Collection::new(id, "", self.favourites.len() as u32, 0);
        Some(Collection { solved: solved.collect(), view: self.favourites_view, ..all })
    }

    /// The favourite with these rules and givens.
    pub fn favourite(&self, problem: &Problem) -> Option<&Favourite> {
        self.favourites.iter().find(|favourite| favourite.is(problem))
    }

    pub(in crate::saves) fn is_empty(&self) -> bool {
        self.files.is_empty() && self.favourites.is_empty()
    }

    pub(in crate::saves) fn file_mut(&mut self, id: CollectionId) -> Option<&mut Collection> {
        self.files.iter_mut().find(|file| file.id == id)
    }

    pub(super) fn view_mut(&mut self, id: CollectionId) -> Option<&mut View> {
        match id {
            CollectionId::FAVOURITES => Some(&mut self.favourites_view),
            _ => self.file_mut(id).map(|file| &mut file.view),
        }
    }

    /// Adds a file. If it is already listed, the player's name and view for it are kept.
    pub(in crate::saves) fn add_file(&mut self, theirs: &Collection) {
        self.incomplete.retain(|&id| id != theirs.id);
        let Some(ours) = self.file_mut(theirs.id) else { return self.files.push(theirs.clone()) };
        ours.new_name = ours.new_name.take().or_else(|| theirs.new_name.clone());
        if ours.view.played.is_none() && theirs.view.played.is_some() {
            ours.view = theirs.view;
        }
        ours.solved.extend(&theirs.solved);
        ours.tidy_results();
    }

    pub(in crate::saves) fn add_favourite(&mut self, new: &Favourite) {
        if self.favourite(&Problem::new(&new.rules, new.givens)).is_none() {
            let place = self.favourites.partition_point(|other| other.kept <= new.kept);
            self.favourites.insert(place, new.clone());
        }
    }
}

impl Collection {
    /// The same names, view and results, for `file` as it has been packed again.
    pub(in crate::saves) fn repacked(&self, file: &PackedFile) -> Self {
        Self { id: file.id, items: file.items, faults: file.faults, ..self.clone() }
    }

    pub(in crate::saves) fn new(id: CollectionId, name: &str, items: u32, faults: u32) -> Self {
        let (new_name, solved, view) = Default::default();
        Self { id, first_name: tidy_name(name), new_name, items, faults, solved, view }
    }

    /// What it is called, unless it has no name.
    pub fn name(&self) -> Option<&str> {
        Some(self.new_name.as_deref().unwrap_or(&self.first_name)).filter(|name| !name.is_empty())
    }

    /// How many of its items can be played.
    pub fn puzzles(&self) -> u32 {
        self.items - self.faults
    }

    /// A puzzle's first time, if it has been solved.
    pub fn time(&self, number: u32) -> Option<PlayTime> {
        let place = self.solved.binary_search_by_key(&number, |result| result.0).ok()?;
        Some(self.solved[place].1)
    }

    /// Drops results that are out of range, and keeps only the first for each puzzle.
    pub(super) fn tidy_results(&mut self) {
        self.solved.retain(|(number, _)| (1..=self.items).contains(number));
        self.solved.sort_by_key(|result| result.0);
        self.solved.dedup_by_key(|result| result.0);
    }
}

impl Favourite {
    pub(super) fn is(&self, problem: &Problem) -> bool {
        self.givens == problem.givens && self.rules == problem.rules
    }

    /// The puzzle of `game`, as kept at the moment `now`.
    pub fn of(game: &Transcript, now: DateTime<Utc>) -> Self {
        let title = match &game.origin {
            Origin::Import(title) | Origin::Collection(_, title, _) => title.clone(),
            _ => None,
        };
        Self {
            rules: game.puzzle.rules().clone(),
            givens: *game.puzzle.givens(),
            title,
            // A Starter grades as Easy, which is its level once it is a favourite.
            level: game.level().max(Level::Easy),
            time: None,
            kept: now,
        }
    }
}

/// A name on one line, and no longer than a title.
pub(super) fn tidy_name(name: &str) -> String {
    let mut name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    cut_title(&mut name);
    name
}

impl Check for Collections {
    fn check(&mut self) -> Result<usize, Impossible> {
        Ok(self.files.check()? + self.favourites.check()?)
    }
}

impl Check for Collection {
    fn check(&mut self) -> Result<usize, Impossible> {
        cut_title(&mut self.first_name);
        self.new_name.iter_mut().for_each(cut_title);
        self.tidy_results();
        let is_file = self.id != CollectionId::FAVOURITES;
        require(is_file && self.faults < self.items && self.items <= MAX_ITEMS)
    }
}

impl Check for Favourite {
    fn check(&mut self) -> Result<usize, Impossible> {
        self.title.iter_mut().for_each(cut_title);
        self.level = check_and_grade(&self.rules, &self.givens).map_err(|_| Impossible)?.level;
        Ok(0)
    }
}
