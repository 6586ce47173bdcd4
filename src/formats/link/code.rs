//! The code after `#ahop=`: a version, a length, a body and a check.
//!
//! Links outlive releases. Every version keeps this frame, and a released body never changes.

use super::body;
use super::number::{self, BASE, ChoiceReader};
use crate::formats::entry::Found;
use crate::formats::{Cause, Entry};

const VERSION: u8 = 1;
/// The version, and two figures for the body's length.
const HEADER: usize = 3;
const CHECK: usize = 5;
/// The largest prime of five figures. It catches any change within four figures in a row.
const PRIME: u64 = 916_132_829;

pub(super) fn write(entry: &Entry) -> String {
    let body = body::pack(entry).figures();
    let length = body.len() as u64;
    let mut figures = vec![VERSION, (length / BASE) as u8, (length % BASE) as u8];
    figures.extend(body);
    figures.extend(check(&figures));
    figures.into_iter().map(number::symbol).collect()
}

/// Whether a code that starts with `figures` has no more to come.
pub(super) fn is_whole(figures: &[u8]) -> bool {
    let [_, high, low, ..] = *figures else { return false };
    figures.len() == HEADER + usize::from(high) * BASE as usize + usize::from(low) + CHECK
}

/// Reads a [whole](is_whole) code.
pub(super) fn read(figures: &[u8]) -> Found {
    let (checked, written_check) = figures.split_at(figures.len() - CHECK);
    match checked[0] {
        _ if written_check != check(checked) => Err(Cause::DamagedLink),
        VERSION => body::unpack(ChoiceReader(checked[HEADER..].to_vec())).ok_or(Cause::DamagedLink),
        _ => Err(Cause::NewerLink),
    }
}

fn check(figures: &[u8]) -> [u8; CHECK] {
    let remainder = figures.iter().fold(0, |sum, &figure| (sum * BASE + u64::from(figure)) % PRIME);
    std::array::from_fn(|place| (remainder / BASE.pow(place as u32) % BASE) as u8)
}
