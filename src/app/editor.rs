//! Typing a puzzle in, as from a newspaper.

use super::{Input, Model, Screen, Selection};
use crate::engine::{Cell, Grid};
use crate::formats::{Entry, ReadError};
use crate::game::Board;
use crate::generation::Listed;
use crate::shell::platform::Haptic;
use crate::text;

/// A grid being typed in.
#[derive(Debug)]
pub struct Editor {
    /// The givens so far.
    pub grid: Grid,
    /// The square that the next digit goes in.
    pub selection: Selection,
    /// The puzzle that they make, or why they do not make one yet.
    pub verdict: Result<Listed, ReadError>,
}

impl Editor {
    fn new(grid: Grid, cursor: Cell) -> Self {
        let entry =
            Entry { line: 1, title: None, givens: grid, placed: Grid::EMPTY, notes: Vec::new() };
        let verdict = Listed::try_from(entry).map_err(|error| ReadError { line: None, ..error });
        Self { grid, selection: Selection::of(cursor), verdict }
    }
}

impl Model {
    pub(super) fn open_editor(&mut self) {
        self.open(Screen::Editor(Box::new(Editor::new(self.draft, Cell::at(0, 0)))));
    }

    pub(super) fn clear_editor(&mut self) {
        self.dialog = None;
        if let Some(editor) = self.screens.editor_mut() {
            *editor = Editor::new(Grid::EMPTY, Cell::at(0, 0));
        }
    }

    /// Each digit or blank moves on a square, so a puzzle is 81 presses in reading order.
    pub(super) fn editor_input(&mut self, input: Input) {
        let language = self.language();
        let Some(editor) = self.screens.editor_mut() else { return };
        editor.selection.follow(input);
        let Some(cursor) = editor.selection.cursor else { return };
        let mut grid = editor.grid;
        let ahead = Cell::from_index((cursor.index() + 1).min(80));
        let (cell, digit, next) = match input {
            Input::Pad(digit) | Input::Type(digit) | Input::Pencil(digit) => {
                (cursor, Some(digit), ahead)
            }
            Input::Erase => (cursor, None, ahead),
            Input::Backspace => {
                let behind = cursor.index().saturating_sub(usize::from(grid[cursor].is_none()));
                (Cell::from_index(behind), None, Cell::from_index(behind))
            }
            Input::Read(kind) => {
                let board = Board::new(&grid);
                return self.speak(text::house_read(language, &board, Some(cursor), kind));
            }
            _ => return,
        };
        grid[cell] = digit;
        *editor = Editor::new(grid, next);
        self.speak(text::square_name(language, cell, grid[cell]));
        self.feel(if grid.clashes().contains(cell) { Haptic::Clash } else { Haptic::Tap });
    }
}
