//! Gathers consecutive rows, and finds where each grid among them starts and ends.

use crate::formats::collect::Collector;
use crate::formats::row::{MAX_ROW_WIDTH, MIN_ROW_WIDTH, TextRow};
use crate::formats::token::{Token, without_labels};
use crate::formats::{Cause, Entry, MIN_GIVENS, spreadsheet};

/// Enough for a grid written a cell a line, and a whole number of grids.
const MAX_ROWS: usize = 90;

/// The rows that are not yet part of a grid or a fault.
#[derive(Default)]
pub(super) struct RowJoiner {
    rows: Vec<TextRow>,
    /// The size of the gap under the last row.
    gap: usize,
    /// Nine cells that ended the last line of words, in case a grid lacks its first row.
    first_row: Option<TextRow>,
}

impl RowJoiner {
    pub(super) fn push(&mut self, row: TextRow, out: &mut Collector) {
        if row.filler().is_some() && self.has_nine_rows() && self.close(usize::MAX, out) {
            return;
        }
        match &self.rows[..] {
            [only] if only.is_number() && row.width() >= MIN_ROW_WIDTH => self.end(out),
            [.., last] if row.is_number() && !last.is_number() => _ = self.close(usize::MAX, out),
            rows if rows.len() == MAX_ROWS => self.make_room(out),
            _ => {}
        }
        self.rows.push(TextRow { gap: std::mem::take(&mut self.gap), ..row });
    }

    /// Notes a gap under the last row. A blank line is a larger gap than a border.
    pub(super) fn gap(&mut self, border: &str, out: &mut Collector) {
        // The empty header of a Markdown table is not an empty first row.
        let is_rule =
            || border.matches('|').count() >= 8 && border.chars().all(|c| "|-: ".contains(c));
        if matches!(&self.rows[..], [header] if header.filler().is_some()) && is_rule() {
            self.rows.clear();
        }
        // The end of a wrapped puzzle may be only dots, which look like a border.
        if let Some(last) = self.rows.last().filter(|last| last.width() > MAX_ROW_WIDTH)
            && self.rows.len() * last.width() + border.len() == 81
            && border.starts_with('.')
        {
            self.rows.push(TextRow {
                tokens: Token::spelt_by(border).collect(),
                title: None,
                ..*last
            });
        }
        self.gap += if border.is_empty() { 2 } else { 1 };
        self.close(self.gap, out);
    }

    /// Ends the grid at a line of words. In a chat message, they may share a line with a row.
    pub(super) fn end_at_words(&mut self, words: &TextRow, out: &mut Collector) {
        let mut parts = words.tokens.split(Token::is_word).map(without_labels);
        let row = |part: Option<&[Token]>| {
            let tokens = part.filter(|part| part.len() == 9)?.to_vec();
            Some(TextRow { tokens, title: None, ..*words })
        };
        if self.rows.len() == 8 || self.rows.len() == 7 && self.first_row.is_some() {
            self.rows.extend(row(parts.next()));
        }
        self.end(out);
        self.first_row = row(parts.next_back());
    }

    /// Turns every row into a grid or a fault.
    pub(super) fn end(&mut self, out: &mut Collector) {
        let Some(widest) = self.rows.iter().map(|row| row.gap).max() else { return };
        if !self.close(usize::MAX, out) && !self.close(widest.max(1), out) {
            report(&std::mem::take(&mut self.rows), out);
        }
    }

    /// Whether an empty row that came next would be a margin, and not the grid's last.
    fn has_nine_rows(&self) -> bool {
        let rows = &self.rows[self.rows.iter().take_while(|row| row.is_ruler()).count()..];
        let filled = rows.iter().filter(|row| row.filler().is_none()).count();
        filled == 9 || (rows.len() >= 9 && rows[0].filler().is_none())
    }

    /// Reads the grid that ends at this `gap`, if there is one.
    ///
    /// The grid starts at the first row, or after the previous gap of at least this size. Inside
    /// it, gaps of this size may only separate its three bands.
    fn close(&mut self, gap: usize, out: &mut Collector) -> bool {
        let is_above =
            |first: &mut TextRow| self.rows.len() == 8 && first.line + 1 == self.rows[0].line;
        if let Some(first) = self.first_row.take_if(is_above) {
            out.heading = None;
            self.rows.insert(0, first);
        }
        let under_gap = self.rows.iter().rposition(|row| row.gap >= gap).unwrap_or(0);
        let under_title = |top: usize| top + usize::from(starts_with_title(&self.rows[top..]));
        for start in [0, under_title(0), under_gap, under_title(under_gap)] {
            let (above, rows) = self.rows.split_at(start);
            if let Some(tokens) = unwrapped(rows) {
                report(above, out);
                out.add_on(rows[0].line, Entry::from_tokens(&tokens));
            } else if is_grid_wide(rows)
                && let Some(nine) = spreadsheet::find_rows(rows)
                && (1..9).all(|index| index % 3 == 0 || nine[index].gap < gap)
            {
                report(above, out);
                add_grids(&nine, out);
            } else {
                continue;
            }
            self.rows.clear();
            return true;
        }
        false
    }

