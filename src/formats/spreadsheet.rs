//! CSV, spreadsheet pastes and Markdown tables, and the labels and margins around any grid.

use std::borrow::Cow;

use super::nine_rows::TextRow;
use super::token::{Token, is_cell, is_separator};
use super::{Cause, Entry, ReadError};

type TokenColumn = [Token; 9];

/// The tokens of a line that has a comma, semicolon, tab or bar between every two cells.
pub(super) fn tokens(line: &str) -> Option<Vec<Token>> {
    let delimiter = ['\t', ';', ','].into_iter().max_by_key(|&c| line.matches(c).count())?;
    let is_list_item = line.trim_end().split_once(',').is_some_and(|(_, rest)| rest.is_empty());
    let delimited = (line.contains(delimiter) && !is_list_item).then(|| fields(line, delimiter));
    delimited.flatten().or_else(|| between_bars(line.trim()))
}

fn between_bars(line: &str) -> Option<Vec<Token>> {
    let bars = Some(line.matches('|').count()).filter(|&bars| bars >= 8)?;
    let line = if line.contains(' ') { line.replace("||", "|") } else { line.to_owned() };
    let framed = line.strip_suffix('|').filter(|_| bars > 8);
    let inside = framed.map_or(&*line, |line| line.strip_prefix('|').unwrap_or(line));
    // Doubled bars between three boxes make as many bars, but not nine cells.
    fields(inside, '|').filter(|tokens| tokens.len() >= 8)
}

fn fields(line: &str, delimiter: char) -> Option<Vec<Token>> {
    let token = |field: &str| {
        let field = field.trim_matches([' ', '\t', '"', '\'']);
        let bold = field.strip_prefix("**").and_then(|field| field.strip_suffix("**"));
        let field = without_decimals(bold.filter(|digit| digit.len() == 1).unwrap_or(field));
        let is_cells = field.chars().all(|symbol| is_cell(symbol) || is_separator(symbol));
        Token::from_word(field).filter(|token| token.is_cell() || !is_cells)
    };
    let tokens: Vec<_> = line.split(delimiter).map(token).collect::<Option<_>>()?;
    let has_groups = tokens.iter().any(|token| matches!(token, Token::Notes(_) | Token::Word(_)));
    // `123,456,789` is three boxes' worth of digits, and a sentence may have a comma too.
    (!has_groups || tokens.len() >= 9).then_some(tokens)
}

/// `line` without the empty fields and the quotes that a spreadsheet saves round a lone cell.
pub(super) fn lone_field(line: &str) -> Cow<'_, str> {
    let line = line.trim_matches([' ', '\u{feff}']);
    let mut field = line.trim_matches([',', ';', '\t', ' ']);
    while let Some(rest) = [",\"\"", ";\"\""].iter().find_map(|empty| field.strip_suffix(empty)) {
        field = rest;
    }
    let quoted = field.strip_prefix('"').and_then(|field| field.strip_suffix('"'));
    // A title may have quotes of its own. A spreadsheet's have a reason, and double those inside.
    let has_reason = |inside: &str| field != line || inside.contains([',', ';', '"', '#']);
    match quoted.filter(|inside| has_reason(inside) && !inside.replace("\"\"", "").contains('"')) {
        Some(inside) => inside.replace("\"\"", "\"").into(),
        None => field.into(),
    }
}

/// `5` for `5.`, `5.0` or `5.00`.
pub(super) fn without_decimals(number: &str) -> &str {
    match number.split_once('.') {
        Some((whole, "" | "0" | "00")) if matches!(whole.as_bytes(), [b'0'..=b'9'] | b"-1") => {
            whole
        }
        _ => number,
    }
}

/// The grid's nine rows, if all the others are column numbers, margins or borders.
pub(super) fn find_rows(all: &[TextRow]) -> Option<Vec<&TextRow>> {
    let filled = || all.iter().filter(|row| row.filler().is_none());
    let is_blank_elsewhere = |blank| filled().any(|row| row.tokens.contains(&blank));
    let rows = (all.len() >= 9).then_some(all)?.iter();
    let mut rows: Vec<_> = rows.filter(|row| row.filler().is_none_or(is_blank_elsewhere)).collect();
    let has_bars = |row: &TextRow| row.title.as_ref().is_some_and(|text| text.contains('|'));
    while let [first, second, ..] = rows[..]
        && first.is_ruler()
        && (rows.len() > 9
            || has_bars(first) != has_bars(second)
            || first.width() != second.width())
    {
        rows.remove(0);
        if rows.len() > 9 && rows.last().is_some_and(|last| last.is_ruler()) {
            rows.pop();
        }
    }
    let is_empty: Vec<_> = rows.iter().map(|row| row.filler().is_some()).collect();
    if is_empty.iter().filter(|&&is_empty| !is_empty).count() == 9 {
        rows.retain(|row| row.filler().is_none());
        return Some(rows);
    }
    Some(nine_of(&is_empty)?.into_iter().map(|index| rows[index]).collect())
}

