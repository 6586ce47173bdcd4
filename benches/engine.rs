//! How long a puzzle takes to make, in CPU time, for each level, kind of Evil and technique, and
//! for each level of the other kinds.
//!
//! `cargo bench --no-default-features --bench engine [-- [symmetric] ID...]`

use std::time::Duration;

use ahop::engine::{EvilKind, Kind, Level, Rng, Symmetry, Target, Technique, generate_with};
use cpu_time::ThreadTime;

/// A target's search stops after this long, or after this many puzzles.
const BUDGET: Duration = Duration::from_secs(2);
const ENOUGH: usize = 1000;

fn main() {
    let is_named = |id: &str| std::env::args().any(|argument| argument == id);
    let symmetry = if is_named("symmetric") { Symmetry::HalfTurn } else { Symmetry::None };
    let mut targets = Vec::from(Level::ALL.map(|level| (level.id(), Target::Level(level))));
    targets.extend(EvilKind::ALL.map(|kind| (kind.id(), Target::Evil(kind))));
    targets.extend(
        Technique::classic().map(|technique| (technique.id(), Target::Technique(technique))),
    );
    for kind in Kind::ALL.into_iter().filter(|kind| !kind.is_classic()) {
        targets.extend(kind.levels().iter().map(|&level| (kind.id(), Target::Kind(kind, level))));
    }
    if targets.iter().any(|(id, _)| is_named(id)) {
        targets.retain(|(id, _)| is_named(id));
    }

    let mut rng = Rng::from_seed(rand::random());
    println!("| Target | Puzzles made | Mean | Median | p99 | Mean givens |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (id, target) in targets {
        let id = match target {
            Target::Kind(_, level) => format!("{id} {level}"),
            _ => id.to_owned(),
        };
        let (mut times, mut givens) = (Vec::new(), 0);
        let start = ThreadTime::now();
        while times.len() < ENOUGH {
            let began = ThreadTime::now();
            let out_of_time = || start.elapsed() > BUDGET;
            let Some(puzzle) = generate_with(target, symmetry, &mut rng, &out_of_time) else {
                break;
            };
            times.push(began.elapsed());
            givens += puzzle.givens().filled().len();
        }
        times.sort();
        match times.len() {
            0 => println!("| {id} | 0 | | | | |"),
            made => {
                let mean = start.elapsed() / made as u32;
                let (median, p99) = (times[made / 2], times[made * 99 / 100]);
                let givens = givens as f64 / made as f64;
                println!("| {id} | {made} | {mean:.2?} | {median:.2?} | {p99:.2?} | {givens:.1} |");
            }
        }
    }
}
