//! Export and restore. Both go a batch at a time, saving the player's moves in between.

use super::Saver;
use crate::game::Transcript;
use crate::saves::backend::{Backend, Durability};
use crate::saves::check::{Check, Impossible};
use crate::saves::copies::compare;
use crate::saves::export::{self, BATCH, Export};
use crate::saves::format::{Save, to_json};
use crate::saves::pending::PendingWrites;
use crate::saves::{RestoreError, Restored};

impl<B: Backend> Saver<B> {
    pub(super) async fn export(&mut self) -> Vec<u8> {
        // Open games are read first, so that one that finishes meanwhile is not missed.
        let open = self.view(PendingWrites::open_games).await;
        let finishes = self.view(PendingWrites::finishes).await;
        let mut summary = self.view(PendingWrites::summary).await;
        let mut games = Vec::new();
        for batch in finishes.chunks(BATCH) {
            self.save_changes().await;
            self.view(async |saves| {
                for finish in batch {
                    let game = saves.read_unchecked::<Transcript>(&Save::Past(finish.id)).await;
                    match game.filter(|game| game.finished.is_some()) {
                        Some(game) => games.push(to_json(&Transcript { id: finish.id, ..game })),
                        None => summary.finishes.push(finish.clone()),
                    }
                }
            })
            .await;
        }
        games.extend(open.iter().map(to_json));
        summary.collections = self.view(PendingWrites::collections).await;
        let pages = self.export_pages(&summary.collections).await;
        export::write::<B>(&summary, games, pages).await
    }

    pub(super) async fn restore(&mut self, file: &[u8]) -> Result<Restored, RestoreError> {
        let export = Export::split::<B>(file).await?;
        let mut summary = export.summary()?;
        let mut restored = Restored { left_out: summary.check()?, ..Restored::default() };
        // The whole file is parsed before the first write, so that a bad one changes nothing.
        for batch in export.batches() {
            batch?;
            B::yield_now().await;
        }
        for page in &export.pages {
            page.parse(export.version)?;
            B::yield_now().await;
        }
        let mut saves = self.begin(Durability::Default).await;
        saves.restore_singles(&summary).await;
        restored.added = saves.count(&summary.finishes).await;
        self.commit(saves).await.map_err(|_| RestoreError::NotSaved)?;
        let open = self.view(PendingWrites::open_games).await;
        for batch in export.batches() {
            let mut games = batch?;
            restored.left_out += games.check()?;
            games.iter_mut().for_each(|game| match_id(game, &open));
            self.save_changes().await;
            let mut saves = self.begin(Durability::Default).await;
            restored.added += saves.restore_games(games).await;
            self.commit(saves).await.map_err(|_| RestoreError::NotSaved)?;
        }
        let mut saves = self.begin(Durability::Default).await;
        saves.follow_history().await;
        self.commit(saves).await.map_err(|_| RestoreError::NotSaved)?;
        // Collections come last: they take the most room, and are the easiest to import again.
        self.restore_collections(&summary.collections, &export, &mut restored).await?;
        Ok(restored)
    }
}

impl From<Impossible> for RestoreError {
    fn from(_: Impossible) -> Self {
        Self::Damaged
    }
}

/// Takes the id of an open game on the same line of play: two devices may number forks differently.
fn match_id(game: &mut Transcript, open: &[Transcript]) {
    if let Some(twin) = open.iter().find(|known| compare(game, known).is_some()) {
        game.id = twin.id;
    }
}
