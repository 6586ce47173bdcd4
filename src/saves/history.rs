//! The list of finishes, and keeping all that depends on it in step.

use chrono::Datelike;

use super::backend::Backend;
use super::format::{MONTHS, OPEN_GAMES, Save};
use super::pending::PendingWrites;
use crate::game::{Dailies, Finish, GameId, History, Records, Transcript};

impl<B: Backend> PendingWrites<B> {
    /// Every finish, oldest first.
    pub(super) async fn finishes(&mut self) -> Vec<Finish> {
        let mut finishes: Vec<Finish> = Vec::new();
        // Skip files with other names, such as a syncing tool's duplicates.
        let is_month = |name: &String| name.bytes().all(|b| b.is_ascii_digit() || b == b'-');
        for month in self.list(MONTHS).await.into_iter().filter(is_month) {
            finishes.append(&mut self.month(&Save::Month(month)).await);
        }
        finishes.sort_by_key(|finish| finish.finished);
        finishes
    }

    pub(super) async fn history(&mut self) -> History {
        History::new(self.finishes().await)
    }

    /// Enters finishes in the records, dailies and history, and says how many were new.
    pub(super) async fn count(&mut self, finishes: &[Finish]) -> usize {
        self.edit(&Save::Single("records"), &mut |records: &mut Records| {
            finishes.iter().for_each(|finish| _ = records.add(finish));
        })
        .await;
        self.edit(&Save::Single("dailies"), &mut |dailies: &mut Dailies| {
            finishes.iter().for_each(|finish| _ = dailies.add(finish));
        })
        .await;
        let mut added = 0;
        let month = |finish: &Finish| (finish.finished.year(), finish.finished.month());
        for run in finishes.chunk_by(|a, b| month(a) == month(b)) {
            self.edit(&Save::month_of(run[0].finished), &mut |listed: &mut Vec<Finish>| {
                for finish in run {
                    if !listed.iter().any(|known| known.is_same(finish)) {
                        listed.push(finish.clone());
                        added += 1;
                    }
                }
            })
            .await;
        }
        added
    }

    /// Marks each solved puzzle wherever it stands: in files, favourites and unfinished games.
    pub(super) async fn follow(&mut self, history: &History) {
        self.mark_solved_in_collections(history).await;
        for id in self.list(OPEN_GAMES).await.into_iter().flat_map(GameId::try_from) {
            if let Some(game) = self.game(Save::Open, id).await
                && game.finished.is_none()
                && !game.solved_before
                && history.first(game.puzzle_id()).is_some()
            {
                self.write(&Save::Open(id), &Transcript { solved_before: true, ..game });
            }
        }
    }

    /// The same, after something was added that may have been solved.
    pub(super) async fn follow_history(&mut self) {
        let history = self.history().await;
        self.follow(&history).await;
    }

    /// A month's finishes. Any that does not name its puzzle is taken afresh from its game.
    async fn month(&mut self, save: &Save) -> Vec<Finish> {
        let mut finishes: Vec<Finish> = self.read(save).await.unwrap_or_default();
        let mut is_changed = false;
        for finish in finishes.iter_mut().filter(|finish| finish.puzzle_id.is_none()) {
            if let Some(whole) = self.finished_game(finish.id).await.and_then(|it| it.finish()) {
                (*finish, is_changed) = (whole, true);
            }
        }
        if is_changed {
            self.write(save, &finishes);
        }
        finishes
    }
}
