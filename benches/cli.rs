//! What the reader costs, and what `ahop-cli` costs on one puzzle, on a million and to print a book.
//!
//! `cargo bench --no-default-features --features cli --bench cli`

use std::hint::black_box;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ahop::engine::{self, Level, Puzzle, Rng, Shuffle, Target};
use ahop::formats;
use ahop::pdf::{self, Item, Options};
use cpu_time::ThreadTime;

const MANY: usize = 1_000_000;
const ADDRESS: &str = "https://example.org/ahop/";

type Form = (&'static str, fn(&Puzzle) -> String);

const FORMS: [Form; 4] = [
    ("81 characters", |puzzle| puzzle.givens().to_string()),
    ("With a hash and a rating", |puzzle| format!("00af51c7e2b9 {} 3.4", puzzle.givens())),
    ("With its solution", |puzzle| format!("{},{}", puzzle.givens(), puzzle.solution())),
    ("Bordered grid", |puzzle| formats::write_grid(puzzle.givens())),
];

fn main() {
    let mut rng = Rng::from_seed(1);
    let levels = [Level::Easy, Level::Normal, Level::Medium, Level::Hard].repeat(250);
    let make = |level| engine::generate(Target::Level(level), &mut rng, &|| false);
    let puzzles: Vec<_> = levels.into_iter().filter_map(make).collect();
    time_reader(&puzzles);
    time_printing(&puzzles);

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!("\n| Command | Puzzles | Best wall time, 1 worker | {cores} workers |");
    println!("|---|--:|--:|--:|");
    for (count, runs) in [(1, 50), (MANY, 2)] {
        let mut file = tempfile::NamedTempFile::new().expect("a temporary file");
        let shuffled = |puzzle: &Puzzle| Shuffle::random(&mut rng).grid(puzzle.givens());
        let grids = puzzles.iter().cycle().take(count).map(shuffled);
        let text: String = grids.map(|grid| format!("{grid}\n")).collect();
        file.write_all(text.as_bytes()).expect("room for the puzzles");
        for command in ["solve", "grade"] {
            let [one, all] =
                [1, cores].map(|workers| best_time(&[command], file.path(), workers, runs));
            println!("| `{command}` | {count} | {one:.2?} | {all:.2?} |");
        }
    }
}

fn time_reader(puzzles: &[Puzzle]) {
    println!("| Form | CPU time to read a puzzle |\n|---|--:|");
    for (name, write) in FORMS {
        let text = puzzles.iter().map(|puzzle| write(puzzle) + "\n").collect::<String>().repeat(50);
        let start = ThreadTime::now();
        let count =
            formats::read(text.as_bytes()).filter_map(|found| black_box(found).ok()).count();
        assert_eq!(count, puzzles.len() * 50);
        println!("| {name} | {:.2?} |", start.elapsed() / count as u32);
    }
}

/// A book with answers, QR codes and Korean titles: the PDF alone, then the whole command.
fn time_printing(puzzles: &[Puzzle]) {
    let title = |index: usize| format!("오늘의 스도쿠 {index}");
    let item = |(index, puzzle): (_, &Puzzle)| Item {
        title: Some(title(index)),
        ..Item::new(puzzle.clone())
    };
    let items: Vec<_> = puzzles.iter().enumerate().map(item).collect();
    let options = Options { answers: true, address: ADDRESS.parse().ok(), ..Options::default() };
    let start = ThreadTime::now();
    let bytes = pdf::write(&items, &options).expect("there are puzzles");
    println!(
        "\n| Printing {} puzzles ({} KB) | Time |\n|---|--:|",
        items.len(),
        bytes.len() / 1000
    );
    println!("| `pdf::write`, CPU | {:.2?} |", start.elapsed());

    let folder = tempfile::tempdir().expect("a temporary folder");
    let [input, output] = ["book.txt", "book.pdf"].map(|name| folder.path().join(name));
    let line = |(index, puzzle): (_, &Puzzle)| format!("{} # {}\n", puzzle.givens(), title(index));
    let text: String = puzzles.iter().enumerate().map(line).collect();
    std::fs::write(&input, text).expect("room for the puzzles");
    let arguments = ["print", "--answers", "--address", ADDRESS, "-o", &output.to_string_lossy()];
    println!("| `print`, best wall time | {:.2?} |", best_time(&arguments, &input, 1, 5));
}

fn best_time(arguments: &[&str], file: &Path, workers: usize, runs: usize) -> Duration {
    let mut program = Command::new(env!("CARGO_BIN_EXE_ahop-cli"));
    program.args(arguments).arg(file).stdout(Stdio::null());
    program.env("RAYON_NUM_THREADS", workers.to_string());
    let time = |_| {
        let start = Instant::now();
        assert!(program.status().expect("it was built").success());
        start.elapsed()
    };
    (0..runs).map(time).min().expect("it ran")
}
