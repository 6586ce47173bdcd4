//! The rules and the reasoning: grids, solving techniques, grading and generation.
//!
//! Nothing here reads a file, the clock or a source of entropy.

mod bands;
mod cell;
mod cell_set;
mod daily;
mod digit;
mod generate;
mod grade;
mod grid;
mod house;
mod kind;
mod ladder;
mod level;
mod narrow;
mod neighbours;
mod next_step;
mod position;
mod problem;
mod propagate;
mod puzzle;
mod rng;
mod rules;
mod shuffle;
mod solutions;
mod solver;
mod starter;
mod step;
mod sum_search;
mod symmetry;
mod technique;
mod technique_set;
mod techniques;
mod templates;
mod typos;

pub use cell::{Candidate, Cell};
pub use cell_set::CellSet;
pub use daily::daily;
pub use digit::{Digit, DigitSet};
pub use generate::{EvilKind, Target, can_generate, generate, generate_with};
pub use grade::{Grade, check_and_grade, explain, grade, needs};
pub use grid::{Grid, ParseGridError};
pub use house::{House, HouseKind, HouseSet};
pub use kind::{Kind, KindSet};
pub use ladder::Ladder;
pub use level::Level;
pub use position::Position;
pub use problem::Problem;
pub use puzzle::{Puzzle, PuzzleError};
pub use rng::Rng;
pub use rules::{Cage, CageClash, HiddenWindow, Layout, LayoutError, Rules, Sum, combinations};
pub use shuffle::Shuffle;
pub use solutions::{Solutions, solutions};
pub use starter::is_starter;
pub use step::{
    Arm, Conflict, Constraint, Ending, Evidence, Inference, LinkReason, Node, Rectangle,
    RectangleKind, Refutation, Step, StrongLink, SumReason,
};
pub use symmetry::Symmetry;
pub use technique::{Technique, UnknownId};
pub use technique_set::TechniqueSet;
pub use typos::{slipped, suspects};
