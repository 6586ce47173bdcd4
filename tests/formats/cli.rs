//! `ahop-cli`, run as a user runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use ahop::engine::{Cell, Digit, Grid};
use serde_json::Value;

use crate::{givens, puzzle};

struct Outcome {
    status: Option<i32>,
    out: String,
    err: String,
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ahop-cli"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code(), out, err }
}

fn run(arguments: &[&str], input: &str) -> Outcome {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    finish(child)
}

/// The output of a run that must go well.
#[track_caller]
fn output(arguments: &[&str], input: &str) -> String {
    let outcome = run(arguments, input);
    assert_eq!((outcome.status, outcome.err.as_str()), (Some(0), ""));
    outcome.out
}

fn clashing() -> String {
    format!("44{}", ".".repeat(79))
}

#[test]
fn a_technique_that_is_never_the_hardest_is_refused_at_once() {
    let outcome = run(&["generate", "--technique", "unique-rectangle-5"], "");
    assert!(outcome.status != Some(0) && outcome.err.contains("hardest step"));
    let outcome = run(&["generate", "--technique", "forcing-nested-net", "--symmetric"], "");
    assert!(outcome.status == Some(1) && outcome.err.contains("leave out --symmetric"));
}

#[test]
fn generate_makes_symmetric_puzzles_on_request() {
    for (target, label) in [
        (["--level", "starter"], " easy "),
        (["--level", "hard"], " hard "),
        (["--technique", "x-wing"], " x-wing"),
        (["--evil", "patterns"], " evil "),
    ] {
        let puzzle = output(&["generate", target[0], target[1], "--symmetric", "--seed", "1"], "");
        let blanks = puzzle.trim_end().chars().map(|symbol| symbol == '.');
        assert!(blanks.clone().eq(blanks.rev()), "{puzzle}");
        assert!(output(&["grade"], &puzzle).contains(label), "{puzzle}");
    }
}

#[test]
fn solve_gives_none_and_multiple_as_results() {
    let input = format!("{}\n{}\n{}\n", givens(0), clashing(), Grid::EMPTY);
    assert_eq!(output(&["solve"], &input), format!("{}\nnone\nmultiple\n", puzzle(0).solution()));
}

#[test]
fn grade_and_explain_report_bad_input_and_go_on() {
    let good = givens(0).to_string();
    let input = format!("{}\n{}\n{}\n{good}\n", clashing(), &good[1..], Grid::EMPTY);
    assert_eq!(run(&["grade"], &input).out, format!("{good} normal hidden-single\n"));
    for arguments in [&["grade", "-"][..], &["explain"], &["explain", "--json"]] {
        let outcome = run(arguments, &input);
        assert_eq!((outcome.status, outcome.out.matches(&good).count()), (Some(1), 1));
        assert_eq!(
            outcome.err,
            "ahop-cli: Line 1: there are two 4s in row 1.\n\
             ahop-cli: Line 2: the puzzle has 80 squares, not 81.\n\
             ahop-cli: Line 3: the puzzle has more than one solution.\n"
        );
    }
}

#[test]
fn a_file_is_read_and_named_in_errors() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list.sdm");
    let name = path.to_str().unwrap();
    let missing = run(&["solve", name], "");
    assert!(missing.status == Some(1) && missing.err.contains(name), "{}", missing.err);

    std::fs::write(&path, format!("{}\n5.3E+80\n", givens(0))).unwrap();
    let outcome = run(&["solve", name], "");
    assert_eq!(outcome.out, format!("{}\n", puzzle(0).solution()));
    assert!(outcome.err.starts_with(&format!("ahop-cli: {name}: Line 2: a spreadsheet")));
}

