//! The board with the player's writing on it.

use std::ops::Index;

use super::{Colour, NoteMode, Square};
use crate::engine::{Cell, CellSet, Digit, DigitSet, Grid, Rules};

/// The squares, some of them givens, and the rules that they are filled by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    squares: [Square; 81],
    givens: CellSet,
    /// The squares that an [edit](Board::edit) has touched, as they were. Empty outside one.
    touched: Vec<(Cell, Square)>,
}

impl Board {
    /// A board with only `givens` on it.
    pub fn new(rules: &Rules, givens: &Grid) -> Self {
        let square = |index| Square { digit: givens[Cell::from_index(index)], ..Square::default() };
        Self {
            rules: rules.clone(),
            squares: std::array::from_fn(square),
            givens: givens.filled(),
            touched: Vec::new(),
        }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The squares that cannot be changed.
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// The digits, given and written.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].digit)
    }

    /// The squares with no digit.
    pub fn blanks(&self) -> CellSet {
        self.blanks_among(self.rules.cells())
    }

    /// The squares with a digit.
    pub fn filled(&self) -> CellSet {
        self.rules.cells() - self.blanks()
    }

    /// How many more of `digit` a full grid needs.
    pub fn remaining(&self, digit: Digit) -> usize {
        self.rules.size().saturating_sub(self.grid().cells_with(digit).len())
    }

    /// The digits that clash with nothing in `cell`; none unless it is an empty square.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        if !self.is_blank(cell) {
            return DigitSet::EMPTY;
        }
        self.rules.digits()
            - self.rules.peers(cell).iter().filter_map(|peer| self[peer].digit).collect()
    }

    /// The notes on screen in `cell`; none once it is filled.
    pub fn shown_notes(&self, cell: Cell, mode: NoteMode) -> DigitSet {
        let [keypad, centre] = self.shown_by_kind(cell, mode);
        keypad | centre
    }

    /// The same, as keypad notes and centre marks.
    pub fn shown_by_kind(&self, cell: Cell, mode: NoteMode) -> [DigitSet; 2] {
        match (self[cell].digit, mode) {
            (Some(_), _) => [DigitSet::EMPTY; 2],
            (None, NoteMode::Own) => self[cell].notes,
            (None, NoteMode::Auto) => [self.auto_candidates(cell), DigitSet::EMPTY],
        }
    }

    /// The highlight of a note that is on screen.
    pub fn note_colour(&self, cell: Cell, digit: Digit, mode: NoteMode) -> Option<Colour> {
        let colours = match mode {
            NoteMode::Own => &self[cell].note_colours,
            NoteMode::Auto => &self[cell].auto.colours,
        };
        colours[digit.index()].filter(|_| self.shown_notes(cell, mode).contains(digit))
    }

    /// The squares in which the player can see something written differently on `other`.
    pub fn differences(&self, other: &Self) -> CellSet {
        let differs = |&cell: &Cell| {
            self[cell] != other[cell] && self.appearance(cell) != other.appearance(cell)
        };
        Cell::all().filter(differs).collect()
    }

    /// Whether the grid is full with no clashes.
    pub fn is_complete(&self) -> bool {
        self.rules.is_solution(&self.grid())
    }

    /// Whether each empty square allows exactly one digit, and those digits complete the grid.
    pub fn can_finish_for_me(&self) -> bool {
        !self.blanks().is_empty() && self.forced_grid().is_some()
    }

    /// Makes `changes`, and gives the squares that they altered, as they were before.
    pub(super) fn edit(&mut self, changes: impl FnOnce(&mut Self)) -> Vec<(Cell, Square)> {
        changes(self);
        let mut touched = std::mem::take(&mut self.touched);
        touched.retain(|(cell, before)| self[*cell] != *before);
        touched
    }

    /// Exchanges `squares` with the board's own. A second call reverses the first.
    pub(super) fn swap(&mut self, squares: &mut [(Cell, Square)]) {
        for (cell, square) in squares {
            std::mem::swap(&mut self.squares[cell.index()], square);
        }
    }

    /// Call this only inside [`Board::edit`], which records the change for undo.
    pub(super) fn square_mut(&mut self, cell: Cell) -> &mut Square {
        if self.touched.iter().all(|(touched, _)| *touched != cell) {
            self.touched.push((cell, self[cell]));
        }
        &mut self.squares[cell.index()]
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        for cell in Cell::all() {
            if self[cell] != other[cell] {
                *self.square_mut(cell) = other[cell];
            }
        }
    }

    pub(super) fn blanks_among(&self, cells: CellSet) -> CellSet {
        cells.iter().filter(|&cell| self.is_blank(cell)).collect()
    }

    /// A small grid leaves some cells off the board.
    fn is_blank(&self, cell: Cell) -> bool {
        self.rules.cells().contains(cell) && self[cell].digit.is_none()
    }

    pub(super) fn place(&mut self, cell: Cell, digit: Digit) {
        if !self.givens.contains(cell) {
            self.remove_digit(cell);
            self.square_mut(cell).digit = Some(digit);
        }
    }

    pub(super) fn finish_for_me(&mut self) {
        let Some(grid) = self.forced_grid() else { return };
        self.blanks().iter().for_each(|cell| self.square_mut(cell).digit = grid[cell]);
    }

    /// Removes the written digits among `cells` or, if there are none, the marks of `mode`.
    pub(super) fn erase(&mut self, cells: CellSet, mode: NoteMode) {
        let written = cells - self.blanks_among(cells) - self.givens;
        if !written.is_empty() {
            return written.iter().for_each(|cell| self.remove_digit(cell));
        }
        self.paint(cells, None);
        match mode {
            NoteMode::Own => self.clear_notes(cells),
            NoteMode::Auto => self.clear_auto_marks(cells),
        }
    }

    pub(super) fn remove_digit(&mut self, cell: Cell) {
        if !self.givens.contains(cell)
            && let Some(digit) = self.square_mut(cell).digit.take()
        {
            self.unsweep(cell, digit);
        }
    }

    pub(super) fn paint(&mut self, cells: CellSet, colour: Option<Colour>) {
        cells.iter().for_each(|cell| self.square_mut(cell).colour = colour);
    }

    /// The squares with a digit that is not a given.
    pub(super) fn written(&self) -> CellSet {
        self.filled() - self.givens
    }

    fn forced_grid(&self) -> Option<Grid> {
        let mut grid = self.grid();
        for cell in self.blanks() {
            grid[cell] = Some(self.allowed(cell).single()?);
        }
        self.rules.is_solution(&grid).then_some(grid)
    }

    /// All that a square shows, with Auto on or off.
    fn appearance(&self, cell: Cell) -> impl PartialEq + use<> {
        let square = &self[cell];
        let notes = square.digit.is_none().then_some(square.notes);
        let colours = [NoteMode::Own, NoteMode::Auto].map(|mode| -> [Option<Colour>; 9] {
            std::array::from_fn(|index| self.note_colour(cell, Digit::from_index(index), mode))
        });
        let marks = (notes, self.auto_candidates(cell), colours, square.struck_combinations);
        (square.digit, square.colour, marks)
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell.index()]
    }
}
