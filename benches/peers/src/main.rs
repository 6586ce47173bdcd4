//! Times Ahop's engine beside the `sudoku` crate, qqwing and Solo, and prints Markdown tables.
//!
//! `cargo run --release --manifest-path benches/peers/Cargo.toml`
//!
//! With `AHOP_CORPUS` set, it also times solving that folder's `hardest.txt`.

mod program;
mod qqwing;
mod solo;
mod sudoku_crate;
mod timing;

use std::hint::black_box;
use std::path::Path;

use ahop::engine::{
    Grid, Level, Rng, Rules, Solutions, Target, Technique, check_and_grade, generate, solutions,
};
use sudoku::Sudoku;
use timing::{Runs, race};

/// Each job of making a puzzle, and how many times faster than the crate it should be.
const MAKING: [(&str, Target, f64); 6] = [
    ("Easy", Target::Level(Level::Easy), 200.0),
    ("Normal", Target::Level(Level::Normal), 8.0),
    ("Medium", Target::Level(Level::Medium), 6.0),
    ("Hard", Target::Level(Level::Hard), 5.0),
    ("Expert", Target::Level(Level::Expert), 30.0),
    ("Hardest step XY-Wing", Target::Technique(Technique::XyWing), 5.0),
];
/// Too many for the processor to learn their branches by heart.
const PUZZLES_SOLVED: usize = 5000;
const MOST_GIVENS: f64 = 26.5;

fn main() {
    let mut rng = Rng::from_seed(rand::random());
    println!("| Job | Ahop | `sudoku` 0.8.0 | qqwing | Faster than the crate | Target | Met |");
    println!("|---|--:|--:|--:|--:|--:|---|");
    let mut made = Vec::new();
    for (job, target, factor) in MAKING {
        let mut maker = Maker { target, rng: &mut rng, givens: Vec::new() };
        let theirs = &mut || _ = black_box(sudoku_crate::generate(target));
        let [ours, theirs] = race([&mut || maker.make(), theirs]);
        print_comparison(job, [ours.mean(), theirs.mean()], qqwing::generate(target), factor);
        made.push(maker.summary(job, &ours));
    }
    compare_on_fresh_puzzles();
    if let Some(corpus) = std::env::var_os("AHOP_CORPUS") {
        compare_on_hardest_puzzles(Path::new(&corpus));
    }

    let mut maker = Maker { target: Target::Level(Level::Evil), rng: &mut rng, givens: Vec::new() };
    let [evil] = race([&mut || maker.make()]);
    made.push(maker.summary("Evil", &evil));
    println!("\n| Ahop making | Mean | p99 | Mean givens | Target | Met |");
    println!("|---|--:|--:|--:|---|---|\n{}", made.join("\n"));
    solo::compare(&mut rng);
}

/// Both engines get the same fresh puzzles, made by the crate.
fn compare_on_fresh_puzzles() {
    let theirs: Vec<_> = (0..PUZZLES_SOLVED).map(|_| sudoku_crate::any_puzzle()).collect();
    let ours: Vec<Grid> = theirs.iter().map(to_grid).collect();
    let grading = race([
        &mut || ours.iter().for_each(|grid| _ = black_box(check_and_grade(Rules::classic(), grid))),
        &mut || {
            theirs.iter().for_each(|&puzzle| _ = black_box(sudoku_crate::check_and_grade(puzzle)))
        },
    ]);
    let grading = grading.map(|runs| runs.mean() / PUZZLES_SOLVED as f64);
    print_comparison("Check uniqueness and grade", grading, qqwing::check_and_grade(&ours), 3.0);
    print_comparison("Solve and check uniqueness", solving(&theirs), qqwing::solve(&ours), 2.0);
}

fn compare_on_hardest_puzzles(corpus: &Path) {
    let lines = std::fs::read_to_string(corpus.join("hardest.txt")).expect("a readable corpus");
    let puzzles: Vec<_> =
        lines.lines().map(|line| Sudoku::from_str_line(line).expect("a puzzle a line")).collect();
    print_comparison("… on `hardest.txt`", solving(&puzzles), None, 1.5);
}

/// The seconds that each engine takes to solve one of the puzzles, once they are seen to agree.
fn solving(theirs: &[Sudoku]) -> [f64; 2] {
    let ours: Vec<Grid> = theirs.iter().map(to_grid).collect();
    for (grid, puzzle) in ours.iter().zip(theirs) {
        let solution = puzzle.solution().expect("the puzzles are proper");
        assert_eq!(solutions(Rules::classic(), grid), Solutions::One(to_grid(&solution)));
    }
    race([
        &mut || ours.iter().for_each(|grid| _ = black_box(solutions(Rules::classic(), grid))),
        &mut || theirs.iter().for_each(|puzzle| _ = black_box(puzzle.solution())),
    ])
    .map(|runs| runs.mean() / ours.len() as f64)
}

fn to_grid(puzzle: &Sudoku) -> Grid {
    puzzle.to_str_line().parse().expect("81 characters")
}

/// Makes Ahop's puzzles, and counts their givens.
struct Maker<'a> {
    target: Target,
    rng: &'a mut Rng,
    givens: Vec<usize>,
}

impl Maker<'_> {
    fn make(&mut self) {
        let puzzle = generate(self.target, self.rng, &|| false).expect("nothing cancels it");
        self.givens.push(puzzle.givens().filled().len());
    }

    fn summary(&self, job: &str, runs: &Runs) -> String {
        let givens = self.givens.iter().sum::<usize>() as f64 / self.givens.len() as f64;
        let limit = match self.target {
            Target::Level(Level::Expert) => Some(0.016),
            Target::Level(Level::Evil) => Some(0.050),
            _ => None,
        };
        let met = verdict(givens <= MOST_GIVENS && limit.is_none_or(|limit| runs.p99() <= limit));
        let limit = limit.map(|limit| format!(", p99 {}", time(limit))).unwrap_or_default();
        let (mean, p99) = (time(runs.mean()), time(runs.p99()));
        format!("| {job} | {mean} | {p99} | {givens:.1} | {MOST_GIVENS} givens{limit} | {met} |")
    }
}

fn print_comparison(job: &str, [ours, theirs]: [f64; 2], qqwing: Option<f64>, target: f64) {
    let factor = theirs / ours;
    let (ours, theirs, qqwing) = (time(ours), time(theirs), qqwing.map_or("-".into(), time));
    let met = verdict(factor >= target);
    println!("| {job} | {ours} | {theirs} | {qqwing} | {factor:.1}x | {target}x | {met} |");
}

fn verdict(met: bool) -> &'static str {
    if met { "yes" } else { "**no**" }
}

fn time(seconds: f64) -> String {
    match seconds {
        ..1e-5 => format!("{:.2} µs", seconds * 1e6),
        ..1e-3 => format!("{:.0} µs", seconds * 1e6),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}
