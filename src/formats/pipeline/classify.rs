//! Says what one line of plain text is, without looking at its neighbours.

use crate::formats::entry::Found;
use crate::formats::nine_rows::{self, MAX_ROW_WIDTH, TextRow};
use crate::formats::token::{Token, is_cell};
use crate::formats::typography::title;
use crate::formats::{compact, hodoku, sadman, spreadsheet};

pub(super) enum LineKind {
    /// Whole puzzles, good or bad.
    Puzzles(Vec<Found>),
    /// Perhaps part of a grid.
    Row(TextRow),
    /// A blank line or a border.
    Gap,
    /// Passed over, even in the middle of a grid.
    Comment,
    /// A header that names the puzzles under it.
    Name(Option<String>),
    /// Anything else. It ends a grid.
    Words(TextRow),
}

/// `text` is the `original` line in plain characters.
pub(super) fn classify(line: usize, text: &str, original: &str) -> LineKind {
    let trimmed = text.trim();
    if trimmed.is_empty() && text.matches('\t').count() < 8 {
        return LineKind::Gap;
    } else if is_comment(trimmed) {
        let name = sadman::description(&spreadsheet::lone_field(original)).map(title);
        return name.map_or(LineKind::Comment, LineKind::Name);
    } else if let Some(puzzles) = hodoku::read(trimmed).or_else(|| compact::unbroken(trimmed)) {
        return LineKind::Puzzles(titled(puzzles, original));
    }
    let title = title(&spreadsheet::lone_field(original));
    let mut row = TextRow { tokens: nine_rows::tokens(text), title, line, gap: 0 };
    if row.tokens.iter().skip(MAX_ROW_WIDTH).all(|&token| token == Token::EmptyField) {
        row.tokens.truncate(MAX_ROW_WIDTH);
    }
    let fault = compact::fault(trimmed);
    let has_text = trimmed.contains(|c: char| c.is_alphanumeric() && !matches!(c, 'x' | 'X'));
    if fault.is_some() && compact::is_wrapped_part(trimmed) {
        LineKind::Row(row)
    } else if !has_text && fault.is_none() {
        if is_empty_row(trimmed, &row.tokens) { LineKind::Row(row) } else { LineKind::Gap }
    } else if let Some(puzzles) = compact::separated(text, &row.tokens, fault) {
        LineKind::Puzzles(titled(puzzles, original))
    } else if is_row(text, &row.tokens) && !is_date(trimmed) {
        LineKind::Row(row)
    } else {
        LineKind::Words(row)
    }
}

fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else {
        return line.starts_with("//") || line.starts_with("<!--");
    };
    // `#7 PUZZLE` is a numbered puzzle, `#p=PUZZLE` the end of a link, and `#N/A` a sheet's cell.
    let is_numbered = rest.split_once([' ', '\t', ':', ',']).is_some_and(|(number, rest)| {
        number.len() < 9 && number.starts_with(|c: char| c.is_ascii_digit()) && rest.len() >= 60
    });
    let others = ["p=", "p%", "ahop=", "ahop%", "N/A", "DIV/0!", "NAME?", "NUM!", "REF!", "VALUE!"];
    !is_numbered && !others.iter().any(|other| rest.starts_with(other))
}

/// Takes a `# comment` after a puzzle as its title.
fn titled(mut puzzles: Vec<Found>, line: &str) -> Vec<Found> {
    if let [Ok(entry)] = puzzles.as_mut_slice()
        && line.contains('#')
    {
        let line = spreadsheet::lone_field(line);
        let starts_comment = |&(at, _): &(usize, _)| {
            let last_word = line[..at].rsplit(char::is_whitespace).next().unwrap_or_default();
            at >= 81 && last_word.chars().last().is_none_or(is_cell) && !last_word.contains("://")
        };
        let comment = line.match_indices('#').find(starts_comment).map(|(at, _)| &line[at..]);
        entry.title = comment.and_then(|comment| title(comment.trim_start_matches('#')));
    }
    puzzles
}

/// Whether a line with no digits is a row of blanks, and not a border.
fn is_empty_row(line: &str, tokens: &[Token]) -> bool {
    let blanks: Vec<_> = tokens.iter().filter(|&&token| token != Token::EmptyField).collect();
    let is_row_wide = match blanks.first() {
        None => tokens.len() >= 9,
        Some(Token::Blank('.')) => [9, 18].contains(&blanks.len()),
        Some(blank) => blank.is_cell() && blanks.len() == 9,
    };
    is_row_wide && blanks.windows(2).all(|pair| pair[0] == pair[1]) && !line.contains('+')
}

fn is_row(line: &str, tokens: &[Token]) -> bool {
    let count = |test: fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
    let (cells, digits) = (count(Token::is_cell), count(Token::has_digit));
    // Letters with no digit or blank among them name the columns. Crosses belong to a border.
    let has_blanks = count(|token| matches!(token, Token::Blank(_))) > 0 && !line.contains('+');
    match count(Token::is_word) {
        0 => digits > 0 || has_blanks || cells > 0 && tokens.len() - cells <= 2,
        // A spreadsheet's row with one bad cell.
        1 => digits >= 2 && tokens.len() == 9 && line.matches([',', ';', '\t']).count() == 8,
        _ => false,
    }
}

/// Dots and dashes are blanks too, so `1.12.2026` would pass for a row.
fn is_date(line: &str) -> bool {
    let date = line.split([' ', 'T', ',', ';', '\t']).next().unwrap_or(line);
    let parts: Vec<_> = date.split(['.', '-', '/']).collect();
    let is_packed = matches!(date.as_bytes(), [b'2', b'0', b'1'..=b'4', _, b'0' | b'1', _, _, _]);
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    parts.iter().all(|part| part.parse::<u32>().is_ok())
        && (is_packed || matches!(parts[..], [first, _, last] if is_year(first) || is_year(last)))
}
