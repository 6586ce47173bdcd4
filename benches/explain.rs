//! Explains every puzzle of the corpus, checking and timing each step.
//!
//! `AHOP_CORPUS=folder cargo bench --no-default-features --bench explain [-- [killers] N]`, where
//! `N` takes only every `N`th puzzle, and `killers` leaves the classic ones out.
//! Times are CPU time.

#[path = "../tests/techniques/corpus.rs"]
mod corpus;
#[path = "../tests/techniques/proof.rs"]
mod proof;

use std::hint::black_box;
use std::time::Duration;

use ahop::engine::{
    Evidence, Grid, Inference, Kind, Layout, Level, Puzzle, Refutation, Rules, Step, Technique,
    TechniqueSet, grade,
};
use ahop::text::{Reasoning, Wording};
use cpu_time::ThreadTime;

/// Each step of one puzzle, with the time that finding it took.
struct Solve(Vec<(Step, Duration)>);

impl Solve {
    fn of(puzzle: &Puzzle) -> Self {
        let mut position = puzzle.start();
        let mut steps = Vec::new();
        while !position.is_solved() {
            let start = ThreadTime::now();
            let step = position.next_step(puzzle.rules());
            let time = start.elapsed();
            let step = step.unwrap_or_else(|| panic!("stuck on {}", puzzle.givens()));
            proof::check(puzzle, &position, &step);
            position.apply(puzzle.rules(), &step);
            steps.push((step, time));
        }
        Self(steps)
    }

    fn times(&self) -> impl Iterator<Item = Duration> {
        self.0.iter().map(|&(_, time)| time)
    }

    fn hardest(&self) -> Technique {
        self.0.iter().map(|(step, _)| step.technique).max().expect("no puzzle starts solved")
    }
}

fn main() {
    if std::env::var_os("AHOP_CORPUS").is_none() {
        return println!("explain: skipped, as AHOP_CORPUS is not set");
    }
    let stride = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1);
    if !std::env::args().any(|argument| argument == "killers") {
        classic(stride);
    }
    let published = corpus::killers("killers.jsonl");
    let (krazydad, janko) = published.split_at(corpus::KRAZYDADS);
    killers("Krazydad", krazydad, stride);
    killers("janko.at", janko, stride);
    killers("killers-hardest.jsonl", &corpus::killers("killers-hardest.jsonl"), stride);
}

fn killers(name: &str, layouts: &[Layout], stride: usize) {
    let layouts = layouts.iter().step_by(stride).cloned();
    let proven = |layout| Puzzle::new(&Rules::new(layout).unwrap(), Grid::EMPTY).unwrap();
    let puzzles = Vec::from_iter(layouts.map(proven));
    let solves = Vec::from_iter(puzzles.iter().map(Solve::of));
    summarise(name, &solves);
    let unforced = solves.iter().filter(|solve| !solve.hardest().is_forcing()).count();
    println!("  {unforced} of {} need no forcing", solves.len());
    for level in Kind::Killer.levels() {
        let count = puzzles.iter().filter(|puzzle| grade(puzzle).level == *level).count();
        println!("  {level}: {count}");
    }
    time_slides(puzzles.iter().zip(&solves));
}

fn classic(stride: usize) {
    let rated: Vec<_> = corpus::rated().into_iter().step_by(stride).collect();
    let solves: Vec<Solve> = rated.iter().map(|(puzzle, _)| Solve::of(puzzle)).collect();
    let those = |wanted: fn(&(Puzzle, f64)) -> bool| {
        rated.iter().zip(&solves).filter(move |(rated, _)| wanted(rated)).map(|(_, solve)| solve)
    };
    summarise("rated.txt", &solves);
    let evil = those(|(puzzle, _)| grade(puzzle).level == Level::Evil);
    spread("a step, Evil", evil.clone().flat_map(Solve::times));
    let unforced = |solve: &&Solve| !solve.hardest().is_forcing();
    spread("a step, Evil without forcing", evil.filter(unforced).flat_map(Solve::times));
    let band = those(|(_, rating)| corpus::PATTERN_RATINGS.contains(rating));
    let (unforced, all) = (band.clone().filter(unforced).count(), band.count());
    println!("  rated {:?}: {unforced} of {all} need no forcing", corpus::PATTERN_RATINGS);
    assert!(unforced * 100 >= all * 98);

    let hardest: Vec<Puzzle> = corpus::hardest().into_iter().step_by(stride).collect();
    let solves: Vec<Solve> = hardest.iter().map(Solve::of).collect();
    summarise("hardest.txt", &solves);
    time_slides(hardest.iter().zip(&solves));
}

