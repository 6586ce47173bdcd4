//! Sets of cells, as bit boards.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::de::{SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Cell;
use super::bands::Bands;

/// A set of cells, iterated row by row.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

/// Each band of 27 cells has 32 bits to itself, so that a set is also a vector of [`Bands`].
const BAND_PADDING: usize = 32 - 27;

static SINGLETONS: [CellSet; 81] = {
    let mut sets = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        sets[index] = CellSet(1 << (index + index / 27 * BAND_PADDING));
        index += 1;
    }
    sets
};

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self(0);

    /// The set of just `cell`.
    pub const fn of(cell: Cell) -> Self {
        SINGLETONS[cell.index()]
    }

    /// Whether `cell` is in the set.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & Self::of(cell).0 != 0
    }

    /// Adds `cell`.
    pub const fn insert(&mut self, cell: Cell) {
        self.0 |= Self::of(cell).0;
    }

    /// Takes `cell` out.
    pub const fn remove(&mut self, cell: Cell) {
        self.0 &= !Self::of(cell).0;
    }

    /// How many cells there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the sets share a cell.
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether every cell is also in `other`.
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The first cell in reading order.
    #[inline(always)]
    pub fn first(self) -> Option<Cell> {
        if self.is_empty() {
            return None;
        }
        let bit = self.0.trailing_zeros() as usize;
        Some(Cell::from_index(bit - bit / 32 * BAND_PADDING))
    }

    /// Whether there are two or more, which is quicker to tell than how many.
    pub(super) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The cell, if there is exactly one.
    pub fn single(self) -> Option<Cell> {
        if self.has_several() { None } else { self.first() }
    }

    /// The cells, in reading order.
    pub fn iter(self) -> Cells {
        Cells(self)
    }
}

/// The iterator over a [`CellSet`].
#[derive(Clone, Debug)]
pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

macro_rules! set_operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for CellSet {
            type Output = Self;

            fn $op(self, other: Self) -> Self {
                let (Self($a), Self($b)) = (self, other);
                Self($bits)
            }
        }

        impl $Assign for CellSet {
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl From<Bands> for CellSet {
    #[inline(always)]
    fn from(bands: Bands) -> Self {
        Self(wide::bytemuck::cast(bands))
    }
}

impl From<CellSet> for Bands {
    #[inline(always)]
    fn from(set: CellSet) -> Self {
        const { assert!(cfg!(target_endian = "little")) };
        wide::bytemuck::cast(set.0)
    }
}

impl From<Vec<Cell>> for CellSet {
    fn from(cells: Vec<Cell>) -> Self {
        cells.into_iter().collect()
    }
}

impl From<CellSet> for Vec<Cell> {
    fn from(set: CellSet) -> Self {
        set.iter().collect()
    }
}

// A set is saved as a list. Most moves have one, so going through a `Vec` would slow a restore.
impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.len()))?;
        self.iter().try_for_each(|cell| list.serialize_element(&cell))?;
        list.end()
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListVisitor)
    }
}

struct ListVisitor;

impl<'de> Visitor<'de> for ListVisitor {
    type Value = CellSet;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of cells")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<CellSet, A::Error> {
        std::iter::from_fn(|| list.next_element::<Cell>().transpose()).collect()
    }
}
