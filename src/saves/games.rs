//! Merging a copy of a game into the saves, and reading games back.

use std::cmp::{Ordering, Reverse};

use super::backend::Backend;
use super::copies::{compare, is_same_game, next_id, previous_id, supersedes};
use super::format::{OPEN_GAMES, Save};
use super::pending::PendingWrites;
use crate::game::{GameId, Transcript};

/// How many of the latest discarded games can be taken up again.
const MAX_DISCARDED: usize = 10;

/// Their ids, the latest first.
const DISCARDED: Save = Save::Single("discarded");

/// Puts `game` at the head of the discarded games, unless there is nothing in it to lose.
pub fn add_discarded(discarded: &mut Vec<Transcript>, game: &Transcript) {
    if !game.is_only_a_look() {
        discarded.retain(|other| other.id != game.id);
        discarded.insert(0, game.clone());
        discarded.truncate(MAX_DISCARDED);
    }
}

/// A copy of a game, merged with the stored copy on the same line of play.
struct Merged {
    /// The one that has got further, under the id that it is kept as.
    game: Transcript,
    /// How the new copy's moves compare with the stored one's. It is ahead if there is none.
    order: Ordering,
    /// Whether the stored copy is in progress.
    is_open: bool,
    /// Whether `game` differs from the stored copy.
    is_changed: bool,
}

impl<B: Backend> PendingWrites<B> {
    pub(super) async fn open_games(&mut self) -> Vec<Transcript> {
        self.join_tails().await;
        let mut games = Vec::new();
        for id in self.list(OPEN_GAMES).await.into_iter().flat_map(GameId::try_from) {
            games.extend(self.game(Save::Open, id).await);
        }
        games.sort_by_key(|game| Reverse(game.touched));
        games
    }

    pub(super) async fn discarded_games(&mut self) -> Vec<Transcript> {
        let mut games = Vec::new();
        for id in self.read::<Vec<GameId>>(&DISCARDED).await.unwrap_or_default() {
            let stored = self.stored_game(id).await;
            let is_gone =
                |(game, is_open): &(Transcript, bool)| !is_open && game.finished.is_none();
            games.extend(stored.filter(is_gone).map(|(game, _)| game));
        }
        games
    }

    pub(super) async fn finished_game(&mut self, id: GameId) -> Option<Transcript> {
        self.game(Save::Past, id).await.filter(|game| game.finished.is_some())
    }

    /// Saves a game that is being played, and gives it as it is kept.
    pub(super) async fn save_game(&mut self, game: &Transcript) -> Transcript {
        let Merged { mut game, order, is_open, is_changed } = self.merge_game(game).await;
        if is_open || order.is_gt() {
            if game.finished.is_some() {
                self.finish(&mut game).await;
            } else if is_changed {
                self.write(&Save::Open(game.id), &game);
            }
        }
        game
    }

    async fn finish(&mut self, game: &mut Transcript) {
        let mut history = self.history().await;
        // Another window may have finished the puzzle since this one last heard.
        let first = history.first(game.puzzle_id());
        game.solved_before |= first.zip(game.finish()).is_some_and(|(a, b)| !a.is_same(&b));
        // It is saved as open first. If a kill comes before it is closed, the next load finds
        // it there and does the rest again.
        self.write(&Save::Open(game.id), game);
        self.count(game.finish().as_slice()).await;
        game.finish().into_iter().for_each(|finish| history.add(finish));
        self.follow(&history).await;
        self.close(game);
    }

    pub(super) async fn discard_game(&mut self, game: &Transcript) {
        let Merged { game, order, is_open, .. } = self.merge_game(game).await;
        if order.is_gt() || order.is_eq() && is_open {
            let mut discarded = self.discarded_games().await;
            add_discarded(&mut discarded, &game);
            self.write(&DISCARDED, &Vec::from_iter(discarded.iter().map(|game| game.id)));
            self.close(&game);
        }
    }

    /// Saves an unfinished game even if it was discarded, and says whether that added a game.
    pub(super) async fn reopen_game(&mut self, game: &Transcript) -> bool {
        let Merged { game, is_open, is_changed, .. } = self.merge_game(game).await;
        if game.finished.is_none() && (is_changed || !is_open) {
            self.write(&Save::Open(game.id), &game);
        }
        game.finished.is_none() && !is_open
    }

