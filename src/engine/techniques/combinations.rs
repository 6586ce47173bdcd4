//! The search that subsets and fish share: choose N of nine sets whose union is small.
//!
//! The sets are boards, and each row of them is a separate instance of the problem, so nine are
//! searched at once.

use super::{CONTINUE, Flow};
use crate::engine::CellSet;
use crate::engine::bands::{self, Bands};

/// The numbers of the set bits, lowest first.
pub fn ones(mut bits: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Some of the nine sets.
pub struct Choice {
    /// Which, as bits.
    pub chosen: u16,
    /// Their union.
    pub inside: Bands,
    /// The union of the others.
    pub outside: Bands,
}

/// Tries every choice of `size` of the `sets`. `promising` marks rows as [`bands::row_marks`]
/// does, and `visit` is called with the number of each marked row.
#[inline(always)]
pub fn combinations(
    sets: &[Bands; 9],
    size: u32,
    promising: impl Fn(&Choice) -> Bands,
    visit: &mut dyn FnMut(&Choice, usize) -> Flow,
) -> Flow {
    let unions = Unions::of(sets);
    let (choices, count) = &CHOICES[size as usize];
    for &chosen in &choices[..*count] {
        let choice = Choice { chosen, inside: unions.get(chosen), outside: unions.get(!chosen) };
        let marks = promising(&choice);
        if !bands::is_empty(marks) {
            CellSet::from(marks).iter().try_for_each(|mark| visit(&choice, mark.row()))?;
        }
    }
    CONTINUE
}

/// Visits each choice of `size` sets whose union has at most `span` cells in a row, and overlaps
/// an unchosen set there. A set with fewer than two cells in the row is never chosen.
#[inline(always)]
pub fn confined(
    sets: &[Bands; 9],
    size: u32,
    span: u32,
    visit: &mut dyn FnMut(&Choice, usize) -> Flow,
) -> Flow {
    let too_thin = Unions::of(&sets.map(|set| !more_than(1, set)));
    let promising = |&Choice { chosen, inside, outside }: &Choice| {
        bands::row_marks(inside & outside) & !(more_than(span, inside) | too_thin.get(chosen))
    };
    combinations(sets, size, promising, visit)
}

/// Marks the rows that hold more than `count` of `cells`, as [`bands::row_marks`] does.
#[inline(always)]
pub fn more_than(count: u32, cells: Bands) -> Bands {
    bands::row_marks((0..count).fold(cells, |rest, _| bands::without_firsts(rest)))
}

/// One row of a board, as nine bits.
#[inline]
pub fn row_bits(cells: Bands, row: usize) -> u16 {
    (cells.to_array()[row / 3] >> (row % 3 * 9) & 0o777) as u16
}

/// The union of any of nine sets, in two look-ups.
struct Unions {
    low: [Bands; 32],
    high: [Bands; 16],
}

impl Unions {
    fn of(sets: &[Bands; 9]) -> Self {
        let mut unions = Self { low: [bands::NONE; 32], high: [bands::NONE; 16] };
        for (table, sets) in [(&mut unions.low[..], &sets[..5]), (&mut unions.high, &sets[5..])] {
            for (bit, &set) in sets.iter().enumerate() {
                for others in 0..1 << bit {
                    table[1 << bit | others] = table[others] | set;
                }
            }
        }
        unions
    }

    #[inline(always)]
    fn get(&self, chosen: u16) -> Bands {
        self.low[usize::from(chosen & 31)] | self.high[usize::from(chosen >> 5 & 15)]
    }
}

/// For each size up to four, the nine-bit numbers with that many ones, and how many those are.
static CHOICES: [([u16; 126], usize); 5] = {
    let mut choices = [([0; 126], 0); 5];
    let mut bits = 0u16;
    while bits < 512 {
        if bits.count_ones() <= 4 {
            let (list, count) = &mut choices[bits.count_ones() as usize];
            list[*count] = bits;
            *count += 1;
        }
        bits += 1;
    }
    choices
};
