//! Where a total comes from: a cage, or the rule of 45.

use super::arithmetic::{Signed, equation};
use super::{Draft, Mention, Subject, Term, amount, number};
use crate::engine::{Cell, CellSet, HouseSet, Rules, Sum};
use crate::figure::Figure;

impl Subject<'_> {
    /// What is left of a cage's total.
    pub(super) fn cage_total(&self) -> Draft {
        let (here, total) = (self.left.cells, amount(self.left.total));
        let (filled, picture) = (self.whole.cells - here, Draft::new().tint(self.whole.cells));
        if filled.is_empty() {
            let sentence = phrase!("cage-total", here = here, count = here.len(), total = total);
            return picture.say(sentence).reckon(claim(self.left));
        }
        let terms =
            totals(self.rules, self.whole.cells).into_iter().chain(self.terms(filled, false));
        let sentence = phrase!("cage-left", here = here, total = total);
        picture.ring(filled).say(sentence).reckon(equation(terms, self.left.total))
    }

    /// The houses' total, the cages that nearly cover them, and what that leaves.
    pub(super) fn rule_of_45(&self) -> Vec<Draft> {
        let (rules, houses, cells) = (self.rules, self.whole.houses, self.whole.all_cells());
        let (inside, each) = (rules.area_of(houses), rules.digits().total());
        let (count, total) = (houses.len(), each * houses.len() as i32);
        let mut opening = Draft::new().shade(inside).say(phrase!(
            "houses-total",
            area = area(rules, houses),
            count = count,
            each = amount(each),
            total = amount(total),
        ));
        if count > 1 {
            opening = opening.reckon(equation(vec![(true, Term::Number(each)); count], total));
        }

        let (innies, outies) = (cells & inside, cells - inside);
        let covered = self.whole.covered(rules);
        let picture = Draft::new().shade(inside).tint(covered).ring(cells - self.position.open());
        let sentence = match (innies.is_empty(), outies.is_empty()) {
            (_, true) => phrase!("cages-fall-short", here = innies),
            (true, _) => phrase!("cages-stick-out", here = outies),
            _ => phrase!("cages-fall-short-and-stick-out", here = cells),
        };
        let squares = self.terms(innies, true).chain(self.terms(outies, false));
        let line = equation(totals(rules, covered).into_iter().chain(squares), total);
        let covering = picture.clone().say(sentence).reckon(line);
        vec![opening, covering, self.difference(picture, covered, total)]
    }

    /// What the open squares come to, given that the cages in `covered` nearly make `total`.
    fn difference(&self, picture: Draft, covered: CellSet, total: i32) -> Draft {
        let (here, inside) = (self.left.all_cells(), self.rules.area_of(self.whole.houses));
        let cages = self.rules.cage_sums().iter().filter(|cage| cage.cells.is_subset(covered));
        let caged: i32 = cages.map(|cage| cage.total).sum();
        let (filled, gap) = (self.whole.all_cells() - here, amount(self.left.total));
        let is_more_inside = self.left.cells.intersects(inside) && self.left.total >= 0;
        let known = [(true, Term::Number(total)), (false, Term::Number(caged))].into_iter();
        let terms = known
            .chain(self.terms(filled & inside, false))
            .chain(self.terms(filled - inside, true));
        let terms = terms.map(|(is_added, term)| (is_added == is_more_inside, term));
        let picture = picture.outline(here).reckon(equation(terms, gap as i32));
        let picture = picture.say(phrase!("cages-come-to", total = amount(caged)));
        match () {
            () if here.len() == 1 => picture,
            () if self.left.less.is_empty() => {
                picture.say(phrase!("so-total", here = here, total = gap))
            }
            () if gap == 0 => picture.say(phrase!("so-sides-equal")),
            () if is_more_inside => picture.say(phrase!("so-more-inside", total = gap)),
            () => picture.say(phrase!("so-more-outside", total = gap)),
        }
    }

    /// The digit of each of `cells`, or a question mark.
    fn terms(&self, cells: CellSet, is_added: bool) -> impl Iterator<Item = Signed> {
        let grid = self.position.grid();
        cells.iter().map(move |cell: Cell| (is_added, grid[cell].map_or(Term::Unknown, number)))
    }
}

/// `? + ? = 17`.
pub(in crate::text::steps) fn claim(sum: Sum) -> Vec<Term> {
    let terms = sum.all_cells().iter().map(|cell| (sum.cells.contains(cell), Term::Unknown));
    equation(terms, sum.total)
}

/// Some houses by name. The card points at several boxes, whose names would fill it.
pub(super) fn area(rules: &Rules, houses: HouseSet) -> Mention {
    let named = Mention::from(houses);
    if houses.len() > 1 && named.kind() != "row" && named.kind() != "column" {
        Mention::drawn(phrase!("shaded", count = rules.area_of(houses).len()), named)
    } else {
        named
    }
}

/// The total of each cage in `cells`, in reading order.
fn totals(rules: &Rules, cells: CellSet) -> Vec<Signed> {
    let patches = Figure::of(rules).patches();
    let cages = rules.layout().cages.iter().filter(|cage| cage.cells.is_subset(cells));
    cages
        .filter_map(|cage| {
            let tint = patches.iter().position(|patch| patch.intersects(cage.cells))?;
            Some((true, Term::Total { total: cage.total?, tint }))
        })
        .collect()
}
