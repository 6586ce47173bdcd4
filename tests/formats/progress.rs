//! Forms that carry the player's digits and notes.

use ahop::engine::{Cell, Digit, DigitSet, Grid, Position, Rules};
use ahop::formats::{Cause, write_position};

use crate::forms::{lines, pencil_marks, rows};
use crate::{entry, puzzle, read};

/// A game with one digit placed, and 2 and 7 pencilled into another cell.
struct Sample {
    givens: Grid,
    placed: Grid,
    noted: Cell,
}

impl Sample {
    fn new() -> Self {
        let puzzle = puzzle(0);
        let open: Vec<_> = Cell::all().filter(|&cell| puzzle.givens()[cell].is_none()).collect();
        let placed = Grid::from_fn(|cell| puzzle.solution()[cell].filter(|_| cell == open[3]));
        Self { givens: *puzzle.givens(), placed, noted: open[20] }
    }

    fn both(&self) -> Grid {
        Grid::from_fn(|cell| self.givens[cell].or(self.placed[cell]))
    }

    #[track_caller]
    fn assert_is_in(&self, text: &str) {
        let notes: DigitSet = [2, 7].into_iter().filter_map(Digit::new).collect();
        let entry = entry(text);
        assert_eq!((entry.givens, entry.placed), (self.givens, self.placed));
        assert_eq!(entry.notes, [(self.noted, notes)]);
    }
}

#[test]
fn sadman_state_and_pencil_marks_belong_to_the_puzzle() {
    let sample = Sample::new();
    let [givens, state] = [sample.givens, sample.both()].map(|grid| lines(&grid, ".", "@@@@@@@@@"));
    let marks: Vec<_> =
        Cell::all().map(|cell| if cell == sample.noted { "27" } else { "" }).collect();
    let marks: Vec<_> = marks.chunks(9).map(|row| row.join(",")).collect();
    let colours = rows(&Grid::EMPTY, "0", "@,@,@,@,@,@,@,@,@").join("\n");
    sample.assert_is_in(&format!(
        "[Properties]\nDate=2027-01-31\n[Puzzle]\n{givens}\n[State]\n{state}\n[Colours]\n{colours}\n[PencilMarks]\n{}\n",
        marks.join("\n")
    ));

    let other = lines(puzzle(1).givens(), ".", "@@@@@@@@@");
    let found = read(format!("[Puzzle]\n{givens}\n[State]\n{other}"));
    assert_eq!(found[1..], [Err(Cause::DamagedProgress.at(12))]);
}

#[test]
fn opensudoku_saves_of_each_version_are_read() {
    let sample = Sample::new();
    for (version, none, two_and_seven) in [(1, "-", "2,7,"), (2, "0", "66"), (4, "0|0", "2|64")] {
        let fields = |cell| {
            let value = sample.both()[cell].map_or(0, Digit::get);
            let notes = if cell == sample.noted { two_and_seven } else { none };
            format!("{value}|{notes}|{}|", u8::from(sample.givens[cell].is_none()))
        };
        let data: String = Cell::all().map(fields).collect();
        for line_break in ["&#10;", "\n"] {
            sample.assert_is_in(&format!(
                "<opensudoku version=\"2\">\n<folder name=\"Mine\" created=\"0\">\n\
                 <game time=\"9\" data=\"version: {version}{line_break}{data}\" note=\"\" />\n\
                 </folder>\n</opensudoku>"
            ));
        }
    }
}

#[test]
fn a_hodoku_line_pencils_in_all_but_the_deleted_candidates() {
    let sample = Sample::new();
    let position = Position::new(Rules::classic(), &sample.both());
    let mut notes: Vec<_> = position.open().iter().map(|c| (c, position.candidates(c))).collect();
    let (cell, digits) = notes.iter_mut().find(|(_, digits)| digits.len() > 2).unwrap();
    let digit = digits.first().unwrap();
    digits.remove(digit);
    let deleted = format!("{digit}{}{}", cell.row() + 1, cell.column() + 1);

    let symbol = |cell| match sample.placed[cell] {
        Some(digit) => format!("+{digit}"),
        None => sample.givens[cell].map_or(".".to_owned(), |digit| digit.to_string()),
    };
    let grid: String = Cell::all().map(symbol).collect();
    let line = format!(":0000:x:{grid}:{deleted}::");
    assert_eq!(write_position(&sample.givens, &sample.placed, &notes), line);
    for text in [&line, &format!("Stuck here {line}"), &format!(":0300:12:{grid}:{deleted}:111::")]
    {
        let entry = entry(text);
        assert_eq!(
            (entry.givens, entry.placed, &entry.notes),
            (sample.givens, sample.placed, &notes)
        );
    }
    assert_eq!(entry(&format!(":0000:x:{grid}:::")).notes, []);
    assert_eq!(read(format!(":0000:x:{grid}:10::")), [Err(Cause::DamagedProgress.at(1))]);
}

#[test]
fn groups_in_a_pencil_mark_grid_are_notes_whatever_flags_they_carry() {
    let givens = Sample::new().givens;
    let position = Position::new(Rules::classic(), &givens);
    let text = pencil_marks(&givens);
    let plain = entry(&text);
    assert_eq!(plain.notes.len(), position.open().len());
    for &(cell, digits) in &plain.notes {
        assert!(digits == position.candidates(cell) || position.candidates(cell).len() == 1);
    }
    for flag in ["|*", "|a", "|#"] {
        assert_eq!(entry(&text.replace("| ", flag)), plain, "{flag}");
    }
}
