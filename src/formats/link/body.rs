//! The choices that make up a puzzle, a position or a challenge, in version 1 of the code.

use super::number::{ChoiceReader, ChoiceWriter};
use crate::engine::{Cell, CellSet, Digit, DigitSet, Grid, Rules};
use crate::formats::{Colour, Entry, Marks, Score};

const DIGITS: u64 = 9;
const COLOURS: u64 = 4;
const TIMES: u64 = 1 << 32;

pub(super) fn pack(entry: &Entry) -> ChoiceWriter {
    let mut out = ChoiceWriter::default();
    out.flag(entry.challenge.is_some());
    put_digits(&mut out, &entry.givens, Rules::classic().cells());
    match entry.challenge {
        Some(Score { millis, helped }) => {
            out.flag(helped);
            out.put(millis.into(), TIMES);
        }
        None => put_position(&mut out, entry),
    }
    out
}

pub(super) fn unpack(mut input: ChoiceReader) -> Option<Entry> {
    let is_challenge = input.flag();
    let mut entry = Entry::new(take_digits(&mut input, Rules::classic().cells()));
    if is_challenge {
        entry.challenge = Some(Score { helped: input.flag(), millis: input.take(TIMES) as u32 });
    } else {
        take_position(&mut input, &mut entry);
    }
    (input.is_spent() && !entry.is_full()).then_some(entry)
}

/// Each layer starts with whether it is used at all, as most are not.
fn put_position(out: &mut ChoiceWriter, entry: &Entry) {
    put_digits(out, &entry.placed, blanks(&entry.givens));
    let grid = entry.grid();
    let (mut notes, mut marks) = ([DigitSet::EMPTY; 81], [Marks::default(); 81]);
    entry.notes.iter().for_each(|&(cell, digits)| notes[cell.index()] = digits);
    entry.marks.iter().for_each(|&(cell, added)| marks[cell.index()] = added);
    let centre = marks.map(|marks| marks.centre);
    put_notes(out, &grid, &notes);
    put_notes(out, &grid, &centre);
    put_colours(out, &marks.map(|marks| marks.colour));
    let noted = noted(&grid, &notes, &centre).into_iter();
    put_colours(out, &Vec::from_iter(noted.map(|(cell, digit)| marks[cell].note_colours[digit])));
}

fn take_position(input: &mut ChoiceReader, entry: &mut Entry) {
    entry.placed = take_digits(input, blanks(&entry.givens));
    let grid = entry.grid();
    let (notes, centre) = (take_notes(input, &grid), take_notes(input, &grid));
    let mut marks = centre.map(|centre| Marks { centre, ..Marks::default() });
    if input.flag() {
        marks.iter_mut().for_each(|marks| marks.colour = take_colour(input));
    }
    if input.flag() {
        for (cell, digit) in noted(&grid, &notes, &centre) {
            marks[cell].note_colours[digit] = take_colour(input);
        }
    }
    for cell in Cell::all() {
        entry.note(cell, notes[cell.index()]);
        entry.mark(cell, marks[cell.index()]);
    }
}

fn put_digits(out: &mut ChoiceWriter, grid: &Grid, cells: CellSet) {
    cells.iter().for_each(|cell| out.optional(grid[cell].map(Digit::index), DIGITS));
}

fn take_digits(input: &mut ChoiceReader, cells: CellSet) -> Grid {
    let mut grid = Grid::EMPTY;
    cells.iter().for_each(|cell| grid[cell] = input.optional(DIGITS).map(Digit::from_index));
    grid
}

/// Notes seldom repeat a digit that their square sees, so as a rule only the others are listed.
fn put_notes(out: &mut ChoiceWriter, grid: &Grid, notes: &[DigitSet; 81]) {
    if !out.flag(notes.iter().any(|digits| !digits.is_empty())) {
        return;
    }
    for cell in blanks(grid) {
        let (digits, seen) = (notes[cell.index()], seen(grid, cell));
        if out.flag(!digits.is_empty()) {
            let listed = if out.flag((digits & seen).is_empty()) {
                Rules::classic().digits() - seen
            } else {
                Rules::classic().digits()
            };
            listed.iter().for_each(|digit| _ = out.flag(digits.contains(digit)));
        }
    }
}

fn take_notes(input: &mut ChoiceReader, grid: &Grid) -> [DigitSet; 81] {
    let mut notes = [DigitSet::EMPTY; 81];
    if !input.flag() {
        return notes;
    }
    for cell in blanks(grid) {
        if input.flag() {
            let listed = if input.flag() {
                Rules::classic().digits() - seen(grid, cell)
            } else {
                Rules::classic().digits()
            };
            notes[cell.index()] = listed.iter().filter(|_| input.flag()).collect();
        }
    }
    notes
}

fn put_colours(out: &mut ChoiceWriter, colours: &[Option<Colour>]) {
    if out.flag(colours.iter().any(Option::is_some)) {
        colours.iter().for_each(|colour| out.optional(colour.map(|it| it as usize), COLOURS));
    }
}

fn take_colour(input: &mut ChoiceReader) -> Option<Colour> {
    input.optional(COLOURS).map(|index| Colour::ALL[index])
}

fn blanks(grid: &Grid) -> CellSet {
    Rules::classic().cells() - grid.filled()
}

/// The peers are the classic ones, for every link of this version.
fn seen(grid: &Grid, cell: Cell) -> DigitSet {
    Rules::classic().peers(cell).iter().filter_map(|peer| grid[peer]).collect()
}

/// The cell index and digit index of each note or centre mark in an empty square.
fn noted(grid: &Grid, notes: &[DigitSet; 81], centre: &[DigitSet; 81]) -> Vec<(usize, usize)> {
    let mut noted = Vec::new();
    for cell in blanks(grid).iter().map(Cell::index) {
        noted.extend((notes[cell] | centre[cell]).iter().map(|digit| (cell, digit.index())));
    }
    noted
}
