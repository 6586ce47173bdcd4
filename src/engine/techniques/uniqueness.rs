//! Techniques that rest on the puzzle having one solution: unique rectangles and BUG+1.
//!
//! They use only open cells, which are never givens. Swapping the digits of those cells would
//! therefore give a real second solution, whatever has been placed or ruled out so far.

use super::groups::{groups, shared_houses};
use super::{CONTINUE, Flow, Sink};
use crate::engine::{
    Candidate, Cell, CellSet, Digit, DigitSet, Escape, Evidence, House, Position, Rectangle,
};

/// Type 1.
pub fn one_corner(position: &Position, sink: &mut Sink) -> Flow {
    each_rectangle(position, 1..=1, &mut |rectangle| {
        report(rectangle, Escape::Corner, (rectangle.pair, rectangle.roof), sink)
    })
}

/// Type 2.
pub fn one_digit_on_a_side(position: &Position, sink: &mut Sink) -> Flow {
    one_digit(position, is_side, sink)
}

/// Type 5.
pub fn one_digit_across(position: &Position, sink: &mut Sink) -> Flow {
    one_digit(position, |roof| !is_side(roof), sink)
}

fn one_digit(position: &Position, shape: fn(CellSet) -> bool, sink: &mut Sink) -> Flow {
    each_rectangle(position, 2..=3, &mut |rectangle| {
        let (extras, roof) = (extras(position, rectangle), rectangle.roof);
        let Some(digit) = extras.single().filter(|_| shape(roof)) else { return CONTINUE };
        report(rectangle, Escape::Digit(digit), (extras, roof.common_peers()), sink)
    })
}

/// Type 3.
pub fn subset(position: &Position, sink: &mut Sink) -> Flow {
    each_rectangle(position, 2..=2, &mut |rectangle| {
        let extras = extras(position, rectangle);
        for house in shared_houses(rectangle.roof) {
            let rest = house.cells() - rectangle.roof;
            for (cells, digits) in groups(position, rest) {
                let digits = digits | extras;
                if digits.len() == cells.len() + 1 && (digits & rectangle.pair).is_empty() {
                    let escape = Escape::Subset { house, cells, digits };
                    report(rectangle, escape, (digits, rest - cells), sink)?;
                }
            }
        }
        CONTINUE
    })
}

/// Type 4.
pub fn locked_side(position: &Position, sink: &mut Sink) -> Flow {
    each_rectangle(position, 2..=2, &mut |rectangle| {
        let Rectangle { pair, roof, .. } = rectangle;
        for digit in pair {
            let locked = |&house: &House| confined(position, digit, &[house], roof);
            if let Some(house) = shared_houses(roof).find(locked) {
                let other = pair - DigitSet::of(digit);
                report(rectangle, Escape::Side { house, digit }, (other, roof), sink)?;
            }
        }
        CONTINUE
    })
}

/// Type 6.
pub fn locked_diagonal(position: &Position, sink: &mut Sink) -> Flow {
    each_rectangle(position, 2..=2, &mut |rectangle| {
        let Rectangle { corners, pair, roof } = rectangle;
        if is_side(roof) {
            return CONTINUE;
        }
        let [top, _, _, bottom] = in_order(corners).map(Cell::houses);
        for digit in pair {
            let mut parallels = [[top[0], bottom[0]], [top[1], bottom[1]]].into_iter();
            if let Some(lines) = parallels.find(|lines| confined(position, digit, lines, corners)) {
                let escape = Escape::Diagonal { lines, digit };
                report(rectangle, escape, (DigitSet::of(digit), roof), sink)?;
            }
        }
        CONTINUE
    })
}

pub fn hidden(position: &Position, sink: &mut Sink) -> Flow {
    each_rectangle(position, 2..=3, &mut |rectangle| {
        let Rectangle { corners, pair, roof } = rectangle;
        let ordered = in_order(corners);
        for (corner, facing) in ordered.into_iter().zip(ordered.into_iter().rev()) {
            for digit in pair {
                let lines = &corner.houses()[..2];
                if !roof.contains(facing) && confined(position, digit, lines, corners) {
                    let ruled_out = (pair - DigitSet::of(digit), CellSet::of(corner));
                    report(rectangle, Escape::Hidden { corner, digit }, ruled_out, sink)?;
                }
            }
        }
        CONTINUE
    })
}

pub fn bug_plus_one(position: &Position, sink: &mut Sink) -> Flow {
    let Some(cell) = (position.open() - position.cells_with_candidates(2)).single() else {
        return CONTINUE;
    };
    for digit in position.candidates(cell) {
        let extra = Candidate::new(cell, digit);
        let mut without_extra = *position;
        without_extra.eliminate(extra);
        let paired = |house: House| {
            Digit::all()
                .all(|digit| matches!((without_extra.places(digit) & house.cells()).len(), 0 | 2))
        };
        if without_extra.candidates(cell).len() == 2 && House::all().all(paired) {
            sink.place(extra, || Evidence::Bug)?;
        }
    }
    CONTINUE
}

/// Visits each rectangle that could end up holding only its two digits. The roof is the corners
/// that do not have exactly those two candidates.
fn each_rectangle(
    position: &Position,
    roof_sizes: std::ops::RangeInclusive<usize>,
    visit: &mut dyn FnMut(Rectangle) -> Flow,
) -> Flow {
    let two_candidates = position.cells_with_candidates(2);
    for anchor in two_candidates {
        let pair = position.candidates(anchor);
        let mut digits = pair.iter().map(|digit| position.places(digit));
        let (Some(first), Some(second)) = (digits.next(), digits.next()) else { continue };
        let [row, column, _] = anchor.houses().map(House::cells);
        for facing in (first | second) - row - column {
            let across = Cell::at(anchor.row(), facing.column());
            let down = Cell::at(facing.row(), anchor.column());
            if (across.block() == anchor.block()) == (down.block() == anchor.block()) {
                continue;
            }
            let diagonal = CellSet::from_iter([anchor, facing]);
            let others = CellSet::from_iter([across, down]);
            let fits = |a: CellSet, b: CellSet| diagonal.is_subset(a) && others.is_subset(b);
            let corners = diagonal | others;
            let floor = corners & two_candidates & first & second;
            let roof = corners - floor;
            if (fits(first, second) || fits(second, first))
                && floor.first() == Some(anchor)
                && roof_sizes.contains(&roof.len())
            {
                visit(Rectangle { corners, pair, roof })?;
            }
        }
    }
    CONTINUE
}

fn report(
    rectangle: Rectangle,
    escape: Escape,
    (digits, cells): (DigitSet, CellSet),
    sink: &mut Sink,
) -> Flow {
    let ruled_out = digits.iter().map(|digit| (digit, cells));
    sink.eliminate(ruled_out, || Evidence::Rectangle(rectangle, escape))
}

/// The roof's candidates besides the pair.
fn extras(position: &Position, Rectangle { pair, roof, .. }: Rectangle) -> DigitSet {
    (!pair).iter().filter(|&digit| position.places(digit).intersects(roof)).collect()
}

fn is_side(roof: CellSet) -> bool {
    shared_houses(roof).next().is_some()
}

/// Whether, in each of `houses`, `digit` fits only in `cells`.
fn confined(position: &Position, digit: Digit, houses: &[House], cells: CellSet) -> bool {
    houses.iter().all(|house| (position.places(digit) & house.cells()).is_subset(cells))
}

fn in_order(corners: CellSet) -> [Cell; 4] {
    let mut cells = corners.iter();
    std::array::from_fn(|_| cells.next().expect("a rectangle has four corners"))
}
