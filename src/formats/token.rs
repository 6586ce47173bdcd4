//! What can be written in one cell's place.

use crate::engine::{Digit, DigitSet};

/// One item of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Given(Digit),
    Placed(Digit),
    Notes(DigitSet),
    /// A blank, written with this symbol.
    Blank(char),
    /// An empty field: either a blank in the grid, or the margin around it.
    EmptyField,
    /// A row's name if it stands at the edge, and a mistake anywhere else.
    Label(char),
    /// A word that begins with this character, and makes its line prose.
    Word(char),
}

/// Whether `symbol` can stand for a cell by itself.
pub(super) const fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | 'x' | 'X' | '*' | '_' | '-')
}

/// Whether `symbol` only ever stands between cells.
pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || "|!:,;/\\[](){}\"'`>".contains(symbol)
}

/// The set that `text` spells, if it is made of distinct digits from 1 to 9.
pub(super) fn digit_set(text: &str) -> Option<DigitSet> {
    let digits = text.chars().map(Digit::from_char).collect::<Option<DigitSet>>()?;
    (digits.len() == text.len()).then_some(digits)
}

/// `tokens` from the first cell to the last.
pub(super) fn without_labels(tokens: &[Token]) -> &[Token] {
    let start = tokens.iter().position(Token::is_cell).unwrap_or(0);
    &tokens[start..tokens.iter().rposition(Token::is_cell).map_or(0, |last| last + 1)]
}

impl Token {
    pub(super) const MINUS_ONE: Self = Self::Blank('−');

    fn from_symbol(symbol: char) -> Self {
        match Digit::from_char(symbol) {
            Some(digit) => Self::Given(digit),
            None if is_cell(symbol) => Self::Blank(symbol),
            None => Self::Label(symbol),
        }
    }

    /// The tokens of `text`, one a character, except that `+5` is the player's digit.
    pub(super) fn spelt_by(text: &str) -> impl Iterator<Item = Self> {
        let mut symbols = text.chars().peekable();
        std::iter::from_fn(move || {
            let symbol = symbols.next()?;
            let placed = symbols.next_if(|next| symbol == '+' && matches!(next, '1'..='9'));
            Some(placed.and_then(Digit::from_char).map_or(Self::from_symbol(symbol), Self::Placed))
        })
    }

    /// The one token that `word` stands for, or `None` if it is several written together.
    pub(super) fn from_word(word: &str) -> Option<Self> {
        let mut symbols = word.chars();
        let Some(first) = symbols.next() else { return Some(Self::EmptyField) };
        let digit = digit_set(symbols.as_str()).and_then(DigitSet::single);
        let name = word.trim_matches(|c: char| c.is_ascii_digit() || c == ' ');
        match (first, digit) {
            _ if symbols.next().is_none() => Some(Self::from_symbol(first)),
            ('+', Some(digit)) => Some(Self::Placed(digit)),
            ('r' | 'R', Some(_)) => Some(Self::Label(first)),
            _ if word == "-1" => Some(Self::MINUS_ONE),
            _ if ["null", "None", "NaN", "nan"].contains(&word) => Some(Self::Blank('.')),
            _ if name.eq_ignore_ascii_case("row") || name == "행" => Some(Self::Label(first)),
            // A code such as `E12003`, which Simple Sudoku lists under its grid, is a word.
            _ if first.is_alphabetic() && !is_cell(first) && word.len() < 8 => {
                Some(Self::Word(first))
            }
            _ if is_mostly_cells(word) => digit_set(word).map(Self::Notes),
            _ => Some(Self::Word(first)),
        }
    }

    /// The character to complain of, if this is no cell at all.
    pub(super) fn foreign_symbol(&self) -> Option<char> {
        if let Self::Label(symbol) | Self::Word(symbol) = *self { Some(symbol) } else { None }
    }

    pub(super) fn is_cell(&self) -> bool {
        self.foreign_symbol().is_none()
    }

    pub(super) fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub(super) fn has_digit(&self) -> bool {
        matches!(self, Self::Given(_) | Self::Placed(_) | Self::Notes(_))
    }

    /// Whether the tokens count up from 0 or 1, as the numbers of rows and columns do.
    pub(super) fn count_up(tokens: impl Iterator<Item = Self> + Clone) -> bool {
        ["012345678", "123456789"].iter().any(|&ruler| tokens.clone().eq(Self::spelt_by(ruler)))
    }
}

/// Whether most of `word` is cells, allowing for a typo or an unknown symbol for a blank.
fn is_mostly_cells(word: &str) -> bool {
    let mut foreign = word.chars().filter(|&symbol| !is_cell(symbol) && symbol != '+');
    let Some(first) = foreign.clone().next() else { return true };
    foreign.clone().count() * 4 <= word.chars().count()
        || (word.contains(|c: char| c.is_ascii_digit()) && foreign.all(|symbol| symbol == first))
}
