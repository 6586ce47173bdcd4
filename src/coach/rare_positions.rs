//! Positions that are too rare to search for while the player waits.
//!
//! `examples/stock` remakes the file.

use std::fmt;
use std::str::FromStr;

use super::{ParseExerciseError, SavedExercise};
use crate::engine::Technique;

const LINES: &str = include_str!("rare_positions.txt");

/// A line of the file: `puzzle` or `position`, then a saved exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RarePosition {
    /// A position in which the technique is the easiest step.
    pub exercise: SavedExercise,
    /// Whether the technique is also the hardest step of the whole puzzle.
    pub is_hardest: bool,
}

impl RarePosition {
    /// The lines for `technique`. There are none if it is quick to generate.
    pub fn of(technique: Technique) -> impl Iterator<Item = Self> {
        let lines =
            LINES.lines().filter(move |line| line.split(' ').nth(1) == Some(technique.id()));
        lines.map(|line| line.parse().expect("the tests parse every line"))
    }
}

impl fmt::Display for RarePosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.is_hardest { "puzzle" } else { "position" }, self.exercise)
    }
}

impl FromStr for RarePosition {
    type Err = ParseExerciseError;

    fn from_str(line: &str) -> Result<Self, ParseExerciseError> {
        let (kind @ ("puzzle" | "position"), saved) = line.split_once(' ').unwrap_or_default()
        else {
            return Err(ParseExerciseError);
        };
        Ok(Self { exercise: saved.parse()?, is_hardest: kind == "puzzle" })
    }
}
