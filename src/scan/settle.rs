//! Settles doubtful digits by the rules of Sudoku, and marks what stays in doubt.

use super::Scan;
use super::division::{Division, makes_puzzle, only};
use super::givens::Styles;
use super::picture::Picture;
use super::reading::Reading;
use crate::engine::{Cell, CellSet, Digit, DigitSet, Grid, Rules, Solutions, solutions};

/// Below this chance a square is unsure, unless the rules confirm it.
const SURE: f32 = 0.97;
/// The most that a repair may cost: the log of how much less likely it makes the picture.
const MAX_COST: f32 = 7.0;
/// How many of the cheapest changes are tried, singly and in pairs.
const MAX_CHANGES: usize = 16;
/// More doubtful digits than this are a neat hand, and not worn print.
const MAX_WORN: usize = 6;
/// Two readings of a player's digit are tied if the lesser has this share of the other's chance.
const TIE: f32 = 0.1;
/// A wrong digit with this chance of being a blank is taken for a stain or for show-through.
const STAIN: f32 = 0.1;
/// How many squares are marked when the givens are no puzzle and nothing else explains why.
const SUSPECTS: usize = 3;

/// A choice of content and owner for every square.
#[derive(Clone, Copy)]
struct Interpretation {
    digits: Grid,
    givens: CellSet,
}

/// Another way to read one square.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    content: Option<Digit>,
    is_given: bool,
    cost: f32,
}

pub fn settle(picture: &Picture, reading: Reading) -> Scan {
    let styles = Styles::of(picture, &reading);
    let Division { givens, mut unsure } = styles.divide();
    let seen = Interpretation { digits: reading.digits(), givens };
    let changes = changes(&reading, &styles, seen);
    let mut board = as_puzzle(seen, &changes)
        .or_else(|| with_doubtful_print(&reading, &styles, seen))
        .unwrap_or(seen);

    let in_doubt: CellSet =
        Cell::all().filter(|&cell| reading.guess(cell).certainty() < SURE).collect();
    if let Solutions::One(solution) = board.solutions() {
        // A doubt about a given stays only if the other reading makes a puzzle too.
        let open = changes.iter().filter(|change| change.cost < -(1.0 - SURE).ln());
        let open = open.filter(|&&change| {
            !board.givens.contains(change.cell) || board.with(change).is_puzzle()
        });
        unsure |= open.map(|change| change.cell).collect::<CellSet>();
        unsure |= in_doubt - board.digits.filled();
        unsure |= check_moves(&mut board, &solution, &reading, &styles);
    } else {
        unsure |= in_doubt
            | Rules::classic().clashes(&only(&board.digits, board.givens))
            | suspects(&reading, board);
    }
    let differs = |cell| {
        board.digits[cell] != seen.digits[cell]
            || board.givens.contains(cell) != seen.givens.contains(cell)
    };
    unsure |= Cell::all()
        .filter(|&cell| differs(cell) || reading.guess(cell).unreadable > 0.3)
        .collect::<CellSet>();

    Scan {
        digits: board.digits,
        givens: only(&board.digits, board.givens),
        unsure: unsure | reading.cut_off,
        certainty: each_cell(|cell| reading.guess(cell).chance(board.digits[cell])),
        notes: each_cell(|cell| match board.digits[cell] {
            Some(_) => DigitSet::EMPTY,
            None => Digit::all().filter(|d| reading.guess(cell).notes[d.index()] > 0.5).collect(),
        }),
        mesh: reading.mesh,
    }
}

fn each_cell<T>(value: impl Fn(Cell) -> T) -> [T; 81] {
    std::array::from_fn(|index| value(Cell::from_index(index)))
}

impl Interpretation {
    fn solutions(&self) -> Solutions {
        solutions(Rules::classic(), &only(&self.digits, self.givens))
    }

    fn is_puzzle(&self) -> bool {
        makes_puzzle(&self.digits, self.givens)
    }

    fn with(mut self, Change { cell, content, is_given, .. }: Change) -> Self {
        self.digits[cell] = content;
        if is_given {
            self.givens.insert(cell)
        } else {
            self.givens.remove(cell)
        }
        self
    }
}

