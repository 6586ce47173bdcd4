//! A line of text as a possible row of a grid.

use super::token::Token;

/// A line with fewer cells is more likely a number or a date than a damaged row.
pub(super) const MIN_ROW_WIDTH: usize = 7;
/// Room for two grids side by side, or one with labels and margins.
pub(super) const MAX_ROW_WIDTH: usize = 26;
/// Room for a date and a time.
const MAX_TITLE_WIDTH: usize = 16;

/// A line that may be part of a grid.
pub(super) struct TextRow {
    pub tokens: Vec<Token>,
    /// The line's text, in case it turns out to be a title.
    pub title: Option<String>,
    pub line: usize,
    /// The size of the gap of blank lines and borders directly above.
    pub gap: usize,
}

impl TextRow {
    pub fn width(&self) -> usize {
        self.tokens.len()
    }

    pub fn has_empty_field(&self) -> bool {
        self.tokens.contains(&Token::EmptyField)
    }

    pub fn could_be_title(&self) -> bool {
        self.width() <= MAX_TITLE_WIDTH && !self.has_empty_field()
    }

    /// Whether it is too short for a row, as a puzzle's number or rating is.
    pub fn is_number(&self) -> bool {
        self.width() < MIN_ROW_WIDTH && !self.has_empty_field()
    }

    /// The one blank that fills this row, if the row could also be a border or a margin.
    pub fn filler(&self) -> Option<Token> {
        let first = *self.tokens.first()?;
        let is_doubtful = matches!(first, Token::EmptyField | Token::Blank('-' | '_' | '*'));
        (is_doubtful && self.tokens.iter().all(|&token| token == first)).then_some(first)
    }

    /// Whether it could be the numbers of the columns.
    pub fn is_ruler(&self) -> bool {
        let tokens = self.tokens.iter().copied();
        Token::count_up(tokens.filter(|token| *token != Token::EmptyField && token.is_cell()))
    }
}
