//! The ways to make a total from digits that differ.

use std::sync::LazyLock;

use crate::engine::DigitSet;

/// The sets of `count` digits that add up to `total`, in dictionary order. There are at most 12.
///
/// ```
/// let ways: Vec<_> = ahop::engine::combinations(3, 8).iter().map(|it| format!("{it:?}")).collect();
/// assert_eq!(ways, ["{1, 2, 5}", "{1, 3, 4}"]);
/// ```
pub fn combinations(count: usize, total: i32) -> &'static [DigitSet] {
    static TABLE: LazyLock<[[Vec<DigitSet>; 46]; 10]> = LazyLock::new(|| {
        let mut table = [const { [const { Vec::new() }; 46] }; 10];
        for digits in (0..1 << 9).rev().map(|bits| DigitSet::from_bits(bits).flipped()) {
            table[digits.len()][digits.total() as usize].push(digits);
        }
        table
    });
    TABLE.get(count).and_then(|by_total| by_total.get(total as usize)).map_or(&[], Vec::as_slice)
}
