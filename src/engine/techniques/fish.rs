//! X-Wing, swordfish and jellyfish, plain or with fins.

use super::combinations::{Choice, confined, ones, row_bits};
use super::subsets::places_by_house;
use super::{CONTINUE, Flow, Sink};
use crate::engine::bands::Bands;
use crate::engine::{CellSet, Digit, Evidence, House, HouseKind, Position, Rules};

pub fn basic<const SIZE: u32>(rules: &Rules, position: &Position, sink: &mut Sink) -> Flow {
    for lines in Lines::both(rules, position) {
        confined(&lines.boards, SIZE, SIZE, &mut |base, digit| {
            lines.report(base, digit, row_bits(base.inside, digit), sink)
        })?;
    }
    CONTINUE
}

/// A fish with fins that would still be a fish without them.
pub fn finned(rules: &Rules, position: &Position, size: u32, sink: &mut Sink) -> Flow {
    with_fins(rules, position, size, |thinnest_line| thinnest_line >= 2, sink)
}

/// A fish with fins, one of whose lines has a single place besides them.
pub fn sashimi(rules: &Rules, position: &Position, size: u32, sink: &mut Sink) -> Flow {
    with_fins(rules, position, size, |thinnest_line| thinnest_line == 1, sink)
}

fn with_fins(
    rules: &Rules,
    position: &Position,
    size: u32,
    accept: fn(u32) -> bool,
    sink: &mut Sink,
) -> Flow {
    for lines in Lines::both(rules, position) {
        // The fins share a box with a cover line, so they lie on one or two of its neighbours.
        confined(&lines.boards, size, size + 2, &mut |base, digit| {
            let spanned = row_bits(base.inside, digit);
            for &fin_lines in rules.lines_in_a_block(lines.across) {
                let cover = spanned ^ fin_lines;
                if fin_lines & !spanned != 0 || cover.count_ones() != size {
                    continue;
                }
                let covered =
                    |line: usize| (row_bits(lines.boards[line], digit) & cover).count_ones();
                if ones(base.chosen).map(covered).min().is_some_and(accept) {
                    lines.report(base, digit, cover, sink)?;
                }
            }
            CONTINUE
        })?;
    }
    CONTINUE
}

/// The candidates, read along the rows or along the columns.
struct Lines<'a> {
    rules: &'a Rules,
    position: &'a Position,
    along: HouseKind,
    across: HouseKind,
    /// For each line, a board whose rows are the digits' places in it.
    boards: [Bands; 9],
}

impl<'a> Lines<'a> {
    fn both(rules: &'a Rules, position: &'a Position) -> impl Iterator<Item = Self> {
        use HouseKind::{Column, Row};
        [(Row, Column), (Column, Row)].into_iter().map(move |(along, across)| {
            let places = places_by_house(rules, position, along);
            let boards = std::array::from_fn(|line| {
                let row = |digit: usize| u32::from(row_bits(places[digit], line));
                let band = |first| row(first) | row(first + 1) << 9 | row(first + 2) << 18;
                Bands::from_array([band(0), band(3), band(6), 0])
            });
            Self { rules, position, along, across, boards }
        })
    }

    fn report(&self, base: &Choice, digit: usize, cover: u16, sink: &mut Sink) -> Flow {
        let digit = Digit::from_index(digit);
        let (base, cover) = (houses(self.along, base.chosen), houses(self.across, cover));
        let (base_cells, cover_cells) =
            (cells(self.rules, base.clone()), cells(self.rules, cover.clone()));
        let fins = (self.position.places(digit) & base_cells) - cover_cells;
        let ruled_out = (cover_cells - base_cells) & self.rules.common_peers(fins);
        sink.eliminate([(digit, ruled_out)], || Evidence::Fish {
            digit,
            base: base.collect(),
            cover: cover.collect(),
            fins,
        })
    }
}

fn houses(kind: HouseKind, numbers: u16) -> impl Iterator<Item = House> + Clone {
    ones(numbers).map(move |number| House::new(kind, number))
}

fn cells(rules: &Rules, houses: impl Iterator<Item = House>) -> CellSet {
    houses.fold(CellSet::EMPTY, |cells, house| cells | rules.cells_of(house))
}
