//! Steps in which a square's digit would leave the others unable to make up the total.

use super::arithmetic::equation;
use super::{Draft, Subject, Term, amount, number};
use crate::engine::{Candidate, Cell, CellSet, DigitSet, Step};
use crate::text::steps::draft::{ONE_WAY, SUPPOSED};

impl Subject<'_> {
    /// Digits that are too large, or too small, go together. Any others get a slide each.
    pub(super) fn arrangements(&self, step: &Step) -> Vec<Draft> {
        let cell = step.eliminations[0].cell;
        let mut lost: DigitSet = step.eliminations.iter().map(|gone| gone.digit).collect();
        let mut fillings = self.fillings(self.left.all_cells() - CellSet::of(cell));
        fillings.sort_by_key(|filling| self.needed_in(cell, filling));
        let mut drafts = Vec::new();
        for (filling, is_most) in [(fillings.last(), true), (fillings.first(), false)] {
            let Some(filling) = filling else { continue };
            let bound = self.needed_in(cell, filling);
            let beyond = if is_most {
                DigitSet::between(bound + 1, 9)
            } else {
                DigitSet::between(1, bound - 1)
            };
            if lost.intersects(beyond) {
                drafts.push(self.bound(cell, filling, is_most));
                lost = lost - beyond;
            }
        }
        drafts.extend(lost.iter().map(|digit| self.misfit(Candidate::new(cell, digit))));
        drafts.push(self.picture());
        drafts
    }

    /// Even with `filling` in the other squares, `cell` is only so large, or so small.
    fn bound(&self, cell: Cell, filling: &[Candidate], is_most: bool) -> Draft {
        let bound = self.needed_in(cell, filling);
        let (others, count) = (amount(self.left.total - bound), filling.len());
        let sentence = match (self.left.less.is_empty(), is_most) {
            (true, true) => phrase!(
                "others-at-least",
                count = count,
                total = others,
                here = cell,
                bound = amount(bound)
            ),
            (true, false) => phrase!(
                "others-at-most",
                count = count,
                total = others,
                here = cell,
                bound = amount(bound)
            ),
            (false, true) => phrase!("balance-at-most", here = cell, bound = amount(bound)),
            (false, false) => phrase!("balance-at-least", here = cell, bound = amount(bound)),
        };
        let line = self.line(|at| {
            filling
                .iter()
                .find(|it| it.cell == at)
                .map_or(Term::Number(bound), |it| number(it.digit))
        });
        self.picture().mark_each(ONE_WAY, filling).say(sentence).reckon(line)
    }

    fn misfit(&self, supposed @ Candidate { cell, digit }: Candidate) -> Draft {
        let count = self.left.all_cells().len() - 1;
        let rest = amount(self.left.total - i32::from(digit.get()));
        let sentence = match () {
            () if !self.left.less.is_empty() => {
                phrase!("misfit-balance", here = cell, digit = digit)
            }
            () if count == 1 && rest == usize::from(digit.get()) => {
                phrase!("misfit-twice", here = cell, digit = digit)
            }
            () => phrase!("misfit", here = cell, digit = digit, count = count, total = rest),
        };
        let line = self.line(|at| match self.position.candidates(at) {
            _ if at == cell => number(digit),
            left if self.rules.sees(at, cell) => Term::OneOf(left - DigitSet::of(digit)),
            left => Term::OneOf(left),
        });
        self.picture().mark_each(SUPPOSED, &[supposed]).say(sentence).reckon(line)
    }

    /// The sum with a term for each open square, turned if need be so that it is not negative.
    fn line(&self, term: impl Fn(Cell) -> Term) -> Vec<Term> {
        let is_added = |cell| self.left.cells.contains(cell) == (self.left.total >= 0);
        let terms = self.left.all_cells().iter().map(|cell| (is_added(cell), term(cell)));
        equation(terms, self.left.total.abs())
    }

    /// The value that makes up the total in `cell`, with `filling` in the other squares.
    fn needed_in(&self, cell: Cell, filling: &[Candidate]) -> i32 {
        let sign = |cell| if self.left.cells.contains(cell) { 1 } else { -1 };
        let others: i32 = filling.iter().map(|it| sign(it.cell) * i32::from(it.digit.get())).sum();
        sign(cell) * (self.left.total - others)
    }

    /// Every way to fill `cells` from their candidates with no repeat between peers.
    fn fillings(&self, cells: CellSet) -> Vec<Vec<Candidate>> {
        cells.iter().fold(vec![Vec::new()], |fillings, cell| {
            let mut longer = Vec::new();
            for filling in &fillings {
                let seen = filling.iter().filter(|it: &&Candidate| self.rules.sees(it.cell, cell));
                let free = self.position.candidates(cell) - seen.map(|it| it.digit).collect();
                longer.extend(
                    free.iter().map(|digit| [filling, &[Candidate::new(cell, digit)][..]].concat()),
                );
            }
            longer
        })
    }
}
