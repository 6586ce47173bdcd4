//! Cuts the digits of a sum's open cells down to those that could still make its total.

use super::{DigitSet, combinations};

/// Which of a sum's cells are taken away. They come after those that are added.
///
/// To take a digit away is to add what it lacks of ten and take ten away, so the rest of this
/// module only adds.
#[derive(Clone, Copy)]
pub struct Signs {
    pub added: usize,
    pub count: usize,
}

impl Signs {
    /// Turns a cell's digits into what it adds, and back again.
    pub fn apply(self, place: usize, digits: DigitSet) -> DigitSet {
        if place < self.added { digits } else { digits.flipped() }
    }

    /// What the cells then add up to.
    pub fn total(self, total: i32) -> i32 {
        total + 10 * (self.count - self.added) as i32
    }

    pub fn agree(self, one: usize, other: usize) -> bool {
        (one < self.added) == (other < self.added)
    }
}

/// Keeps the digits of every arrangement. `differ` says whether the cells at two places must have
/// different digits. Each cell past the second makes it up to nine times slower.
pub fn exactly(digits: &mut [DigitSet], total: i32, differ: impl Fn(usize, usize) -> bool + Copy) {
    match *digits {
        [] => {}
        [only] => digits[0] = only & DigitSet::between(total, total),
        [one, other] => digits.copy_from_slice(&pair(one, other, total, differ(0, 1))),
        _ => by_last_cell(digits, total, differ),
    }
}

#[inline(always)]
fn pair(one: DigitSet, other: DigitSet, total: i32, differ: bool) -> [DigitSet; 2] {
    let half = if differ { DigitSet::between((total + 1) / 2, total / 2) } else { DigitSet::EMPTY };
    let one = (one & other.taken_from(total)) - half;
    [one, one.taken_from(total)]
}

/// Tries each digit of the last cell.
fn by_last_cell(digits: &mut [DigitSet], total: i32, differ: impl Fn(usize, usize) -> bool + Copy) {
    let last = digits.len() - 1;
    let (mut kept, mut rest) = ([DigitSet::EMPTY; 9], [DigitSet::EMPTY; 9]);
    for digit in digits[last] {
        let (only, total) = (DigitSet::of(digit), total - i32::from(digit.get()));
        let without =
            |place| if differ(place, last) { digits[place] - only } else { digits[place] };
        if last == 2 {
            [rest[0], rest[1]] = pair(without(0), without(1), total, differ(0, 1));
        } else {
            (0..last).for_each(|place| rest[place] = without(place));
            by_last_cell(&mut rest[..last], total, differ);
        }
        rest[last] = if rest[0].is_empty() { DigitSet::EMPTY } else { only };
        kept = std::array::from_fn(|place| kept[place] | rest[place]);
    }
    digits.copy_from_slice(&kept[..=last]);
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

/// For cells whose digits all differ, the combinations that *fit*: each of their digits is in some
/// cell, and each cell has one of their digits.
pub fn fitting(digits: &[DigitSet], total: i32) -> impl Iterator<Item = DigitSet> {
    let all: DigitSet = digits.iter().copied().collect();
    combinations(digits.len(), total).iter().copied().filter(move |&combination| {
        combination.is_subset(all) && digits.iter().all(|it| it.intersects(combination))
    })
}
