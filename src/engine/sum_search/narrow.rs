//! Cuts the digits of a sum's open cells down to those that could still make its total.
//!
//! Up to three cells are narrowed exactly. With more it is quicker to guess than to be exact.

use crate::engine::{DigitSet, combinations};

/// `differ(a, b)` says whether the cells at those places must have different digits.
pub fn exactly(digits: &mut [DigitSet], total: i32, differ: impl Fn(usize, usize) -> bool) {
    match digits {
        [only] => *only = *only & DigitSet::between(total, total),
        [one, other] => [*one, *other] = pair(*one, *other, total, differ(0, 1)),
        [first, second, third] => {
            let mut kept = [DigitSet::EMPTY; 3];
            let (sees_second, sees_third, last_differ) = (differ(0, 1), differ(0, 2), differ(1, 2));
            for digit in *first {
                let taken = |sees| if sees { DigitSet::of(digit) } else { DigitSet::EMPTY };
                let rest = total - i32::from(digit.get());
                let [one, other] = pair(
                    *second - taken(sees_second),
                    *third - taken(sees_third),
                    rest,
                    last_differ,
                );
                if !one.is_empty() {
                    kept = [kept[0] | DigitSet::of(digit), kept[1] | one, kept[2] | other];
                }
            }
            [*first, *second, *third] = kept;
        }
        _ => {}
    }
}

#[inline(always)]
fn pair(one: DigitSet, other: DigitSet, total: i32, differ: bool) -> [DigitSet; 2] {
    let mut one = one & other.taken_from(total);
    if differ {
        one = one - DigitSet::between((total + 1) / 2, total / 2);
    }
    [one, one.taken_from(total)]
}

/// Keeps each digit that the smallest and largest digits of the other cells leave room for.
pub fn by_range(digits: &mut [DigitSet], total: i32) {
    let (least, most) = digits.iter().fold((0, 0), |(least, most), digits| {
        (least + digits.smallest_value(), most + digits.largest_value())
    });
    for digits in digits {
        let lowest = total - most + digits.largest_value();
        let highest = total - least + digits.smallest_value();
        *digits = *digits & DigitSet::between(lowest, highest);
    }
}

/// For cells whose digits all differ: keeps those of the combinations that fit, and returns the
/// digits that all of those have.
pub fn by_combinations(digits: &mut [DigitSet], total: i32) -> DigitSet {
    let all = digits.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let (mut possible, mut needed) = (DigitSet::EMPTY, all);
    for &combination in combinations(digits.len(), total) {
        if combination.is_subset(all) && digits.iter().all(|&it| it.intersects(combination)) {
            (possible, needed) = (possible | combination, needed & combination);
        }
    }
    digits.iter_mut().for_each(|digits| *digits = *digits & possible);
    needed
}