/// The other readings of the squares that show a digit, cheapest first. No blank becomes a given.
fn changes(reading: &Reading, styles: &Styles, board: Interpretation) -> Vec<Change> {
    let mut changes = Vec::new();
    for (cell, digit) in board.digits.digits() {
        let (guess, was_given) = (reading.guess(cell), board.givens.contains(cell));
        let cost = styles.handwritten(cell).abs();
        changes.push(Change { cell, content: Some(digit), is_given: !was_given, cost });
        let others = Digit::all().map(Some).chain([None]).filter(|&other| other != Some(digit));
        changes.extend(others.filter(|_| was_given).map(|content| {
            let cost = (guess.certainty() / guess.chance(content)).ln();
            Change { cell, content, is_given: content.is_some(), cost }
        }));
    }
    changes.retain(|change| change.cost < MAX_COST);
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    changes.truncate(MAX_CHANGES);
    changes
}

/// The board if it is a puzzle. One with no solution may be repaired, but none is made unique.
fn as_puzzle(board: Interpretation, changes: &[Change]) -> Option<Interpretation> {
    match board.solutions() {
        Solutions::None => repaired(board, changes),
        Solutions::One(_) => Some(board),
        Solutions::Many | Solutions::Undecided => None,
    }
}

/// The likeliest board within two changes that is a puzzle.
fn repaired(board: Interpretation, changes: &[Change]) -> Option<Interpretation> {
    let mut repairs = Vec::new();
    for (index, &first) in changes.iter().enumerate() {
        repairs.push((first.cost, board.with(first)));
        let seconds = changes[..index].iter().filter(|second| second.cost + first.cost < MAX_COST);
        repairs.extend(
            seconds.map(|&second| (first.cost + second.cost, board.with(first).with(second))),
        );
    }
    repairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    repairs.into_iter().map(|(_, repair)| repair).find(Interpretation::is_puzzle)
}

/// Worn print can pass for handwriting. This is the puzzle that a few such digits complete, if any.
fn with_doubtful_print(
    reading: &Reading,
    styles: &Styles,
    board: Interpretation,
) -> Option<Interpretation> {
    let own = board.digits.filled() - board.givens;
    let is_doubtful = |&cell: &Cell| (0.0..MAX_COST).contains(&styles.handwritten(cell));
    let doubtful: CellSet = own.iter().filter(is_doubtful).collect();
    if !(1..=MAX_WORN).contains(&doubtful.len()) {
        return None;
    }
    let board = Interpretation { givens: board.givens | doubtful, ..board };
    as_puzzle(board, &changes(reading, styles, board))
}

/// Says which of the player's digits to check. One that is legible stays as written, right or wrong.
/// The solution only breaks a tie, and a stain becomes a blank.
fn check_moves(
    board: &mut Interpretation,
    solution: &Grid,
    reading: &Reading,
    styles: &Styles,
) -> CellSet {
    let mut unsure = CellSet::EMPTY;
    let own = board.digits.filled() - board.givens;
    let is_typed = styles.is_screenshot && own.iter().all(|cell| styles.handwritten(cell) < 0.0);
    for cell in own {
        let guess = reading.guess(cell);
        let is_right = board.digits[cell] == solution[cell];
        if guess.chance(solution[cell]) >= TIE * guess.certainty() {
            board.digits[cell] = solution[cell];
        }
        let is_stain = !is_right && guess.chance(None) >= STAIN.max(guess.chance(solution[cell]));
        let is_confirmed = is_right && guess.certainty() > SURE;
        if is_stain || !is_confirmed && styles.is_show_through(cell, board.givens) {
            board.digits[cell] = None;
        }
        // On paper, only the player can tell a slip from a misreading.
        let is_clear = match is_right {
            true => guess.certainty() > 1.0 - TIE,
            false => guess.certainty() > SURE && is_typed,
        };
        if !is_clear {
            unsure.insert(cell);
        }
    }
    unsure
}

/// The least certain squares among those that could be at fault.
fn suspects(reading: &Reading, board: Interpretation) -> CellSet {
    let spoils = |&cell: &Cell| {
        Interpretation { givens: board.givens - CellSet::of(cell), ..board }.solutions()
            != Solutions::None
    };
    let mut cells = match board.solutions() {
        Solutions::None => board.givens.iter().filter(spoils).collect(),
        _ => Vec::from(Rules::classic().cells() - board.givens),
    };
    if cells.is_empty() {
        cells = board.givens.into();
    }
    cells.sort_by(|&a, &b| reading.guess(a).certainty().total_cmp(&reading.guess(b).certainty()));
    cells.into_iter().take(SUSPECTS).collect()
}
