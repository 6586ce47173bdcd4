//! The nine digits, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(std::num::NonZeroU8);

impl Digit {
    /// The digit with this face value, if it is 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match std::num::NonZeroU8::new(value) {
            Some(value) if value.get() <= 9 => Some(Self(value)),
            _ => None,
        }
    }

    /// The digit that a character from `1` to `9` stands for.
    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    /// The digit at `index`, counting from 0.
    ///
    /// # Panics
    /// If `index` is 9 or more.
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 9);
        Self(std::num::NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// All nine, in order. [`Rules::digits`](super::Rules::digits) are those in play.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::from_index)
    }

    /// The face value, 1 to 9.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The place in a nine-element array, 0 to 8.
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a digit is 1 to 9")
    }
}

/// A set of digits, iterated in ascending order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct DigitSet(u16);

impl DigitSet {
    /// No digit.
    pub const EMPTY: Self = Self(0);

    /// The set of just `digit`.
    pub const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The digits that pass a test.
    pub(super) fn from_fn(test: impl Fn(Digit) -> bool) -> Self {
        Self(Digit::all().fold(0, |bits, digit| bits | u16::from(test(digit)) << digit.index()))
    }

    /// The digits whose bits are set, from the lowest bit for 1. Higher bits are ignored.
    pub(super) const fn from_bits(bits: u16) -> Self {
        Self(bits & 0o777)
    }

    /// The digits from `lowest` to `highest`, which need not be digits themselves.
    pub fn between(lowest: i32, highest: i32) -> Self {
        let up_to = |value: i32| (1 << value.clamp(0, 9)) - 1;
        Self(up_to(highest) & !up_to(lowest - 1))
    }

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    /// Adds `digit`.
    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= Self::of(digit).0;
    }

    /// Takes `digit` out.
    pub const fn remove(&mut self, digit: Digit) {
        self.0 &= !Self::of(digit).0;
    }

    /// How many digits there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there are two or more, which is quicker to tell than how many.
    pub(super) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Whether the sets share a digit.
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether every digit is also in `other`.
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// What the digits add up to.
    pub fn total(self) -> i32 {
        self.iter().map(|digit| i32::from(digit.get())).sum()
    }

    /// The face value of the smallest digit, for a set that has one.
    pub(super) const fn smallest_value(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The face value of the largest digit, or 0.
    pub(super) const fn largest_value(self) -> i32 {
        (u16::BITS - self.0.leading_zeros()) as i32
    }

    /// The digits that make ten with one of these.
    pub(super) fn flipped(self) -> Self {
        // Most processors take a dozen instructions to reverse bits.
        static FLIPPED: [u16; 512] = {
            let (mut table, mut bits) = ([0; 512], 0);
            while bits < 512 {
                table[bits] = (bits as u16).reverse_bits() >> 7;
                bits += 1;
            }
            table
        };
        Self(FLIPPED[usize::from(self.0 & 0o777)])
    }

    /// The digits that make `total` with one of these.
    pub fn taken_from(self, total: i32) -> Self {
        Self::from_bits((u32::from(self.flipped().0) << total.clamp(0, 20) >> 10) as u16)
    }

    /// The smallest digit.
    pub fn first(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// The digit, if there is exactly one.
    pub fn single(self) -> Option<Digit> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    /// The digits, smallest first.
    pub fn iter(self) -> Digits {
        Digits(self)
    }
}

/// The iterator over a [`DigitSet`].
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::of(digit))
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

impl From<DigitSet> for u16 {
    fn from(set: DigitSet) -> Self {
        set.0
    }
}

impl TryFrom<u16> for DigitSet {
    type Error = &'static str;

    fn try_from(bits: u16) -> Result<Self, Self::Error> {
        (bits < 1 << 9).then_some(Self(bits)).ok_or("a digit set has nine bits")
    }
}
