//! The digits and the cursor of a puzzle being typed in, and what each key does to them.

use crate::engine::{Cell, CellSet, Digit, DigitSet, Rules, Solutions, solutions};
use crate::saves::{Draft, TypedPuzzle};

/// The two kinds of digit on a half-done puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// The printed ones.
    Givens,
    /// The player's own.
    Own,
}

impl Layer {
    pub(super) fn other(self) -> Self {
        if self == Self::Givens { Self::Own } else { Self::Givens }
    }
}

/// All that a key can change, and so all that Undo brings back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typing {
    /// The squares of the grid.
    pub cells: CellSet,
    /// The digits so far.
    pub typed: TypedPuzzle,
    /// The square that the next digit goes in.
    pub cursor: Cell,
    /// Whether the cursor's square has been typed, and there is no next one to move on to.
    pub is_at_end: bool,
    /// The kind of digit that the keys write.
    pub layer: Layer,
    /// The squares of a scan that the player has yet to look at.
    pub unsure: CellSet,
    /// The notes of a scan, for each square.
    pub notes: [DigitSet; 81],
}

impl Typing {
    /// Typing goes on after the last digit of `layer`'s pass over the board.
    pub(super) fn resume(cells: CellSet, typed: TypedPuzzle, layer: Layer) -> Self {
        let (cursor, unsure, notes) = (Cell::at(0, 0), CellSet::EMPTY, [DigitSet::EMPTY; 81]);
        let mut typing = Self { cells, typed, cursor, is_at_end: false, layer, unsure, notes };
        let path = typing.path();
        match (typed.grid().filled() & path).iter().last() {
            Some(last) => {
                typing.cursor = last;
                typing.advance();
            }
            None => typing.cursor = path.first().unwrap_or(typing.cursor),
        }
        typing
    }

    /// Checking starts at the first unsure square, or else at the first digit.
    pub(super) fn checking(scan: &Draft) -> Self {
        let mut typing = Self::resume(Rules::classic().cells(), scan.digits(), Layer::Givens);
        let first = scan.unsure.first().or(typing.typed.grid().filled().first());
        typing.move_to(first.unwrap_or(typing.cursor));
        typing.unsure = scan.unsure;
        scan.notes.iter().for_each(|&(cell, digits)| typing.notes[cell.index()] = digits);
        typing
    }

    /// What is saved of it.
    pub(super) fn draft(&self) -> Draft {
        let notes = Cell::all().zip(self.notes).filter(|(_, digits)| !digits.is_empty());
        Draft { unsure: self.unsure, notes: notes.collect(), ..self.typed.into() }
    }

    pub(super) fn move_to(&mut self, cell: Cell) {
        (self.cursor, self.is_at_end) = (cell, false);
    }

    /// Replaces whatever the cursor's square holds.
    pub(super) fn put(&mut self, digit: Option<Digit>, layer: Layer) {
        self.empty(self.cursor);
        let grid = if layer == Layer::Own { &mut self.typed.own } else { &mut self.typed.givens };
        grid[self.cursor] = digit;
    }

    /// Writes a digit, and moves on.
    pub(super) fn write(&mut self, digit: Digit, layer: Layer) {
        self.put(Some(digit), layer);
        self.advance();
    }

    /// Leaves the cursor's square empty, and moves on.
    pub(super) fn blank(&mut self) {
        if self.path().contains(self.cursor) {
            self.empty(self.cursor);
        }
        self.advance();
    }

    /// Empties the cursor's square or, if there is nothing to empty, the one before.
    pub(super) fn backspace(&mut self) {
        let (path, cursor) = (self.path(), self.cursor);
        let was_at_end = std::mem::take(&mut self.is_at_end);
        if !was_at_end && !(self.typed.grid().filled() & path).contains(cursor) {
            let Some(before) = path.iter().filter(|&cell| cell < cursor).last() else { return };
            self.cursor = before;
        }
        if path.contains(self.cursor) {
            self.empty(self.cursor);
        }
    }

    /// Opens a gap at the cursor. Gives the last square's digit, if that falls off the end.
    pub(super) fn insert(&mut self, rules: &Rules) -> Option<Digit> {
        let grid = self.typed.grid();
        let last_digit = |reach: CellSet| grid[reach.iter().last()?];
        let reach = self.mend_slip(rules, |typing, reach| {
            typing.shift(reach, reach.iter().skip(1).collect());
            last_digit(reach).is_none()
        });
        last_digit(reach)
    }

    /// Takes the cursor's square out, and closes the gap.
    pub(super) fn delete(&mut self, rules: &Rules) {
        self.mend_slip(rules, |typing, reach| {
            typing.shift(reach.iter().skip(1).collect(), reach);
            true
        });
    }

    /// Shifts as many squares as have slipped, and gives them. `shift` says whether it lost no digit.
    ///
    /// A player who picks a square afresh ends the slip there, so the digits after it must stay. The
    /// shift stops within the row if only that makes a puzzle, or at its end if fewer digits then clash.
    fn mend_slip(&mut self, rules: &Rules, shift: impl Fn(&mut Self, CellSet) -> bool) -> CellSet {
        let (before, ahead) = (*self, self.ahead());
        let in_row = Vec::from_iter(ahead.iter().filter(|cell| cell.row() == before.cursor.row()));
        let mut reach = ahead;
        shift(self, ahead);
        for length in (1..=in_row.len()).rev() {
            let (mut shifted, part) = (before, in_row[..length].iter().copied().collect());
            let is_better = shift(&mut shifted, part)
                && shifted.typed != before.typed
                && match (shifted.is_puzzle(rules), self.is_puzzle(rules)) {
                    (true, false) => true,
                    (false, true) => false,
                    _ => length == in_row.len() && shifted.clashes(rules) < self.clashes(rules),
                };
            if is_better {
                (*self, reach) = (shifted, part);
            }
        }
        self.is_at_end = false;
        reach
    }

    /// Other rules may take too long to tell, and go by the clashes alone.
    fn is_puzzle(&self, rules: &Rules) -> bool {
        rules.is_classic() && matches!(solutions(rules, &self.typed.givens), Solutions::One(_))
    }

    fn clashes(&self, rules: &Rules) -> usize {
        rules.clashes(&self.typed.grid()).len()
    }

    /// Empties both sets of squares, then fills `to` with what `from` held, in reading order.
    fn shift(&mut self, from: CellSet, to: CellSet) {
        let before = self.typed;
        (from | to).iter().for_each(|cell| self.empty(cell));
        for (from, to) in from.iter().zip(to) {
            (self.typed.givens[to], self.typed.own[to]) = (before.givens[from], before.own[from]);
        }
    }

    fn empty(&mut self, cell: Cell) {
        (self.typed.givens[cell], self.typed.own[cell]) = (None, None);
    }

    fn advance(&mut self) {
        let next = (self.ahead() - CellSet::of(self.cursor)).first();
        (self.cursor, self.is_at_end) = (next.unwrap_or(self.cursor), next.is_none());
    }

    /// The path from the cursor on.
    fn ahead(&self) -> CellSet {
        self.path().iter().filter(|&cell| cell >= self.cursor).collect()
    }

    /// The squares that the cursor stops at. The player's own digits go round the givens.
    fn path(&self) -> CellSet {
        if self.layer == Layer::Own { self.cells - self.typed.givens.filled() } else { self.cells }
    }
}
