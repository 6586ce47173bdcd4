//! The line of arithmetic under a slide's words. It reads the same in every language.

use std::fmt;

use crate::engine::DigitSet;

/// One piece of a line such as `6 + 30 + 8 + ? = 45`, or of a list of combinations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// A digit on the board, or a result.
    Number(i32),
    /// A cage's total.
    Total {
        /// The total.
        total: u8,
        /// The cage's tint in the figure.
        tint: usize,
    },
    /// The digit of an outlined square.
    Unknown,
    /// The same, with the digits that it could be.
    OneOf(DigitSet),
    /// `+`, `−`, `=` or `→`.
    Sign(char),
    /// A combination that is still possible.
    Combination(DigitSet),
    /// A combination that this slide strikes out.
    Struck(DigitSet),
}

/// A term that is added, or else taken away.
pub(super) type Signed = (bool, Term);

/// `terms = result`, led by a term that is added.
pub(super) fn equation(terms: impl IntoIterator<Item = Signed>, result: i32) -> Vec<Term> {
    let mut terms = Vec::from_iter(terms);
    terms.sort_by_key(|&(is_added, _)| !is_added);
    let signed = |(is_added, term)| [Term::Sign(if is_added { '+' } else { '−' }), term];
    let line = terms.into_iter().flat_map(signed).skip_while(|&term| term == Term::Sign('+'));
    line.chain([Term::Sign('='), Term::Number(result)]).collect()
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) if number < 0 => write!(f, "−{}", -number),
            Self::Number(number) => number.fmt(f),
            Self::Total { total, .. } => total.fmt(f),
            Self::Unknown => f.write_str("?"),
            Self::OneOf(digits) => {
                f.write_str(&Vec::from_iter(digits.iter().map(|digit| digit.to_string())).join("/"))
            }
            Self::Sign(sign) => sign.fmt(f),
            Self::Combination(digits) | Self::Struck(digits) => {
                digits.iter().try_for_each(|digit| digit.fmt(f))
            }
        }
    }
}
