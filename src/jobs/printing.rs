//! Making a PDF.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::Job;
use crate::engine::{self, Puzzle, Rng, Target};
use crate::game::Category;
use crate::pdf::{self, Item, Options};
use crate::saves::Numbered;

/// The puzzles for a PDF.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToPrint {
    /// New ones.
    New {
        /// Their kind and level.
        category: Category,
        /// How many.
        count: usize,
        /// A random seed.
        seed: u64,
    },
    /// A game's board.
    Game(Box<Item>),
    /// Some of a collection's.
    Collection(Vec<Numbered>),
}

/// Makes a PDF.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Print(pub ToPrint, pub Options);

impl Job for Print {
    type Output = Bytes;

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Bytes> {
        let items = match self.0 {
            ToPrint::Game(item) => vec![*item],
            ToPrint::Collection(puzzles) => {
                puzzles.into_iter().map(item_of).collect::<Option<_>>()?
            }
            ToPrint::New { category: Category { kind, level }, count, seed } => {
                let mut rng = Rng::from_seed(seed);
                let mut make = || engine::generate(Target::Kind(kind, level), &mut rng, cancelled);
                (0..count).map(|_| Some(Item::graded(make()?, level))).collect::<Option<_>>()?
            }
        };
        pdf::write(&items, &self.1).ok().map(Bytes::from)
    }
}

fn item_of(Numbered { number, title, level, problem }: Numbered) -> Option<Item> {
    Some(Item {
        number: Some(number),
        title,
        ..Item::graded(Puzzle::try_from(problem).ok()?, level)
    })
}
