//! A step's reasoning, a sentence at a time. Hints, lessons and reviews all show it.

use crate::coach::Exercise;
use crate::text::{Drawing, Reasoning, Slide, Wording};

/// A way to page through an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paging {
    /// One sentence back.
    Back,
    /// One sentence on.
    Next,
    /// Straight to the conclusion.
    End,
}

impl Paging {
    /// Where this leads from page `index` of `count`.
    pub(in crate::app) fn turn(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => index.saturating_sub(1),
            Self::Next => (index + 1).min(count - 1),
            Self::End => count - 1,
        }
    }
}

/// An explanation, open at one of its sentences.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The step, and the position that it is made in.
    pub exercise: Exercise,
    /// Which sentence is on show, from 0.
    pub index: usize,
    reasoning: Reasoning,
}

impl Explanation {
    pub(in crate::app) fn new(exercise: Exercise) -> Self {
        let reasoning = Reasoning::new(&exercise.rules, &exercise.position, &exercise.step);
        Self { exercise, index: 0, reasoning }
    }

    /// How many sentences there are.
    pub fn count(&self) -> usize {
        self.reasoning.slide_count()
    }

    /// Whether the conclusion is on show.
    pub fn is_at_end(&self) -> bool {
        self.index + 1 == self.count()
    }

    /// The sentence on show, with its drawing.
    pub fn slide(&self, wording: Wording) -> Slide {
        self.reasoning.slide(wording, self.index)
    }

    /// The whole step in one drawing.
    pub fn overview(&self) -> Drawing {
        self.reasoning.overview()
    }

    /// Turns to another sentence, and says whether there was one to turn to.
    pub(in crate::app) fn turn(&mut self, paging: Paging) -> bool {
        let before = self.index;
        self.index = paging.turn(before, self.count());
        self.index != before
    }
}
