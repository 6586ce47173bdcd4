//! Digits on a board, with no claim that they obey the rules.

use std::fmt::{self, Write};
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wide::u8x16;

use super::bands::Bands;
use super::{Cell, CellSet, Digit};

/// 81 squares, each blank or holding a digit.
///
/// Its text form is 81 characters, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid([Option<Digit>; 81]);

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Grid {
    /// All blank.
    pub const EMPTY: Self = Self([None; 81]);

    /// The grid that holds `digit_at(cell)` in each cell.
    pub fn from_fn(mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit_at(Cell::from_index(index))))
    }

    /// The grid with each digit in its set of cells. No two of the sets may overlap.
    pub(super) fn with_cells(by_digit: &[CellSet; 9]) -> Self {
        // For each bit of a face value, the cells whose digit has it.
        let [one, two, three, four, five, six, seven, eight, nine] = *by_digit;
        let planes = [
            one | three | five | seven | nine,
            two | three | six | seven,
            four | five | six | seven,
            eight | nine,
        ];
        // Multiplying moves each of seven bits to a byte of its own.
        let spread = |bits: u32| (u64::from(bits & 0x7f) * 0x0408_1020_4081) & 0x01_0101_0101_0101;
        let mut values = [0; 83];
        for band in 0..3 {
            for start in [0, 7, 14, 21] {
                let mut seven = 0;
                for (bit, &plane) in planes.iter().enumerate() {
                    seven |= spread(Bands::from(plane).to_array()[band] >> start) << bit;
                }
                values[27 * band + start..][..8].copy_from_slice(&seven.to_le_bytes());
            }
        }
        Self(std::array::from_fn(|index| Digit::new(values[index])))
    }

    /// The grid with only the digits in `cells`.
    pub(super) fn only(&self, cells: CellSet) -> Self {
        Self::from_fn(|cell| self[cell].filter(|_| cells.contains(cell)))
    }

    /// The filled cells with their digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// What the digits in `cells` add up to.
    pub fn total(&self, cells: CellSet) -> i32 {
        cells.iter().filter_map(|cell| self[cell]).map(|digit| i32::from(digit.get())).sum()
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.cells_where(|values| !values.simd_eq(u8x16::ZERO))
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.cells_where(|values| values.simd_eq(u8x16::splat(digit.get())))
    }

    /// For each digit, the cells that hold it: the reverse of [`Self::with_cells`].
    #[inline(always)]
    pub(super) fn cells_by_digit(&self) -> [CellSet; 9] {
        let with_bit = |bit| {
            let bit = u8x16::splat(bit);
            Bands::from(self.cells_where(|values| (values & bit).simd_eq(bit)))
        };
        let (one, two, four, eight) = (with_bit(1), with_bit(2), with_bit(4), with_bit(8));
        let (only_one, only_two, both) = (one & !two, two & !one, one & two);
        [
            only_one & !four & !eight,
            only_two & !four,
            both & !four,
            four & !one & !two,
            four & only_one,
            four & only_two,
            four & both,
            eight & !one,
            eight & one,
        ]
        .map(CellSet::from)
    }

    /// The cells that pass a test, which takes sixteen face values at a time. A blank's is 0.
    #[inline(always)]
    fn cells_where(&self, test: impl Fn(u8x16) -> u8x16) -> CellSet {
        let sixteen_from = |start: usize| {
            let values = std::array::from_fn(|n| self.0[start + n].map_or(0, Digit::get));
            test(u8x16::from_array(values)).to_bitmask()
        };
        let band = |start| sixteen_from(start) | sixteen_from(start + 11) << 11;
        Bands::from_array([band(0), band(27), band(54), 0]).into()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |square: Option<Digit>| square.map_or('.', |d| char::from(b'0' + d.get()));
        self.0.iter().try_for_each(|&square| f.write_char(symbol(square)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text was not a grid's canonical form. `formats` reads everything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid is 81 characters, each a digit or a dot")]
pub struct ParseGridError;

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let symbols: &[u8; 81] = text.as_bytes().try_into().map_err(|_| ParseGridError)?;
        // Dots and digits come in no order that a processor could predict, so this has no branch.
        let (mut grid, mut is_valid) = (Self::EMPTY, true);
        for (square, &symbol) in grid.0.iter_mut().zip(symbols) {
            is_valid &= (symbol == b'.') | symbol.is_ascii_digit();
            *square = Digit::new(symbol.saturating_sub(b'0').min(9));
        }
        if is_valid { Ok(grid) } else { Err(ParseGridError) }
    }
}

impl TryFrom<String> for Grid {
    type Error = ParseGridError;

    fn try_from(text: String) -> Result<Self, ParseGridError> {
        text.parse()
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_string()
    }
}
