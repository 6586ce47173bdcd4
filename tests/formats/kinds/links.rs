//! Version 2 of Ahop's own link, which holds the rules.

use ahop::engine::{Cell, Digit, DigitSet, Level};
use ahop::formats::{Cause, Colour, Entry, Marks, Score, write_link};
use ahop::text::{self, Language};

use super::{killer, mix, opened, refusal, scribbled};
use crate::read;

/// Codes of version 2, which must open for ever.
const KILLER: &str = "#ahop=20sZHiVbp80rwMEF6RgCWZ9W9IRX8e2Q1N765icO8BSXANFRDbftckd92H2il7";
const CHALLENGE: &str = "#ahop=20LswiNC7Vik8GDn9idqrVr1K5Fgj";
const POSITION: &str = "#ahop=20VKhHFppt0UC0UpkM4XEYbpyMTD02tET2xTJV5";

fn challenge() -> Entry {
    Entry { challenge: Some(Score { millis: 251_300, helped: true }), ..mix() }
}

fn position() -> Entry {
    let (mut entry, three) = (mix(), DigitSet::of(Digit::from_index(2)));
    entry.placed[Cell::at(0, 0)] = Digit::new(1);
    entry.notes.push((Cell::at(2, 0), three));
    let mut marks = Marks { centre: three, colour: Some(Colour::Purple), ..Marks::default() };
    marks.note_colours[2] = Some(Colour::Teal);
    entry.marks.push((Cell::at(3, 3), marks));
    entry
}

#[test]
fn version_2_is_read_and_written_as_documented() {
    for (code, entry) in [(KILLER, killer()), (CHALLENGE, challenge()), (POSITION, position())] {
        assert_eq!(write_link(None, &entry), code);
        assert_eq!(opened(code), entry);
    }
}

#[test]
fn every_message_reads_back_as_what_was_sent() {
    let address = "https://example.org/ahop/".parse().unwrap();
    for sent in (0..200).map(scribbled).chain([killer(), challenge(), position()]) {
        let words = text::invitation(Language::English, &sent, Level::Normal);
        for address in [Some(&address), None] {
            let message = text::shared_message(Language::English, &words, address, &sent);
            assert_eq!(opened(&message), sent, "{message}");
        }
    }
}

#[test]
fn a_code_with_a_symbol_changed_or_lost_never_opens() {
    for at in "#ahop=".len()..KILLER.len() - 1 {
        let (before, symbol, after) = (&KILLER[..at], &KILLER[at..=at], &KILLER[at + 1..]);
        for other in ["", "0", "z", "Q"].into_iter().filter(|&other| other != symbol) {
            assert_eq!(refusal(&format!("{before}{other}{after}")), Cause::DamagedLink);
        }
    }
}

#[test]
fn two_puzzles_with_no_givens_are_not_taken_for_one() {
    let other = Entry { givens: killer().givens, ..mix() };
    let text = format!("{}\n{}", write_link(None, &killer()), ahop::formats::write_json(&other));
    let rules = read(text).into_iter().map(|found| found.unwrap().rules);
    assert_eq!(Vec::from_iter(rules), [killer().rules, other.rules]);
}
