//! The solution counter: propagation, and a guess wherever that stalls.

use std::ops::ControlFlow;

use super::propagate::{Contradiction, Propagation};
use super::solver::Solver;
use super::{Candidate, Cell, Digit, Grid, House, Position, Rng, Rules, Technique, TechniqueSet};
use super::{sum_search, templates};

/// After a branch of this many guesses, the counter applies subsets before it guesses again.
const LONG_SEARCH: usize = 32;

/// Off classic, a count that takes more guesses than this first asks whether any grid can be filled.
const USUAL_GUESSES: usize = 2_000;

/// Off classic, the counter gives up after this many guesses, which take a few seconds.
const MOST_GUESSES: usize = 2_000_000;

/// The search for a random filling gives up after this many guesses. Some jigsaws have no filling,
/// and a search that has gone astray is slower to recover than a new one is to succeed.
const FILLING_GUESSES: usize = 100;

/// How many ways there are to finish a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It cannot be finished.
    None,
    /// Exactly this one.
    One(Grid),
    /// Two or more.
    Many,
    /// The search gave up. Only rules that no setter would publish take it so long.
    Undecided,
}

/// Finishes `grid` by search. Clashing givens have no solution.
pub fn solutions(rules: &Rules, grid: &Grid) -> Solutions {
    Position::new(rules, grid).solutions(rules)
}

impl Position {
    pub(super) fn solutions(self, rules: &Rules) -> Solutions {
        if rules.has_totals() {
            if !rules.clashes(&self.grid()).is_empty() {
                return Solutions::None;
            }
            return sum_search::solutions(rules, &self);
        }
        if rules.has_vector_path() {
            return self.count(rules, usize::MAX);
        }
        // The general path places only candidates, so it never looks for a clash.
        if !rules.clashes(&self.grid()).is_empty() {
            return Solutions::None;
        }
        match self.count(rules, USUAL_GUESSES) {
            Solutions::Undecided if templates::rule_out_a_filling(rules) => Solutions::None,
            Solutions::Undecided => self.count(rules, MOST_GUESSES),
            decided => decided,
        }
    }

    fn count(mut self, rules: &Rules, guesses_left: usize) -> Solutions {
        let (mut first, mut guesser) = (None, CarefulGuesser { dead_ends: [0; 81], guesses_left });
        let second = search(rules, &mut self, &mut guesser, &mut |solved| match first {
            Some(_) => ControlFlow::Break(()),
            None => {
                first = Some(solved.grid());
                ControlFlow::Continue(())
            }
        });
        if second.is_break() {
            Solutions::Many
        } else if guesser.has_given_up() {
            Solutions::Undecided
        } else {
            first.map_or(Solutions::None, Solutions::One)
        }
    }

    /// Whether there is a solution in which `candidate` is false.
    pub(super) fn has_solution_without(mut self, rules: &Rules, candidate: Candidate) -> bool {
        self.eliminate(candidate);
        // There usually is one, and then choosing guesses with care costs more than it saves.
        let mut guess = |position: &Self| first_candidate(position, tightest_cell(position));
        search(rules, &mut self, &mut guess, &mut |_| ControlFlow::Break(())).is_break()
    }

    /// A full board, filled at random. Classic always gives one; other rules may have none, or
    /// none that a short search finds.
    pub(super) fn random_filling(rules: &Rules, rng: &mut Rng) -> Option<Self> {
        // Classic's boxes on a diagonal share no line, and any filling of them can be completed.
        let (blocks, guesses_left): (&[usize], _) =
            if rules.is_classic() { (&[0, 4, 8], usize::MAX) } else { (&[0], FILLING_GUESSES) };
        let mut grid = Grid::EMPTY;
        for &block in blocks {
            let mut digits: [Digit; 9] = std::array::from_fn(Digit::from_index);
            rng.shuffle(&mut digits[..rules.size()]);
            let cells = rules.cells_of(House::block(block));
            cells.iter().zip(digits).for_each(|(cell, digit)| grid[cell] = Some(digit));
        }
        let (mut start, mut guesser) =
            (Self::new(rules, &grid), RandomGuesser { rng, guesses_left });
        search(rules, &mut start, &mut guesser, &mut |&solved| ControlFlow::Break(solved))
            .break_value()
    }
}

