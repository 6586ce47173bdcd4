//! How far a player has got with one technique: its lesson, its drills and its puzzle.

use serde::{Deserialize, Serialize};

use super::timings::Stamp;
use super::{DRILLS, has_full_puzzle};
use crate::engine::Technique;

/// A part of studying a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The idea and an example.
    Lesson,
    /// A drill, counted from 0.
    Drill(usize),
    /// A whole puzzle that needs it.
    Puzzle,
}

/// A technique whose lesson has been read. Every field only grows, so a merge takes the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Study {
    pub technique: Technique,
    /// How many drills have been passed.
    pub drills: usize,
    /// When its latest puzzle began. This identifies the game, whose id changes if it is continued
    /// in two places.
    pub puzzle: Option<Stamp>,
    pub solved: bool,
}

impl Study {
    pub(super) fn new(technique: Technique) -> Self {
        Self { technique, drills: 0, puzzle: None, solved: false }
    }

    /// The part that comes next, if any is left.
    pub(super) fn stage(&self) -> Option<Stage> {
        if self.drills < DRILLS {
            return Some(Stage::Drill(self.drills));
        }
        (!self.solved && has_full_puzzle(self.technique)).then_some(Stage::Puzzle)
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.drills = self.drills.max(other.drills);
        self.puzzle = self.puzzle.max(other.puzzle);
        self.solved |= other.solved;
    }
}
