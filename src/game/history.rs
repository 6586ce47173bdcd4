//! What the player has done with each puzzle, however it was reached.

use std::collections::HashMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::Finish;
use crate::engine::{Grid, Layout, Puzzle, Rules};

/// Names a puzzle on every device. Saves keep it, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PuzzleId(u64);

impl PuzzleId {
    /// A hash of the givens and any rules but classic, small enough for any tool that reads JSON.
    pub fn of(rules: &Rules, givens: &Grid) -> Self {
        let mut hasher = FnvHasher::default();
        givens.digits().for_each(|(cell, digit)| hasher.write(&[cell.into(), digit.get()]));
        if !rules.is_classic() {
            hash_layout(rules.layout(), &mut hasher);
        }
        Self(hasher.finish() >> 12)
    }
}

impl From<&Puzzle> for PuzzleId {
    fn from(puzzle: &Puzzle) -> Self {
        Self::of(puzzle.rules(), puzzle.givens())
    }
}

/// Each shape starts with a tag that is no cell's number, so a new sort of shape changes no id.
fn hash_layout(Layout { blocks, diagonals, extra_houses, cages }: &Layout, hasher: &mut FnvHasher) {
    hasher.write(&[0xff, diagonals[0].into(), diagonals[1].into()]);
    for (tag, shapes) in [(0xfe, blocks), (0xfd, extra_houses)] {
        for shape in shapes {
            hasher.write_u8(tag);
            shape.iter().for_each(|cell| hasher.write_u8(cell.into()));
        }
    }
    for cage in cages {
        hasher.write(&[0xfc, cage.total.unwrap_or_default()]);
        cage.cells.iter().for_each(|cell| hasher.write_u8(cell.into()));
    }
}

/// Each puzzle's finishes, with the fair one first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History(HashMap<PuzzleId, Vec<Finish>>);

impl History {
    /// Groups `finishes`, which run from oldest to newest, by puzzle.
    pub fn new(mut finishes: Vec<Finish>) -> Self {
        // Put replays after first finishes, even if the device's clock was wrong.
        finishes.sort_by_key(|finish| finish.replay);
        let mut history = Self::default();
        finishes.into_iter().for_each(|finish| history.add(finish));
        history
    }

    /// Adds a puzzle's latest finish.
    pub fn add(&mut self, finish: Finish) {
        if let Some(puzzle) = finish.puzzle_id {
            self.0.entry(puzzle).or_default().push(finish);
        }
    }

    /// Every finish of a puzzle.
    pub fn of(&self, puzzle: PuzzleId) -> &[Finish] {
        self.0.get(&puzzle).map_or(&[], Vec::as_slice)
    }

    /// A puzzle's first finish, if it has been solved.
    pub fn first(&self, puzzle: PuzzleId) -> Option<&Finish> {
        self.of(puzzle).first()
    }
}
