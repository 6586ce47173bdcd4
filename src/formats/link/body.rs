//! The choices that make up a puzzle, a position or a challenge, once its rules are known.

use super::number::{ChoiceReader, ChoiceWriter};
use crate::engine::{Cell, CellSet, Digit, DigitSet, Grid, House, Problem, Rules};
use crate::formats::{Colour, Entry, Marks, Score};

const COLOURS: u64 = 4;
const TIMES: u64 = 1 << 32;

pub(super) fn put(out: &mut ChoiceWriter, entry: &Entry) {
    out.flag(entry.challenge.is_some());
    put_digits(out, &entry.rules, &entry.givens, entry.rules.cells());
    match entry.challenge {
        Some(Score { millis, helped }) => {
            out.flag(helped);
            out.put(millis.into(), TIMES);
        }
        None => put_position(out, entry),
    }
}

pub(super) fn take(mut input: ChoiceReader, rules: &Rules) -> Option<Entry> {
    let is_challenge = input.flag();
    let mut entry = Entry::from(Problem::new(rules, take_digits(&mut input, rules, rules.cells())));
    if is_challenge {
        entry.challenge = Some(Score { helped: input.flag(), millis: input.take(TIMES) as u32 });
    } else {
        take_position(&mut input, rules, &mut entry);
    }
    (input.is_spent() && !entry.is_full()).then_some(entry)
}

/// Each layer starts with whether it is used at all, as most are not.
fn put_position(out: &mut ChoiceWriter, entry: &Entry) {
    let (rules, grid) = (&entry.rules, entry.grid());
    put_digits(out, rules, &entry.placed, blanks(rules, &entry.givens));
    let (mut notes, mut marks) = ([DigitSet::EMPTY; 81], [Marks::default(); 81]);
    entry.notes.iter().for_each(|&(cell, digits)| notes[cell.index()] = digits);
    entry.marks.iter().for_each(|&(cell, added)| marks[cell.index()] = added);
    let centre = marks.map(|marks| marks.centre);
    put_notes(out, rules, &grid, &notes);
    put_notes(out, rules, &grid, &centre);
    put_colours(out, &Vec::from_iter(rules.cells().iter().map(|it| marks[it.index()].colour)));
    let noted = noted(blanks(rules, &grid), &notes, &centre).into_iter();
    put_colours(out, &Vec::from_iter(noted.map(|(cell, digit)| marks[cell].note_colours[digit])));
}

fn take_position(input: &mut ChoiceReader, rules: &Rules, entry: &mut Entry) {
    entry.placed = take_digits(input, rules, blanks(rules, &entry.givens));
    let grid = entry.grid();
    let (notes, centre) = (take_notes(input, rules, &grid), take_notes(input, rules, &grid));
    let mut marks = centre.map(|centre| Marks { centre, ..Marks::default() });
    if input.flag() {
        rules.cells().iter().for_each(|cell| marks[cell.index()].colour = take_colour(input));
    }
    if input.flag() {
        for (cell, digit) in noted(blanks(rules, &grid), &notes, &centre) {
            marks[cell].note_colours[digit] = take_colour(input);
        }
    }
    for cell in rules.cells() {
        entry.note(cell, notes[cell.index()]);
        entry.mark(cell, marks[cell.index()]);
    }
}

fn put_digits(out: &mut ChoiceWriter, rules: &Rules, grid: &Grid, cells: CellSet) {
    cells.iter().for_each(|cell| out.optional(grid[cell].map(Digit::index), rules.size() as u64));
}

fn take_digits(input: &mut ChoiceReader, rules: &Rules, cells: CellSet) -> Grid {
    let mut grid = Grid::EMPTY;
    for cell in cells {
        grid[cell] = input.optional(rules.size() as u64).map(Digit::from_index);
    }
    grid
}

/// Notes seldom repeat a digit that their square sees, so as a rule only the others are listed.
fn put_notes(out: &mut ChoiceWriter, rules: &Rules, grid: &Grid, notes: &[DigitSet; 81]) {
    if !out.flag(notes.iter().any(|digits| !digits.is_empty())) {
        return;
    }
    for cell in blanks(rules, grid) {
        let (digits, seen) = (notes[cell.index()], seen(rules, grid, cell));
        if out.flag(!digits.is_empty()) {
            let avoids_seen = out.flag((digits & seen).is_empty());
            let listed = if avoids_seen { rules.digits() - seen } else { rules.digits() };
            listed.iter().for_each(|digit| _ = out.flag(digits.contains(digit)));
        }
    }
}

fn take_notes(input: &mut ChoiceReader, rules: &Rules, grid: &Grid) -> [DigitSet; 81] {
    let mut notes = [DigitSet::EMPTY; 81];
    if !input.flag() {
        return notes;
    }
    for cell in blanks(rules, grid) {
        if input.flag() {
            let avoided = if input.flag() { seen(rules, grid, cell) } else { DigitSet::EMPTY };
            let listed = rules.digits() - avoided;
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

fn blanks(rules: &Rules, grid: &Grid) -> CellSet {
    rules.cells() - grid.filled()
}

/// The digits in a cell's row, column and box. Its other peers are left out, so that no change to
/// the engine can alter what a link means.
fn seen(rules: &Rules, grid: &Grid, cell: Cell) -> DigitSet {
    let houses = [House::row(cell.row()), House::column(cell.column()), rules.block_of(cell)];
    houses.into_iter().flat_map(|house| rules.cells_of(house)).filter_map(|it| grid[it]).collect()
}

/// The cell index and digit index of each note or centre mark in an empty square.
fn noted(blanks: CellSet, notes: &[DigitSet; 81], centre: &[DigitSet; 81]) -> Vec<(usize, usize)> {
    let mut noted = Vec::new();
    for cell in blanks.iter().map(Cell::index) {
        noted.extend((notes[cell] | centre[cell]).iter().map(|digit| (cell, digit.index())));
    }
    noted
}