/// Passes each solution to `found`. Returns what `found` breaks with, or else the number of guesses.
fn search<G: Guesser, T>(
    rules: &Rules,
    position: &mut Position,
    guesser: &mut G,
    found: &mut impl FnMut(&Position) -> ControlFlow<T>,
) -> ControlFlow<T, usize> {
    let mut guesses = 0;
    while !guesser.has_given_up() {
        if let Err(dead_end) = position.propagate(rules, G::PROPAGATION, rules.cells()) {
            guesser.learn(dead_end);
            break;
        }
        if position.is_solved() {
            if position.obeys(rules) {
                found(position)?;
            }
            break;
        }
        let candidate = guesser.guess(rules, position);
        let mut supposed = *position;
        supposed.place(rules, candidate);
        let spent = search(rules, &mut supposed, guesser, found)?;
        position.eliminate(candidate);
        guesses += spent + 1;
        if spent >= LONG_SEARCH && !guesser.has_given_up() {
            apply_subsets(rules, position);
        }
    }
    ControlFlow::Continue(guesses)
}

/// A sparse grid may have no solution because, say, three digits of a house fit only two cells.
/// Subsets show that at once, while guessing can take millions of tries.
#[cold]
fn apply_subsets(rules: &Rules, position: &mut Position) {
    let mut subsets = TechniqueSet::up_to(Technique::HiddenTriple);
    subsets.insert(Technique::NakedQuad);
    subsets.insert(Technique::HiddenQuad);
    Solver::new(rules.ladder(), subsets).reaches(rules, position, rules.cells());
}

/// Chooses the candidate to try where propagation stalls.
trait Guesser {
    /// How far to go before each guess.
    const PROPAGATION: Propagation = Propagation::LockedCandidates;

    fn guess(&mut self, rules: &Rules, position: &Position) -> Candidate;

    fn learn(&mut self, _dead_end: Contradiction) {}

    fn has_given_up(&self) -> bool {
        false
    }
}

impl<F: FnMut(&Position) -> Candidate> Guesser for F {
    fn guess(&mut self, _: &Rules, position: &Position) -> Candidate {
        self(position)
    }
}

/// Guesses any digit of the tightest cell.
struct RandomGuesser<'a> {
    rng: &'a mut Rng,
    guesses_left: usize,
}

impl Guesser for RandomGuesser<'_> {
    fn guess(&mut self, _: &Rules, position: &Position) -> Candidate {
        self.guesses_left -= 1;
        let cell = tightest_cell(position);
        let digits = position.candidates(cell);
        let digit = digits.iter().nth(self.rng.below(digits.len()));
        Candidate::new(cell, digit.expect("an open cell has candidates"))
    }

    fn has_given_up(&self) -> bool {
        self.guesses_left == 0
    }
}

/// Guesses in a two-candidate cell. It prefers one that sees many such cells, since that forces the
/// most, and one where earlier branches broke, since a wrong guess there tends to fail soon.
struct CarefulGuesser {
    /// For each cell, how many branches broke there.
    dead_ends: [usize; 81],
    guesses_left: usize,
}

impl Guesser for CarefulGuesser {
    const PROPAGATION: Propagation = Propagation::LockedWhilePlacing;

    fn guess(&mut self, rules: &Rules, position: &Position) -> Candidate {
        self.guesses_left -= 1;
        let pairs = position.cells_with_candidates(2);
        let promise =
            |cell: &Cell| (rules.peers(*cell) & pairs).len() + self.dead_ends[cell.index()];
        let best = pairs.iter().max_by_key(promise);
        first_candidate(position, best.unwrap_or_else(|| tightest_cell(position)))
    }

    fn learn(&mut self, Contradiction(cells): Contradiction) {
        cells.iter().for_each(|cell| self.dead_ends[cell.index()] += 1);
    }

    fn has_given_up(&self) -> bool {
        self.guesses_left == 0
    }
}

fn first_candidate(position: &Position, cell: Cell) -> Candidate {
    Candidate::new(cell, position.candidates(cell).first().expect("an open cell has candidates"))
}

/// An open cell with the fewest candidates.
fn tightest_cell(position: &Position) -> Cell {
    let pair = position.cells_with_candidates(2).first();
    let wider = || (3..=9).find_map(|count| position.cells_with_candidates(count).first());
    pair.or_else(wider).expect("propagation leaves open cells two candidates")
}
