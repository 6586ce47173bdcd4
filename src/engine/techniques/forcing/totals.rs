//! Forcing under rules that have totals: the search's own deductions, written down.

use std::ops::ControlFlow;

use super::prune::prune;
use crate::engine::sum_search::{Board, Counter, Guesser, Network, Witness};
use crate::engine::techniques::candidate_set::CandidateSet;
use crate::engine::{
    Candidate, Cell, Constraint, DigitSet, Inference, Position, Refutation, Rules, Solutions,
};

/// A refutation of each candidate that singles and totals refute.
pub fn nets(rules: &Rules, position: &Position) -> Vec<Refutation> {
    let (network, open) = (Network::new(rules), CandidateSet::open(position));
    let start = Board::new(&network, position);
    // Most suppositions hold, and that is quicker to see with the position's own deductions made.
    let mut settled = start;
    let _ = settled.propagate(&network, &mut ());
    let fails = |&it: &Candidate| {
        !settled.digits(it.cell).contains(it.digit)
            || settled.supposing(&network, it).propagate(&network, &mut ()).is_err()
    };
    let refute = |supposed| {
        let mut inferences = Vec::new();
        let unmet =
            start.supposing(&network, supposed).propagate(&network, &mut inferences).err()?;
        let mut refutation = Refutation { supposed, inferences, unmet };
        prune(rules, &mut refutation, open);
        Some(refutation)
    };
    open.iter().filter(fails).filter_map(refute).collect()
}

/// A refutation, nested as deeply as it takes, of a candidate in the cell that matters most.
pub fn nested_net(rules: &Rules, position: &Position) -> Option<Refutation> {
    let network = Network::new(rules);
    let start = Board::new(&network, position);
    // Solving shows which candidates are false, and teaches the guesser where guesses fail soon.
    let mut counter = Counter::new(&network);
    let Solutions::One(solution) = counter.count(&network, start) else { return None };
    let cell = counter.guesser.guess(&start)?.cell;
    let digit = position.candidates(cell).iter().find(|&digit| Some(digit) != solution[cell])?;
    let supposed = Candidate::new(cell, digit);
    let mut refutation =
        refute(&network, &mut counter.guesser, start, supposed).continue_value()?;
    prune(rules, &mut refutation, CandidateSet::open(position));
    Some(refutation)
}

/// Breaks if `supposed` leads to a solution.
fn refute(
    network: &Network,
    guesser: &mut Guesser,
    board: Board,
    supposed: Candidate,
) -> ControlFlow<(), Refutation> {
    let (mut board, mut inferences) = (board.supposing(network, supposed), Vec::new());
    loop {
        if let Err(unmet) = board.propagate(network, &mut inferences) {
            guesser.learn(network, unmet);
            return ControlFlow::Continue(Refutation { supposed, inferences, unmet });
        }
        let Some(guess) = guesser.guess(&board) else { return ControlFlow::Break(()) };
        inferences.push(Inference::Refuted(refute(network, guesser, board, guess)?));
        board.eliminate(network, guess);
    }
}

impl Witness for Vec<Inference> {
    fn forced(&mut self, candidate: Candidate, constraint: Constraint) {
        self.push(Inference::Forced(candidate, constraint));
    }

    fn ruled_out(&mut self, sum: u16, cell: Cell, digits: DigitSet) {
        let lost = digits.iter().map(|digit| Candidate::new(cell, digit));
        match self.last_mut() {
            Some(Inference::RuledOut(earlier, by)) if *by == sum => earlier.extend(lost),
            _ => self.push(Inference::RuledOut(lost.collect(), sum)),
        }
    }
}
