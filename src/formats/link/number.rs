//! A run of choices, packed into one large number in base 62.
//!
//! Chat apps leave letters and digits alone, but take `-`, `_` and `.` for punctuation.

pub(super) const BASE: u64 = 62;
const SYMBOLS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

pub(super) fn symbol(figure: u8) -> char {
    SYMBOLS[usize::from(figure)].into()
}

pub(super) fn figure(symbol: char) -> Option<u8> {
    SYMBOLS.iter().position(|&known| char::from(known) == symbol).map(|at| at as u8)
}

/// Choices in the order that they will be read: each a value, and how many it could have had.
#[derive(Default)]
pub(super) struct ChoiceWriter(Vec<(u64, u64)>);

impl ChoiceWriter {
    pub fn put(&mut self, value: u64, options: u64) {
        self.0.push((value, options));
    }

    /// Adds a yes or a no, and gives it back.
    pub fn flag(&mut self, is_set: bool) -> bool {
        self.put(is_set.into(), 2);
        is_set
    }

    /// Adds whether there is a value, and then the value.
    pub fn optional(&mut self, value: Option<usize>, options: u64) {
        self.flag(value.is_some());
        self.0.extend(value.map(|value| (value as u64, options)));
    }

    /// The number's figures, lowest first.
    pub fn figures(self) -> Vec<u8> {
        let mut figures = Vec::new();
        for (mut carry, options) in self.0.into_iter().rev() {
            for figure in &mut figures {
                carry += u64::from(*figure) * options;
                (*figure, carry) = ((carry % BASE) as u8, carry / BASE);
            }
            while carry > 0 {
                figures.push((carry % BASE) as u8);
                carry /= BASE;
            }
        }
        figures
    }
}

/// The figures, lowest first, of the choices that are still to be read.
pub(super) struct ChoiceReader(pub Vec<u8>);

impl ChoiceReader {
    pub fn take(&mut self, options: u64) -> u64 {
        let mut remainder = 0;
        for figure in self.0.iter_mut().rev() {
            remainder = remainder * BASE + u64::from(*figure);
            (*figure, remainder) = ((remainder / options) as u8, remainder % options);
        }
        self.0.pop_if(|highest| *highest == 0);
        remainder
    }

    pub fn flag(&mut self) -> bool {
        self.take(2) == 1
    }

    pub fn optional(&mut self, options: u64) -> Option<usize> {
        self.flag().then(|| self.take(options) as usize)
    }

    pub fn is_spent(&self) -> bool {
        self.0.iter().all(|&figure| figure == 0)
    }
}
