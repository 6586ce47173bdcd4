//! A grid written a row a line: spaced, bordered, in pencil marks, or as a list in code.

use super::row::MIN_ROW_WIDTH;
use super::size::Size;
use super::spreadsheet;
use super::token::{Token, digit_set, is_cell, is_separator};
use crate::engine::{Grid, Rules};

/// The longest `name =` that is dropped before a list. Longer text could be a puzzle itself.
const MAX_NAME_BYTES: usize = 50;

/// `grid` with borders round its boxes, as forums and most solvers write it.
///
/// Its one-line form is its [`Display`](std::fmt::Display).
pub fn write_grid(grid: &Grid) -> String {
    write_board(Rules::classic(), grid, &Grid::EMPTY)
}

/// The same in the size of `rules`, with the player's digits written as `+5`. Only the usual boxes
/// are drawn, and no other rule.
pub fn write_board(rules: &Rules, givens: &Grid, placed: &Grid) -> String {
    let size = Size::of(rules);
    let has_boxes = rules.layout().blocks == size.plain_layout().blocks;
    let (height, width) = if has_boxes { size.box_shape() } else { (size.side(), size.side()) };
    let margin = if *placed == Grid::EMPTY { " " } else { "  " };
    let edge = "-".repeat((margin.len() + 1) * width + 1) + "+";
    let border = format!("+{}", edge.repeat(size.side() / width));
    let mut text = border.clone();
    for (cell, symbol) in size.cells().zip(size.write_line(givens).chars()) {
        text += if cell.column() == 0 { "\n|" } else { "" };
        text += &placed[cell].map_or(format!("{margin}{symbol}"), |digit| format!(" +{digit}"));
        text += if (cell.column() + 1).is_multiple_of(width) { " |" } else { "" };
        if (size.number(cell) + 1).is_multiple_of(height * size.side()) {
            text.extend(["\n", &border]);
        }
    }
    text
}

/// The tokens of a line, by whatever separates them.
pub(super) fn tokens(line: &str) -> Vec<Token> {
    let line = without_asides(line);
    if line.contains(['[', '{']) {
        return list_tokens(line);
    }
    spreadsheet::tokens(line).unwrap_or_else(|| spaced(line, |word| word))
}

/// The tokens of a list in code, where an empty string is a blank.
pub(super) fn list_tokens(line: &str) -> Vec<Token> {
    let blanks = ["\"\"", "''", "\" \"", "' '"];
    let list = blanks.iter().fold(line.to_owned(), |line, blank| line.replace(blank, "."));
    spaced(&list, spreadsheet::without_decimals)
}

/// Drops `grid =` before a list, a comment, a closing tag, and words to the right of a frame.
fn without_asides(mut line: &str) -> &str {
    for mark in [" # ", "\t#", " //", "[/", "</"] {
        line = line.split_once(mark).map_or(line, |(before, _)| before);
    }
    let opens_list = |&(at, _): &(usize, _)| line[at + 1..].trim_start().starts_with(['[', '{']);
    if let Some((at, _)) = line.match_indices(['=', ':', '(']).find(opens_list)
        && at <= MAX_NAME_BYTES
    {
        line = &line[at + 1..];
    }
    let is_words = |aside: &str| aside.contains(|c: char| c.is_alphabetic() && !is_cell(c));
    let framed = line
        .rsplit_once('|')
        .filter(|(row, aside)| is_words(aside) && row.matches('|').count() >= 3);
    framed.map_or(line, |(row, _)| &line[..=row.len()])
}

/// Cells with or without space between them, or groups of pencil marks.
fn spaced(line: &str, clean: fn(&str) -> &str) -> Vec<Token> {
    let words = line.split(is_separator).filter(|word| !matches!(*word, "" | "+"));
    let words: Vec<_> = words.map(clean).collect();
    let marks = bracketed_marks(line, &words).or_else(|| pencil_marks(line, &words));
    let mut tokens = marks.unwrap_or_else(|| {
        let mut tokens = Vec::new();
        for word in &words {
            match Token::from_word(word) {
                None | Some(Token::Notes(_)) => tokens.extend(Token::spelt_by(word)),
                Some(token) => tokens.push(token),
            }
        }
        tokens
    });
    // An emoji or a question mark may follow a whole row.
    if matches!(tokens[..], [_, _, _, _, _, _, _, _, _, Token::Label(c)] if !c.is_alphanumeric()) {
        tokens.pop();
    }
    tokens
}

fn pencil_marks(line: &str, words: &[&str]) -> Option<Vec<Token>> {
    let symbols: usize = words.iter().map(|word| word.len()).sum();
    let is_whole_grid = symbols == 81 && words.iter().all(|word| word.len() == words[0].len());
    if words.len() < MIN_ROW_WIDTH || symbols == 9 || is_whole_grid {
        return None;
    }
    let plain = words.iter().map(|word| Token::from_word(word).filter(|token| !token.is_word()));
    let is_framed_row = words.len() == 9 && line.contains('|');
    let flagged = || words.iter().map(|word| flagged_marks(word)).collect();
    plain.collect::<Option<_>>().or_else(|| is_framed_row.then(flagged)?)
}

/// Nine groups of pencil marks, if brackets such as those in `(3)78` have split them into more `words`.
fn bracketed_marks(line: &str, words: &[&str]) -> Option<Vec<Token>> {
    let groups = line.split([' ', '\t', '|']).filter(|group| !group.is_empty());
    let is_split = words.len() > 9 && groups.clone().count() == 9;
    is_split.then(|| groups.map(flagged_marks).collect())?
}

/// Forum posts flag the cells of a pattern, as in `*12`, `12#`, `a12` or `(1)2`.
fn flagged_marks(word: &str) -> Option<Token> {
    let is_flag = |symbol: char| "*#^@%+-()[]{}<>".contains(symbol) || symbol.is_ascii_alphabetic();
    let digits = digit_set(&word.replace(is_flag, "")).filter(|digits| !digits.is_empty())?;
    Some(digits.single().map_or(Token::Notes(digits), Token::Given))
}
