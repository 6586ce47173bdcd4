//! The squares that the player has picked.

use super::{Direction, Input};
use crate::engine::{Cell, CellSet};

/// Some squares, one of which has the keyboard's focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// The picked squares.
    pub cells: CellSet,
    /// The one picked last.
    pub cursor: Option<Cell>,
}

impl Selection {
    /// Just `cell`.
    pub(in crate::app) fn of(cell: Cell) -> Self {
        Self { cells: CellSet::of(cell), cursor: Some(cell) }
    }

    /// Follows an input on a board of `size` rows, and says whether it completed a tap or a drag.
    pub(in crate::app) fn follow(&mut self, input: Input, size: usize) -> bool {
        match input {
            Input::Touch(cell) | Input::Tap(cell) => *self = Self::of(cell),
            Input::Deselect => *self = Self::default(),
            Input::DragTo(cell) => self.add(cell),
            Input::Focus(cell) if !self.cells.contains(cell) => *self = Self::of(cell),
            Input::Step(direction) => *self = Self::of(self.next(direction, size)),
            Input::Extend(direction) => self.add(self.next(direction, size)),
            _ => {}
        }
        matches!(input, Input::Tap(_) | Input::EndDrag)
    }

    fn add(&mut self, cell: Cell) {
        self.cells.insert(cell);
        self.cursor = Some(cell);
    }

    /// The cursor's neighbour, wrapping round the board's edges.
    fn next(&self, direction: Direction, size: usize) -> Cell {
        let Some(cell) = self.cursor else { return Cell::at(0, 0) };
        let (down, right) = match direction {
            Direction::Up => (size - 1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, size - 1),
            Direction::Right => (0, 1),
        };
        Cell::at((cell.row() + down) % size, (cell.column() + right) % size)
    }
}
