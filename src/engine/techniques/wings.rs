//! XY-Wing and XYZ-Wing.

use super::{CONTINUE, Flow, Sink};
use crate::engine::{Candidate, CellSet, Digit, DigitSet, Evidence, Position, Rules};

/// The pivot holds x or y, and its pincers xz and yz.
pub fn xy(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    wings(rules, position, 2, sink)
}

/// The pivot may hold z as well, so what is ruled out must see it too.
pub fn xyz(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    wings(rules, position, 3, sink)
}

fn wings(rules: &Rules, position: &Position, pivot_size: usize, sink: &mut Sink) -> Flow {
    let pairs = position.cells_with_candidates(2);
    for pivot in position.cells_with_candidates(pivot_size) {
        let held = position.candidates(pivot);
        let nearby = pairs & rules.peers(pivot);
        for digit in Digit::all() {
            let with_digit = nearby & position.places(digit);
            let mut shared = (held - DigitSet::of(digit)).iter();
            let (Some(x), Some(y), None) = (shared.next(), shared.next(), shared.next()) else {
                continue;
            };
            let (with_x, with_y) =
                (with_digit & position.places(x), with_digit & position.places(y));
            if with_x.is_empty() | with_y.is_empty() {
                continue;
            }
            for (first, second) in with_x.iter().flat_map(|a| with_y.iter().map(move |b| (a, b))) {
                let wing = CellSet::from_iter([pivot, first, second]);
                let ruled_out = rules.common_peers(wing & position.places(digit));
                let pincers = [Candidate::new(first, x), Candidate::new(second, y)];
                sink.eliminate([(digit, ruled_out)], || Evidence::Wing { pivot, pincers, digit })?;
            }
        }
    }
    CONTINUE
}
