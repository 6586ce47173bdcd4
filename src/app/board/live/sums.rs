//! A Killer's arithmetic for the selected squares. It follows from the board alone, so it is no help.

use super::LiveBoard;
use crate::engine::{Cage, CageClash, DigitSet};
use crate::game::Action;

/// What there is to say of the selected squares.
#[derive(Clone, Debug, PartialEq)]
pub enum Sums {
    /// Their cage breaks a rule.
    Clash(Cage, CageClash),
    /// Their cage is yet to be filled.
    Cage {
        /// What is left of its total.
        left: i32,
        /// How many of its squares are empty.
        squares: usize,
        /// The ways to fill those.
        combinations: Vec<Combination>,
    },
    /// They add up to this.
    Total(i32),
}

/// One way to fill a cage's empty squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Combination {
    /// The digits for those squares.
    pub digits: DigitSet,
    /// Whether the player has ruled it out.
    pub is_struck: bool,
}

impl LiveBoard {
    /// The sums of the selection. A clash is named even if the player has hidden the rest.
    pub fn sums(&self) -> Option<Sums> {
        let (board, cells) = (self.game.board(), self.selection.cells);
        let (rules, grid) = (board.rules(), board.grid());
        let cage = self.selected_cage();
        if let Some((&cage, clash)) = cage.and_then(|it| Some((it, it.clash(rules, &grid)?))) {
            return Some(Sums::Clash(cage, clash));
        }
        if !self.settings.show_sums || !rules.has_totals() {
            return None;
        }
        let Some(cage) = cage else {
            return rules.total_of(cells, &grid).filter(|_| cells.len() > 1).map(Sums::Total);
        };
        let combination = |whole| Combination {
            digits: whole - cage.placed(&grid),
            is_struck: board.is_struck(cage, whole),
        };
        Some(Sums::Cage {
            left: cage.remainder(&grid).filter(|&left| left > 0)?,
            squares: (cage.cells - grid.filled()).len(),
            combinations: cage.combinations(rules, &grid).map(combination).collect(),
        })
    }

    /// The action that strikes `digits` from the selected cage's list, or puts them back.
    pub(super) fn toggle_combination(&self, digits: DigitSet) -> Option<Action> {
        let (board, cage) = (self.game.board(), self.selected_cage()?);
        let (cell, whole) = (cage.cells.first()?, digits | cage.placed(&board.grid()));
        Some(match board.is_struck(cage, whole) {
            true => Action::UnstrikeCombination(cell, whole),
            false => Action::StrikeCombination(cell, whole),
        })
    }

    /// The cage that holds every selected square.
    fn selected_cage(&self) -> Option<&Cage> {
        let cage = self.game.board().rules().cage_of(self.selection.cursor?)?;
        self.selection.cells.is_subset(cage.cells).then_some(cage)
    }
}
