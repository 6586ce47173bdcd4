//! Windows on a folder, and games to save there.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ahop::coach::Progress;
use ahop::engine::{Digit, Grid, Puzzle, Rules, Technique, daily, needs};
use ahop::game::{Action, CollectionId, Game, GameId, Move, Now, Origin, Transcript};
use ahop::jobs::{Job, PackFile, Packing};
use ahop::saves::questions::*;
use ahop::saves::{
    Added, Choices, CollectionItem, Collections, PackedFile, PastGames, Reply, Request,
    RestoreError, Restored, Saves, Settings, StorageError, Theme, TypedPuzzle, Update,
};
use ahop::shell::storage::Storage;
use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use serde_json::{Value, json};
use tempfile::TempDir;

/// How many moves finish a [`new_game`].
pub const BLANKS: usize = 4;

/// One running app.
pub struct Window {
    pub storage: Storage,
    replies: Receiver<Reply>,
    news: Vec<Reply>,
}

impl Window {
    pub fn open(folder: &impl AsRef<Path>) -> Self {
        Self::start(Ok(folder.as_ref().into()))
    }

    pub fn start(folder: std::io::Result<PathBuf>) -> Self {
        let (sender, replies) = mpsc::channel();
        let storage = Storage::start(folder, move |reply| _ = sender.send(reply));
        Self { storage, replies, news: Vec::new() }
    }

    pub fn send(&self, request: Request) {
        self.storage.send(request);
        self.storage.flush();
    }

    pub fn save(&self, game: &Transcript) {
        self.send(Request::SaveGame(Box::new(game.clone())));
    }

    /// Changes the settings, starting from the defaults.
    pub fn choose(&self, settings: Settings) {
        self.change_settings(Settings::default(), settings);
    }

    pub fn change_settings(&self, old: Settings, new: Settings) {
        self.send(Request::Save(Update::Settings(Choices::between(&old, &new))));
    }

    /// The replies that answered no question, since this was last called.
    pub fn news(&mut self) -> Vec<Reply> {
        self.news.drain(..).chain(self.replies.try_iter()).collect()
    }

    pub fn load(&mut self) -> Saves {
        self.ask(LoadSaves)
    }

    pub fn past_games(&mut self) -> PastGames {
        self.ask(LoadPastGames)
    }

    pub fn past_game(&mut self, id: GameId) -> Option<Transcript> {
        self.ask(LoadPastGame(id))
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.ask(ExportAll)
    }

    pub fn restore(&mut self, file: &[u8]) -> Result<Restored, RestoreError> {
        self.ask(Restore(file.into()))
    }

    pub fn add(&mut self, name: &str, text: &str) -> Result<Added, StorageError> {
        self.ask(AddCollection(name.into(), packed(text)))
    }

    pub fn collections(&mut self) -> Collections {
        self.ask(ListCollections)
    }

    /// Every item of a collection.
    pub fn items(&mut self, id: CollectionId) -> Vec<Option<CollectionItem>> {
        let numbers = (1..=self.collections().get(id).unwrap().items).collect();
        self.ask(ReadItems(id, numbers)).into_iter().map(|(_, item)| item).collect()
    }

    /// All that a player can get at: the saves, the history and each past game.
    pub fn everything(&mut self) -> (Saves, PastGames, Vec<Option<Transcript>>) {
        let (saves, history) = (self.load(), self.past_games());
        let past = history.finishes.iter().map(|finish| self.past_game(finish.id)).collect();
        (saves, history, past)
    }

    /// Saves something of every kind: games 1 and 2 finished, the second a daily, and 3 open.
    pub fn fill(&self) {
        self.choose(dark());
        self.send(Request::Save(Update::Progress(knowing(Technique::XWing))));
        self.save(&finished(1, Origin::Level, 50));
        self.save(&finished(2, Origin::Daily(day(2)), 60));
        self.save(&solve(&new_game(3, Origin::Level), 2, 1));
    }

    pub fn ask<Q: Question>(&mut self, question: Q) -> Q::Answer {
        self.send(Request::Ask(question.into()));
        self.news.extend(self.replies.try_iter());
        let Some(Reply::Answer(answer)) = self.news.pop() else { panic!("no answer") };
        Q::answer(answer).expect("the answer is this question's")
    }
}

pub fn packed(text: &str) -> PackedFile {
    let Some(Packing::Packed(file, _)) = PackFile(text.to_owned().into()).run(&|| false) else {
        panic!("not a collection")
    };
    file
}

/// A restore that left nothing out.
pub fn added(games: usize) -> Result<Restored, RestoreError> {
    Ok(Restored { added: games, ..Restored::default() })
}

/// Writes a save and its spare, as `version` would have.
pub fn store(folder: &TempDir, name: &str, version: u64, data: &Value) {
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    for extension in ["json", "spare.json"] {
        let text = json!({ "version": version, "data": data }).to_string();
        fs::write(path.with_extension(extension), text).unwrap();
    }
}

