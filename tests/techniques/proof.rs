//! Checks a step against the solution, and its evidence against the rules alone.

use ahop::engine::{
    Candidate, Constraint, Ending, Evidence, Inference, LinkReason, Node, Position, Puzzle,
    Refutation, Rules, Step, StrongLink, Sum, Technique,
};

/// # Panics
/// Unless `step` makes progress in `position`, is true of `puzzle` and follows from its evidence.
pub fn check(puzzle: &Puzzle, position: &Position, step: &Step) {
    let rules = puzzle.rules();
    let context = || format!("{} {step:?}", puzzle.givens());
    let is_true = |mark: &Candidate| puzzle.solution()[mark.cell] == Some(mark.digit);
    let mut conclusions = step.placements.iter().chain(&step.eliminations).peekable();
    assert!(conclusions.peek().is_some(), "empty: {}", context());
    assert!(conclusions.all(|&mark| position.has(mark)), "stale: {}", context());
    assert!(step.placements.iter().all(is_true), "unsound: {}", context());
    assert!(!step.eliminations.iter().any(is_true), "unsound: {}", context());
    match &step.evidence {
        Evidence::Chain { links, ending } => {
            assert!(
                chain_proves(rules, position, links, *ending, step),
                "broken chain: {}",
                context()
            );
        }
        Evidence::Forcing(argument) => {
            assert_eq!(step.eliminations, [argument.supposed]);
            assert!(refutes(rules, position, argument), "broken argument: {}", context());
            // An argument from totals keeps all that its sums had lost, whether or not it matters.
            let idle = !rules.has_totals()
                && shortenings(argument).iter().any(|shorter| refutes(rules, position, shorter));
            assert!(!idle, "a line could go: {}", context());
            assert_eq!(kind(rules, position, argument).max(step.technique), step.technique);
        }
        _ => {}
    }
}

fn clash(rules: &Rules, a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { rules.sees(a.cell, b.cell) } else { a.cell == b.cell }
}

fn excludes(rules: &Rules, node: Node, other: Candidate) -> bool {
    node.candidates().all(|own| clash(rules, own, other))
}

fn is_strong(
    rules: &Rules,
    position: &Position,
    StrongLink { from, to, reason }: StrongLink,
) -> bool {
    let (cells, digits) = match reason {
        LinkReason::House(house) => {
            let places = position.places(from.digit) & rules.cells_of(house);
            return from.digit == to.digit && places == from.cells | to.cells;
        }
        LinkReason::Cell(cell) => ([cell].into_iter().collect(), position.candidates(cell)),
        LinkReason::Set { cells, digits } => (cells, digits),
    };
    let all_see = cells.iter().all(|a| cells.iter().all(|b| a == b || rules.sees(a, b)));
    let is_whole = |node: Node| node.cells == position.places(node.digit) & cells;
    all_see
        && digits == cells.iter().flat_map(|cell| position.candidates(cell)).collect()
        && digits.len() == cells.len() + 1
        && from.digit != to.digit
        && is_whole(from)
        && is_whole(to)
}

fn chain_proves(
    rules: &Rules,
    position: &Position,
    links: &[StrongLink],
    ending: Ending,
    step: &Step,
) -> bool {
    let (start, end) = (links[0].from, links[links.len() - 1].to);
    let mut joints: Vec<_> = links.windows(2).map(|pair| (pair[0].to, pair[1].from)).collect();
    // Pairs of nodes of which one must be true.
    let mut dilemmas = vec![(start, end)];
    match ending {
        Ending::Either => {}
        Ending::Pair => {
            let pair = [start.digit, links[0].to.digit].into_iter().collect();
            if links.iter().flat_map(|link| link.cells()).any(|c| position.candidates(c) != pair) {
                return false;
            }
            dilemmas.push((links[0].to, links[links.len() - 1].from));
        }
        Ending::Loop => {
            joints.push((end, start));
            dilemmas.extend(&joints);
            for link in links {
                let LinkReason::Set { cells, digits } = link.reason else { continue };
                for digit in digits.iter().filter(|&d| d != link.from.digit && d != link.to.digit) {
                    let needed = Node { digit, cells: position.places(digit) & cells };
                    dilemmas.push((needed, needed));
                }
            }
        }
    }
    let loses =
        |&lost| dilemmas.iter().any(|&(a, b)| excludes(rules, a, lost) && excludes(rules, b, lost));
    links.iter().all(|&link| is_strong(rules, position, link))
        && joints.iter().all(|&(a, b)| b.candidates().all(|other| excludes(rules, a, other)))
        && step.eliminations.iter().all(loses)
        && step.placements.iter().all(|&placed| [start, end] == [placed.into(); 2])
}

