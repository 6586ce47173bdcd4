//! Tells the puzzle's digits from the player's own.
//!
//! The network knows handwriting. An app marks its givens by colour, weight, shading or size, and
//! a division by one of those is believed when the givens that it leaves have one solution.

use super::division::{Division, MANY_GIVENS, MIN_GIVENS, examples, makes_puzzle, only};
use super::ink::{Ink, SAME_INK};
use super::network::logistic;
use super::picture::Picture;
use super::reading::Reading;
use super::statistics::{Split, mean, split};
use crate::engine::{Cell, CellSet, Digit, Grid, Rules};

/// How much the digits that look like one count, beside its own shape, towards how it was made.
const KINSHIP: f32 = 2.0;
/// Papers that are closer than this count as one.
const SAME_PAPER: f32 = 6.0;
/// The same for paper that is textured or photographed.
const SAME_ROUGH_PAPER: f32 = 16.0;
/// How far apart two kinds of digit lie, in standard deviations. One kind, cut in two, gives about 3.
const DISTINCT: f32 = 4.5;
/// The log of how much wider a bold stroke is, at least.
const BOLDER: f32 = 0.13;

type Measure = fn(&Ink) -> f32;

/// A grid's digits, and how each is drawn.
pub struct Styles {
    digits: Grid,
    inks: Vec<Ink>,
    /// Whether many squares have exactly the same background.
    pub is_screenshot: bool,
    /// Each square's log odds of being handwritten.
    handwritten: Vec<f32>,
}

impl Styles {
    pub fn of(picture: &Picture, reading: &Reading) -> Self {
        let digits = reading.digits();
        let inks: Vec<_> = Cell::all().map(|cell| Ink::of(picture, reading, cell)).collect();
        // Digits that look alike were probably made the same way.
        let handwritten = Cell::all().map(|cell| {
            let (mut by_hand, mut printed) = (0.1, 0.1);
            for other in digits.filled().iter().filter(|&other| other != cell) {
                let likeness = inks[cell.index()].likeness(&inks[other.index()]);
                let chance = logistic(reading.guess(other).handwritten);
                by_hand += likeness * chance;
                printed += likeness * (1.0 - chance);
            }
            reading.guess(cell).handwritten + KINSHIP * f32::ln(by_hand / printed)
        });
        let twins = |ink: &Ink| inks.iter().filter(|it| it.paper.distance(ink.paper) < 1.5).count();
        let is_screenshot = inks.iter().map(twins).filter(|&twins| twins >= 5).count() >= 60;
        Self { digits, handwritten: handwritten.collect(), is_screenshot, inks }
    }

    pub fn handwritten(&self, cell: Cell) -> f32 {
        self.handwritten[cell.index()]
    }

    /// Whether a digit is far fainter, beside the givens, than even a pencil's.
    pub fn is_show_through(&self, cell: Cell, givens: CellSet) -> bool {
        self.ink(cell).strength()
            < 0.2 * mean(givens.iter().map(|given| self.ink(given).strength()))
    }

    pub fn divide(&self) -> Division {
        let filled = self.digits.filled();
        let printed: CellSet = filled.iter().filter(|&cell| self.handwritten(cell) < 0.0).collect();
        // With hardly any print, the puzzle itself was copied out by hand.
        let pool = if printed.len() < MIN_GIVENS / 2 { filled } else { printed };
        let by_colour = self.by_colour(pool).unwrap_or(Division::certain(pool));
        let recoloured = pool & Rules::classic().clashes(&self.digits);
        let pool = by_colour.givens;
        // In a photo, light and blur vary so much that fine differences need other grounds.
        let is_suspect = pool.len() > MANY_GIVENS || !self.is_puzzle(pool);
        let finer = (self.is_screenshot.then(|| self.by_weight(pool)).flatten())
            .or_else(|| self.by_shading(pool | recoloured))
            .or_else(|| self.is_screenshot.then(|| self.by_shading_within_boxes(pool))?)
            .or_else(|| (self.is_screenshot || is_suspect).then(|| self.by_degree(pool))?);
        let rest = || match pool == filled {
            true => Division::undivided(&self.digits, pool),
            false => by_colour,
        };
        finer.unwrap_or_else(rest).doubting(by_colour.unsure)
    }

    fn ink(&self, cell: Cell) -> &Ink {
        &self.inks[cell.index()]
    }

    fn is_puzzle(&self, cells: CellSet) -> bool {
        makes_puzzle(&self.digits, cells)
    }

