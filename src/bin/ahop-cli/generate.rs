//! The `generate` command.

use std::io;

use ahop::engine::{self, Puzzle, Rng, Symmetry, Target};

use crate::console::{Console, puzzle_line};
use crate::parallel::{self, Queue};

pub fn run(
    target: Target,
    symmetry: Symmetry,
    count: u64,
    seed: Option<u64>,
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
    if let Target::Kind(kind, level) = target
        && !engine::can_generate(target, symmetry)
    {
        let levels = Vec::from_iter(kind.levels().iter().map(|level| level.id())).join(", ");
        console.complain(&format!("{kind} puzzles have no {level} level; they have {levels}"));
        return Ok(());
    }
    match seed {
        Some(seed) => in_turn(target, symmetry, count, &mut Rng::from_seed(seed), console),
        None => on_every_core(target, symmetry, count, console),
    }
}

/// Each search starts where the last one left `rng`, so no two can run at once.
fn in_turn(
    target: Target,
    symmetry: Symmetry,
    count: u64,
    rng: &mut Rng,
    console: &Console,
) -> io::Result<()> {
    for made in 0..count {
        // A rare technique takes a while, so results and progress are shown during the search too.
        let keep_up = || console.keep_up(made, || Some(made as f64 / count as f64));
        match engine::generate_with(target, symmetry, rng, &|| keep_up().is_err()) {
            Some(puzzle) => console.print(&[&puzzle_line(puzzle.rules(), puzzle.givens())]),
            None => return console.flush(),
        }
        keep_up()?;
    }
    Ok(())
}

fn on_every_core(
    target: Target,
    symmetry: Symmetry,
    count: u64,
    console: &Console,
) -> io::Result<()> {
    let find = move |seeds: &Queue<u64>| (0..count).for_each(|_| seeds.add(rand::random()));
    let work = move |seed| {
        engine::generate_with(target, symmetry, &mut Rng::from_seed(seed), &|| false)
            .expect("it can be generated, and is never cancelled")
    };
    let take = |puzzle: Puzzle| {
        console.print(&[&puzzle_line(puzzle.rules(), puzzle.givens())]);
        Ok(())
    };
    parallel::run(console, find, work, take, |made| Some(made as f64 / count as f64))
}
