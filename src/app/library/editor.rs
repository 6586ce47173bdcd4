//! Typing a puzzle in, as from a newspaper.

use crate::app::{Context, Haptic, Input, Selection};
use crate::engine::{Cell, Grid};
use crate::formats::{Entry, ReadError};
use crate::jobs::Listed;
use crate::saves::{Request, Update};
use crate::text;

/// The editor's controls, apart from the board and the pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorEvent {
    /// Empties the grid.
    Clear,
}

/// A grid being typed in.
#[derive(Debug)]
pub struct Editor {
    /// The givens so far.
    pub grid: Grid,
    /// The square that the next digit goes in.
    pub selection: Selection,
    /// The puzzle that they make, or why they do not make one yet.
    pub puzzle: Result<Listed, ReadError>,
}

impl Editor {
    /// Typing goes on after the last digit.
    pub(super) fn new(grid: Grid) -> Self {
        let entry =
            Entry { line: 1, title: None, givens: grid, placed: Grid::EMPTY, notes: Vec::new() };
        let puzzle = Listed::try_from(entry).map_err(|error| ReadError { line: None, ..error });
        let cursor = grid.filled().iter().last().map_or(Cell::at(0, 0), after);
        Self { grid, selection: Selection::of(cursor), puzzle }
    }

    pub(in crate::app) fn update(&mut self, EditorEvent::Clear: EditorEvent, cx: &mut Context) {
        cx.dialog = None;
        self.set(Grid::EMPTY, Cell::at(0, 0), cx);
    }

    /// Each digit or blank moves on a square, so a puzzle is 81 presses in reading order.
    pub(in crate::app) fn input(&mut self, input: Input, cx: &mut Context) {
        if input != Input::Deselect {
            self.selection.follow(input);
        }
        let Some(cursor) = self.selection.cursor else { return };
        let mut grid = self.grid;
        let (cell, digit, next) = match input {
            _ if input.digit().is_some() => (cursor, input.digit(), after(cursor)),
            Input::Erase => (cursor, None, after(cursor)),
            Input::Backspace => {
                let behind = cursor.index().saturating_sub(usize::from(grid[cursor].is_none()));
                (Cell::from_index(behind), None, Cell::from_index(behind))
            }
            Input::Read(kind) => return cx.read_house(&grid, Some(cursor), kind),
            _ => return,
        };
        grid[cell] = digit;
        self.set(grid, next, cx);
        cx.speak(text::square_name(cx.language(), cell, digit));
        cx.vibrate(if grid.clashes().contains(cell) { Haptic::Clash } else { Haptic::Tap });
    }

    fn set(&mut self, grid: Grid, cursor: Cell, cx: &mut Context) {
        // A preview on its way would be of the old grid.
        cx.stop_waiting();
        *self = Self { selection: Selection::of(cursor), ..Self::new(grid) };
        save(grid, cx);
    }
}

/// Keeps the grid, so that closing the app loses none of the typing.
pub(super) fn save(grid: Grid, cx: &mut Context) {
    cx.saves.typed_puzzle = grid;
    cx.store(Request::Save(Update::TypedPuzzle(grid)));
}

/// The next square in reading order. The last square stays where it is.
fn after(cell: Cell) -> Cell {
    Cell::from_index((cell.index() + 1).min(80))
}
