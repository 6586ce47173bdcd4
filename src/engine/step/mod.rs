//! One deduction, as data. `text` derives its sentences and drawings from it.

mod chain;
mod rectangle;
mod refutation;
mod sum;

use serde::{Deserialize, Serialize};

use super::{
    Candidate, Cell, CellSet, Digit, DigitSet, HiddenWindow, House, HouseSet, Sum, Technique,
};
pub use chain::{Ending, LinkReason, Node, StrongLink};
pub use rectangle::{Rectangle, RectangleKind};
pub use refutation::{Constraint, Inference, Refutation};
pub use sum::{Conflict, SumReason};

/// A deduction, with the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The technique that it is an instance of.
    pub technique: Technique,
    /// The digits that it proves.
    pub placements: Vec<Candidate>,
    /// The candidates that it rules out.
    pub eliminations: Vec<Candidate>,
    /// Why.
    pub evidence: Evidence,
}

/// The pattern behind a step, by family.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evidence {
    /// The cell has one candidate left.
    NakedSingle,
    /// The digit has one place left in a house.
    HiddenSingle {
        /// That house.
        house: House,
    },
    /// Within `base`, the digit lies only where it crosses `cover`.
    Locked {
        /// The locked digit.
        digit: Digit,
        /// Its places in `base`.
        cells: CellSet,
        /// The house that needs the digit.
        base: House,
        /// The house whose other cells lose it.
        cover: House,
    },
    /// Some cells of a house must hold exactly as many digits, one each.
    Subset {
        /// The house that holds them.
        house: House,
        /// The cells.
        cells: CellSet,
        /// The digits.
        digits: DigitSet,
    },
    /// In some lines, the digit fits only as many crossing lines, apart from any fins.
    Fish {
        /// The digit.
        digit: Digit,
        /// The lines in which its places are limited.
        base: Vec<House>,
        /// The crossing lines, whose other cells lose it.
        cover: Vec<House>,
        /// Its places in `base` that lie outside `cover`.
        fins: CellSet,
    },
    /// Whatever the pivot holds, one of the wing's cells holds `digit`.
    Wing {
        /// The cell that sees both pincers.
        pivot: Cell,
        /// The pincers, each with the digit that it shares with the pivot alone.
        pincers: [Candidate; 2],
        /// The digit that is ruled out.
        digit: Digit,
    },
    /// Where a house has two places for a digit, they get opposite colours. One colour is true.
    Colouring {
        /// The digit.
        digit: Digit,
        /// The cells of each colour.
        colours: [CellSet; 2],
        /// The pairs of places that join them.
        pairs: Vec<[Cell; 2]>,
        /// A house that has the second colour twice, if there is one.
        clash: Option<House>,
    },
    /// A rectangle would allow two solutions.
    Rectangle(Rectangle, RectangleKind),
    /// Without the placed candidate, every cell would have two digits and every digit two places.
    Bug,
    /// Cells in a line and a box that have just enough digits between them.
    SueDeCoq {
        /// The cells where the two houses cross.
        core: CellSet,
        /// The core's digits that neither arm has.
        spare: DigitSet,
        /// The other cells, in the line and in the box.
        arms: [Arm; 2],
    },
    /// Strong links, each ending in a node that rules out the start of the next.
    Chain {
        /// The links, in order.
        links: Vec<StrongLink>,
        /// What the ends prove.
        ending: Ending,
    },
    /// Trying a candidate breaks a rule.
    Forcing(Refutation),
    /// A diagonal has the digit in one of some cells.
    Crossover {
        /// The digit.
        digit: Digit,
        /// The diagonal.
        diagonal: House,
        /// The digit's places on it.
        cells: CellSet,
    },
    /// A hidden window has the digit exactly once.
    HiddenWindow(HiddenWindow, Digit),
    /// Where some lines and as many regions differ, the two sides hold the same digits.
    Leftovers {
        /// The lines.
        lines: HouseSet,
        /// The regions.
        regions: HouseSet,
        /// The side that cannot have the digits which are ruled out.
        lacking: CellSet,
        /// The side that loses them.
        other: CellSet,
    },
    /// A cage, or some innies or outies, must make their total.
    Sum(Sum, SumReason),
    /// Some cages and cells of a house each need one of as many digits, and so use them up.
    KillerSubset {
        /// The house.
        house: House,
        /// The digits.
        digits: DigitSet,
        /// Each cage's open cells, and then each lone cell.
        holders: Vec<CellSet>,
    },
}

/// One side of a Sue de Coq.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arm {
    /// The house that it shares with the core.
    pub house: House,
    /// Its cells.
    pub cells: CellSet,
    /// Their candidates.
    pub digits: DigitSet,
}
