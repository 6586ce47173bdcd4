//! A message and what it mentions, kept as data until a wording is chosen.
//!
//! One phrase gives both forms of a slide: the card's points at the board ("these two squares"),
//! and the spoken one names the places.

use crate::engine::{Candidate, CellSet, Digit, DigitSet, House, HouseSet};
use crate::text::grammar::{Noun, noun_value};
use crate::text::names::{Joiner, cells_name, digits_name, houses_name, kind_of};
use crate::text::{Value, Wording};
use crate::tr;

/// With short names, the card names up to this many squares rather than pointing at them.
const MOST_SHORT_NAMES: usize = 2;

/// Made with `phrase!`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Phrase {
    pub id: &'static str,
    pub mentions: Vec<(&'static str, Mention)>,
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mention {
    Count(usize),
    /// "2 and 5", or "2 or 5".
    Digits(Joiner, DigitSet),
    House(House),
    Houses(Joiner, Vec<House>),
    /// "these two squares". The slide outlines them.
    These(CellSet),
    /// "one of these two squares". The slide outlines them.
    OneOf(CellSet),
    /// Squares that are named on the card too.
    Named(Joiner, CellSet),
    /// What the card calls something that is drawn, then what is spoken in its place.
    Drawn(Box<[Mention; 2]>),
    Phrase(Phrase),
    /// The candidates that a step removes.
    Removed(Vec<Candidate>),
}

/// Whether a sentence is for the card or for a screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// Beside its drawing.
    Card,
    /// To someone who cannot see the drawing.
    Spoken,
}

/// A mention on its way into a message, which may ask for it in any grammatical case.
#[derive(Debug)]
struct Mentioned {
    mention: Mention,
    wording: Wording,
    form: Form,
}

impl Noun for Mentioned {
    fn words(&self, case: &str) -> String {
        self.mention.words(self.wording, self.form, case)
    }

    fn kind(&self) -> &'static str {
        self.mention.kind()
    }

    fn count(&self) -> usize {
        self.mention.count()
    }
}

impl Phrase {
    pub fn words(&self, wording: Wording, form: Form) -> String {
        self.words_in(wording, form, "")
    }

    fn words_in(&self, wording: Wording, form: Form, case: &str) -> String {
        let values = self.mentions.iter().map(|(name, mention)| match mention.clone() {
            Mention::Count(count) => (*name, Value::from(count)),
            mention => (*name, noun_value(Mentioned { mention, wording, form })),
        });
        wording.format(self.id, &values.chain([("case", case.into())]).collect::<Vec<_>>())
    }

    /// The squares that it calls "this" or "these".
    pub fn pointed_at(&self) -> CellSet {
        self.mentions.iter().fold(CellSet::EMPTY, |all, (_, mention)| match *mention {
            Mention::These(cells) | Mention::OneOf(cells) => all | cells,
            _ => all,
        })
    }
}

impl Mention {
    pub fn drawn(card: Phrase, spoken: impl Into<Self>) -> Self {
        Self::Drawn(Box::new([card.into(), spoken.into()]))
    }

    /// "the shaded squares", which the slide must shade.
    pub fn shaded(cells: CellSet) -> Self {
        Self::drawn(phrase!("shaded", count = cells.len()), Self::Named(Joiner::And, cells))
    }

    /// What sort of houses it names, if it names any.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::House(house) => kind_of(&[*house]),
            Self::Houses(_, houses) => kind_of(houses),
            _ => "other",
        }
    }

    /// The number that a verb must agree with. A choice among several things counts as one.
    pub fn count(&self) -> usize {
        match self {
            Self::Count(count) => *count,
            Self::Digits(Joiner::And, digits) => digits.len(),
            Self::Houses(Joiner::And, houses) => houses.len(),
            Self::These(cells) | Self::Named(Joiner::And, cells) => cells.len(),
            Self::Drawn(forms) => forms[Form::Spoken as usize].count(),
            Self::Phrase(phrase) => {
                phrase.mentions.iter().map(|(_, it)| it.count()).max().unwrap_or(1)
            }
            Self::Removed(removed) => removed.len(),
            _ => 1,
        }
    }

    fn words(&self, wording: Wording, form: Form, case: &str) -> String {
        let points = |cells: CellSet| {
            form == Form::Card && !(wording.short_names && cells.len() <= MOST_SHORT_NAMES)
        };
        match *self {
            Self::Count(count) => count.to_string(),
            Self::Digits(joiner, digits) => digits_name(wording.language, joiner, digits),
            Self::House(house) => houses_name(wording, Joiner::And, &[house], case),
            Self::Houses(joiner, ref houses) => houses_name(wording, joiner, houses, case),
            Self::These(cells) if points(cells) => {
                tr!(wording, "these", count = cells.len(), case = case)
            }
            Self::OneOf(cells) if points(cells) => {
                tr!(wording, "one-of", count = cells.len(), case = case)
            }
            Self::These(cells) => cells_name(wording, Joiner::And, cells, case),
            Self::OneOf(cells) => cells_name(wording, Joiner::Or, cells, case),
            Self::Named(joiner, cells) => cells_name(wording, joiner, cells, case),
            Self::Drawn(ref forms) => forms[form as usize].words(wording, form, case),
            Self::Phrase(ref phrase) => phrase.words_in(wording, form, case),
            Self::Removed(ref removed) => {
                if form == Form::Spoken || (wording.short_names && removed.len() == 1) {
                    removals_named(wording, removed)
                } else {
                    removals_drawn(wording, removed)
                }
            }
        }
    }
}

/// "the two crossed-out 7s".
fn removals_drawn(wording: Wording, removed: &[Candidate]) -> String {
    let count = removed.len();
    match removed.iter().map(|candidate| candidate.digit).collect::<DigitSet>().single() {
        Some(digit) => tr!(wording, "crossed-out-digit", count = count, digit = digit.get()),
        None => tr!(wording, "crossed-out", count = count),
    }
}

/// "2 and 7 from row 3 column 5". Digits that leave the same squares are named together.
fn removals_named(wording: Wording, removed: &[Candidate]) -> String {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in Digit::all() {
        let cells = cells_with(removed, digit);
        match groups.iter_mut().find(|(_, known)| *known == cells) {
            Some((digits, _)) => digits.insert(digit),
            None if cells.is_empty() => {}
            None => groups.push((DigitSet::of(digit), cells)),
        }
    }
    let named = groups.into_iter().map(|(digits, cells)| {
        phrase!("removal", digits = digits, cells = cells).words(wording, Form::Spoken)
    });
    named.collect::<Vec<_>>().join(&tr!(wording, "removal-separator"))
}

/// The squares of those `candidates` that are `digit`.
pub(super) fn cells_with(candidates: &[Candidate], digit: Digit) -> CellSet {
    candidates.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect()
}

macro_rules! mention_from {
    ($($Type:ty => $convert:expr,)*) => {$(
        impl From<$Type> for Mention {
            fn from(value: $Type) -> Self {
                $convert(value)
            }
        }
    )*};
}

mention_from! {
    usize => Self::Count,
    Digit => |digit| Self::Digits(Joiner::And, DigitSet::of(digit)),
    DigitSet => |digits| Self::Digits(Joiner::And, digits),
    House => Self::House,
    HouseSet => |houses: HouseSet| Self::Houses(Joiner::And, houses.into()),
    &[House] => |houses: &[House]| Self::Houses(Joiner::And, houses.to_vec()),
    crate::engine::Cell => |cell| Self::These(CellSet::of(cell)),
    CellSet => Self::These,
    Phrase => Self::Phrase,
}
