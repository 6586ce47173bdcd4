//! A slide before it is put into words, and the means to build one.

use super::phrase::{Form, Mention, Phrase};
use super::{Beam, BeamKind, Drawing, Link, Role, Slide, Term};
use crate::engine::{
    Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Position, Rules, Step,
};
use crate::text::Wording;

/// A kind of mark, with its words in the legend.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Label(pub Role, pub Phrase);

pub(super) const FITS: Label = Label(Role::Pattern, phrase!("legend-fits"));
pub(super) const IS: Label = Label(Role::Pattern, phrase!("legend-is"));
pub(super) const IS_NOT: Label = Label(Role::IsNot, phrase!("legend-is-not"));
pub(super) const SUPPOSED: Label = Label(Role::Other, phrase!("legend-supposed"));
pub(super) const ONE_WAY: Label = Label(Role::Pattern, phrase!("legend-one-way"));
pub(super) const OTHER_WAY: Label = Label(Role::Other, phrase!("legend-other-way"));
pub(super) const AT_LEAST_ONE: Label = Label(Role::Pattern, phrase!("legend-at-least-one"));
const RULED_OUT: Label = Label(Role::RuledOut, phrase!("legend-ruled-out"));
const ANSWER: Label = Label(Role::Answer, phrase!("legend-answer"));

/// Sentences and a drawing. A draft with no sentence yet can be cloned as the start of several.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Draft {
    sentences: Vec<Phrase>,
    arithmetic: Vec<Term>,
    area: CellSet,
    tinted: CellSet,
    focus: CellSet,
    rings: CellSet,
    candidates: CellSet,
    /// Each beam's house, and the squares that it must reach.
    beams: Vec<(BeamKind, House, CellSet)>,
    /// Cages that are washed over, as a box is.
    cage_beams: Vec<Beam>,
    /// A later mark replaces an earlier one. Those that the position lacks are not drawn.
    marks: Vec<(Candidate, Role)>,
    labels: Vec<Label>,
    links: Vec<Link>,
}

impl Draft {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a sentence, and outlines the squares that it points at.
    pub fn say(mut self, sentence: Phrase) -> Self {
        self.focus |= sentence.pointed_at();
        self.sentences.push(sentence);
        self
    }

    pub fn outline(mut self, cells: CellSet) -> Self {
        self.focus |= cells;
        self
    }

    pub fn shade(mut self, cells: CellSet) -> Self {
        self.area |= cells;
        self
    }

    /// Shows whole cages in their tints.
    pub fn tint(mut self, cells: CellSet) -> Self {
        self.tinted |= cells;
        self
    }

    /// Sets the line of arithmetic.
    pub fn reckon(self, arithmetic: Vec<Term>) -> Self {
        Self { arithmetic, ..self }
    }

    pub fn show_candidates(mut self, cells: CellSet) -> Self {
        self.candidates |= cells;
        self
    }

    /// Shades squares and shows their candidates.
    pub fn study(self, cells: CellSet) -> Self {
        self.shade(cells).show_candidates(cells)
    }

    pub fn ring(mut self, cells: CellSet) -> Self {
        self.rings |= cells;
        self
    }

    pub fn mark(self, label: Label, cells: CellSet, digit: Digit) -> Self {
        self.mark_digits(label, cells, DigitSet::of(digit))
    }

    pub fn mark_digits(mut self, label: Label, cells: CellSet, digits: DigitSet) -> Self {
        for cell in cells {
            self.marks.extend(digits.iter().map(|digit| (Candidate::new(cell, digit), label.0)));
        }
        self.labelled(label)
    }

    pub fn fits(self, cells: CellSet, digits: DigitSet) -> Self {
        self.mark_digits(FITS, cells, digits)
    }

    pub fn mark_each(mut self, label: Label, candidates: &[Candidate]) -> Self {
        self.marks.extend(candidates.iter().map(|&candidate| (candidate, label.0)));
        self.labelled(label)
    }

    fn labelled(mut self, label: Label) -> Self {
        self.labels.retain(|known| known.0 != label.0);
        self.labels.insert(self.labels.partition_point(|known| known.0 < label.0), label);
        self
    }

    pub fn strong_link(mut self, from: Candidate, to: Candidate) -> Self {
        self.links.push(Link { from, to, strong: true });
        self
    }

    pub fn weak_link(mut self, from: Candidate, to: Candidate) -> Self {
        self.links.push(Link { from, to, strong: false });
        self
    }

    /// Draws a beam in `house` that reaches each of `cells` there.
    pub fn beam(mut self, kind: BeamKind, house: House, cells: CellSet) -> Self {
        match self.beams.iter_mut().find(|beam| (beam.0, beam.1) == (kind, house)) {
            Some((.., reached)) => *reached |= cells,
            None => self.beams.push((kind, house, cells)),
        }
        self
    }