    fn is_one_digit(&self, cells: CellSet) -> bool {
        cells
            .first()
            .is_some_and(|first| cells.iter().all(|c| self.digits[c] == self.digits[first]))
    }

    fn by_colour(&self, pool: CellSet) -> Option<Division> {
        let mut groups = groups(pool, |a, b| self.ink(a).distance(self.ink(b)) < SAME_INK);
        let plainness = |group: &CellSet| mean(group.iter().map(|cell| self.ink(cell).plainness()));
        groups.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
        let is_open = |group, main| self.is_lit(group, main) || self.is_warning(group);
        let lit = |main| union(groups.iter().copied().filter(|&group| is_open(group, main))) - main;
        let mut large = groups.iter().copied().filter(|group| group.len() >= MIN_GIVENS - 5);
        let divisions = large.clone().filter_map(|main| self.around(main, lit(main), &groups));
        Division::likeliest(divisions).or_else(|| {
            // A digit is misread, or the puzzle is faulty, so only the look is left to go by.
            let main = large.find(|&main| (main | lit(main)).len() >= MIN_GIVENS)?;
            (!self.is_puzzle(pool))
                .then(|| Division { givens: main | lit(main), unsure: lit(main) })
        })
    }

    /// Whether a group looks like the selected digit, which apps light up whoever placed it.
    fn is_lit(&self, group: CellSet, main: CellSet) -> bool {
        let (Some(own), Some(plain)) = (group.first(), main.first()) else { return false };
        let is_negative = self.ink(own).is_light() != self.ink(plain).is_light();
        let is_every_copy = group.len() > 1 && !self.has_copy_in(own, main);
        self.is_one_digit(group) && (is_negative || is_every_copy)
    }

    /// Whether a group looks like a warning of clashes, which recolours the givens in them too.
    fn is_warning(&self, group: CellSet) -> bool {
        2 * Rules::classic().clashes(&only(&self.digits, group)).len() > group.len()
    }

    fn has_copy_in(&self, cell: Cell, cells: CellSet) -> bool {
        cells.iter().any(|other| self.digits[other] == self.digits[cell])
    }

    fn by_shading(&self, pool: CellSet) -> Option<Division> {
        let same = if self.is_screenshot { SAME_PAPER } else { SAME_ROUGH_PAPER };
        let alike = |a, b| self.ink(a).paper.distance(self.ink(b).paper) < same;
        // Shaded boxes and highlighted rows take in blanks too. The givens' shading does not.
        let blanks = Some(Rules::classic().cells() - self.digits.filled())
            .filter(|blanks| blanks.len() >= 5)?;
        let mut shaded = groups(pool | blanks, alike);
        shaded.retain(|group| !group.intersects(blanks));
        let commonest = shaded.iter().copied().max_by_key(|group| group.len());
        let commonest = commonest.filter(|group| group.len() >= MIN_GIVENS - 5)?;
        if !self.is_screenshot {
            // On a texture, a highlighted given may look much like a highlighted blank.
            let is_plain = |&cell: &Cell| {
                3 * blanks.iter().filter(|&it| alike(cell, it)).count() > blanks.len()
            };
            let open = pool - commonest - pool.iter().filter(is_plain).collect::<CellSet>();
            let division = Division::fitted(&self.digits, commonest, open)?;
            let own = pool - division.givens;
            return (!own.is_empty()).then(|| division.doubting(examples(own)));
        }
        let all = union(shaded.iter().copied());
        let lit = union(shaded.iter().copied().filter(|&group| self.is_one_digit(group)));
        // Mistakes may have a shade of their own.
        self.around(all - lit, lit, &shaded)
            .or_else(|| self.around(commonest, lit, &[]))
            .or_else(|| Division::fitted(&self.digits, commonest, all - commonest))
    }

    /// Where boxes are shaded too, a given may have the shade of another box's blanks.
    fn by_shading_within_boxes(&self, pool: CellSet) -> Option<Division> {
        let is_plain = |&cell: &Cell| {
            let blanks =
                Rules::classic().cells_of(Rules::classic().block_of(cell)) - self.digits.filled();
            blanks.iter().any(|it| self.ink(it).paper.distance(self.ink(cell).paper) < SAME_PAPER)
        };
        let own: CellSet = pool.iter().filter(is_plain).collect();
        // In a full box no digit is plain, so a fuller board proves nothing.
        let is_telling = pool.len() <= MANY_GIVENS && !own.is_empty() && self.is_puzzle(pool - own);
        is_telling.then(|| Division { givens: pool - own, unsure: examples(own) })
    }