/// Reads nine rows as a grid, or as two side by side.
pub(super) fn read(rows: &[&TextRow]) -> Vec<Result<Entry, ReadError>> {
    let line = rows[0].line;
    let entry = |columns: &[TokenColumn]| {
        let tokens: Vec<_> = (0..81).map(|cell| columns[cell % 9][cell / 9]).collect();
        Entry::from_tokens(&tokens).map(|entry| Entry { line, ..entry }).map_err(|cause| {
            let culprit = tokens.iter().position(|token| match cause {
                Cause::SeveralDigits => matches!(token, Token::Notes(_)),
                _ => !token.is_cell(),
            });
            cause.at(rows[culprit.unwrap_or(0) / 9].line)
        })
    };
    match columns(rows).and_then(|all| find_columns(all).map_err(|cause| cause.at(line))) {
        Ok(columns) => columns.chunks(9).map(entry).collect(),
        Err(error) => vec![Err(error)],
    }
}

/// Which nine of these rows or columns are the grid's, when the empty ones may be margins or
/// spacers. `None` if there is no such nine, or more than one.
fn nine_of(is_empty: &[bool]) -> Option<Vec<usize>> {
    let first = is_empty.iter().position(|&is_empty| !is_empty)?;
    let last = is_empty.iter().rposition(|&is_empty| !is_empty)?;
    if last - first == 10 && is_empty[first + 3] && is_empty[first + 7] {
        return Some([0, 1, 2, 4, 5, 6, 8, 9, 10].map(|index| first + index).to_vec());
    }
    let earliest = (last + 1).saturating_sub(9);
    let latest = first.min(is_empty.len().checked_sub(9)?);
    (earliest == latest).then(|| (earliest..earliest + 9).collect())
}

/// The rows turned into columns, or the first row whose length is wrong.
fn columns(rows: &[&TextRow]) -> Result<Vec<TokenColumn>, ReadError> {
    let filled = || rows.iter().filter(|row| row.filler().is_none());
    let rows_as_wide = |width| filled().filter(|row| row.width() == width).count();
    let widths = filled().map(|row| row.width());
    let usual = widths.clone().max_by_key(|&width| (rows_as_wide(width), width == 9)).unwrap_or(9);
    // Some programs drop the empty fields that end a row, and others end a row with a comma.
    let is_trimmed = filled().any(|row| row.has_empty_field())
        && filled().all(|row| row.width() <= 9 && row.tokens.last() != Some(&Token::EmptyField));
    let is_nine_cells = |row: &&TextRow| {
        let is_cell = row.tokens.iter().map(|&token| token != Token::EmptyField);
        row.width() >= 9 && is_cell.enumerate().all(|(index, is_cell)| is_cell == (index < 9))
    };
    let width = match filled().find(|row| row.width() != usual) {
        None => usual,
        Some(_) if is_trimmed || filled().all(is_nine_cells) => 9,
        Some(_) if rows_as_wide(usual) * 2 < widths.count() => {
            return Err(Cause::UnknownForm.at(rows[0].line));
        }
        Some(row) => {
            let cells = (row.width() + 9).saturating_sub(usual.max(9));
            return Err(Cause::RowLength(cells).at(row.line));
        }
    };
    let token = |row: &TextRow, index| row.filler().or(row.tokens.get(index).copied());
    let column = |i| std::array::from_fn(|row| token(rows[row], i).unwrap_or(Token::EmptyField));
    Ok((0..width).map(column).collect())
}

/// The grid's columns, without labels and margins.
fn find_columns(mut columns: Vec<TokenColumn>) -> Result<Vec<TokenColumn>, Cause> {
    let is_empty = |column: &TokenColumn| *column == [Token::EmptyField; 9];
    let is_labels = |column: &TokenColumn| {
        !column.iter().any(Token::is_cell) || Token::count_up(column.iter().copied())
    };
    let mut has_labels = false;
    while let Some(first) = columns.iter().position(|column| !is_empty(column))
        && columns.len() - first > 9
        && is_labels(&columns[first])
    {
        columns.drain(..=first);
        has_labels = true;
    }
    if has_labels && columns.len() > 9 && columns.last().is_some_and(is_labels) {
        columns.pop();
    }
    let is_empty: Vec<_> = columns.iter().map(is_empty).collect();
    match (nine_of(&is_empty), columns.len(), is_empty.contains(&true)) {
        (Some(nine), ..) => Ok(nine.into_iter().map(|index| columns[index]).collect()),
        // The dot of the label `1.` has been taken for a blank.
        (_, 10, false) if has_labels && columns[0] == [Token::Blank('.'); 9] => {
            Ok(columns.split_off(1))
        }
        (_, 18, false) => Ok(columns),
        _ if is_empty.iter().filter(|&&is_empty| !is_empty).count() > 9
            && is_empty.contains(&true) =>
        {
            Err(Cause::UnknownForm)
        }
        (_, 10.., true) => Err(Cause::UnclearEdges),
        (_, count, _) => Err(Cause::RowLength(count)),
    }
}
