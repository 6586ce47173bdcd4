//! What each command prints.

use std::io;

use ahop::engine::{self, Problem, Solutions, Symmetry, Technique};
use ahop::formats::{Cause, Entry, Size};
use ahop::game;

use crate::arguments::{Command, Source};
use crate::console::{Console, puzzle_line, symbols, symbols_in};
use crate::{explanation, generate, input, print, scan};

pub fn run(command: Command, console: &Console) -> io::Result<()> {
    match command {
        Command::Generate { target, kind, count, seed, symmetric } => {
            let symmetry = if symmetric { Symmetry::HalfTurn } else { Symmetry::None };
            generate::run(target.target(kind), symmetry, count, seed, console)
        }
        Command::Daily { date } => {
            let date = date.unwrap_or_else(|| game::korean_date(chrono::Utc::now()));
            console.print(&[&symbols(game::daily_puzzle(date).givens())]);
            Ok(())
        }
        Command::Scan { images, json } => scan::run(images, json, console),
        Command::Solve(source) => solve(source, console),
        Command::Grade(source) => grade(source, console),
        Command::Explain { source, json } => explain(source, json, console),
        Command::Print(arguments) => print::run(arguments, console),
    }
}

fn solve(source: Source, console: &Console) -> io::Result<()> {
    let work =
        |Problem { rules, givens }| Ok((Size::of(&rules), engine::solutions(&rules, &givens)));
    input::for_each(source, console, work, |(size, solutions)| {
        match solutions {
            Solutions::One(solution) => console.print(&[&symbols_in(size, &solution)]),
            Solutions::None => console.print(&[b"none"]),
            Solutions::Many => console.print(&[b"multiple"]),
            Solutions::Undecided => console.print(&[b"undecided"]),
        }
        Ok(())
    })?;
    Ok(())
}

fn grade(source: Source, console: &Console) -> io::Result<()> {
    let work = |entry: Entry| match engine::check_and_grade(&entry.rules, &entry.givens) {
        Ok(grade) => Ok((puzzle_line(&entry.rules, &entry.givens), grade)),
        Err(fault) => Err(Cause::Improper(fault).at(entry.line)),
    };
    input::for_each(source, console, work, |(puzzle, grade)| {
        let hardest = grade.hardest.map_or("beyond", Technique::id);
        console.print(&[&puzzle, grade.level.id().as_bytes(), hardest.as_bytes()]);
        Ok(())
    })?;
    Ok(())
}

fn explain(source: Source, json: bool, console: &Console) -> io::Result<()> {
    let as_json = |entry: Entry| Ok(explanation::json(&entry.puzzle()?));
    let as_prose = |entry: Entry| Ok(explanation::prose(&entry.puzzle()?));
    input::for_each(source, console, if json { as_json } else { as_prose }, |explanation| {
        console.print(&[explanation.as_bytes()]);
        Ok(())
    })?;
    Ok(())
}
