//! Finds which suppositions fail, many at once and without saying why.
//!
//! Most of a nested net's time goes on this question. Each supposition has one bit of a word, so
//! one look at a constraint serves them all. The verdicts are those of a [`Trial`](super::Trial).

use crate::engine::rules::MOST_PER_CELL;
use crate::engine::techniques::candidate_set::CandidateSet;
use crate::engine::{Constraint, Rules};

/// A set of the suppositions being followed.
type Trials = u128;

/// The candidates of `open` that singles refute.
pub fn refutable(rules: &Rules, open: CandidateSet) -> CandidateSet {
    let mut screen = Screen::new(rules, open);
    let (mut refutable, mut failed) = (CandidateSet::default(), 0);
    for (number, candidate) in open.iter().enumerate() {
        let bit = number % Trials::BITS as usize;
        if bit == 0 {
            failed = screen.failures_from(number);
        }
        if failed >> bit & 1 == 1 {
            refutable.insert(candidate);
        }
    }
    refutable
}

/// The open candidates and their constraints, both known by number.
///
/// A group's places for a digit are listed after the constraints, and treated as one that need not
/// be met: placing a member rules out the others.
struct Screen {
    /// For each candidate, the constraints that it would meet.
    met_by: Vec<Numbers>,
    /// For each constraint, its candidates.
    members: Vec<Numbers>,
    /// How many of the constraints must be met.
    required: usize,
    /// For each candidate, the trials that have not ruled it out.
    possible: Vec<Trials>,
    /// For each constraint, the trials that have yet to meet it.
    waiting: Vec<Trials>,
}

/// A list of up to nine: a constraint's candidates, or a cell with its houses and groups.
#[derive(Clone, Copy, Default)]
struct Numbers {
    numbers: [u16; MOST_PER_CELL + 1],
    count: u16,
}

impl Numbers {
    fn push(&mut self, number: usize) {
        self.numbers[usize::from(self.count)] = number as u16;
        self.count += 1;
    }

    #[inline(always)]
    fn numbers(&self) -> &[u16] {
        &self.numbers[..self.count.into()]
    }
}

impl Screen {
    fn new(rules: &Rules, open: CandidateSet) -> Self {
        let (mut met_by, mut members) = (Vec::new(), Vec::new());
        let mut known = [None; Constraint::COUNT];
        for candidate in open.iter() {
            let mut constraints = Numbers::default();
            Constraint::met_by(rules, candidate).for_each(|constraint| {
                let number = usize::from(*known[constraint.index()].get_or_insert_with(|| {
                    members.push(Numbers::default());
                    members.len() as u16 - 1
                }));
                members[number].push(met_by.len());
                constraints.push(number);
            });
            met_by.push(constraints);
        }
        let required = members.len();
        for cage in &rules.layout().cages {
            let first = members.len();
            members.resize(first + rules.size(), Numbers::default());
            for (number, candidate) in open.iter().enumerate() {
                if cage.cells.contains(candidate.cell) {
                    members[first + candidate.digit.index()].push(number);
                    met_by[number].push(first + candidate.digit.index());
                }
            }
        }
        let (possible, waiting) = (vec![0; met_by.len()], vec![0; members.len()]);
        Self { met_by, members, required, possible, waiting }
    }

    /// Supposes as many candidates as a word holds, from `first` on, and says which trials fail.
    fn failures_from(&mut self, first: usize) -> Trials {
        self.possible.fill(Trials::MAX);
        self.waiting.fill(Trials::MAX);
        for bit in 0..(self.met_by.len() - first).min(Trials::BITS as usize) {
            self.place((first + bit) as u16, 1 << bit);
        }
        let (mut unbroken, mut has_placed) = (Trials::MAX, true);
        while std::mem::take(&mut has_placed) {
            for constraint in 0..self.required {
                let (mut once, mut twice) = (0, 0);
                for &member in self.members[constraint].numbers() {
                    twice |= once & self.possible[usize::from(member)];
                    once |= self.possible[usize::from(member)];
                }
                unbroken &= once;
                let forced = self.waiting[constraint] & unbroken & !twice;
                // A single that was there from the start does not follow from any supposition.
                if forced != 0 && self.members[constraint].count > 1 {
                    has_placed = true;
                    for &member in { self.members[constraint] }.numbers() {
                        self.place(member, forced & self.possible[usize::from(member)]);
                    }
                }
            }
        }
        !unbroken
    }

    #[inline(always)]
    fn place(&mut self, candidate: u16, trials: Trials) {
        if trials == 0 {
            return;
        }
        for &constraint in self.met_by[usize::from(candidate)].numbers() {
            self.waiting[usize::from(constraint)] &= !trials;
            for &member in self.members[usize::from(constraint)].numbers() {
                self.possible[usize::from(member)] &= !trials;
            }
        }
        self.possible[usize::from(candidate)] |= trials;
    }
}
