//! Works through the queue, and tells the app how that went.

mod adding;
mod transfer;
mod transfer_collections;

use std::sync::Arc;

use super::backend::{Backend, Durability};
use super::pending::{PendingWrites, Problems};
use super::questions::{AddCollection, AnyAnswer, AnyQuestion, FindNext, ReadExcerpt, ReadItems};
use super::queue::{Change, Queue};
use super::{Excerpt, LONG_GAME, PastGames, Reply, Saves, StorageError};
use crate::game::Transcript;

pub(crate) struct Saver<B> {
    backend: B,
    queue: Queue,
    on_reply: Box<dyn Fn(Reply) + Send>,
    /// The news that has been sent, and is not to be sent again.
    told: Vec<Reply>,
}

impl<B: Backend> Saver<B> {
    pub(crate) fn new(backend: B, queue: Queue, on_reply: Box<dyn Fn(Reply) + Send>) -> Self {
        Self { backend, queue, on_reply, told: Vec::new() }
    }

    /// Tries each unsaved change, and answers every question.
    pub(crate) async fn work(&mut self) {
        loop {
            // Taking the question first puts every change sent before it into this round.
            let question = self.queue.next_question();
            self.save_changes().await;
            let Some(question) = question else { return };
            let answer = self.answer(question).await;
            (self.on_reply)(Reply::Answer(answer));
        }
    }

    pub(crate) fn tell_once(&mut self, news: Reply) {
        if !self.told.contains(&news) {
            self.told.push(news.clone());
            (self.on_reply)(news);
        }
    }

    /// Each change has a transaction of its own, so that one that is stuck holds up no other.
    async fn save_changes(&mut self) {
        let changes = self.queue.unsaved();
        let mut is_saving = !changes.is_empty();
        for change in changes {
            let mut saves = self.begin(change.durability()).await;
            let kept = apply(&change, &mut saves).await;
            match self.commit(saves).await {
                Ok(()) => self.queue.mark_saved(&change),
                Err(error) => is_saving &= !error.is_temporary(),
            }
            if let (Change::Game(sent), Some(kept)) = (&*change, kept) {
                self.tell_differences(sent, &kept);
            }
        }
        let is_over =
            |news: &mut Reply| matches!(news, Reply::Error(error) if error.is_temporary());
        if is_saving && self.told.extract_if(.., is_over).count() > 0 {
            (self.on_reply)(Reply::SavingAgain);
        }
    }

    async fn begin(&mut self, durability: Durability) -> PendingWrites<B> {
        PendingWrites::begin(&mut self.backend, durability).await
    }

    async fn commit(&mut self, saves: PendingWrites<B>) -> Result<(), StorageError> {
        let problems = saves.commit().await;
        self.report(problems);
        problems.error.map_or(Ok(()), Err)
    }

    /// Commits writes that will not be retried. It does not tell the player that storage is full,
    /// since a large file may fail to fit while moves still save.
    async fn commit_or_give_up(&mut self, saves: PendingWrites<B>) -> Result<(), StorageError> {
        let problems = saves.commit().await;
        self.report(Problems { error: None, ..problems });
        problems.error.map_or(Ok(()), Err)
    }

    /// Reads the saves as they would be if every change had been saved.
    async fn view<T>(&mut self, read: impl AsyncFnOnce(&mut PendingWrites<B>) -> T) -> T {
        let mut saves = self.begin(Durability::Default).await;
        for change in self.queue.unsaved() {
            apply(&change, &mut saves).await;
        }
        let value = read(&mut saves).await;
        self.report(saves.abandon().await);
        value
    }

