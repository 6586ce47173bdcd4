//! Receives what the finders find.

use std::ops::ControlFlow;

use crate::engine::{Candidate, CellSet, Digit, Evidence, Position, Rules, Step, Technique};

/// Whether a finder should keep looking. It passes the sink's answers on with `?`.
pub type Flow = ControlFlow<()>;

/// Keep looking.
pub const CONTINUE: Flow = ControlFlow::Continue(());

/// How many instances of a technique the caller wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HowMany {
    First,
    All,
}

/// Lets one finder serve both hints, which want steps, and the generator, which wants only
/// their effect: for the generator no evidence is built and nothing is allocated.
pub struct Sink<'a> {
    rules: &'a Rules,
    position: &'a Position,
    technique: Technique,
    how_many: HowMany,
    output: Output<'a>,
}

/// What the sink does with each instance.
pub enum Output<'a> {
    /// Stores it as a step, with its evidence.
    Steps(&'a mut Vec<Step>),
    /// Applies it to this copy of the position.
    Effect(&'a mut Position),
}

impl<'a> Sink<'a> {
    pub fn new(
        rules: &'a Rules,
        position: &'a Position,
        technique: Technique,
        how_many: HowMany,
        output: Output<'a>,
    ) -> Self {
        Self { rules, position, technique, how_many, output }
    }

    /// Reports that `candidate` is true.
    pub fn place(&mut self, candidate: Candidate, evidence: impl FnOnce() -> Evidence) -> Flow {
        match &mut self.output {
            Output::Effect(after) => after.place(self.rules, candidate),
            Output::Steps(steps) => steps.push(Step {
                technique: self.technique,
                placements: vec![candidate],
                eliminations: Vec::new(),
                evidence: evidence(),
            }),
        }
        self.flow()
    }

    /// Reports that each digit cannot go in the cells paired with it.
    ///
    /// Only open candidates count, and a pattern that rules none out is ignored.
    pub fn eliminate(
        &mut self,
        ruled_out: impl IntoIterator<Item = (Digit, CellSet)>,
        evidence: impl FnOnce() -> Evidence,
    ) -> Flow {
        let mut struck = [CellSet::EMPTY; 9];
        let mut touched = CellSet::EMPTY;
        for (digit, cells) in ruled_out {
            let cells = cells & self.position.places(digit);
            struck[digit.index()] |= cells;
            touched |= cells;
        }
        if touched.is_empty() {
            return CONTINUE;
        }
        match &mut self.output {
            Output::Effect(after) => after.strike(&struck),
            Output::Steps(steps) => steps.push(Step {
                technique: self.technique,
                placements: Vec::new(),
                eliminations: listed(&struck),
                evidence: evidence(),
            }),
        }
        self.flow()
    }

    fn flow(&self) -> Flow {
        match self.how_many {
            HowMany::First => ControlFlow::Break(()),
            HowMany::All => CONTINUE,
        }
    }
}

/// The candidates in reading order.
fn listed(struck: &[CellSet; 9]) -> Vec<Candidate> {
    let digits_in = |cell| Digit::all().filter(move |digit| struck[digit.index()].contains(cell));
    let cells = struck.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
    cells.iter().flat_map(|cell| digits_in(cell).map(move |d| Candidate::new(cell, d))).collect()
}
