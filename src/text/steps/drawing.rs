//! A slide, and what the board draws for it.

use super::Term;
use crate::engine::{Candidate, CellSet};

/// One page of a hint's card, and what the board shows with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    /// What the card says. It points at the drawing, and is at most 130 columns wide.
    pub text: String,
    /// The same with the places named, for someone who cannot see the drawing.
    pub spoken: String,
    /// The sum, or the combinations, that the words speak of. Only a Killer's slides have any.
    pub arithmetic: Vec<Term>,
    /// What the board draws.
    pub drawing: Drawing,
    /// What each role in the drawing means: at most three entries, and 34 columns in all.
    pub legend: Vec<(Role, String)>,
}

/// Everything that a slide adds to the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// Shaded squares. Beside any tint, only their edge is drawn.
    pub area: CellSet,
    /// The squares of the cages that keep their tints. The other cages lose theirs.
    pub tinted: CellSet,
    /// Outlined squares. "This square" and "these squares" always mean these.
    pub focus: CellSet,
    /// Filled squares whose digit is ringed.
    pub rings: CellSet,
    /// Bars along lines, and washes over boxes.
    pub beams: Vec<Beam>,
    /// Empty squares that show the position's candidates in place of the player's notes.
    pub candidates: CellSet,
    /// Marked candidates, each listed once. They are drawn even outside `candidates`.
    pub marks: Vec<(Candidate, Role)>,
    /// Lines between marks.
    pub links: Vec<Link>,
}

/// A translucent band over part of a line, or over a whole box, region, window or cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam {
    /// The squares that it covers.
    pub cells: CellSet,
    /// What it shows.
    pub kind: BeamKind,
}

/// What a [`Beam`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeamKind {
    /// A ringed digit cannot be repeated here.
    Blocks,
    /// Marked candidates rule out others here.
    Removes,
}

/// An inference from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where it starts.
    pub from: Candidate,
    /// Where it leads.
    pub to: Candidate,
    /// Strong: at least one end is true. Weak: at most one is.
    pub strong: bool,
}

/// How a candidate is marked. The slide's legend says what each mark means there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// A filled disc: part of the pattern, or true in the case being followed.
    Pattern,
    /// A hollow ring: the other case, a fin or an extra digit.
    Other,
    /// A dashed ring: false in the case being followed.
    IsNot,
    /// Slashed: the step removes it.
    RuledOut,
    /// Boxed: the step places it.
    Answer,
}
