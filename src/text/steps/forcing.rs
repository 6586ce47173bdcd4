//! Forcing chains and nets, told an inference at a time.

use super::draft::{Draft, IS, IS_NOT, SUPPOSED};
use super::sums;
use crate::engine::{Candidate, Constraint, Inference, Position, Refutation, Rules};

pub(super) fn drafts(rules: &Rules, position: &Position, refutation: &Refutation) -> Vec<Draft> {
    let supposed @ Candidate { cell, digit } = refutation.supposed;
    let mut trial = Supposition {
        rules,
        position,
        supposed: vec![supposed],
        forced: Vec::new(),
        lost: Vec::new(),
    };
    let opening = phrase!("forcing-suppose", here = cell, digit = digit);
    let mut drafts = vec![trial.picture().say(opening)];
    trial.follow(refutation, &mut drafts);
    drafts.push(Draft::new().say(phrase!("forcing-fails", here = cell, digit = digit)));
    drafts
}

/// The digits that have been supposed or forced at one point in a refutation.
#[derive(Clone)]
struct Supposition<'a> {
    rules: &'a Rules,
    position: &'a Position,
    supposed: Vec<Candidate>,
    forced: Vec<Candidate>,
    /// The candidates that totals have ruled out.
    lost: Vec<Candidate>,
}

impl Supposition<'_> {
    /// Adds a draft for each of a refutation's inferences, and one for its contradiction.
    fn follow(&mut self, refutation: &Refutation, drafts: &mut Vec<Draft>) {
        for inference in &refutation.inferences {
            match *inference {
                Inference::Forced(forced, constraint) => {
                    let (here, digit) = (forced.cell, forced.digit);
                    let sentence = match constraint {
                        Constraint::Cell(_) | Constraint::Sum(_) => {
                            phrase!("forcing-last-digit", here = here, digit = digit)
                        }
                        Constraint::House(house, _) => {
                            phrase!("forcing-last-place", here = here, digit = digit, house = house)
                        }
                    };
                    drafts.push(self.narrowed(constraint, Some(forced)).say(sentence));
                    self.forced.push(forced);
                }
                Inference::RuledOut(ref lost, sum) => {
                    let draft = self.total(sum).mark_each(IS_NOT, lost);
                    drafts.push(draft.say(phrase!("forcing-total-rules-out")));
                    self.lost.extend(lost);
                }
                Inference::Refuted(ref inner) => self.side_trial(inner, drafts),
            }
        }
        let bare = || self.narrowed(refutation.unmet, None);
        drafts.push(match refutation.unmet {
            Constraint::Cell(cell) => bare().say(phrase!("forcing-no-digit", here = cell)),
            Constraint::House(house, digit) => {
                bare().say(phrase!("forcing-no-place", house = house, digit = digit))
            }
            Constraint::Sum(sum) => self.total(sum).say(phrase!("forcing-total-missed")),
        });
    }

    fn side_trial(&self, refutation: &Refutation, drafts: &mut Vec<Draft>) {
        let supposed @ Candidate { cell, digit } = refutation.supposed;
        let mut inner = self.clone();
        inner.supposed.push(supposed);
        drafts.push(inner.picture().say(phrase!("forcing-side-trial", here = cell, digit = digit)));
        inner.follow(refutation, drafts);
        let taken_back = self.picture().mark_each(IS_NOT, &[supposed]);
        drafts.push(taken_back.say(phrase!(
            "forcing-side-trial-fails",
            here = cell,
            digit = digit
        )));
    }

    /// The sum with this number, and the candidates that its squares have lost.
    fn total(&self, number: u16) -> Draft {
        let sum = self.rules.sums()[usize::from(number)];
        let (here, left) = (sum.all_cells(), sum.remainder(self.position));
        let mut now = *self.position;
        self.lost.iter().for_each(|&lost| now.eliminate(lost));
        self.supposed.iter().chain(&self.forced).for_each(|&it| now.place(self.rules, it));
        let is_lost = |it: &Candidate| !now.has(*it) && !now.placed(it.digit).contains(it.cell);
        let lost = Vec::from_iter(Constraint::Sum(number).candidates(self.rules).filter(is_lost));
        let draft =
            self.picture().show_candidates(here).mark_each(IS_NOT, &lost).reckon(sums::claim(left));
        if sum.is_cage() {
            draft.tint(here).say(phrase!("forcing-cage", here = left.cells))
        } else {
            draft
                .shade(self.rules.area_of(sum.houses))
                .say(phrase!("forcing-rule-of-45", here = left.all_cells()))
        }
    }

    fn picture(&self) -> Draft {
        Draft::new().mark_each(SUPPOSED, &self.supposed).mark_each(IS, &self.forced)
    }

    /// Shows `constraint` losing every candidate but `survivor`, each linked to its cause.
    fn narrowed(&self, constraint: Constraint, survivor: Option<Candidate>) -> Draft {
        let is_lost = |&c: &Candidate| self.position.has(c) && Some(c) != survivor;
        let lost: Vec<Candidate> = constraint.candidates(self.rules).filter(is_lost).collect();
        let draft = self.picture().study(constraint.cells(self.rules)).mark_each(IS_NOT, &lost);
        let mut draft = draft.mark_each(IS, survivor.as_slice());
        for lost in lost {
            let excludes = |by: &&Candidate| {
                if by.digit == lost.digit {
                    self.rules.sees(by.cell, lost.cell)
                } else {
                    by.cell == lost.cell
                }
            };
            // A candidate that a nested trial ruled out has no single cause to link to.
            if let Some(&cause) = self.supposed.iter().chain(&self.forced).rfind(excludes) {
                draft = draft.weak_link(cause, lost);
            }
        }
        draft
    }
}
