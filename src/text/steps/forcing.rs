//! Forcing chains and nets, told an inference at a time.

use super::draft::{Draft, IS, IS_NOT, SUPPOSED};
use crate::engine::{Candidate, Constraint, Inference, Position, Refutation, Rules};

pub(super) fn drafts(rules: &Rules, position: &Position, refutation: &Refutation) -> Vec<Draft> {
    let supposed @ Candidate { cell, digit } = refutation.supposed;
    let mut trial = Supposition { rules, position, supposed: vec![supposed], forced: Vec::new() };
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
                Inference::Refuted(ref inner) => self.side_trial(inner, drafts),
            }
        }
        drafts.push(self.narrowed(refutation.unmet, None).say(match refutation.unmet {
            unmet @ (Constraint::Cell(_) | Constraint::Sum(_)) => {
                phrase!("forcing-no-digit", here = unmet.cells(self.rules))
            }
            Constraint::House(house, digit) => {
                phrase!("forcing-no-place", house = house, digit = digit)
            }
        }));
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
