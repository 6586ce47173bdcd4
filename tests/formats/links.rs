//! Ahop's own links, whole and as chat apps leave them.

use ahop::engine::{Cell, Digit, DigitSet, Grid, Level, Position, Rules};
use ahop::formats::{Address, Cause, Colour, Entry, Marks, Score, WEB_ADDRESS, write_link};
use ahop::text::{self, Language};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::{entry, givens, puzzle, read, read_givens};

const ADDRESS: &str = "https://example.org/ahop/";
const GIVENS: &str =
    "52.1.6..9.1...........84...1...53.98.......4...3.4.526.7..3....6...9..5..9...52..";

/// Codes of version 1, which must open for ever.
const CHALLENGE: &str = "#ahop=10WhwsExKommW3NzE739Oc3XJeGrkYun2r3t6GUH";
const PUZZLE: &str = "#ahop=10SwKR2ujwZxPNWBxuPAamGRKvHCHW5Cu8no";
const POSITION: &str =
    "#ahop=11Cke25hpn8Xy5VBW1aRNlhGWCvQJsywGjXvOq9q6FLOp9EBRa9TvWg6feN5iCXndmP9P72mSRoZ7SrdQA";
/// [`CHALLENGE`] with a 3 for its version, and the check to match.
const NEWER: &str = "#ahop=30WhwsExKommW3NzE739Oc3XJeGrkYun2r308GUn";

fn address() -> Address {
    ADDRESS.parse().unwrap()
}

fn link(entry: &Entry) -> String {
    write_link(Some(&address()), entry)
}

/// [`bare`] as 81 cells, which printed codes hold with dots and messages with zeros.
fn unchecked_links() -> [String; 2] {
    [".", "0"].map(|blank| format!("{ADDRESS}#p={}", GIVENS.replace('.', blank)))
}

fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

fn challenge() -> Entry {
    Entry { challenge: Some(Score { millis: 251_300, helped: true }), ..bare() }
}

fn bare() -> Entry {
    Entry::new(GIVENS.parse().unwrap())
}

fn position() -> Entry {
    let (mut entry, cell) = (bare(), Cell::from_index);
    entry.placed[cell(2)] = Digit::new(4);
    entry.notes.push((cell(6), digits("37")));
    let mut centred = Marks { centre: digits("58"), ..Marks::default() };
    centred.note_colours[7] = Some(Colour::Teal);
    let coloured = Marks { colour: Some(Colour::Purple), ..Marks::default() };
    entry.marks = vec![(cell(0), coloured), (cell(7), centred)];
    entry
}

/// Any digits, right or wrong, with marks of every kind on about one square in `one_in`.
fn scribbled(number: i32, one_in: u32) -> Entry {
    let mut rng = Pcg32::seed_from_u64(number as u64);
    let mut pick = |count: usize, one_in: u32| {
        rng.next_u32().is_multiple_of(one_in).then(|| rng.next_u32() as usize % count)
    };
    let mut entry = Entry::new(givens(number));
    for cell in Cell::all() {
        let colour = pick(4, one_in).map(|index| Colour::ALL[index]);
        let mut marks = Marks { colour, ..Marks::default() };
        if entry.givens[cell].is_none() {
            entry.placed[cell] = pick(9, one_in + 3).map(Digit::from_index);
        }
        if entry.givens[cell].or(entry.placed[cell]).is_none() {
            let [notes, centre]: [DigitSet; 2] =
                [(); 2].map(|()| Digit::all().filter(|_| pick(1, one_in).is_some()).collect());
            entry.notes.extend((!notes.is_empty()).then_some((cell, notes)));
            marks.centre = centre;
            for digit in notes | centre {
                marks.note_colours[digit.index()] = pick(4, one_in).map(|it| Colour::ALL[it]);
            }
        }
        entry.marks.extend((marks != Marks::default()).then_some((cell, marks)));
    }
    entry
}

/// The one thing in `text`, without its place and title.
#[track_caller]
fn opened(text: &str) -> Entry {
    Entry { line: 0, title: None, ..entry(text) }
}

fn encoded(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(line_break)
}

#[test]
fn version_1_is_read_and_written_as_documented() {
    for (code, entry) in [(PUZZLE, bare()), (CHALLENGE, challenge()), (POSITION, position())] {
        assert_eq!(opened(code), entry);
        assert_eq!(write_link(None, &entry), code);
    }
    assert_eq!(read(NEWER), [Err(Cause::NewerLink.at(1))]);
}

#[test]
fn every_message_reads_back_as_what_was_sent() {
    let times = [0, u32::MAX].map(|millis| Score { millis, helped: false });
    let challenges = times.map(|score| Entry::challenge(&puzzle(1), score));
    let positions = (0..40).map(|number| scribbled(number, 1 + number as u32 % 20));
    for sent in positions.chain(challenges).chain([bare(), position()]) {
        for language in Language::ALL {
            let words = text::invitation(language, &sent, Level::Normal);
            let [linked, drawn] = [Some(&address()), None]
                .map(|address| text::shared_message(language, &words, address, &sent));
            assert_eq!((opened(&linked), entry(&linked).title), (sent.clone(), None), "{linked}");
            assert_eq!(opened(&drawn), sent, "{drawn}");
            assert!(drawn.contains(&write_link(None, &sent)), "{drawn}");
            let grid = opened(&drawn[drawn.find("+--").unwrap()..]);
            assert_eq!((grid.givens, grid.placed), (sent.givens, sent.placed), "{drawn}");
        }
    }
}

