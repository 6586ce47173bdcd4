//! The search for rules that have totals.
//!
//! A [`Position`] keeps each digit's cells, which suits houses. A sum asks for each cell's digits,
//! and is worth another look only when one of them has changed. So this search has a [`Board`] of
//! its own. It counts solutions, and with a [`Witness`] it gives forcing its arguments.

mod board;
mod narrow;
mod network;

use std::ops::ControlFlow;

pub(super) use board::Board;
pub(super) use network::Network;

use super::{Candidate, Constraint, Grid, Position, Rules, Solutions};

/// The search gives up after this many dead ends, which take a second or two.
pub(super) const MOST_DEAD_ENDS: usize = 400_000;

/// Counts the solutions of `position`, unless that takes more than `most_dead_ends`.
pub(super) fn solutions(rules: &Rules, position: &Position, most_dead_ends: usize) -> Solutions {
    if !rules.clashes(&position.grid()).is_empty() {
        return Solutions::None;
    }
    let network = Network::new(rules);
    let mut counter = Counter { guesser: Guesser::new(&network), first: None, most_dead_ends };
    match counter.search(&network, Board::new(&network, position)) {
        ControlFlow::Break(verdict) => verdict,
        ControlFlow::Continue(()) => counter.first.map_or(Solutions::None, Solutions::One),
    }
}

struct Counter {
    guesser: Guesser,
    first: Option<Grid>,
    most_dead_ends: usize,
}

impl Counter {
    fn search(&mut self, network: &Network, mut board: Board) -> ControlFlow<Solutions> {
        loop {
            if let Err(unmet) = board.propagate(network, &mut ()) {
                self.guesser.learn(network, unmet);
                return if self.guesser.dead_ends > self.most_dead_ends {
                    ControlFlow::Break(Solutions::Undecided)
                } else {
                    ControlFlow::Continue(())
                };
            }
            let Some(guess) = self.guesser.guess(&board) else {
                return match self.first.replace(board.grid()) {
                    Some(_) => ControlFlow::Break(Solutions::Many),
                    None => ControlFlow::Continue(()),
                };
            };
            self.search(network, board.supposing(network, guess))?;
            board.eliminate(network, guess);
        }
    }
}

/// Guesses in a cell that has few candidates, and that has been in many dead ends.
pub(super) struct Guesser {
    weights: [u32; 81],
    dead_ends: usize,
}

impl Guesser {
    pub fn new(network: &Network) -> Self {
        let mut weights = [1; 81];
        for terms in network.sums() {
            for cell in terms.cells() {
                weights[cell.index()] += 16 >> terms.cells().len();
            }
        }
        Self { weights, dead_ends: 0 }
    }

    /// The candidate to try next, or `None` if the board is full.
    pub fn guess(&self, board: &Board) -> Option<Candidate> {
        // Multiplying by these divides by the number of candidates.
        const SHARE: [u64; 10] = [0, 2520, 1260, 840, 630, 504, 420, 360, 315, 280];
        let cell = board.open().iter().max_by_key(|&cell| {
            u64::from(self.weights[cell.index()]) * SHARE[board.digits(cell).len()]
        })?;
        Some(Candidate::new(cell, board.digits(cell).first()?))
    }

    pub fn learn(&mut self, network: &Network, unmet: Constraint) {
        self.dead_ends += 1;
        for cell in unmet.cells(network.rules) {
            self.weights[cell.index()] += 1;
        }
    }
}
