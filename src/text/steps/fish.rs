//! Fish, told by the ways in which the digit can fall.

use super::BeamKind::Removes;
use super::Role;
use super::draft::{Draft, FITS, IS_NOT, Label, ONE_WAY, OTHER_WAY, cells_of};
use super::phrase::cells_with;
use crate::engine::{CellSet, Digit, House, Position, Rules, Step};

const FIN: Label = Label(Role::Other, phrase!("legend-fin"));
const ANOTHER_WAY: Label = Label(Role::Other, phrase!("legend-another-way"));

pub(super) struct Fish<'a> {
    rules: &'a Rules,
    digit: Digit,
    base: &'a [House],
    cover: &'a [House],
    /// The digit's places where `base` crosses `cover`.
    body: CellSet,
    fins: CellSet,
    removed: CellSet,
}

impl<'a> Fish<'a> {
    pub fn new(
        rules: &'a Rules,
        position: &Position,
        step: &Step,
        digit: Digit,
        [base, cover]: [&'a [House]; 2],
        fins: CellSet,
    ) -> Self {
        let body = (position.places(digit) & cells_of(rules, base)) - fins;
        Self {
            rules,
            digit,
            base,
            cover,
            body,
            fins,
            removed: cells_with(&step.eliminations, digit),
        }
    }

    pub fn drafts(&self) -> Vec<Draft> {
        let Self { rules, digit, base, cover, body, fins, removed } = *self;
        let all = body | fins;
        let places = phrase!("fits-only", houses = base, digit = digit, here = all);
        let mut drafts = vec![self.lines().mark(FITS, all, digit).say(places)];
        if fins.is_empty() {
            self.fall(&mut drafts);
            return drafts;
        }

        let count = fins.len();
        let finned = self.lines().mark(FITS, body, digit).mark(FIN, fins, digit);
        let fin_case = self.lines().mark(FIN, fins, digit).mark(IS_NOT, removed, digit);
        let finless = self.lines().mark(FITS, body, digit).mark(IS_NOT, fins, digit);
        drafts.extend([
            finned.clone().say(phrase!("fish-fins", cover = cover, here = fins, count = count)),
            fin_case.lines_of_sight(rules, fins, removed).say(phrase!(
                "fish-fin-true",
                count = count,
                digit = digit,
                here = removed,
            )),
            finless.say(phrase!("fish-fin-false", count = count, digit = digit, here = body)),
        ]);
        if ways(rules, base, body).is_empty() {
            drafts.push(finned.say(phrase!("fish-no-way", digit = digit)));
            return drafts;
        }
        self.fall(&mut drafts);
        let finless_case = drafts.pop().unwrap_or_default().mark(IS_NOT, removed, digit);
        drafts.push(finless_case.say(phrase!("fish-again", digit = digit, here = removed)));
        drafts.push(finned.say(phrase!("fish-fin-or-not")));
        drafts
    }

    fn lines(&self) -> Draft {
        Draft::new().study(cells_of(self.rules, self.base))
    }

    /// Adds up to two ways for the digit to fall in the body, then what every way has in common.
    fn fall(&self, drafts: &mut Vec<Draft>) {
        let Self { rules, digit, base, cover, body, removed, .. } = *self;
        let ways = ways(rules, base, body);
        let mut summary = self.lines().mark(FITS, body, digit);
        if let Some(&first) = ways.first() {
            drafts.push(self.lines().mark(ONE_WAY, first, digit).say(phrase!(
                if ways.len() == 1 { "fish-only-way" } else { "fish-one-way" },
                digit = digit,
                here = first,
            )));
            // Show the way that differs most from the first.
            if let Some(&second) = ways[1..].iter().min_by_key(|&&way| (way & first).len()) {
                let is_last = ways.len() == 2;
                let label = if is_last { OTHER_WAY } else { ANOTHER_WAY };
                drafts.push(self.lines().mark(label, second, digit).say(phrase!(
                    if is_last { "fish-other-way" } else { "fish-another-way" },
                    digit = digit,
                    here = second,
                )));
                if is_last && !first.intersects(second) {
                    summary =
                        self.lines().mark(ONE_WAY, first, digit).mark(OTHER_WAY, second, digit);
                }
            }
        }
        for &line in cover {
            summary = summary.beam(Removes, line, cells_of(rules, base) | removed);
        }
        drafts.push(summary.say(phrase!(
            "fish-any-way",
            ways = ways.len(),
            digit = digit,
            base = base,
            cover = cover,
        )));
    }
}

/// Every choice of one of `places` in each of `lines` such that no two see each other.
fn ways(rules: &Rules, lines: &[House], places: CellSet) -> Vec<CellSet> {
    let Some((&line, rest)) = lines.split_first() else { return vec![CellSet::EMPTY] };
    let mut all = Vec::new();
    for cell in places & rules.cells_of(line) {
        all.extend(
            ways(rules, rest, places - rules.peers(cell))
                .iter()
                .map(|&way| way | CellSet::of(cell)),
        );
    }
    all
}