    /// Reads the start of a long run of rows, to keep memory bounded.
    fn make_room(&mut self, out: &mut Collector) {
        match add_proven_grids(&self.rows.iter().collect::<Vec<_>>(), out) {
            0 if is_grid_wide(&self.rows) => {
                out.add_on(self.rows[0].line, Err(Cause::RowCount(MAX_ROWS)));
                self.rows.clear();
            }
            0 => self.end(out),
            done => _ = self.rows.drain(..done),
        }
    }
}

/// Handles rows that are not exactly one grid: headings, several grids in a run, or a fault.
fn report(rows: &[TextRow], out: &mut Collector) {
    let all: Vec<_> = rows.iter().collect();
    let filled: Vec<_> = rows.iter().filter(|row| row.filler().is_none()).collect();
    let Some(first) = filled.first() else { return };
    let cells: usize = filled.iter().map(|row| row.width()).sum();
    let are_numbers = filled.iter().all(|row| row.is_number());
    let as_wide = |row: &TextRow| filled.iter().filter(|r| r.width() == row.width()).count();
    match filled[..] {
        [only] if only.is_ruler() => {}
        [only] if only.could_be_title() && (are_numbers || !out.is_in_list(only.line)) => {
            out.words(only.line, "", only.title.clone());
        }
        _ if are_numbers && cells < MIN_GIVENS => {
            filled.iter().for_each(|row| out.words(row.line, "", row.title.clone()));
        }
        [_, _, ..] if are_numbers || is_grid_wide(rows) => {
            if let Some(grids) = [&all, &filled].into_iter().find(|rows| divides_into_grids(rows))
                && !are_numbers
            {
                return add_grids(grids, out);
            }
            let rest = &filled[add_proven_grids(&filled, out)..];
            let cause = match rest.len() {
                count if filled.iter().all(|row| as_wide(row) * 2 < count) => Cause::UnknownForm,
                _ if are_numbers => Cause::CellCount(cells),
                ..9 if filled.len() < 9 && all.len() > 9 => Cause::UnclearEdges,
                count => Cause::RowCount(count),
            };
            out.add_on(rest.first().unwrap_or(first).line, Err(cause));
        }
        _ => filled.iter().for_each(|row| out.add_on(row.line, Entry::from_tokens(&row.tokens))),
    }
}

fn add_grids(rows: &[&TextRow], out: &mut Collector) {
    rows.chunks(9).flat_map(spreadsheet::read).for_each(|found| out.add(found));
}

/// Reads the grids above the last one that has one solution, and says how many rows they had.
/// A lost row would shift all that follow, and shifted rows hardly ever make a proper puzzle.
fn add_proven_grids(rows: &[&TextRow], out: &mut Collector) -> usize {
    let is_proper = |&start: &usize| {
        let grids = spreadsheet::read(&rows[start..start + 9]);
        divides_into_grids(&rows[..start + 9]) && grids.iter().flatten().any(|e| e.puzzle().is_ok())
    };
    let done = (1..rows.len() / 9).map(|grids| grids * 9).rfind(is_proper).unwrap_or(0);
    add_grids(&rows[..done], out);
    done
}

/// Whether cutting after every ninth row leaves none over, and cuts at the largest gaps.
fn divides_into_grids(rows: &[&TextRow]) -> bool {
    let is_cut = |at: usize| rows[at - 8..at + 9].iter().all(|row| row.gap <= rows[at].gap);
    rows.len().is_multiple_of(9) && (9..rows.len()).step_by(9).all(is_cut)
}

/// Whether the first row is a date or the like: short, and not as wide as any row under it.
fn starts_with_title(rows: &[TextRow]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    first.could_be_title() && rest.iter().all(|row| row.width() != first.width())
}

fn is_grid_wide(rows: &[TextRow]) -> bool {
    let widest = rows.iter().map(TextRow::width).max().unwrap_or(0);
    (MIN_ROW_WIDTH..=MAX_ROW_WIDTH).contains(&widest)
}

/// The cells of a one-line puzzle that was wrapped at some width other than nine.
fn unwrapped(rows: &[TextRow]) -> Option<Vec<Token>> {
    let (last, full) = rows.split_last()?;
    let width = full.first()?.width();
    let is_wrapped = width != 9
        && full.len() * width + last.width() == 81
        && last.width() <= width
        && full.iter().all(|row| row.width() == width)
        && !rows.iter().any(TextRow::has_empty_field);
    is_wrapped.then(|| rows.iter().flat_map(|row| row.tokens.iter().copied()).collect())
}
