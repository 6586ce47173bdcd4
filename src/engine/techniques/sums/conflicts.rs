//! Combinations that would leave a cell or a cage with nothing.

use super::{CONTINUE, Flow, OpenSum, Sink};
use crate::engine::{CellSet, Conflict, Digit, DigitSet, SumReason};

pub fn find(sum: &OpenSum, cages: &[OpenSum], sink: &mut Sink) -> Flow {
    if !sum.differ || sum.fitting().nth(1).is_none() {
        return CONTINUE;
    }
    let position = sum.position;
    // For each digit, the places that it keeps even if the sum holds it.
    let safe: [CellSet; 9] = std::array::from_fn(|index| {
        let digit = Digit::from_index(index);
        position.places(digit) - sum.rules.common_peers(sum.places(digit))
    });
    let victim_of = |combination: DigitSet| {
        let kept = |digit: Digit| {
            if combination.contains(digit) { safe[digit.index()] } else { position.places(digit) }
        };
        let bare = Digit::all().fold(position.open(), |bare, digit| bare - kept(digit));
        bare.first().map(CellSet::of).or_else(|| {
            let is_starved = |cage: &&OpenSum| {
                let is_lost = |digit: &Digit| !safe[digit.index()].intersects(cage.left.cells);
                let lost: DigitSet = (combination & cage.digits()).iter().filter(is_lost).collect();
                !lost.is_empty() && cage.fitting().all(|it| it.intersects(lost))
            };
            cages.iter().find(is_starved).map(|cage| cage.left.cells)
        })
    };
    let kept: DigitSet = sum.fitting().filter(|&it| victim_of(it).is_none()).collect();
    sum.keep(kept, sink, || {
        let conflict =
            |combination| Some(Conflict { combination, victim: victim_of(combination)? });
        let telling = sum.fitting().filter(|it| !it.is_subset(kept));
        SumReason::Conflicts(telling.filter_map(conflict).collect())
    })
}
