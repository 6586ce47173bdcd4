//! Making the other kinds, beside Solo from Simon Tatham's puzzle collection.

use std::hint::black_box;

use ahop::engine::{Kind, Level, Rng, Target, generate};

use crate::timing::race;
use crate::{program, time, verdict};

const PUZZLES_MADE: usize = 200;

/// Each job, with Solo's name for the nearest that it has.
const JOBS: [(Kind, Level, &str); 10] = [
    (Kind::Killer, Level::Easy, "3x3kadb"),
    (Kind::Killer, Level::Normal, "3x3kadb"),
    (Kind::Killer, Level::Medium, "3x3kadi"),
    (Kind::Killer, Level::Hard, "3x3kada"),
    (Kind::Killer, Level::Expert, "3x3kada"),
    (Kind::Diagonal, Level::Normal, "3x3xdb"),
    (Kind::Diagonal, Level::Medium, "3x3xdi"),
    (Kind::Jigsaw, Level::Normal, "9jdb"),
    (Kind::Jigsaw, Level::Medium, "9jdi"),
    (Kind::Six, Level::Normal, "2x3db"),
];

pub fn compare(rng: &mut Rng) {
    println!("\n| Making | Ahop | Solo | Faster | Twice as fast |\n|---|--:|--:|--:|---|");
    for (kind, level, name) in JOBS {
        let make = &mut || _ = black_box(generate(Target::Kind(kind, level), rng, &|| false));
        let [ours] = race([make]).map(|runs| runs.mean());
        let theirs = program::run("sgt-solo", &["--generate", &PUZZLES_MADE.to_string(), name], "");
        let theirs = theirs.expect("sgt-solo is installed") / PUZZLES_MADE as f64;
        let (factor, ours, theirs) = (theirs / ours, time(ours), time(theirs));
        let met = verdict(factor >= 2.0);
        println!("| {kind} {level} | {ours} | {theirs} | {factor:.1}x | {met} |");
    }
}