    /// Takes `main` for the givens, with the `lit` digits as far as they fit. The selected digit
    /// may have a look of its own too, so some digits of the small groups may be needed.
    fn around(&self, main: CellSet, lit: CellSet, groups: &[CellSet]) -> Option<Division> {
        let few = union(groups.iter().copied().filter(|group| group.len() <= 4)) - main - lit;
        let with = |added| Some(Division::fitted(&self.digits, main | added, lit)?.doubting(added));
        let choices = [CellSet::EMPTY].into_iter().chain(few.iter().map(CellSet::of));
        choices.chain([few]).find_map(with)
    }

    /// Looks for two kinds of digit that differ only a little, or that blur has run together.
    fn by_degree(&self, pool: CellSet) -> Option<Division> {
        // Each is larger for what looks more like a given, and has a least difference that counts.
        let measures: [(Measure, f32); 4] = [
            (|ink| -ink.colourfulness(), 14.0),
            (Ink::depth, 30.0),
            (|ink| ink.height.ln(), 0.1),
            (|ink| ink.weight.ln(), BOLDER),
        ];
        let by = |(measure, least): (Measure, f32)| {
            let value = |cell| measure(self.ink(cell));
            let Split { low, high, spread } = split(pool.iter().map(value));
            let share = |cell| (value(cell) - low) / (high - low);
            let upper: CellSet = pool.iter().filter(|&cell| share(cell) > 0.65).collect();
            let lower: CellSet = pool.iter().filter(|&cell| share(cell) < 0.35).collect();
            if high - low < least.max(DISTINCT * spread) || !self.are_kinds(upper, lower) {
                return None;
            }
            let open = pool - upper - lower;
            let sides = [upper, lower].into_iter().filter(|side| side.len() >= MIN_GIVENS - 5);
            let division = Division::likeliest(
                sides.filter_map(|it| Division::fitted(&self.digits, it, open)),
            )?;
            Some(division.doubting(examples(pool - division.givens)))
        };
        measures.into_iter().filter(|_| pool.len() > MIN_GIVENS).find_map(by)
    }

    /// Whether two sets differ by more than which digits they hold.
    fn are_kinds(&self, a: CellSet, b: CellSet) -> bool {
        let (few, many) = if a.len() < b.len() { (a, b) } else { (b, a) };
        2 * few.iter().filter(|&cell| self.has_copy_in(cell, many)).count() > few.len()
    }

    /// Bold digits are givens. Each digit is compared with its own copies, where both kinds occur.
    fn by_weight(&self, pool: CellSet) -> Option<Division> {
        let weight = |cell: Cell| self.ink(cell).weight.ln();
        let thresholds: Vec<_> = Digit::all()
            .map(|digit| {
                let mut weights =
                    Vec::from_iter((self.digits.cells_with(digit) & pool).iter().map(weight));
                weights.sort_by(f32::total_cmp);
                let step = weights.windows(2).find(|pair| pair[1] - pair[0] > BOLDER)?;
                Some(step[0].midpoint(step[1]))
            })
            .collect();
        let usual = mean(thresholds.iter().flatten().copied());
        let own_threshold = |cell| thresholds[self.digits[cell]?.index()];
        let is_bold = |&cell: &Cell| weight(cell) > own_threshold(cell).unwrap_or(usual);
        let bold: CellSet = pool.iter().filter(is_bold).collect();
        let is_close = |&cell: &Cell| {
            own_threshold(cell).is_none()
                && weight(cell) < usual + BOLDER / 4.0
                && weight(cell) > usual - BOLDER
        };
        let close: CellSet = pool.iter().filter(is_close).collect();
        let givens = [bold, bold | close].into_iter().find(|&givens| self.is_puzzle(givens))?;
        // A single thin digit may be a quirk of the picture.
        let lone = Some(pool - givens).filter(|own| own.len() == 1);
        Some(Division { givens, unsure: close | lone.unwrap_or(CellSet::EMPTY) })
    }
}

fn union(groups: impl Iterator<Item = CellSet>) -> CellSet {
    groups.fold(CellSet::EMPTY, |all, group| all | group)
}

/// Parts the cells into groups, so that any two that are alike are in the same one.
fn groups(mut cells: CellSet, alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let (mut group, mut newest) = (CellSet::EMPTY, CellSet::of(first));
        while !newest.is_empty() {
            group |= newest;
            cells -= newest;
            newest =
                cells.iter().filter(|&cell| newest.iter().any(|new| alike(cell, new))).collect();
        }
        groups.push(group);
    }
    groups
}
