//! Today's board.
//!
//! **Nothing here may change**: every version on every platform must make the same boards.
//! So this file shares no random stream, fill or dig with the generator. It only asks the solver
//! whether singles finish a grid, and that answer does not depend on how the solver is written.

use super::solver::Solver;
use super::{
    Cell, CellSet, Digit, DigitSet, Grid, Position, Puzzle, Rules, Technique, TechniqueSet,
};

/// The classic Normal puzzle for a date in Korea, given as days since 1970-01-01.
pub fn daily(day: i32) -> Puzzle {
    let rules = Rules::classic();
    let mut stream = SplitMix(u64::from(day.cast_unsigned()));
    loop {
        let mut solution = Grid::EMPTY;
        fill(&mut solution, 0, &mut stream);
        let finishes = |given, hardest| {
            let mut position = Position::new(rules, &solution.only(given));
            let solver = Solver::new(rules.ladder(), TechniqueSet::up_to(hardest));
            solver.reaches(rules, &mut position, rules.cells())
        };
        let mut given = rules.cells();
        for cell in stream.order::<81>().map(Cell::from_index) {
            if finishes(given - CellSet::of(cell), Technique::HiddenSingle) {
                given.remove(cell);
            }
        }
        if !finishes(given, Technique::NakedSingle) {
            return Puzzle::proven(rules, solution, given);
        }
    }
}

/// Fills the cells from `index` on by backtracking, and says whether that was possible.
fn fill(grid: &mut Grid, index: usize, stream: &mut SplitMix) -> bool {
    if index == 81 {
        return true;
    }
    let cell = Cell::from_index(index);
    let taken: DigitSet =
        Rules::classic().peers(cell).iter().filter_map(|peer| grid[peer]).collect();
    for digit in stream.order::<9>().map(Digit::from_index) {
        if !taken.contains(digit) {
            grid[cell] = Some(digit);
            if fill(grid, index + 1, stream) {
                return true;
            }
        }
    }
    grid[cell] = None;
    false
}

/// The SplitMix64 generator, spelt out so that no library's update can alter it.
struct SplitMix(u64);

impl SplitMix {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// The numbers below `N`, sorted by a draw each. No two draws are equal.
    fn order<const N: usize>(&mut self) -> [usize; N] {
        let draws: [u64; N] = std::array::from_fn(|_| self.next());
        let mut order = [0; N];
        for (number, draw) in draws.iter().enumerate() {
            order[draws.iter().filter(|&other| other < draw).count()] = number;
        }
        order
    }
}
