//! The solver's techniques, and the words for their steps.

mod corpus;
mod drawings;
mod generated;
mod other_rules;
mod proof;
mod rated;
mod reglib;
mod words;