/// Times what a hint's card waits for: a step's reasoning, and then any one slide.
fn time_slides<'a>(solves: impl Iterator<Item = (&'a Puzzle, &'a Solve)>) {
    let (mut counts, mut openings, mut slides) = (Vec::new(), Vec::new(), Vec::new());
    for (puzzle, Solve(steps)) in solves {
        let mut position = puzzle.start();
        for (step, _) in steps {
            let start = ThreadTime::now();
            let reasoning = Reasoning::new(puzzle.rules(), &position, step);
            openings.push(start.elapsed());
            counts.push(reasoning.slide_count());
            slides.extend((0..reasoning.slide_count()).map(|index| {
                let start = ThreadTime::now();
                black_box(reasoning.slide(Wording::new(ahop::text::Language::English), index));
                start.elapsed()
            }));
            position.apply(puzzle.rules(), step);
        }
    }
    spread("slides of a step", counts.into_iter());
    spread("a step's reasoning", openings.into_iter());
    spread("one slide", slides.into_iter());
}

fn summarise(name: &str, solves: &[Solve]) {
    println!("{name}: {} puzzles explained to the end, every step sound", solves.len());
    let used = solves.iter().flat_map(|solve| &solve.0).map(|(step, _)| step.technique);
    for technique in used.collect::<TechniqueSet>().iter() {
        let steps = solves.iter().flat_map(|solve| &solve.0);
        let steps = steps.filter(|(step, _)| step.technique == technique);
        let hardest = solves.iter().filter(|solve| solve.hardest() == technique).count();
        let count = steps.clone().count();
        let mean = steps.clone().map(|&(_, time)| time).sum::<Duration>() / count.max(1) as u32;
        println!("  {:<20} {count:>7} steps of {mean:>8.1?}, hardest in {hardest}", technique.id());
        let refutations = steps.filter_map(|(step, _)| refutation(step));
        spread("  its inferences", refutations.map(Refutation::size));
    }
    let refutations =
        solves.iter().flat_map(|solve| &solve.0).filter_map(|(step, _)| refutation(step));
    spread("nesting of a forcing step", refutations.map(nesting));
    spread("a puzzle", solves.iter().map(|solve| solve.times().sum::<Duration>()));
    spread("a step", solves.iter().flat_map(Solve::times));
}

fn refutation(step: &Step) -> Option<&Refutation> {
    match &step.evidence {
        Evidence::Forcing(refutation) => Some(refutation),
        _ => None,
    }
}

fn nesting(refutation: &Refutation) -> usize {
    let depths = refutation.inferences.iter().map(|inference| match inference {
        Inference::Forced(..) | Inference::RuledOut(..) => 0,
        Inference::Refuted(inner) => 1 + nesting(inner),
    });
    depths.max().unwrap_or(0)
}

fn spread<T: Ord + std::fmt::Debug>(name: &str, values: impl Iterator<Item = T>) {
    let mut values: Vec<T> = values.collect();
    values.sort();
    if let Some(max) = values.last() {
        let [median, p99] = [50, 99].map(|percent| &values[values.len() * percent / 100]);
        println!("  {name}: median {median:.1?}, p99 {p99:.1?}, max {max:.1?}");
    }
}
