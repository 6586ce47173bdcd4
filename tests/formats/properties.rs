//! What holds for every form and every input.

use std::io::BufReader;

use ahop::engine::{Cell, Digit, DigitSet, Grid, Rng, Shuffle};
use ahop::formats::{self, write_position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::forms::{self, GRIDS, ONE_LINE};
use crate::{entry, givens, read, read_givens};

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(9);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A puzzle's givens, half the time with an empty row and column, which are easily lost.
fn grids() -> impl Strategy<Value = Grid> {
    let puzzles = [0, 1, 2].map(givens);
    (0..3usize, any::<u64>(), 0..18usize, 0..18usize).prop_map(move |(which, seed, row, column)| {
        let grid = Shuffle::random(&mut Rng::from_seed(seed)).grid(&puzzles[which]);
        Grid::from_fn(|cell| grid[cell].filter(|_| cell.row() != row && cell.column() != column))
    })
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn every_form_reads_back(grid in grids(), end in "\n|\r\n|\r", last_end in "\n?") {
        for (name, write) in forms::all() {
            let text = (write(&grid) + &last_end).replace('\n', &end);
            prop_assert_eq!(read_givens(&text), [Ok(grid)], "{}:\n{}", name, text);
        }
    }

    #[test]
    fn several_puzzles_stay_apart(grids in [grids(), grids(), grids()]) {
        // The same grid twice in Simple Sudoku's frame is two views of one game.
        prop_assume!(grids[0] != grids[1] && grids[1] != grids[2]);
        for (name, write) in forms::all() {
            for between in ["\n\n", "\n\nGrid 02\n"] {
                let text = grids.map(|grid| write(&grid)).join(between);
                prop_assert_eq!(read_givens(&text), grids.map(Ok), "{}:\n{}", name, text);
            }
        }
        for (name, write) in ONE_LINE.iter().chain(&GRIDS[..2]) {
            let text = grids.map(|grid| write(&grid)).join("\n");
            prop_assert_eq!(read_givens(&text), grids.map(Ok), "{}:\n{}", name, text);
        }
    }

    #[test]
    fn a_lost_or_doubled_digit_is_reported(grid in grids(), next in grids(), pick in 0..17usize) {
        // No form's own text has a 6, so each one in the text is a cell.
        let grid = Grid::from_fn(|cell| if cell.index() == 10 + pick { Digit::new(6) } else { grid[cell] });
        let sixes = grid.digits().filter(|(_, digit)| digit.get() == 6).count();
        for (name, write) in ONE_LINE.iter().chain(GRIDS) {
            let text = write(&grid);
            if text.matches('6').count() != sixes {
                continue;
            }
            for slip in ["", "66"] {
                let text = format!("{}\n\n\n{}", text.replacen('6', slip, 1), write(&next));
                let found = read_givens(&text);
                // An empty string is a blank.
                let is_blank = slip.is_empty() && ["strings", "C", "CSV", "CSV with closing commas", "commas"].contains(name);
                prop_assert!(found[0].is_err() || is_blank, "{}:\n{}\n{:?}", name, text, found);
                prop_assert_eq!(&found[1..], [Ok(next)], "{}:\n{}", name, text);
            }
        }
    }

    #[test]
    fn a_position_reads_back_exactly(
        givens in grids(),
        moves in prop::collection::vec((0..81usize, 0..9usize), 0..30),
        notes in prop::collection::btree_map(0..81usize, 1..512u16, 0..60),
    ) {
        let mut placed = Grid::EMPTY;
        for (cell, digit) in moves.into_iter().map(|(cell, digit)| (Cell::from_index(cell), digit)) {
            placed[cell] = givens[cell].is_none().then(|| Digit::from_index(digit));
        }
        let notes: Vec<_> = notes
            .into_iter()
            .map(|(cell, bits)| (Cell::from_index(cell), DigitSet::try_from(bits).unwrap()))
            .filter(|&(cell, _)| givens[cell].is_none())
            .collect();
        let entry = entry(&write_position(&givens, &placed, &notes));
        prop_assert_eq!((entry.givens, entry.placed, entry.notes), (givens, placed, notes));
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn damaged_text_gets_the_same_answer_however_it_arrives(
        form in 0..forms::all().count(),
        grid in grids(),
        edits in prop::collection::vec((any::<usize>(), 0..12usize, "[-0-9.|,:+#\\[\\]{}<>\"\t\r\n …é]{0,5}"), 1..5),
        chunk in 1..40usize,
    ) {
        let mut bytes = forms::all().nth(form).unwrap().1(&grid).into_bytes();
        for (start, length, text) in edits {
            let start = start % (bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), text.bytes());
        }
        let whole = read(&bytes);
        prop_assert!(!whole.is_empty());
        let in_chunks: Vec<_> = formats::read(BufReader::with_capacity(chunk, Trickle(&bytes, chunk))).collect();
        prop_assert_eq!(in_chunks, whole);
    }
}

/// Bytes that arrive a few at a time.
struct Trickle<'a>(&'a [u8], usize);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let room = buffer.len().min(self.1);
        self.0.read(&mut buffer[..room])
    }
}