#[test]
fn links_are_short() {
    for number in 0..20 {
        let mut entry = Entry::new(givens(number));
        let (blanks, position) = (
            (Rules::classic().cells() - entry.givens.filled()),
            Position::new(Rules::classic(), &entry.givens),
        );
        entry.notes = blanks.iter().map(|cell| (cell, position.candidates(cell))).collect();
        assert!(write_link(None, &entry).len() <= 115);
        entry.challenge = Some(Score { millis: 3_600_000, helped: true });
        assert!(write_link(None, &entry).len() <= 50);
    }
}

#[test]
fn a_link_opens_whatever_a_chat_puts_round_it() {
    let links = [bare(), challenge(), position()].map(|sent| (link(&sent), sent));
    for (link, sent) in links.into_iter().chain(unchecked_links().map(|link| (link, bare()))) {
        let forms = [
            "@.",
            "(@)",
            "(see @).",
            "<@>",
            "\"@\",",
            "*@*",
            "_@_",
            "[@](@)",
            "@?utm_source=chat",
            "@ thanks",
            "@ 2 more to come",
            "@\n12:30",
            "@이거 풀어 봐",
            "[12:30] me: @!",
            "{\"text\": \"@\"}",
        ];
        let redirected = format!("https://example.com/out?to={}&from=chat", encoded(&link));
        let others = [encoded(&link), encoded(&redirected), redirected, link.replace('=', "%3D")];
        for text in forms.map(|form| form.replace('@', &link)).into_iter().chain(others) {
            assert_eq!(opened(&text), sent, "{text}");
        }
    }
}

#[test]
fn a_link_opens_wherever_it_is_wrapped() {
    let [_, zeros] = unchecked_links();
    let links = [bare(), challenge(), scribbled(3, 1)].map(|sent| (link(&sent), sent));
    for (link, sent) in links.into_iter().chain([(zeros, bare())]) {
        for link in [link.replace('=', "%3D"), link] {
            for width in 20..90 {
                for line_break in ["\n", "\r\n", " \n> "] {
                    let text = format!("Look:\n{}.\nBye", wrapped(&link, width, line_break));
                    assert_eq!(opened(&text), sent, "{text}");
                }
            }
        }
    }
    assert_eq!(opened(&wrapped(&link(&challenge()), 40, "%20")), challenge());
}

#[test]
fn a_link_cut_anywhere_is_called_damaged_whatever_follows() {
    let [_, zeros] = unchecked_links();
    for link in [link(&bare()), link(&challenge()), link(&position()), zeros] {
        for end in link.find('=').unwrap() + 1..link.len() {
            for after in ["", ".", "…", ")", " 5", " 12 min", "\n12:30", "\n5 stars", "\nthanks"]
            {
                let text = format!("{}{after}", &link[..end]);
                let causes = Vec::from_iter(read(&text).into_iter().map(|it| it.err()));
                let causes = causes.into_iter().map(|fault| fault.map(|fault| fault.cause));
                assert_eq!(Vec::from_iter(causes), [Some(Cause::DamagedLink)], "{text}");
            }
        }
    }
}

#[test]
fn no_puzzles_link_has_an_end_to_drop_or_opens_when_it_is_cut_short() {
    for number in 0..60 {
        let link = link(&Entry::new(givens(number)));
        assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()), "{link}");
        for (lost, after) in (1..10).flat_map(|lost| [".", "...", "…", "0"].map(|it| (lost, it)))
        {
            let text = format!("{}{after}", &link[..link.len() - lost]);
            assert!(text == link || read(&text) == [Err(Cause::DamagedLink.at(1))], "{text}");
        }
    }
}

#[test]
fn an_ellipsis_does_not_pass_for_the_last_blanks_of_81_cells() {
    let mut full = *puzzle(0).solution();
    full[Cell::at(0, 0)] = None;
    assert_eq!(
        read(format!("{ADDRESS}#p={:.78}…", full.to_string())),
        [Err(Cause::DamagedLink.at(1))]
    );
    for link in unchecked_links() {
        assert_eq!(opened(&format!("{link} and so on…")), bare());
    }
}

#[test]
fn a_code_with_a_symbol_changed_lost_or_doubled_never_opens() {
    for code in [PUZZLE, CHALLENGE, POSITION] {
        for at in "#ahop=".len()..code.len() - 1 {
            let (before, symbol, after) = (&code[..at], &code[at..=at], &code[at + 1..]);
            let others = ('0'..='z').map(String::from).filter(|other| other != symbol);
            for other in others.chain([String::new(), symbol.repeat(2)]) {
                let text = format!("{before}{other}{after}");
                assert_eq!(read(&text), [Err(Cause::DamagedLink.at(1))], "{text}");
            }
        }
    }
}

#[test]
fn a_damaged_link_in_a_list_costs_only_itself() {
    let [first, second, third] = [0, 1, 2].map(|number| link(&Entry::new(givens(number))));
    let text = format!(
        "{}\n{}\n{}\n{}\n{third}\n{CHALLENGE}",
        wrapped(&first, 40, "\n"),
        &second[..50],
        givens(3),
        &POSITION[..30]
    );
    let damaged = |line| Err(Cause::DamagedLink.at(line));
    let expected: [Result<Grid, _>; 6] =
        [Ok(givens(0)), damaged(3), Ok(givens(3)), damaged(5), Ok(givens(2)), Ok(bare().givens)];
    assert_eq!(read_givens(text), expected);
}

#[test]
fn another_sites_page_number_and_a_comment_are_not_links() {
    let text = format!("https://example.com/forum#p=12\n{GIVENS}\n# was {CHALLENGE}");
    assert_eq!(opened(&text), bare());
}

#[test]
fn the_address_given_at_build_time_is_one() {
    assert_eq!(WEB_ADDRESS.and_then(|address| address.parse::<Address>().err()), None);
}