    async fn answer(&mut self, question: AnyQuestion) -> AnyAnswer {
        use {AnyAnswer as A, AnyQuestion as Q};
        match question {
            Q::LoadSaves(_) => A::LoadSaves(self.load().await.into()),
            Q::LoadPastGames(_) => {
                A::LoadPastGames(PastGames::new(self.view(PendingWrites::finishes).await).into())
            }
            Q::LoadPastGame(of) => A::LoadPastGame(
                self.view(async |saves| saves.finished_game(of.0).await).await.into(),
            ),
            Q::LoadHistory(of) => {
                A::LoadHistory(self.view(PendingWrites::history).await.of(of.0).to_vec().into())
            }
            Q::ExportAll(_) => A::ExportAll(self.export().await.into()),
            Q::Restore(file) => A::Restore(self.restore(&file.0).await.into()),
            Q::AddCollection(AddCollection(name, file)) => {
                A::AddCollection(self.add_file(&name, &file).await.into())
            }
            Q::ListCollections(_) => A::ListCollections(self.list_collections().await.into()),
            Q::ReadContents(of) => {
                A::ReadContents(self.view(async |saves| saves.contents(of.0).await).await.into())
            }
            Q::ReadItems(ReadItems(id, numbers)) => {
                A::ReadItems(self.view(async |saves| saves.items(id, &numbers).await).await.into())
            }
            Q::FindNext(FindNext(item, problem)) => {
                let number = self.view(async |saves| saves.number_after(item, &problem).await);
                A::FindNext(number.await.into())
            }
            Q::ReadExcerpt(ReadExcerpt(name, id, numbers)) => {
                let puzzles = self.view(async |saves| saves.numbered(id, &numbers).await).await;
                A::ReadExcerpt(Excerpt { name, puzzles }.into())
            }
        }
    }

    async fn load(&mut self) -> Saves {
        let read = async |saves: &mut PendingWrites<B>| {
            saves
                .summary()
                .await
                .with_games(saves.open_games().await, saves.discarded_games().await)
        };
        let mut saves = self.view(read).await;
        if saves.games.iter().any(|game| game.finished.is_some()) {
            // A kill cut a finish short.
            for game in saves.games.into_iter().filter(|game| game.finished.is_some()) {
                self.queue.add(Arc::new(Change::Game(game)));
            }
            self.save_changes().await;
            saves = self.view(read).await;
            saves.games.retain(|game| game.finished.is_none());
        }
        self.queue.note_loaded(&saves.games);
        saves
    }

    fn report(&mut self, problems: Problems) {
        let damage = problems.found_damage.then_some(StorageError::SetAside);
        for error in damage.into_iter().chain(problems.error) {
            self.tell_once(Reply::Error(error));
        }
    }

    fn tell_differences(&mut self, sent: &Transcript, kept: &Transcript) {
        // Moves that are still queued under the old id will fork to this same new id.
        if sent.id != kept.id && self.queue.note_fork(sent, kept.id) {
            self.tell_once(Reply::Forked { from: sent.id, to: kept.id });
        }
        if kept.helped_elsewhere && !sent.is_assisted() {
            self.tell_once(Reply::HelpedElsewhere(kept.id));
        }
        if kept.solved_before && !sent.solved_before {
            self.tell_once(Reply::SolvedElsewhere(kept.id));
        }
    }
}

/// Makes a change. If it saves a game, this gives the game as it is kept.
async fn apply<B: Backend>(change: &Change, saves: &mut PendingWrites<B>) -> Option<Transcript> {
    let mut kept = None;
    match change {
        Change::Game(game) => kept = Some(saves.save_game(game).await),
        Change::Tail(tail) => saves.save_tail(tail).await,
        Change::Discard(game) => saves.discard_game(game).await,
        Change::UndoDiscard(game) => {
            saves.reopen_game(game).await;
            saves.follow_history().await;
        }
        Change::Update(update) => saves.save_update(update).await,
        Change::Collections(edit) => saves.save_collection_edit(edit).await,
    }
    if matches!(change, Change::Game(game) | Change::Discard(game) if game.log.len() >= LONG_GAME) {
        saves.join_tails().await;
    }
    kept
}
