//! What the app has sent and storage has yet to deal with.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::backend::Durability;
use super::check::{Check, Impossible};
use super::copies::{compare, supersedes};
use super::format::{decode, encode};
use super::questions::AnyQuestion;
use super::{CollectionEdit, Request, Tail, Unreadable, Update};
use crate::game::{GameId, Transcript};

/// Something to save. The web keeps these in its journal until they are saved.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// A game as it now stands.
    Game(Transcript),
    /// The latest moves of a long game.
    Tail(Tail),
    /// A game as it was when the player gave it up.
    Discard(Transcript),
    /// A discarded game that the player wants back.
    UndoDiscard(Transcript),
    /// Something for one of the saves that are loaded at the start.
    Update(Update),
    /// Something done to a collection.
    Collections(CollectionEdit),
}

impl Change {
    /// Its entry in a journal.
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    /// Reads a journal's entry, migrated and checked.
    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut change: Self = decode("change", bytes)?;
        change.check().map_err(|Impossible| Unreadable::Damaged)?;
        Ok(change)
    }

    pub(super) fn durability(&self) -> Durability {
        match self {
            Self::Game(game) if game.finished.is_some() => Durability::Strict,
            _ => Durability::Default,
        }
    }

    /// Whether making this leaves nothing for `earlier` to do.
    fn covers(&self, earlier: &Self) -> bool {
        use Change::{Discard, Game, UndoDiscard};
        match (self, earlier) {
            (Game(game), Game(earlier))
            | (
                Discard(game) | UndoDiscard(game),
                Game(earlier) | Discard(earlier) | UndoDiscard(earlier),
            ) => game.id == earlier.id && supersedes(game, earlier),
            (Self::Tail(tail), Self::Tail(earlier)) => tail.covers(earlier),
            (Self::Update(update), Self::Update(earlier)) => update.covers(earlier),
            _ => false,
        }
    }
}

/// Shared by the handle, which fills it, and the saver, which empties it.
#[derive(Clone, Default)]
pub(crate) struct Queue(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    unsaved: Vec<Arc<Change>>,
    questions: VecDeque<AnyQuestion>,
    /// The unfinished games as this window knows them, which is what a discard gives up.
    games: BTreeMap<GameId, Transcript>,
}

impl Queue {
    pub(crate) fn accept(&self, request: Request) {
        match request {
            Request::SaveGame(game) => {
                match game.finished {
                    None => self.lock().games.insert(game.id, (*game).clone()),
                    Some(_) => self.lock().games.remove(&game.id),
                };
                self.add(Arc::new(Change::Game(*game)));
            }
            Request::SaveTail(tail) => {
                if let Some(game) = self.lock().games.get_mut(&tail.game.id) {
                    tail.join(game);
                }
                self.add(Arc::new(Change::Tail(*tail)));
            }
            Request::DiscardGame(id) => {
                let Some(game) = self.lock().games.remove(&id) else { return };
                self.add(Arc::new(Change::Discard(game)));
            }
            Request::UndoDiscard(game) => {
                self.lock().games.insert(game.id, (*game).clone());
                self.add(Arc::new(Change::UndoDiscard(*game)));
            }
            Request::Save(update) => self.add(Arc::new(Change::Update(update))),
            Request::EditCollections(edit) => self.add(Arc::new(Change::Collections(edit))),
            Request::Ask(question) => self.lock().questions.push_back(question),
        }
    }

    pub(crate) fn add(&self, change: Arc<Change>) {
        let unsaved = &mut self.lock().unsaved;
        unsaved.retain(|earlier| !change.covers(earlier));
        unsaved.push(change);
    }

    /// The changes still to save, oldest first.
    pub(crate) fn unsaved(&self) -> Vec<Arc<Change>> {
        self.lock().unsaved.clone()
    }

    pub(super) fn mark_saved(&self, change: &Arc<Change>) {
        self.lock().unsaved.retain(|other| !Arc::ptr_eq(other, change));
    }

    pub(super) fn next_question(&self) -> Option<AnyQuestion> {
        self.lock().questions.pop_front()
    }

    /// Notes the games being handed to the app, but for those that it has taken further since.
    pub(super) fn note_loaded(&self, loaded: &[Transcript]) {
        let games = &mut self.lock().games;
        for game in loaded {
            if games.get(&game.id).is_none_or(|own| supersedes(game, own)) {
                games.insert(game.id, game.clone());
            }
        }
    }

    /// Notes that `game` is kept as `id`, and says whether that may concern this window.
    /// It does not if the change came from another, whose line of play is not the one here.
    pub(super) fn note_fork(&self, game: &Transcript, id: GameId) -> bool {
        let games = &mut self.lock().games;
        if games.get(&game.id).is_some_and(|own| compare(own, game).is_none_or(|o| o.is_lt())) {
            return false;
        }
        if let Some(own) = games.remove(&game.id) {
            games.entry(id).or_insert(Transcript { id, ..own });
        }
        true
    }

    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
