//! Solves and explains the corpus's Killers, in CPU time.
//!
//! `AHOP_CORPUS=folder cargo bench --no-default-features --bench killer [-- solve|published|hardest]`

#[expect(dead_code, reason = "it also reads the classic puzzles")]
#[path = "../tests/techniques/corpus.rs"]
mod corpus;

use std::collections::BTreeMap;
use std::time::Duration;

use ahop::engine::{Grid, Layout, Level, Puzzle, Rules, Technique, explain, grade};
use cpu_time::ThreadTime;

/// The file of published Killers has this many of Krazydad's, and then janko.at's.
const KRAZYDAD: usize = 200;

fn main() {
    if std::env::var_os("AHOP_CORPUS").is_none() {
        return println!("killer: skipped, as AHOP_CORPUS is not set");
    }
    let parts = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    let [published, hardest] = ["killers.jsonl", "killers-hardest.jsonl"].map(corpus::killers);
    if is_wanted("solve") {
        time("Solve, published", published.iter().cycle().take(10 * published.len()), solve);
        time("Solve, hardest", &hardest, solve);
    }
    if is_wanted("published") {
        explain_all("Krazydad", &published[..KRAZYDAD]);
        explain_all("janko.at", &published[KRAZYDAD..]);
    }
    if is_wanted("hardest") {
        explain_all("hardest", &hardest);
    }
}

/// Starts from the bare layout, so that the time includes deriving the sums.
fn solve(layout: &Layout) -> Puzzle {
    Puzzle::new(&Rules::new(layout.clone()).unwrap(), Grid::EMPTY).unwrap()
}

fn explain_all(name: &str, layouts: &[Layout]) {
    let puzzles = Vec::from_iter(layouts.iter().map(solve));
    let mut levels = BTreeMap::<Level, usize>::new();
    for grade in time(&format!("Grade, {name}"), &puzzles, grade) {
        *levels.entry(grade.level).or_default() += 1;
    }
    let mut hardest = BTreeMap::<Technique, usize>::new();
    for technique in time(&format!("Explain, {name}"), &puzzles, hardest_step) {
        *hardest.entry(technique).or_default() += 1;
    }
    println!("  {levels:?}\n  {hardest:?}");
}

/// Checks each step against the solution, and that they reach it.
fn hardest_step(puzzle: &Puzzle) -> Technique {
    let (mut position, mut hardest) = (puzzle.start(), Technique::NakedSingle);
    for step in explain(puzzle) {
        assert!(step.eliminations.iter().all(|it| puzzle.solution()[it.cell] != Some(it.digit)));
        position.apply(puzzle.rules(), &step);
        hardest = hardest.max(step.technique);
    }
    assert_eq!(position.grid(), *puzzle.solution());
    hardest
}

fn time<I, T>(name: &str, inputs: impl IntoIterator<Item = I>, job: impl Fn(I) -> T) -> Vec<T> {
    let timed = |input| {
        let start = ThreadTime::now();
        let output = job(input);
        (start.elapsed(), output)
    };
    let (mut times, outputs): (Vec<Duration>, _) = inputs.into_iter().map(timed).unzip();
    times.sort();
    let (count, mean) = (times.len(), times.iter().sum::<Duration>() / times.len() as u32);
    let (median, worst) = (times[count / 2], times[count - 1]);
    println!("{name}: {count} runs, mean {mean:.2?}, median {median:.2?}, worst {worst:.2?}");
    outputs
}
