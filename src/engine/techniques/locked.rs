//! Locked candidates: a digit confined to where two houses cross.

use super::{CONTINUE, Flow, Sink};
use crate::engine::{DigitSet, Evidence, HouseKind, HouseSet, Position, Rules, bands};

/// A box confines the digit to one line.
pub fn pointing(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    locked(rules, position, rules.houses().of_kind(HouseKind::Block), sink)
}

/// A line, or any other house that is not a box, confines the digit.
pub fn claiming(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    locked(rules, position, rules.houses() - rules.houses().of_kind(HouseKind::Block), sink)
}

fn locked(rules: &Rules, position: &Position, bases: HouseSet, sink: &mut Sink) -> Flow {
    for digit in digits_worth_a_look(rules, position) {
        for base in bases {
            let cells = position.places(digit) & rules.cells_of(base);
            let Some(first) = cells.first().filter(|_| cells.has_several()) else { continue };
            for cover in rules.houses_of(first) & rules.crossing(base) {
                if cells.is_subset(rules.cells_of(cover)) {
                    let evidence = || Evidence::Locked { digit, cells, base, cover };
                    sink.eliminate([(digit, rules.cells_of(cover) - cells)], evidence)?;
                }
            }
        }
    }
    CONTINUE
}

/// The vector path can tell at once which digits would lose a place.
fn digits_worth_a_look(rules: &Rules, position: &Position) -> DigitSet {
    if !rules.has_vector_path() {
        return rules.digits();
    }
    let mut kept = position.boards();
    bands::lock_rows(&mut kept);
    bands::lock_columns(&mut kept);
    DigitSet::from_fn(|digit| position.places[digit.index()] != kept[digit.index()].into())
}
