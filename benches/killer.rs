//! Solves the corpus's Killers and proves them unique, in CPU time.
//!
//! `AHOP_CORPUS=folder cargo bench --no-default-features --bench killer`

#[expect(dead_code, reason = "it also reads the classic puzzles")]
#[path = "../tests/techniques/corpus.rs"]
mod corpus;

use std::hint::black_box;
use std::time::Duration;

use ahop::engine::{Grid, Layout, Puzzle, Rules};
use cpu_time::ThreadTime;

const PASSES: usize = 10;

fn main() {
    if std::env::var_os("AHOP_CORPUS").is_none() {
        return println!("killer: skipped, as AHOP_CORPUS is not set");
    }
    for file in ["killers.jsonl", "killers-hardest.jsonl"] {
        let layouts = corpus::killers(file);
        let mut times = Vec::from_iter((0..PASSES).flat_map(|_| layouts.iter().map(time_solving)));
        times.sort();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{file}: mean {mean:.2?}, median {median:.2?}, worst {worst:.2?}");
    }
}

/// Starts from the bare layout, so that the time includes deriving the sums.
fn time_solving(layout: &Layout) -> Duration {
    let start = ThreadTime::now();
    black_box(Puzzle::new(&Rules::new(layout.clone()).unwrap(), Grid::EMPTY).unwrap());
    start.elapsed()
}
