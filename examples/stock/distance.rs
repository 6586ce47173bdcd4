//! How far a puzzle is from having a technique as its hardest step.

use ahop::engine::{Ladder, Position, Puzzle, Rules, Technique};

/// 0 if `technique` is the hardest step. A greater number is further from that.
pub fn distance(puzzle: &Puzzle, technique: Technique) -> usize {
    let start = as_far_as(puzzle.start(), Technique::HiddenSingle);
    match technique {
        Technique::NestedForcingNet => from_nesting(start),
        _ => from_pattern(start, technique),
    }
}

/// Counts the rungs of the ladder between `technique` and the hardest step that it was open beside.
/// Once it is needed, counts the squares that the solver still cannot fill.
fn from_pattern(mut position: Position, technique: Technique) -> usize {
    let mut easier = Ladder::CLASSIC.up_to(technique);
    easier.remove(technique);
    let mut outlasted = Technique::HiddenSingle;
    while !position.is_solved() {
        let step = position.next_step_within(Rules::classic(), easier);
        let rung = step.as_ref().map_or(technique, |step| step.technique);
        if rung > outlasted {
            if position
                .next_step_within(Rules::classic(), [technique].into_iter().collect())
                .is_some()
            {
                outlasted = rung;
            } else if outlasted > Technique::HiddenSingle || step.is_none() {
                break;
            }
        }
        let Some(step) = step else { return as_far_as(position, technique).open().len() };
        position.apply(Rules::classic(), &step);
    }
    81 + technique as usize - outlasted as usize
}

/// The share of the wrong candidates that flat nets refute at once, or 0 if they get stuck.
fn from_nesting(start: Position) -> usize {
    let start = as_far_as(start, Technique::HiddenPair);
    let wrong: usize = start.open().iter().map(|cell| start.candidates(cell).len() - 1).sum();
    let refuted = start.steps(Rules::classic(), Technique::ForcingNet).len();
    let per_mille = (1000 * refuted).checked_div(wrong).unwrap_or(1000);
    // Following the nets to the end is slow, and they seldom stick where many are open.
    if per_mille < 100 && nets_stick(start) { 0 } else { 1 + per_mille }
}

fn nets_stick(mut position: Position) -> bool {
    loop {
        let before = position;
        before
            .steps(Rules::classic(), Technique::ForcingNet)
            .iter()
            .for_each(|step| position.apply(Rules::classic(), step));
        position = as_far_as(position, Technique::HiddenPair);
        if position == before {
            return !position.is_solved();
        }
    }
}

fn as_far_as(mut position: Position, hardest: Technique) -> Position {
    while let Some(step) =
        position.next_step_within(Rules::classic(), Ladder::CLASSIC.up_to(hardest))
    {
        position.apply(Rules::classic(), &step);
    }
    position
}
