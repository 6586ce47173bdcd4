//! The evidence of the unique rectangles.

use serde::{Deserialize, Serialize};

use crate::engine::{Cell, CellSet, Digit, DigitSet, House};

/// Four open cells in two rows, two columns and two boxes. Were they to hold just two digits,
/// those could swap, and the puzzle would have a second solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rectangle {
    /// The four cells.
    pub corners: CellSet,
    /// The two digits.
    pub pair: DigitSet,
    /// The corners that have some other candidate.
    pub roof: CellSet,
}

/// The type of a unique rectangle: the reason why it cannot hold just its pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RectangleKind {
    /// The roof is one corner, which must hold something else.
    Corner,
    /// The roof has only this other digit, and must hold it.
    Digit(Digit),
    /// The roof's other digits make a naked subset with some more cells.
    Subset {
        /// The house that they share.
        house: House,
        /// The cells besides the roof.
        cells: CellSet,
        /// The subset's digits.
        digits: DigitSet,
    },
    /// The roof must hold one of the pair, so it cannot hold the other.
    Side {
        /// The house in which `digit` fits only the roof.
        house: House,
        /// The one that it must hold.
        digit: Digit,
    },
    /// The roof is a diagonal, which would take `digit` at both ends or neither.
    Diagonal {
        /// Two parallel lines in which `digit` fits only the corners.
        lines: [House; 2],
        /// One of the pair.
        digit: Digit,
    },
    /// In the row and column of `corner`, `digit` fits only the rectangle.
    Hidden {
        /// A corner diagonally opposite one that has only the pair.
        corner: Cell,
        /// One of the pair.
        digit: Digit,
    },
}
