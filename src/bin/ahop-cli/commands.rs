//! What each command prints.

use std::io;

use ahop::engine::{self, Grid, Rng, Solutions, Symmetry, Target, Technique};
use ahop::formats::{Cause, Entry, ReadError};
use ahop::game;

use crate::arguments::Command;
use crate::console::Console;
use crate::{explanation, input};

pub fn run(command: Command, console: &Console) -> io::Result<()> {
    match command {
        Command::Generate { target, count, seed, symmetric } => {
            let mut rng = Rng::from_seed(seed.unwrap_or_else(rand::random));
            let symmetry = if symmetric { Symmetry::HalfTurn } else { Symmetry::None };
            generate(target.target(), symmetry, count, &mut rng, console)
        }
        Command::Daily { date } => {
            let date = date.unwrap_or_else(|| game::korean_date(chrono::Utc::now()));
            console.print(&[&symbols(game::daily_puzzle(date).givens())]);
            Ok(())
        }
        Command::Scan { images, json } => crate::scan::run(&images, json, console),
        Command::Solve(source) => input::for_each(source, console, solve),
        Command::Grade(source) => input::for_each(source, console, grade),
        Command::Explain { source, json } => {
            let explain = if json { explanation::json } else { explanation::prose };
            input::for_each(source, console, |entry, console| {
                console.print(&[explain(&entry.puzzle()?).as_bytes()]);
                Ok(())
            })
        }
        Command::Print(arguments) => crate::print::run(arguments, console),
    }
}

fn generate(
    target: Target,
    symmetry: Symmetry,
    count: u64,
    rng: &mut Rng,
    console: &Console,
) -> io::Result<()> {
    if let Target::Technique(technique) = target
        && !engine::can_generate(target, symmetry)
    {
        console.complain(&if engine::can_generate(target, Symmetry::None) {
            format!("symmetric {technique} puzzles are too rare to find; leave out --symmetric")
        } else {
            format!("no search has ever found {technique} as a puzzle's hardest step")
        });
        return Ok(());
    }
    for made in 0..count {
        // A rare technique takes a while, so results and progress are shown during the search too.
        let keep_up = || console.keep_up(made, || Some(made as f64 / count as f64));
        match engine::generate_with(target, symmetry, rng, &|| keep_up().is_err()) {
            Some(puzzle) => console.print(&[&symbols(puzzle.givens())]),
            None => return console.flush(),
        }
        keep_up()?;
    }
    Ok(())
}

fn solve(entry: &Entry, console: &Console) -> Result<(), ReadError> {
    match engine::solutions(&entry.givens) {
        Solutions::One(solution) => console.print(&[&symbols(&solution)]),
        Solutions::None => console.print(&[b"none"]),
        Solutions::Many => console.print(&[b"multiple"]),
    }
    Ok(())
}

fn grade(entry: &Entry, console: &Console) -> Result<(), ReadError> {
    let grade = engine::check_and_grade(&entry.givens)
        .map_err(|fault| Cause::Improper(fault).at(entry.line))?;
    let hardest = grade.hardest.map_or("beyond", Technique::id);
    console.print(&[&symbols(&entry.givens), grade.level.id().as_bytes(), hardest.as_bytes()]);
    Ok(())
}

/// A grid's text without the formatting machinery, which costs a good part of a solve.
fn symbols(grid: &Grid) -> [u8; 81] {
    let symbol = |digit: Option<engine::Digit>| digit.map_or(b'.', |digit| b'0' + digit.get());
    std::array::from_fn(|index| symbol(grid[engine::Cell::from_index(index)]))
}
