//! The names of houses. Which cells a house has is up to the [`Rules`](super::Rules).

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// What sort of house it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    /// A line across.
    Row,
    /// A line down.
    Column,
    /// A box, or a jigsaw's region. (`box` is a reserved word.)
    Block,
    /// A line from corner to corner.
    Diagonal,
    /// Any other, such as a window of Windoku.
    Extra,
}

impl HouseKind {
    const ALL: [Self; 5] = [Self::Row, Self::Column, Self::Block, Self::Diagonal, Self::Extra];
}

/// Cells that hold each digit exactly once. Houses are ordered by kind, then by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct House(u8);

impl House {
    /// The length of an array with a place for every house.
    pub(super) const COUNT: usize = 9 * HouseKind::ALL.len();

    /// The house of this kind at `number`, counted from 0.
    ///
    /// # Panics
    /// If `number` is 9 or more.
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        assert!(number < 9);
        Self(kind as u8 * 9 + number as u8)
    }

    /// A row, from 0.
    pub const fn row(number: usize) -> Self {
        Self::new(HouseKind::Row, number)
    }

    /// A column, from 0.
    pub const fn column(number: usize) -> Self {
        Self::new(HouseKind::Column, number)
    }

    /// A box, from 0 in the reading order of their first cells.
    pub const fn block(number: usize) -> Self {
        Self::new(HouseKind::Block, number)
    }

    /// Its place in an array of [`Self::COUNT`].
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// What sort of house it is.
    pub const fn kind(self) -> HouseKind {
        HouseKind::ALL[self.index() / 9]
    }

    /// Which of its kind it is, from 0.
    pub const fn number(self) -> usize {
        self.index() % 9
    }
}

impl TryFrom<u8> for House {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        (usize::from(index) < Self::COUNT).then_some(Self(index)).ok_or("there is no such house")
    }
}

/// A set of houses, iterated in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<House>", into = "Vec<House>")]
pub struct HouseSet(u64);

impl HouseSet {
    /// No house.
    pub const EMPTY: Self = Self(0);

    /// The set of just `house`.
    pub const fn of(house: House) -> Self {
        Self(1 << house.0)
    }

    /// How many houses there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Adds `house`.
    pub const fn insert(&mut self, house: House) {
        self.0 |= 1 << house.0;
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those of one kind.
    pub const fn of_kind(self, kind: HouseKind) -> Self {
        Self(self.0 & 0o777 << (9 * kind as u8))
    }

    /// The kinds that it has a house of.
    pub(super) fn kinds(self) -> impl Iterator<Item = HouseKind> {
        HouseKind::ALL.into_iter().filter(move |&kind| !self.of_kind(kind).is_empty())
    }

    /// The first house, which is a line if there is one.
    pub fn first(self) -> Option<House> {
        self.iter().next()
    }

    /// The houses, in order.
    pub fn iter(self) -> Houses {
        Houses(self.0)
    }

    /// The boxes, which is where people look first, and then the rest.
    pub fn blocks_first(self) -> impl Iterator<Item = House> {
        let blocks = self.of_kind(HouseKind::Block);
        blocks.iter().chain(self - blocks)
    }
}

/// The iterator over a [`HouseSet`].
#[derive(Clone, Debug)]
pub struct Houses(u64);

impl Iterator for Houses {
    type Item = House;

    #[inline(always)]
    fn next(&mut self) -> Option<House> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(House(first as u8))
    }
}

impl DoubleEndedIterator for Houses {
    #[inline(always)]
    fn next_back(&mut self) -> Option<House> {
        let last = self.0.checked_ilog2()?;
        self.0 ^= 1 << last;
        Some(House(last as u8))
    }
}

impl IntoIterator for HouseSet {
    type Item = House;
    type IntoIter = Houses;

    fn into_iter(self) -> Houses {
        self.iter()
    }
}

impl FromIterator<House> for HouseSet {
    fn from_iter<I: IntoIterator<Item = House>>(houses: I) -> Self {
        Self(houses.into_iter().fold(0, |bits, house| bits | 1 << house.0))
    }
}

impl From<Vec<House>> for HouseSet {
    fn from(houses: Vec<House>) -> Self {
        houses.into_iter().collect()
    }
}

impl From<HouseSet> for Vec<House> {
    fn from(set: HouseSet) -> Self {
        set.iter().collect()
    }
}

impl BitOr for HouseSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for HouseSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for HouseSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for HouseSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
