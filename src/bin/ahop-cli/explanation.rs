//! A whole solve, for programs or for people.

use ahop::coach::Exercise;
use ahop::engine::{self, Candidate, Grid, Level, Puzzle, Technique};
use ahop::formats::write_grid;
use ahop::text::{self, Language, Reasoning};
use serde::Serialize;

const LANGUAGE: Language = Language::English;

#[derive(Serialize)]
struct ExplanationJson<'a> {
    puzzle: &'a Grid,
    level: Level,
    steps: Vec<ExplainedStep>,
}

#[derive(Serialize)]
struct ExplainedStep {
    technique: Technique,
    placements: Vec<(engine::Cell, engine::Digit)>,
    eliminations: Vec<(engine::Cell, engine::Digit)>,
    text: String,
}

/// One line of JSON.
pub fn json(puzzle: &Puzzle) -> String {
    let pairs = |candidates: &[Candidate]| candidates.iter().map(|c| (c.cell, c.digit)).collect();
    let explained = |Exercise { position, step, .. }| ExplainedStep {
        technique: step.technique,
        placements: pairs(&step.placements),
        eliminations: pairs(&step.eliminations),
        text: Reasoning::new(puzzle.rules(), &position, &step).spoken(LANGUAGE.into()).join(" "),
    };
    let explanation = ExplanationJson {
        puzzle: puzzle.givens(),
        level: engine::grade(puzzle).level,
        steps: Exercise::all_in(puzzle).map(explained).collect(),
    };
    serde_json::to_string(&explanation).expect("it holds only strings, numbers and lists")
}

/// The puzzle and its level, the numbered steps, then the solution.
pub fn prose(puzzle: &Puzzle) -> String {
    let level = text::level_name(LANGUAGE, engine::grade(puzzle).level);
    let mut prose = format!("{} ({level})\n{}\n", puzzle.givens(), write_grid(puzzle.givens()));
    for (number, Exercise { position, step, .. }) in (1..).zip(Exercise::all_in(puzzle)) {
        prose += &format!("\n{number:>3}. {}\n", text::step_title(LANGUAGE, &step));
        for paragraph in Reasoning::new(puzzle.rules(), &position, &step).spoken(LANGUAGE.into()) {
            prose += &format!("     {paragraph}\n");
        }
    }
    format!("{prose}\n{}\n", write_grid(puzzle.solution()))
}
