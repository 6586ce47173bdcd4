//! How long hints, exercises, practice puzzles and reviews take, in CPU time.
//!
//! `cargo bench --no-default-features --bench coach`

#[path = "../tests/coach/player.rs"]
mod player;

use std::hint::black_box;
use std::time::Duration;

use ahop::coach::{Hint, drill, exercise, has_full_puzzle, missing_technique, practice, review};
use ahop::engine::{Candidate, Kind, Level, Rng, Target, Technique, TechniqueSet, generate, needs};
use ahop::game::{Action, Move};
use cpu_time::ThreadTime;
use player::Player;

const GAMES: usize = 100;
const KILLERS: usize = 20;
const EVIL_GAMES: usize = 400;
/// How many exercises and puzzles are made for each technique.
const ORDERS: usize = 20;

/// The times of one kind of job.
#[derive(Default)]
struct Times(Vec<Duration>);

impl Times {
    fn time<T>(&mut self, job: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = black_box(job());
        self.0.push(start.elapsed());
        result
    }

    fn print(mut self, job: &str) {
        self.0.sort();
        let runs = self.0.len();
        let [median, p99, most] = [50, 99, 100]
            .map(|percent| self.0[(runs * percent).div_ceil(100) - 1].as_secs_f64() * 1e3);
        println!("| {job} | {runs} | {median:.2} | {p99:.2} | {most:.2} |");
    }
}

fn main() {
    let mut rng = Rng::from_seed(1);
    println!("| Job | Runs | Median ms | p99 ms | Most ms |\n|---|--:|--:|--:|--:|");
    games("XY-Wing", Target::Technique(Technique::XyWing), GAMES, &mut rng);
    games("Expert", Target::Level(Level::Expert), GAMES, &mut rng);
    games("Evil", Target::Level(Level::Evil), EVIL_GAMES, &mut rng);
    games("Evil Killer", Target::Kind(Kind::Killer, Level::Evil), KILLERS, &mut rng);
    long_reviews(&mut rng);
    orders("First drill", &mut rng, |technique, rng| drill(technique, 0, rng, &|| false).is_some());
    orders("Exercise", &mut rng, |technique, rng| exercise(technique, rng, &|| false).is_some());
    answers(&mut rng);
    orders("Practice", &mut rng, |technique, rng| {
        has_full_puzzle(technique)
            && practice(Target::Technique(technique), rng, &|| false).is_some()
    });
    orders("Only what I know", &mut rng, |technique, rng| {
        practice(Target::Within(TechniqueSet::up_to(technique)), rng, &|| false).is_some()
    });
    singles_and_one_more(&mut rng);
}

/// "Only what I know" with the widest gaps, and how often it has to settle for less.
fn singles_and_one_more(rng: &mut Rng) {
    let mut missed = Vec::new();
    orders("Only the singles and one more", rng, |technique, rng| {
        let known = TechniqueSet::from_iter([Technique::HiddenSingle, technique]);
        let puzzle = practice(Target::Within(known), rng, &|| false);
        missed.extend(puzzle.clone().and_then(|puzzle| missing_technique(known, needs(&puzzle))));
        puzzle.is_some()
    });
    println!();
    for same in missed.chunk_by(Technique::eq) {
        println!("{} of {ORDERS} puzzles did without {}", same.len(), same[0]);
    }
}

/// Plays games by hints, every other one with stray moves among them, and reviews each.
fn games(name: &str, target: Target, count: usize, rng: &mut Rng) {
    let [mut hints, mut eliminations, mut reviews] = <[Times; 3]>::default();
    for game in 0..count {
        let mut player = Player::new(generate(target, rng, &|| false).unwrap());
        while let Some(hint) = hints.time(|| player.hint()) {
            if matches!(&hint, Hint::Step { exercise, .. } if !exercise.places()) {
                eliminations.0.extend(hints.0.last());
            }
            player.wait(rng.below(30) as u64);
            player.follow(&hint);
            if game % 2 == 1 && rng.below(2) == 0 {
                player.blunder_about(rng);
            }
        }
        // Without the hints on record, every digit is timed, which is the most work.
        let mut unaided = player.game.transcript().clone();
        unaided.log.retain(|timed| !matches!(timed.1, Move::Helped | Move::Shown(_)));
        reviews.time(|| review(&unaided));
    }
    hints.print(&format!("Hint, {name}"));
    eliminations.print(&format!("Hint, {name}, eliminations only"));
    reviews.print(&format!("Review, {name}"));
}

fn long_reviews(rng: &mut Rng) {
    let mut player = Player::new(generate(Target::Level(Level::Expert), rng, &|| false).unwrap());
    for moves in [1_000, 10_000] {
        while player.game.transcript().log.len() < moves {
            (0..50).for_each(|_| player.blunder_about(rng));
            player.act(Action::Restart);
        }
        let mut times = Times::default();
        (0..5).for_each(|_| drop(times.time(|| review(player.game.transcript()))));
        times.print(&format!("Review, {moves} random moves"));
    }
}

/// Checks answers up to the first wrong one, which has to be compared with every instance.
fn answers(rng: &mut Rng) {
    let [mut named, mut forcing] = <[Times; 2]>::default();
    for technique in Technique::classic() {
        let times = if technique.is_forcing() { &mut forcing } else { &mut named };
        for _ in 0..3 {
            let exercise = exercise(technique, rng, &|| false).unwrap();
            let position = exercise.position;
            let mut open = position.open().iter().flat_map(|cell| {
                position.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit))
            });
            open.find(|&candidate| times.time(|| exercise.answer(candidate)).is_err());
        }
    }
    named.print("Answer, patterns and chains");
    forcing.print("Answer, forcing");
}

/// Times an order for every technique, then picks out the slowest.
fn orders(job: &str, rng: &mut Rng, mut order: impl FnMut(Technique, &mut Rng) -> bool) {
    let mut by_technique = Technique::ALL.map(|technique| {
        let mut times = Times::default();
        let is_offered = (0..ORDERS).all(|_| times.time(|| order(technique, rng)));
        (technique, if is_offered { times } else { Times::default() })
    });
    Times(by_technique.iter().flat_map(|(_, times)| times.0.clone()).collect()).print(job);
    by_technique.sort_by_key(|(_, times)| times.0.iter().sum::<Duration>());
    let [.., (slowest, times)] = by_technique;
    times.print(&format!("{job}, slowest: {slowest}"));
}
