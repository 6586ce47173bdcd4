//! The combinations that the player has struck from a cage's list.

use super::Board;
use crate::engine::{Cage, Cell, DigitSet, combinations};

impl Board {
    /// Whether the player has struck `digits` from the combinations of `cage`.
    pub fn is_struck(&self, cage: &Cage, digits: DigitSet) -> bool {
        place(cage, digits).is_some_and(|(cell, bit)| self[cell].struck_combinations & bit != 0)
    }

    pub(super) fn set_struck(&mut self, cell: Cell, digits: DigitSet, is_struck: bool) {
        if let Some((cell, bit)) = self.rules().cage_of(cell).and_then(|cage| place(cage, digits)) {
            let struck = &mut self.square_mut(cell).struck_combinations;
            *struck = if is_struck { *struck | bit } else { *struck & !bit };
        }
    }
}

/// The square and the bit that stand for one of a cage's combinations.
fn place(cage: &Cage, digits: DigitSet) -> Option<(Cell, u16)> {
    let all = combinations(cage.cells.len(), cage.total?.into());
    Some((cage.cells.first()?, 1 << all.iter().position(|&each| each == digits)?))
}