#[test]
fn generate_follows_its_seed_and_its_target() {
    let generate = |target: [&str; 2], seed| {
        output(&["generate", target[0], target[1], "--count", "2", "--seed", seed], "")
    };
    for (target, ending) in [
        (["--level", "easy"], " easy naked-single"),
        (["--technique", "pointing"], " medium pointing"),
    ] {
        let puzzles = generate(target, "1");
        assert_eq!(puzzles, generate(target, "1"));
        assert_ne!(puzzles, generate(target, "2"));
        let graded: String = puzzles.lines().map(|line| format!("{line}{ending}\n")).collect();
        assert_eq!((puzzles.lines().count(), output(&["grade"], &puzzles)), (2, graded));
    }
    let unseeded = || output(&["generate", "--level", "easy"], "");
    assert_ne!(unseeded(), unseeded());
}

#[test]
fn daily_prints_the_board_of_its_date() {
    assert_eq!(output(&["daily", "--date", "1970-01-03"], ""), format!("{}\n", givens(2)));
    assert_eq!(output(&["daily"], "").len(), 82);
}

#[test]
fn wrong_arguments_are_refused() {
    for arguments in [
        &["generate"][..],
        &["generate", "--level", "tricky"],
        &["generate", "--level", "easy", "--technique", "x-wing"],
        &["daily", "--date", "2027-02-30"],
        &["daily", "--date", "01-02-03"],
    ] {
        let outcome = run(arguments, "");
        assert_eq!((outcome.status, outcome.out.as_str()), (Some(2), ""), "{arguments:?}");
    }
}

#[test]
fn the_steps_in_json_finish_the_puzzle() {
    let json = output(&["explain", "--json"], &givens(0).to_string());
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(
        (&json["puzzle"], &json["level"]),
        (&givens(0).to_string().into(), &"normal".into())
    );
    let mut grid = givens(0);
    for step in json["steps"].as_array().unwrap() {
        assert!(step["technique"].as_str().unwrap().ends_with("-single"));
        assert!(step["text"].as_str().unwrap().ends_with('.') && step["eliminations"].is_array());
        let placements: Vec<(usize, u8)> =
            serde_json::from_value(step["placements"].clone()).unwrap();
        for (cell, digit) in placements {
            grid[Cell::from_index(cell)] = Digit::new(digit);
        }
    }
    assert_eq!(&grid, puzzle(0).solution());
}

#[test]
fn each_line_is_answered_while_the_input_is_still_open() {
    let mut child = start(&["solve"]);
    let (sender, answers) = mpsc::channel();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    for puzzle in [0, 1].map(puzzle) {
        writeln!(child.stdin.as_ref().unwrap(), "{}", puzzle.givens()).unwrap();
        let answer = answers.recv_timeout(Duration::from_secs(60));
        assert_eq!(answer, Ok(puzzle.solution().to_string()));
    }
    assert_eq!(finish(child).status, Some(0));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = start(&["generate", "--level", "easy", "--count", "1000000000"]);
    drop(child.stdout.take());
    let outcome = finish(child);
    assert_eq!((outcome.status, outcome.err.as_str()), (Some(0), ""));
}

#[test]
fn each_kind_is_read_back_and_graded_as_it_was_made() {
    for (kind, level, squares) in [
        ("killer", "medium", 81),
        ("jigsaw", "hard", 81),
        ("diagonal", "medium", 81),
        ("windoku", "normal", 81),
        ("6x6", "normal", 36),
        ("4x4", "easy", 16),
    ] {
        let made = output(&["generate", "--kind", kind, "--level", level, "--seed", "1"], "");
        assert!(output(&["grade"], &made).starts_with(&format!("{} {level} ", made.trim())));
        assert_eq!(output(&["solve"], &made).trim().len(), squares, "{kind}");
    }
}

#[test]
fn a_killer_is_explained_with_its_cages_and_its_sums() {
    let made = output(&["generate", "--kind", "killer", "--level", "normal", "--seed", "1"], "");
    let prose = output(&["explain"], &made);
    let totals = prose.lines().filter_map(|line| line.strip_prefix("Cage of ")?.split_once(':'));
    assert_eq!(totals.map(|(total, _)| total.parse::<u32>().unwrap()).sum::<u32>(), 405);
    assert!(prose.contains("? = 45)"), "{prose}");
}
