//! A whole solve, for programs or for people.

use ahop::coach::Exercise;
use ahop::engine::{self, Cage, Candidate, Cell, Digit, Grid, Level, Puzzle, Technique};
use ahop::formats::{Size, write_board, write_json};
use ahop::text::{self, Language, Reasoning};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::console::puzzle_line;

const LANGUAGE: Language = Language::English;

#[derive(Serialize)]
struct ExplanationJson {
    /// A string of 81 characters, or an f-puzzles object.
    puzzle: Box<RawValue>,
    level: Level,
    steps: Vec<ExplainedStep>,
}

#[derive(Serialize)]
struct ExplainedStep {
    technique: Technique,
    placements: Vec<(usize, Digit)>,
    eliminations: Vec<(usize, Digit)>,
    text: String,
}

/// One line of JSON.
pub fn json(puzzle: &Puzzle) -> String {
    let size = Size::of(puzzle.rules());
    let pair = |candidate: &Candidate| (size.number(candidate.cell), candidate.digit);
    let pairs = |candidates: &[Candidate]| candidates.iter().map(pair).collect();
    let explained = |Exercise { position, step, .. }| ExplainedStep {
        technique: step.technique,
        placements: pairs(&step.placements),
        eliminations: pairs(&step.eliminations),
        text: Reasoning::new(puzzle.rules(), &position, &step).spoken(LANGUAGE.into()).join(" "),
    };
    let written = match puzzle.rules().is_classic() {
        true => serde_json::value::to_raw_value(puzzle.givens()),
        false => RawValue::from_string(write_json(&puzzle.problem().into())),
    };
    let explanation = ExplanationJson {
        puzzle: written.expect("both forms are JSON"),
        level: engine::grade(puzzle).level,
        steps: Exercise::all_in(puzzle).map(explained).collect(),
    };
    serde_json::to_string(&explanation).expect("it holds only strings, numbers and lists")
}

/// The puzzle with its level and any cages, the numbered steps, then the solution.
pub fn prose(puzzle: &Puzzle) -> String {
    let level = text::level_name(LANGUAGE, engine::grade(puzzle).level);
    let line = puzzle_line(puzzle.rules(), puzzle.givens());
    let drawn = |grid| write_board(puzzle.rules(), grid, &Grid::EMPTY);
    let mut prose =
        format!("{} ({level})\n{}\n", String::from_utf8_lossy(&line), drawn(puzzle.givens()));
    for cage in &puzzle.rules().layout().cages {
        prose += &cage_line(cage);
    }
    for (number, Exercise { position, step, .. }) in (1..).zip(Exercise::all_in(puzzle)) {
        prose += &format!("\n{number:>3}. {}\n", text::step_title(LANGUAGE, &step));
        for paragraph in Reasoning::new(puzzle.rules(), &position, &step).spoken(LANGUAGE.into()) {
            prose += &format!("     {paragraph}\n");
        }
    }
    format!("{prose}\n{}\n", drawn(puzzle.solution()))
}

fn cage_line(cage: &Cage) -> String {
    let name = |cell: Cell| format!("{cell:?}");
    let total = cage.total.map_or(String::new(), |total| format!(" of {total}"));
    format!("Cage{total}: {}\n", Vec::from_iter(cage.cells.iter().map(name)).join(" "))
}