/// Replays an argument as a player would, a line at a time.
fn refutes(rules: &Rules, position: &Position, argument: &Refutation) -> bool {
    let mut board = *position;
    let possible = |board: &Position, mark: Candidate| {
        board.has(mark) || board.placed(mark.digit).contains(mark.cell)
    };
    if !board.has(argument.supposed) {
        return false;
    }
    board.place(rules, argument.supposed);
    for inference in &argument.inferences {
        match inference {
            Inference::Forced(forced, need) => {
                if !need.candidates(rules).filter(|&mark| possible(&board, mark)).eq([*forced]) {
                    return false;
                }
                board.place(rules, *forced);
            }
            Inference::Refuted(inner) if refutes(rules, &board, inner) => {
                board.eliminate(inner.supposed)
            }
            Inference::Refuted(_) => return false,
            Inference::RuledOut(lost, number) => {
                for &lost in lost {
                    let mut supposed = board;
                    supposed.place(rules, lost);
                    if can_be_met(rules, &supposed, &rules.sums()[usize::from(*number)]) {
                        return false;
                    }
                    board.eliminate(lost);
                }
            }
        }
    }
    match argument.unmet {
        Constraint::Sum(number) => !can_be_met(rules, &board, &rules.sums()[usize::from(number)]),
        unmet => !unmet.candidates(rules).any(|mark| possible(&board, mark)),
    }
}

/// Whether any digits in the open cells of `sum` make its total, by trying them all.
fn can_be_met(rules: &Rules, board: &Position, sum: &Sum) -> bool {
    let Some(cell) = (sum.all_cells() & board.open()).first() else {
        return board.grid().total(sum.cells) - board.grid().total(sum.less) == sum.total;
    };
    board.candidates(cell).iter().any(|digit| {
        let mut board = *board;
        board.place(rules, Candidate::new(cell, digit));
        can_be_met(rules, &board, sum)
    })
}

/// The argument with each line in turn left out, at every depth.
fn shortenings(argument: &Refutation) -> Vec<Refutation> {
    let mut shorter = Vec::new();
    for (index, inference) in argument.inferences.iter().enumerate() {
        let mut without = argument.clone();
        without.inferences.remove(index);
        shorter.push(without);
        if let Inference::Refuted(inner) = inference {
            shorter.extend(shortenings(inner).into_iter().map(|inner| {
                let mut outer = argument.clone();
                outer.inferences[index] = Inference::Refuted(inner);
                outer
            }));
        }
    }
    shorter
}

/// The easiest forcing technique that allows all of an argument's lines.
fn kind(rules: &Rules, position: &Position, argument: &Refutation) -> Technique {
    let kinds = argument.inferences.iter().map(|inference| match inference {
        Inference::Refuted(_) => Technique::NestedForcingNet,
        Inference::RuledOut(..) => Technique::ForcingNet,
        Inference::Forced(_, need) => {
            match need.candidates(rules).filter(|&c| position.has(c)).count() {
                2 => Technique::ForcingChain,
                _ => Technique::ForcingNet,
            }
        }
    });
    kinds.max().unwrap_or(Technique::ForcingChain)
}
