//! The solver's techniques, and the words for their steps.

mod corpus;
mod drawings;
mod generated;
mod kinds;
mod other_rules;
mod proof;
mod rated;
mod reglib;
mod sat;
mod words;
