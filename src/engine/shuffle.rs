//! Rearranges a puzzle so that it looks new but is solved in the same way.

use super::{Candidate, Cell, Digit, Grid, Position, Puzzle, Rng, Rules};

/// A relabelling of the digits and a rearrangement of the cells that maps each classic house to
/// another. It would break a diagonal, a jigsaw or a cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shuffle {
    cells: [Cell; 81],
    digits: [Digit; 9],
}

impl Shuffle {
    /// A random shuffle. All are equally likely.
    pub fn random(rng: &mut Rng) -> Self {
        let mut digits = std::array::from_fn(Digit::from_index);
        rng.shuffle(&mut digits);
        let (rows, columns) = (line_order(rng), line_order(rng));
        let transposed = rng.below(2) == 1;
        let cells = std::array::from_fn(|index| {
            let (row, column) = (rows[index / 9], columns[index % 9]);
            if transposed { Cell::at(column, row) } else { Cell::at(row, column) }
        });
        Self { cells, digits }
    }

    /// Where `cell` goes.
    pub fn cell(&self, cell: Cell) -> Cell {
        self.cells[cell.index()]
    }

    /// What `digit` becomes.
    pub fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }

    /// The shuffled grid.
    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut shuffled = Grid::EMPTY;
        for (cell, digit) in grid.digits() {
            shuffled[self.cell(cell)] = Some(self.digit(digit));
        }
        shuffled
    }

    /// The shuffled puzzle, which has the same grade.
    ///
    /// # Panics
    /// If the puzzle is not classic.
    pub fn puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        assert!(puzzle.rules().is_classic());
        Puzzle::proven(
            puzzle.rules(),
            self.grid(puzzle.solution()),
            self.grid(puzzle.givens()).filled(),
        )
    }

    /// The shuffled classic position, with the same candidates ruled out.
    pub fn position(&self, position: &Position) -> Position {
        let mut shuffled = Position::new(Rules::classic(), &self.grid(&position.grid()));
        for digit in Digit::all() {
            for cell in position.open() - position.places(digit) {
                shuffled.eliminate(Candidate::new(self.cell(cell), self.digit(digit)));
            }
        }
        shuffled
    }
}

/// An order of nine lines that keeps each three together.
fn line_order(rng: &mut Rng) -> [usize; 9] {
    let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut thirds);
    thirds.iter_mut().for_each(|third| rng.shuffle(third));
    std::array::from_fn(|line| thirds[line / 3][line % 3])
}
