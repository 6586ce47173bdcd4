//! A Killer as its forums post it: `3x3::k:`, then a number and a colon for each cell.

use super::entry::Found;
use super::fields::other_rule;
use super::size::{Size, grouped};
use super::{Cause, Entry};
use crate::engine::{Cage, Layout};

pub(super) const START: &str = "3x3:";

/// Whether `text`, which has [`START`], goes on with the options and the `k` of a Killer.
pub(super) fn has_header(text: &str) -> bool {
    text.split(':').nth(2) == Some("k")
}

/// Each number is a cage's total times 256, plus the cage's id.
pub(super) fn read(code: &str) -> Found {
    let size = Size::new(9)?;
    let mut fields = code.split(':');
    let has_diagonals = match fields.nth(1).unwrap_or_default() {
        "" => false,
        "d" => true,
        option => return Err(other_rule(option)),
    };
    let numbers = Vec::from_iter(fields.skip(1).map_while(|it| it.trim().parse::<u16>().ok()));
    if numbers.len() != size.cells().count() {
        return Err(Cause::DamagedCode);
    }
    let cages = grouped(size.cells().zip(numbers)).into_iter().filter_map(|(number, cells)| {
        let [total, _] = number.to_be_bytes();
        (total > 0).then_some(Cage { cells, total: Some(total) })
    });
    let (cages, diagonals) = (cages.collect(), [has_diagonals; 2]);
    Entry::with_layout(Layout { cages, diagonals, ..size.plain_layout() })
}