    /// Merges in games from an export, and says how many that added.
    pub(super) async fn restore_games(&mut self, games: Vec<Transcript>) -> usize {
        let (mut reopened, mut finishes) = (0, Vec::new());
        for theirs in games {
            if theirs.finished.is_none() {
                reopened += usize::from(self.reopen_game(&theirs).await);
                continue;
            }
            let Merged { game, order, is_open, .. } = self.merge_game(&theirs).await;
            // If the export's copy is further on, keep its result as it was recorded.
            let game = if order.is_gt() { Transcript { id: game.id, ..theirs } } else { game };
            if is_open {
                self.close(&game);
            } else if order.is_gt() {
                self.write(&Save::Past(game.id), &game);
            }
            finishes.extend(game.finish());
        }
        reopened + self.count(&finishes).await
    }

    /// A discarded game is kept too, so that a stale copy can be told from one played further.
    fn close(&mut self, game: &Transcript) {
        self.write(&Save::Past(game.id), game);
        self.remove(&Save::Open(game.id));
    }

    async fn merge_game(&mut self, copy: &Transcript) -> Merged {
        let mut game = copy.clone();
        // Find the first id that is free or holds this line of play.
        let (stored, is_open, order) = loop {
            let Some((stored, is_open)) = self.stored_game(game.id).await else {
                break (None, false, Ordering::Greater);
            };
            match compare(&game, &stored) {
                Some(order) => break (Some(stored), is_open, order),
                None => game.id = next_id(game.id),
            }
        };
        // Taking a hint marks every open copy of the game at once, so an ordinary move can skip
        // that search.
        let may_share_help = match &stored {
            Some(stored) if is_open && game.finished.is_none() => {
                stored.is_assisted() != game.is_assisted()
            }
            Some(stored) => is_open && stored.helped_elsewhere || stored.finished.is_none(),
            None => game.id != copy.id || game.finished.is_none(),
        };
        let is_helped = may_share_help && self.share_help(&game, stored.as_ref()).await;
        if let Some(stored) = &stored
            && !(supersedes(&game, stored) && (is_open || order.is_gt()))
        {
            game = stored.clone();
        }
        game.helped_elsewhere |= is_helped && !game.is_assisted();
        game.solved_before |= stored.as_ref().is_some_and(|stored| stored.solved_before);
        Merged { is_changed: stored.as_ref() != Some(&game), game, order, is_open }
    }

    /// Says whether any copy of `game` has had help, and if so marks its forks in progress.
    async fn share_help(&mut self, game: &Transcript, stored: Option<&Transcript>) -> bool {
        let mut forks = Vec::new();
        for step in [previous_id, next_id] {
            let mut id = step(game.id);
            while let Some(fork) = self.stored_game(id).await {
                forks.extend(Some(fork).filter(|(fork, _)| is_same_game(fork, game)));
                id = step(id);
            }
        }
        let is_helped = game.is_assisted()
            || forks.iter().map(|(fork, _)| fork).chain(stored).any(Transcript::is_assisted);
        for (fork, is_open) in forks {
            if is_helped && is_open && fork.finished.is_none() && !fork.is_assisted() {
                self.write(&Save::Open(fork.id), &Transcript { helped_elsewhere: true, ..fork });
            }
        }
        is_helped
    }

    /// The game with this id, and whether it is in progress.
    pub(super) async fn stored_game(&mut self, id: GameId) -> Option<(Transcript, bool)> {
        // A save must be read before it is written, and either of these may be written next.
        let (open, past) = (self.game(Save::Open, id).await, self.game(Save::Past, id).await);
        open.map(|game| (game, true)).or(past.map(|game| (game, false)))
    }

    /// Reads a game, with the id from its save's name, so that it is written back to the same
    /// place.
    pub(super) async fn game(
        &mut self,
        save: fn(GameId) -> Save,
        id: GameId,
    ) -> Option<Transcript> {
        self.read(&save(id)).await.map(|game| Transcript { id, ..game })
    }
}