/// An export, as `version` would have written it.
pub fn export_of(version: u64, summary: &Value, games: &Value) -> Vec<u8> {
    let file =
        json!({ "format": "ahop-export", "version": version, "summary": summary, "games": games });
    file.to_string().into()
}

/// Two windows that have both loaded the same game, one move in.
pub fn sharing_a_game() -> (TempDir, [Window; 2], Transcript) {
    let folder = folder();
    let game = solve(&new_game(1, Origin::Level), 1, 5);
    let mut windows = [Window::open(&folder), Window::open(&folder)];
    windows[0].save(&game);
    assert_eq!(windows[1].load().games, std::slice::from_ref(&game));
    (folder, windows, game)
}

pub fn forked_to(window: &mut Window) -> GameId {
    let [Reply::Forked { from: GameId(1), to }] = window.news()[..] else { panic!("not one fork") };
    to
}

pub fn folder() -> TempDir {
    tempfile::tempdir().unwrap()
}

pub fn filled_folder() -> TempDir {
    let folder = folder();
    Window::open(&folder).fill();
    folder
}

/// Every save under `folder`, by its path from there.
pub fn files(folder: impl AsRef<Path>) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(&folder).unwrap().map(Result::unwrap) {
        let (path, name) = (entry.path(), PathBuf::from(entry.file_name()));
        if path.is_dir() {
            found.extend(files(path).into_iter().map(|(inner, bytes)| (name.join(inner), bytes)));
        } else if path.extension().is_some_and(|extension| extension == "json") {
            found.insert(name, fs::read(path).unwrap());
        }
    }
    found
}

pub fn copy_files(from: impl AsRef<Path>, to: &Path) {
    for (name, bytes) in files(from) {
        let path = to.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

pub fn copy_of(original: impl AsRef<Path>) -> TempDir {
    let copy = folder();
    copy_files(original, copy.path());
    copy
}

pub fn dark() -> Settings {
    Settings { theme: Theme::Dark, ..Settings::default() }
}

pub fn knowing(technique: Technique) -> Progress {
    let mut progress = Progress::default();
    progress.set_known(technique, true, noon(0));
    progress
}

/// Noon in Korea, `days` into 2027.
pub fn noon(days: u64) -> DateTime<Utc> {
    "2027-01-01T03:00:00Z".parse::<DateTime<Utc>>().unwrap() + TimeDelta::days(days as i64)
}

pub fn day(days: u64) -> NaiveDate {
    noon(days).date_naive()
}

/// An Easy game with a puzzle of its own and [`BLANKS`] squares to fill, begun on day `number`.
pub fn new_game(number: u64, origin: Origin) -> Transcript {
    let solution = *daily(number as i32).solution();
    let givens = Grid::from_fn(|cell| solution[cell].filter(|_| cell.index() >= BLANKS));
    let puzzle = Puzzle::new(Rules::classic(), givens).unwrap();
    Transcript::new(GameId(number), origin, (puzzle.clone(), needs(&puzzle)), noon(number))
}

/// The game after one more move, made `seconds` later.
pub fn play(game: &Transcript, made: Move, seconds: u64) -> Transcript {
    let (mut live, uptime) = (Game::from(game.clone()), Duration::from_secs(seconds));
    live.show(Now { uptime: Duration::ZERO, utc: game.touched, ..Now::default() });
    assert!(live.play(made, Now { uptime, utc: game.touched + uptime, ..Now::default() }));
    live.transcript().clone()
}

/// The game after `moves` more right digits, at `seconds` each.
pub fn solve(game: &Transcript, moves: usize, seconds: u64) -> Transcript {
    (0..moves).fold(game.clone(), |game, _| {
        let cell = Game::from(game.clone()).board().blanks().first().unwrap();
        let digit = game.puzzle.solution()[cell].unwrap();
        play(&game, Move::Do(Action::Place(cell, digit)), seconds)
    })
}

/// The game after pencilling `digit` into every blank.
pub fn pencil(game: &Transcript, digit: u8) -> Transcript {
    let blanks = Game::from(game.clone()).board().blanks();
    play(game, Move::Do(Action::Note(blanks, Digit::new(digit).unwrap(), Default::default())), 1)
}

/// A game finished at `seconds` a move.
pub fn finished(number: u64, origin: Origin, seconds: u64) -> Transcript {
    solve(&new_game(number, origin), BLANKS, seconds)
}

/// A half-typed puzzle, from the first squares of each layer.
pub fn typed(givens: &str, own: &str) -> TypedPuzzle {
    let [givens, own] = [givens, own].map(|start| format!("{start:.<81}").parse().unwrap());
    TypedPuzzle { givens, own }
}
