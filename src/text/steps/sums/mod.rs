//! A Killer's steps: where a total comes from, and then what follows from it.

mod arrangements;
mod combinations;
mod totals;

use totals::area;
pub(super) use totals::claim;

use super::draft::Draft;
use super::phrase::Mention;
use super::{Term, arithmetic};
use crate::engine::{CellSet, Digit, DigitSet, House, Position, Rules, Step, Sum, SumReason};
use crate::text::names::Joiner;

/// A sum in a position.
struct Subject<'a> {
    rules: &'a Rules,
    position: &'a Position,
    whole: Sum,
    /// Its open squares, and what they must come to.
    left: Sum,
}

impl<'a> Subject<'a> {
    fn new(rules: &'a Rules, position: &'a Position, whole: Sum) -> Self {
        Self { rules, position, whole, left: whole.remainder(position) }
    }

    /// The cage that holds `cells`.
    fn cage(rules: &'a Rules, position: &'a Position, cells: CellSet) -> Option<Self> {
        let cage = rules.cage_sums().iter().find(|cage| cells.is_subset(cage.cells))?;
        Some(Self::new(rules, position, *cage))
    }

    /// Its open squares with their candidates, in their cage's tint if they are one.
    fn picture(&self) -> Draft {
        let open = self.left.all_cells();
        let draft = Draft::new().show_candidates(open);
        if self.whole.is_cage() { draft.tint(self.whole.cells) } else { draft.shade(open) }
    }
}

pub(super) fn drafts(
    rules: &Rules,
    position: &Position,
    step: &Step,
    sum: Sum,
    reason: &SumReason,
) -> Vec<Draft> {
    let subject = Subject::new(rules, position, sum);
    let mut drafts = if sum.is_cage() { vec![subject.cage_total()] } else { subject.rule_of_45() };
    drafts.extend(match *reason {
        SumReason::Remainder => Vec::new(),
        SumReason::OneCombination(digits) => subject.one_combination(digits),
        SumReason::Combinations => subject.combinations(step),
        SumReason::Needed(digit) => subject.needed(digit),
        SumReason::Overlap(house, digits) => subject.overlap(step, house, digits),
        SumReason::Arrangements => subject.arrangements(step),
        SumReason::Conflicts(ref conflicts) => subject.conflicts(step, conflicts),
    });
    drafts
}

pub(super) fn killer_subset(
    rules: &Rules,
    position: &Position,
    house: House,
    digits: DigitSet,
    holders: &[CellSet],
) -> Vec<Draft> {
    let (all, either) =
        (holders.iter().copied().flatten().collect(), Mention::Digits(Joiner::Or, digits));
    let mut drafts = Vec::new();
    for &here in holders {
        match Subject::cage(rules, position, here).filter(|_| here.len() > 1) {
            Some(cage) => {
                drafts.push(cage.cage_total());
                drafts.push(
                    cage.listing_what_fits()
                        .fits(here, digits)
                        .say(phrase!("cage-needs-one", digits = either.clone())),
                );
            }
            None => drafts.push(Draft::new().study(here).fits(here, digits).say(phrase!(
                "square-needs-one",
                here = here,
                digits = either.clone()
            ))),
        }
    }
    let picture = Draft::new().shade(rules.cells_of(house)).fits(all, digits);
    drafts.push(picture.clone().say(phrase!(
        "killer-subset",
        house = house,
        digits = digits,
        count = digits.len()
    )));
    drafts.push(picture.say(phrase!("killer-subset-used")));
    drafts
}

/// Where to look for a step that rests on `sum`.
pub(super) fn whereabouts(
    rules: &Rules,
    position: &Position,
    sum: Sum,
    reason: &SumReason,
) -> Draft {
    if !sum.is_cage() {
        let shaded = Draft::new().shade(rules.area_of(sum.houses));
        return shaded.say(phrase!("where-rule-of-45", area = area(rules, sum.houses)));
    }
    let (cage, here) = (Subject::new(rules, position, sum), sum.cells);
    match *reason {
        SumReason::Remainder | SumReason::OneCombination(_) => {
            Draft::new().tint(here).say(phrase!("where-cage-total", here = here))
        }
        SumReason::Overlap(house, _) => cage.picture().study(rules.cells_of(house)).say(phrase!(
            "where-overlap",
            house = house,
            here = here
        )),
        SumReason::Conflicts(ref conflicts) => {
            let victims = conflicts.iter().flat_map(|conflict| conflict.victim).collect();
            cage.picture().study(victims).say(phrase!("where-conflict", here = here))
        }
        SumReason::Needed(_) => cage.picture().say(phrase!("where-needed", here = here)),
        SumReason::Combinations | SumReason::Arrangements => {
            cage.picture().say(phrase!("where-combinations", here = here))
        }
    }
}

fn number(digit: Digit) -> Term {
    Term::Number(digit.get().into())
}

/// A total, as a message takes it.
fn amount(total: i32) -> usize {
    total.unsigned_abs() as usize
}
