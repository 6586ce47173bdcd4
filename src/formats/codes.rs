//! Finds other apps' links and codes among the words of a line.

use percent_encoding::percent_decode_str;

use super::entry::Found;
use super::typography::is_invisible;
use super::{Cause, forum_code, fpuzzles, sudoku_coach};

/// What stands before the id in a link whose puzzle is on a server.
const SHORT_LINKS: [&str; 5] = [
    "sudokupad.app/",
    "crackingthecryptic.com/sudoku/",
    "f-puzzles.com/?id=",
    "sudoku.coach/en/s/",
    "sudoku.coach/s/",
];

/// What stands before the payload in SudokuPad's own forms, which describe a drawing and no rules.
const OTHER_FORMS: [&str; 3] = ["scl", "ctc", "scf"];
/// No id is this long, and no payload is shorter.
const MIN_PAYLOAD: usize = 40;

/// A quick test that spares most lines a closer look.
pub(super) fn may_be_in(line: &[u8]) -> bool {
    let signs = [fpuzzles::PAYLOAD_START, "SCv7", "3x3", "sudoku", "puzzles", "{"];
    line.iter().any(u8::is_ascii_lowercase)
        && signs.iter().any(|sign| memchr::memmem::find(line, sign.as_bytes()).is_some())
}

/// The puzzles in the links and codes of `line`, in order.
pub(super) fn find(line: &str) -> Vec<Found> {
    if let Some(start) = line.find('{').filter(|&start| fpuzzles::is_in(&line[start..])) {
        return vec![fpuzzles::read(&line[start..])];
    }
    let text = decoded(line);
    let found_at = |(at, _)| read(&text[..at], &text[at..]);
    text.match_indices(|symbol: char| symbol.is_ascii_alphanumeric()).filter_map(found_at).collect()
}

/// Why a link to another app in `line` gives no puzzle, if there is such a link.
pub(super) fn link_fault(line: &str) -> Option<Cause> {
    let text = decoded(line);
    let (_, rest) = SHORT_LINKS.iter().find_map(|site| text.split_once(site))?;
    let path = rest.split(char::is_whitespace).next()?;
    let is_other_form = OTHER_FORMS.iter().any(|form| path.contains(form));
    match path {
        _ if !path.starts_with(|symbol: char| symbol.is_ascii_alphanumeric()) => None,
        _ if is_other_form && path.len() >= MIN_PAYLOAD => Some(Cause::OtherLink),
        _ => Some(Cause::ShortLink),
    }
}

/// Whether `line` could be the rest of a code that was wrapped.
pub(super) fn is_continuation(line: &str) -> bool {
    let is_symbol = |symbol: char| symbol.is_ascii_alphanumeric() || "+/=%:".contains(symbol);
    !line.is_empty() && line.chars().all(is_symbol) && find(line).is_empty()
}

/// A redirected link is percent-encoded twice.
fn decoded(line: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    decode(&decode(line)).replace(is_invisible, "")
}

/// The puzzle whose code starts `text`, if one does.
fn read(before: &str, text: &str) -> Option<Found> {
    let run = |is_symbol: fn(char) -> bool| text.split(|symbol| !is_symbol(symbol)).next();
    if text.starts_with(fpuzzles::PAYLOAD_START) && may_precede_payload(before) {
        run(fpuzzles::is_payload_symbol).map(fpuzzles::read_payload)
    } else if text.starts_with(sudoku_coach::CODE_START) {
        run(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_').map(sudoku_coach::read_code)
    } else if text.starts_with(forum_code::START) && forum_code::has_header(text) {
        Some(forum_code::read(text))
    } else {
        None
    }
}

/// The same four characters may occur by chance inside another code.
fn may_precede_payload(before: &str) -> bool {
    ["fpuz", "fpuzzles"].iter().any(|form| before.ends_with(form))
        || !before.ends_with(|symbol: char| symbol != ' ' && fpuzzles::is_payload_symbol(symbol))
}
