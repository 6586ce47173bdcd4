//! What ten years of play cost, against a new player with one game in progress.
//!
//! `cargo bench --no-default-features --bench storage`

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ahop::engine::{Cell, CellSet, Digit};
use ahop::game::{Action, GameId, Move, NoteKind, Origin, PlayTime, TimedMove, Transcript};
use ahop::saves::questions::*;
use ahop::saves::{FORMAT_VERSION, Reply, Request, RestoreError, Restored, Tail, WholeSave};
use ahop::shell::storage::Storage;
use chrono::{DateTime, TimeDelta};
use cpu_time::ProcessTime;
use serde_json::Value;

const GAMES: u32 = 20_000;
const DAYS: u32 = 3_650;
const ROUNDS: u32 = 201;
const EXPORT: &str = include_str!("../tests/storage/fixtures/v1/export.json");

struct App {
    storage: Storage,
    replies: Receiver<Reply>,
}

impl App {
    fn open(folder: &Path) -> Self {
        let (sender, replies) = mpsc::channel();
        let storage = Storage::start(Ok(folder.into()), move |reply| _ = sender.send(reply));
        Self { storage, replies }
    }

    fn ask<Q: Question>(&self, question: Q) -> Q::Answer {
        self.storage.send(Request::Ask(question.into()));
        let Reply::Answer(answer) = self.replies.recv().unwrap() else { panic!("no answer") };
        Q::answer(answer).unwrap()
    }

    fn save(&self, game: &Transcript) {
        self.send(Request::SaveGame(Box::new(game.clone())));
    }

    fn send(&self, request: Request) {
        self.storage.send(request);
        self.storage.flush();
    }
}

/// The fixture's whole game, of 165 moves, as the `number`th of ten years.
fn nth_game(whole: &Transcript, number: u32) -> Transcript {
    let day = |number| number * DAYS / GAMES;
    let days = TimeDelta::days((20_000 + day(number)).into());
    let started = DateTime::UNIX_EPOCH + days + TimeDelta::seconds(number.into());
    let is_daily = number == 0 || day(number) != day(number - 1);
    Transcript {
        id: GameId(number.into()),
        origin: if is_daily { Origin::Daily(started.date_naive()) } else { Origin::Level },
        started,
        finished: Some(started + TimeDelta::minutes(20)),
        ..whole.clone()
    }
}

/// An export of the fixture's settings and progress, and the first `count` games.
fn export_of(whole: &Transcript, count: u32) -> Vec<u8> {
    let games = (0..count).map(|number| serde_json::to_string(&nth_game(whole, number)).unwrap());
    let (head, _) = EXPORT.split_once(r#""games":["#).unwrap();
    let head = head.replacen(r#""version":1"#, &format!(r#""version":{FORMAT_VERSION}"#), 1);
    format!(r#"{head}"games":[{}]}}"#, games.collect::<Vec<_>>().join(",")).into_bytes()
}

/// Wall time, and this process's CPU time.
fn timed(job: impl FnOnce()) -> [Duration; 2] {
    let (wall, cpu) = (Instant::now(), ProcessTime::now());
    job();
    [wall.elapsed(), cpu.elapsed()]
}

/// Prints the medians for the two folders, which take turns so that noise falls on both alike.
fn compare(name: &str, mut job: impl FnMut(usize, u32)) {
    let rounds: Vec<_> = (0..ROUNDS).map(|n| [0, 1].map(|side| timed(|| job(side, n)))).collect();
    for (clock, label) in ["wall", "CPU"].into_iter().enumerate() {
        let [new, old] = [0, 1].map(|side| {
            let mut times: Vec<Duration> = rounds.iter().map(|round| round[side][clock]).collect();
            times.sort_unstable();
            times[times.len() / 2]
        });
        println!("| {name}, {label} | {new:.2?} | {old:.2?} | {:.2} |", old.div_duration_f64(new));
    }
}

fn once(name: &str, job: impl FnOnce()) {
    let [wall, cpu] = timed(job);
    println!("| {name} | | {wall:.2?} ({cpu:.2?} CPU) | |");
}

fn main() {
    let whole = EXPORT.parse::<Value>().unwrap()["games"][0].take();
    let whole: Transcript = serde_json::from_value(whole).unwrap();
    // On the disk that holds the build, since the system's temporary folder may be in memory.
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let folders = ["new", "old"].map(|name| root.path().join(name));
    let apps = folders.each_ref().map(|folder| App::open(folder));
    apps[0].ask(Restore(export_of(&whole, 0))).unwrap();

    println!("| | New | Ten years | Ratio |\n|---|--:|--:|--:|");
    let export = export_of(&whole, GAMES);
    // A summary of the wrong shape is refused just after the file has been split into its parts.
    let spoilt =
        String::from_utf8_lossy(&export).replacen(r#""finishes":[]"#, r#""finishes":7"#, 1);
    once("A restore's first pass", || {
        let refused = Err(RestoreError::Damaged);
        assert_eq!(apps[1].ask(Restore(spoilt.into())), refused);
    });
    once(&format!("Restore of {} MB", export.len() / 1_000_000), || {
        let all = Restored { added: GAMES as usize, ..Restored::default() };
        assert_eq!(apps[1].ask(Restore(export)), Ok(all));
    });
    once("Export", || drop(apps[1].ask(ExportAll)));
    once("Past games", || drop(apps[1].ask(LoadPastGames)));
    once("A puzzle's history", || drop(apps[1].ask(LoadHistory(whole.puzzle_id()))));
    once("A past game", || drop(apps[1].ask(LoadPastGame(GameId(0)))));

    let note =
        Action::Note(CellSet::of(Cell::from_index(0)), Digit::from_index(0), NoteKind::Keypad);
    let mut open = [(); 2].map(|()| Transcript { finished: None, ..nth_game(&whole, GAMES) });
    open.iter_mut().for_each(|game| game.log.truncate(1));
    compare("A move's save", |side, round| {
        open[side].log.push(TimedMove(PlayTime::from_seconds(2 + round), Move::Do(note.clone())));
        apps[side].save(&open[side]);
    });
    compare("Load", |side, _| drop(App::open(&folders[side]).ask(LoadSaves)));
    let (mut long, first) = (open[1].clone(), open[1].log[0].clone());
    open[0].log.truncate(1);
    long.log = vec![first; 50_000];
    (open[0].id, long.id) = (GameId(u64::MAX), GameId(u64::MAX));
    apps[1].save(&long);
    let (saved, mut games) = (WholeSave::of(&long), [open[0].clone(), long]);
    compare("A move's save, after 50,000", |side, round| {
        games[side].log.push(TimedMove(PlayTime::from_seconds(2 + round), Move::Do(note.clone())));
        match Tail::of(&games[side], saved) {
            Some(tail) => apps[side].send(Request::SaveTail(Box::new(tail))),
            None => apps[side].save(&games[side]),
        }
    });
    apps.iter().for_each(|app| app.send(Request::DiscardGame(GameId(u64::MAX))));
    compare("A finish", |side, round| apps[side].save(&nth_game(&whole, GAMES + 1 + round)));
    let dailies = fs::metadata(folders[1].join("dailies.json")).unwrap().len();
    println!("\nThe daily finishes, which every load reads, take {} KB.", dailies / 1000);
}
