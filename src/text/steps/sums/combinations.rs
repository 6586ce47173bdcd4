//! Steps that list a total's combinations, and strike some out.

use super::arithmetic::equation;
use super::{Draft, Mention, Subject, Term, amount, number};
use crate::engine::{self, CellSet, Conflict, Digit, DigitSet, House, Step};
use crate::text::names::Joiner;

/// The combinations that are left, and the slides that have led to them.
struct List {
    left: Vec<DigitSet>,
    drafts: Vec<Draft>,
}

impl List {
    /// Adds `draft` with the list under it, if it strikes anything out.
    fn strike(&mut self, is_out: impl Fn(DigitSet) -> bool, draft: Draft) {
        if self.left.iter().any(|&it| is_out(it)) {
            let term =
                |&it: &DigitSet| if is_out(it) { Term::Struck(it) } else { Term::Combination(it) };
            self.drafts.push(draft.reckon(self.left.iter().map(term).collect()));
            self.left.retain(|&it| !is_out(it));
        }
    }

    fn show(&mut self, draft: Draft) {
        self.drafts.push(draft.reckon(self.left.iter().copied().map(Term::Combination).collect()));
    }

    /// Ends by naming the digits of `step` that no combination has, if there are any.
    fn finish(mut self, picture: Draft, step: &Step) -> Vec<Draft> {
        let kept: DigitSet = self.left.iter().copied().collect();
        let lost = step.eliminations.iter().map(|gone| gone.digit).collect::<DigitSet>() - kept;
        if !lost.is_empty() {
            self.show(picture.say(phrase!("in-no-combination", digits = either(lost))));
        }
        self.drafts
    }
}

impl Subject<'_> {
    pub(super) fn one_combination(&self, digits: DigitSet) -> Vec<Draft> {
        let (total, count) = (amount(self.left.total), digits.len());
        let line = equation(digits.iter().map(|digit| (true, number(digit))), self.left.total);
        let picture = self.picture().fits(self.left.cells, digits).reckon(line);
        let is_only = engine::combinations(count, self.left.total).len() == 1;
        let sentence = phrase!(
            if is_only || self.left == self.whole {
                "one-combination"
            } else {
                "one-combination-left"
            },
            total = total,
            count = count,
        );
        vec![picture.clone().say(sentence), picture.say(phrase!("no-other-digit"))]
    }

    pub(super) fn combinations(&self, step: &Step) -> Vec<Draft> {
        self.list().finish(self.picture(), step)
    }

    pub(super) fn needed(&self, digit: Digit) -> Vec<Draft> {
        let (mut list, places) = (self.list(), self.position.places(digit) & self.left.cells);
        let picture = self.picture().fits(places, DigitSet::of(digit));
        list.show(picture.clone().say(phrase!("in-every-combination", digit = digit)));
        list.drafts.push(if places.len() == 1 {
            picture.say(phrase!("needed-one-place"))
        } else {
            picture.outline(places).say(phrase!("needed-seen", digit = digit))
        });
        list.drafts
    }

    pub(super) fn overlap(&self, step: &Step, house: House, digits: DigitSet) -> Vec<Draft> {
        let area = self.rules.cells_of(house);
        let places = digits.iter().flat_map(|digit| self.position.places(digit) & area).collect();
        let picture = self.picture().study(area).fits(places, digits);
        let confined =
            phrase!("overlap", house = house, digits = digits, count = digits.len(), here = places);
        let (strays, others): (Vec<&engine::Candidate>, Vec<_>) =
            step.eliminations.iter().partition(|gone| digits.contains(gone.digit));
        let mut drafts = if others.is_empty() {
            vec![picture.clone().say(confined)]
        } else {
            let mut list = self.list();
            list.show(picture.clone().say(confined));
            list.strike(
                |it| !digits.is_subset(it),
                picture.clone().say(phrase!("overlap-needs", digits = digits)),
            );
            list.finish(picture.clone(), step)
        };
        if !strays.is_empty() {
            let digits = either(strays.iter().map(|gone| gone.digit).collect());
            drafts.push(picture.say(phrase!("overlap-repeat", digits = digits)));
        }
        drafts
    }

    pub(super) fn conflicts(&self, step: &Step, conflicts: &[Conflict]) -> Vec<Draft> {
        let mut list = self.list();
        for &Conflict { combination, victim } in conflicts {
            let picture = self.picture().fits(self.left.cells, combination).study(victim);
            let (digits, is_it) = (combination, |it| it == combination);
            match Subject::cage(self.rules, self.position, victim).filter(|_| victim.len() > 1) {
                Some(cage) => {
                    let total = amount(cage.left.total);
                    let others = cage.listing_what_fits().study(self.left.cells);
                    list.drafts.push(others.say(phrase!(
                        "conflict-other-cage",
                        here = victim,
                        total = total
                    )));
                    let spoilt = cage.whole.fitting(self.position).into_iter().map(Term::Struck);
                    let line =
                        [Term::Combination(digits), Term::Sign('→')].into_iter().chain(spoilt);
                    let picture = picture.outline(victim).reckon(line.collect());
                    list.drafts.push(picture.say(phrase!("conflict-cage", digits = digits)));
                    list.left.retain(|&it| !is_it(it));
                }
                None => list.strike(
                    is_it,
                    picture.say(phrase!("conflict-square", digits = digits, here = victim)),
                ),
            }
        }
        list.finish(self.picture(), step)
    }

    /// Its picture, with the combinations that fit.
    pub(super) fn listing_what_fits(&self) -> Draft {
        self.picture()
            .reckon(self.whole.fitting(self.position).into_iter().map(Term::Combination).collect())
    }

    /// Lists every combination, and strikes out those that do not fit the candidates.
    fn list(&self) -> List {
        let (cells, total) = (self.left.cells, self.left.total);
        let mut left = engine::combinations(cells.len(), total).to_vec();
        left.retain(|it| it.is_subset(self.rules.digits()));
        let mut list = List { left, drafts: Vec::new() };
        let ways = phrase!(
            "combinations",
            ways = list.left.len(),
            total = amount(total),
            count = cells.len()
        );
        list.show(self.picture().outline(cells).say(ways));

        let held: DigitSet = cells.iter().map(|cell| self.position.candidates(cell)).collect();
        let lacking = list.left.iter().copied().collect::<DigitSet>() - held;
        let sentence = phrase!("combinations-lacking", here = cells, digits = either(lacking));
        list.strike(|it| it.intersects(lacking), self.picture().say(sentence));
        for cell in cells {
            let (here, digits) = (CellSet::of(cell), self.position.candidates(cell));
            let sentence = phrase!("combinations-unfit", here = here, digits = either(digits));
            list.strike(|it| !it.intersects(digits), self.picture().say(sentence));
        }
        list
    }
}

fn either(digits: DigitSet) -> Mention {
    Mention::Digits(Joiner::Or, digits)
}
