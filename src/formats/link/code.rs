//! The code after `#ahop=`: a version, a length, a body and a check.
//!
//! Links outlive releases. Every version keeps this frame, and a released body never changes.

use super::number::{self, BASE, ChoiceReader, ChoiceWriter};
use super::{body, rules};
use crate::engine::Rules;
use crate::formats::entry::Found;
use crate::formats::{Cause, Entry};

/// Version 1 is still written for classic puzzles, so that every release can open them.
const CLASSIC: u8 = 1;
/// Version 2 puts the rules before the same choices.
const WITH_RULES: u8 = 2;
/// The version, and two figures for the body's length.
const HEADER: usize = 3;
const CHECK: usize = 5;
/// The largest prime of five figures. It catches any change within four figures in a row.
const PRIME: u64 = 916_132_829;

pub(super) fn write(entry: &Entry) -> String {
    let mut choices = ChoiceWriter::default();
    let version = if entry.rules.is_classic() { CLASSIC } else { WITH_RULES };
    if version == WITH_RULES {
        rules::put(&mut choices, &entry.rules);
    }
    body::put(&mut choices, entry);
    let body = choices.figures();
    let length = body.len() as u64;
    let mut figures = vec![version, (length / BASE) as u8, (length % BASE) as u8];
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
    let mut choices = ChoiceReader(checked[HEADER..].to_vec());
    let rules = match checked[0] {
        _ if written_check != check(checked) => None,
        CLASSIC => Some(Rules::classic().clone()),
        WITH_RULES => rules::take(&mut choices),
        _ => return Err(Cause::NewerLink),
    };
    rules.and_then(|rules| body::take(choices, &rules)).ok_or(Cause::DamagedLink)
}

fn check(figures: &[u8]) -> [u8; CHECK] {
    let remainder = figures.iter().fold(0, |sum, &figure| (sum * BASE + u64::from(figure)) % PRIME);
    std::array::from_fn(|place| (remainder / BASE.pow(place as u32) % BASE) as u8)
}
