//! Techniques that rest on the puzzle having one solution: unique rectangles and BUG+1.
//!
//! They use only open cells, which are never givens. Swapping the digits of those cells would
//! therefore give a real second solution, whatever has been placed or ruled out so far.
//! Only the classic ladder has them, since other rules may forbid the swap.

use super::subsets::subsets_of;
use super::{CONTINUE, Flow, Sink};
use crate::engine::{
    Candidate, Cell, CellSet, Digit, DigitSet, Evidence, House, Position, Rectangle, RectangleKind,
    Rules,
};

/// Type 1.
pub fn one_corner(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    each_rectangle(rules, position, 1..=1, &mut |rectangle| {
        report(rectangle, RectangleKind::Corner, (rectangle.pair, rectangle.roof), sink)
    })
}

/// Type 2.
pub fn one_digit_on_a_side(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    one_digit(rules, position, is_side, sink)
}

/// Type 5.
pub fn one_digit_across(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    one_digit(rules, position, |rules, roof| !is_side(rules, roof), sink)
}

fn one_digit(
    rules: &Rules,
    position: &Position,
    shape: fn(&Rules, CellSet) -> bool,
    sink: &mut Sink,
) -> Flow {
    each_rectangle(rules, position, 2..=3, &mut |rectangle| {
        let (extras, roof) = (extras(rules, position, rectangle), rectangle.roof);
        let Some(digit) = extras.single().filter(|_| shape(rules, roof)) else { return CONTINUE };
        report(rectangle, RectangleKind::Digit(digit), (extras, rules.common_peers(roof)), sink)
    })
}

/// Type 3.
pub fn subset(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    each_rectangle(rules, position, 2..=2, &mut |rectangle| {
        let extras = extras(rules, position, rectangle);
        for house in rules.shared_houses(rectangle.roof) {
            let rest = rules.cells_of(house) - rectangle.roof;
            for (cells, digits) in subsets_of(position, rest) {
                let digits = digits | extras;
                if digits.len() == cells.len() + 1 && (digits & rectangle.pair).is_empty() {
                    let kind = RectangleKind::Subset { house, cells, digits };
                    report(rectangle, kind, (digits, rest - cells), sink)?;
                }
            }
        }
        CONTINUE
    })
}

/// Type 4.
pub fn locked_side(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    each_rectangle(rules, position, 2..=2, &mut |rectangle| {
        let Rectangle { pair, roof, .. } = rectangle;
        for digit in pair {
            let locked = |&house: &House| confined(rules, position, digit, &[house], roof);
            if let Some(house) = rules.shared_houses(roof).iter().find(locked) {
                let other = pair - DigitSet::of(digit);
                report(rectangle, RectangleKind::Side { house, digit }, (other, roof), sink)?;
            }
        }
        CONTINUE
    })
}

/// Type 6.
pub fn locked_diagonal(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    each_rectangle(rules, position, 2..=2, &mut |rectangle| {
        let Rectangle { corners, pair, roof } = rectangle;
        if is_side(rules, roof) {
            return CONTINUE;
        }
        let [top, _, _, bottom] = in_order(corners).map(lines_through);
        for digit in pair {
            let mut parallels = [[top[0], bottom[0]], [top[1], bottom[1]]].into_iter();
            if let Some(lines) =
                parallels.find(|lines| confined(rules, position, digit, lines, corners))
            {
                let kind = RectangleKind::Diagonal { lines, digit };
                report(rectangle, kind, (DigitSet::of(digit), roof), sink)?;
            }
        }
        CONTINUE
    })
}

pub fn hidden(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    each_rectangle(rules, position, 2..=3, &mut |rectangle| {
        let Rectangle { corners, pair, roof } = rectangle;
        let ordered = in_order(corners);
        for (corner, facing) in ordered.into_iter().zip(ordered.into_iter().rev()) {
            for digit in pair {
                let lines = &lines_through(corner);
                if !roof.contains(facing) && confined(rules, position, digit, lines, corners) {
                    let ruled_out = (pair - DigitSet::of(digit), CellSet::of(corner));
                    report(rectangle, RectangleKind::Hidden { corner, digit }, ruled_out, sink)?;
                }
            }
        }
        CONTINUE
    })
}

pub fn bug_plus_one(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    let Some(cell) = (position.open() - position.cells_with_candidates(2)).single() else {
        return CONTINUE;
    };
    for digit in position.candidates(cell) {
        let extra = Candidate::new(cell, digit);
        let mut without_extra = *position;
        without_extra.eliminate(extra);
        let paired = |house: House| {
            rules.digits().iter().all(|digit| {
                matches!((without_extra.places(digit) & rules.cells_of(house)).len(), 0 | 2)
            })
        };
        if without_extra.candidates(cell).len() == 2 && rules.houses().iter().all(paired) {
            sink.place(extra, || Evidence::Bug)?;
        }
    }
    CONTINUE
}

/// Visits each rectangle that could end up holding only its two digits. The roof is the corners
/// that do not have exactly those two candidates.
fn each_rectangle(
    rules: &Rules,
    position: &Position,
    roof_sizes: std::ops::RangeInclusive<usize>,
    visit: &mut dyn FnMut(Rectangle) -> Flow,
) -> Flow {
    let two_candidates = position.cells_with_candidates(2);
    for anchor in two_candidates {
        let pair = position.candidates(anchor);
        let mut digits = pair.iter().map(|digit| position.places(digit));
        let (Some(first), Some(second)) = (digits.next(), digits.next()) else { continue };
        let [row, column] = lines_through(anchor).map(|line| rules.cells_of(line));
        let block = rules.cells_of(rules.block_of(anchor));
        for facing in (first | second) - row - column {
            let across = Cell::at(anchor.row(), facing.column());
            let down = Cell::at(facing.row(), anchor.column());
            if block.contains(across) == block.contains(down) {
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
    kind: RectangleKind,
    (digits, cells): (DigitSet, CellSet),
    sink: &mut Sink,
) -> Flow {
    let ruled_out = digits.iter().map(|digit| (digit, cells));
    sink.eliminate(ruled_out, || Evidence::Rectangle(rectangle, kind))
}

/// The roof's candidates besides the pair.
fn extras(rules: &Rules, position: &Position, Rectangle { pair, roof, .. }: Rectangle) -> DigitSet {
    (rules.digits() - pair)
        .iter()
        .filter(|&digit| position.places(digit).intersects(roof))
        .collect()
}

fn is_side(rules: &Rules, roof: CellSet) -> bool {
    !rules.shared_houses(roof).is_empty()
}

/// Whether, in each of `houses`, `digit` fits only in `cells`.
fn confined(
    rules: &Rules,
    position: &Position,
    digit: Digit,
    houses: &[House],
    cells: CellSet,
) -> bool {
    houses.iter().all(|house| (position.places(digit) & rules.cells_of(*house)).is_subset(cells))
}

fn lines_through(cell: Cell) -> [House; 2] {
    [House::row(cell.row()), House::column(cell.column())]
}

fn in_order(corners: CellSet) -> [Cell; 4] {
    let mut cells = corners.iter();
    std::array::from_fn(|_| cells.next().expect("a rectangle has four corners"))
}