    /// Draws a beam over the cage of `cell`.
    pub fn cage_beam(mut self, kind: BeamKind, rules: &Rules, cell: Cell) -> Self {
        let beam = rules.cage_of(cell).map(|cage| Beam { cells: cage.cells, kind });
        self.cage_beams.extend(beam.filter(|beam| !self.cage_beams.contains(beam)));
        self
    }

    /// Draws beams that show how each of `sources` sees each of `targets`.
    pub fn lines_of_sight(mut self, rules: &Rules, sources: CellSet, targets: CellSet) -> Self {
        for target in targets.iter().map(CellSet::of) {
            for source in sources - target {
                let pair = CellSet::of(source) | target;
                if let Some(house) =
                    shared_house(rules, sources | target).or(shared_house(rules, pair))
                {
                    self = self.beam(BeamKind::Removes, house, pair);
                } else if rules.peers(source).intersects(target) {
                    self = self.cage_beam(BeamKind::Removes, rules, source);
                }
            }
        }
        self
    }

    /// Adds what the step places or removes.
    pub fn conclude(self, step: &Step) -> Self {
        let sentence = match step.placements.first() {
            Some(placed) => phrase!("so-place", digit = placed.digit, here = placed.cell),
            None => phrase!("so-remove", removed = Mention::Removed(step.eliminations.clone())),
        };
        self.say(sentence)
            .mark_each(RULED_OUT, &step.eliminations)
            .mark_each(ANSWER, &step.placements)
    }

    /// Plain text cannot strike a combination through, so it lists those that are left.
    pub fn spoken(&self, wording: Wording) -> String {
        let words = self.words(wording, Form::Spoken);
        let standing = self.arithmetic.iter().filter(|term| !matches!(term, Term::Struck(_)));
        match Vec::from_iter(standing.map(Term::to_string)).join(" ") {
            line if line.is_empty() => words,
            line => format!("{words} ({line})"),
        }
    }

    fn words(&self, wording: Wording, form: Form) -> String {
        let sentences = self.sentences.iter().map(|sentence| sentence.words(wording, form));
        crate::text::paragraph(sentences)
    }

    pub fn slide(&self, rules: &Rules, wording: Wording, position: &Position) -> Slide {
        let (wording, drawing) = (wording.on(rules), self.drawing(rules, position));
        let is_drawn = |label: &&Label| drawing.marks.iter().any(|&(_, role)| role == label.0);
        let entry = |Label(role, phrase): &Label| (*role, phrase.words(wording, Form::Card));
        Slide {
            text: self.words(wording, Form::Card),
            spoken: self.words(wording, Form::Spoken),
            arithmetic: self.arithmetic.clone(),
            legend: self.labels.iter().filter(is_drawn).map(entry).collect(),
            drawing,
        }
    }

    pub fn drawing(&self, rules: &Rules, position: &Position) -> Drawing {
        let mut marks: Vec<(Candidate, Role)> = Vec::new();
        let mut candidates = self.candidates & position.open();
        for &(candidate, role) in self.marks.iter().filter(|mark| position.has(mark.0)) {
            marks.retain(|mark| mark.0 != candidate);
            marks.push((candidate, role));
            // A square that shows its answer does not show its other candidates.
            if role != Role::Answer {
                candidates.insert(candidate.cell);
            }
        }
        let Self { area, tinted, focus, rings, .. } = *self;
        let in_houses = self.beams.iter().filter_map(|&(kind, house, reached)| {
            Some(Beam { cells: stretch(rules, house, reached)?, kind })
        });
        let beams = in_houses.chain(self.cage_beams.iter().copied()).collect();
        let links = self.links.clone();
        Drawing { area, tinted, focus, rings, beams, candidates, marks, links }
    }
}

/// As much of a line as it takes to join the squares `reached`, or the whole of any other house.
fn stretch(rules: &Rules, house: House, reached: CellSet) -> Option<CellSet> {
    let whole = rules.cells_of(house);
    if matches!(house.kind(), HouseKind::Block | HouseKind::Extra) {
        return Some(whole);
    }
    let ends = (reached & whole).first()?..=(reached & whole).iter().last()?;
    Some(whole.iter().filter(|cell| ends.contains(cell)).collect())
}

/// A house that holds all of `cells`, and a line if there is one.
pub(super) fn shared_house(rules: &Rules, cells: CellSet) -> Option<House> {
    rules.shared_houses(cells).first()
}

pub(super) fn cells_of(rules: &Rules, houses: &[House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |cells, &house| cells | rules.cells_of(house))
}
