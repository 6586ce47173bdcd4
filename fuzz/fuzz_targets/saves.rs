//! Any bytes, as every kind of save, a journal entry and an export. `docs/saves.md` has the command.

#![no_main]

use std::fs;
use std::path::Path;
use std::sync::mpsc;

use ahop::engine::Rng;
use ahop::game::{Game, GameId};
use ahop::saves::questions::*;
use ahop::saves::{Change, Reply, Request, RestoreError};
use ahop::shell::storage::Storage;
use chrono::{DateTime, Utc};

const SAVES: [&str; 10] = [
    "discarded.json",
    "settings.json",
    "progress.json",
    "records.json",
    "dailies.json",
    "typed_puzzle.json",
    "history/2027-01.json",
    "games/0000000000000001.json",
    "past/0000000000000002.json",
    "scanned_puzzle.json",
];

struct App {
    storage: Storage,
    replies: mpsc::Receiver<Reply>,
}

impl App {
    fn ask<Q: Question>(&self, question: Q) -> Q::Answer {
        self.storage.send(Request::Ask(question.into()));
        self.storage.flush();
        let Some(Reply::Answer(answer)) = self.replies.try_iter().last() else {
            panic!("no answer")
        };
        Q::answer(answer).expect("the answer is this question's")
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(change) = Change::decode(bytes) {
        assert!(Change::decode(&change.encode()).is_ok());
    }
    let folder = tempfile::tempdir().unwrap();
    let is_export = !bytes.starts_with(br#"{"version""#);
    if !is_export {
        for path in SAVES.map(|name| folder.path().join(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
    let (sender, replies) = mpsc::channel();
    let storage = Storage::start(Ok(folder.path().into()), move |reply| _ = sender.send(reply));
    let app = App { storage, replies };

    if is_export && app.ask(Restore(bytes.into())).is_err() {
        return assert!(is_empty(folder.path()), "a bad file changed something");
    }
    let saves = app.ask(LoadSaves);
    for spot in saves.progress.due(DateTime::<Utc>::MAX_UTC) {
        spot.exercise(&mut Rng::from_seed(0));
    }
    for game in saves.games {
        assert!(!Game::from(game).is_finished());
    }
    if let Some(game) = app.ask(LoadPastGame(GameId(2))) {
        assert_eq!(game.timeline().count(), game.log.len());
    }
    app.ask(LoadPastGames);
    let again = app.ask(Restore(app.ask(ExportAll)));
    assert!(matches!(again, Ok(_) | Err(RestoreError::NotSaved)), "{again:?}");
});

fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().next().is_none()
}
