//! The evidence of a step that rests on a total.

use serde::{Deserialize, Serialize};

use crate::engine::{CellSet, Digit, DigitSet, House};

/// How a step follows from what is left of a [`Sum`](crate::engine::Sum) for its open cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SumReason {
    /// Only one cell is open.
    Remainder,
    /// No other digits make the total, whatever the candidates.
    OneCombination(DigitSet),
    /// A digit is in none of the combinations that fit.
    Combinations,
    /// Every combination that fits has this digit.
    Needed(Digit),
    /// The house has no place for these digits outside the sum, so its combination has them.
    Overlap(House, DigitSet),
    /// With a digit in one cell, the others cannot make up the rest.
    Arrangements,
    /// A digit is only in combinations that conflict with something outside the sum.
    Conflicts(Vec<Conflict>),
}

/// A combination that would leave a cell, or a cage, with nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    /// The combination.
    pub combination: DigitSet,
    /// That cell, or that cage's open cells.
    pub victim: CellSet,
}
