//! Playing: starting a game, saving it as it goes, and its finish.

mod finish;
mod open;
mod saving;
mod setup;
mod start;

pub use finish::{Achievement, GameResult};
pub use open::{Arrival, ChallengeOutcome};
pub use setup::Setup;
pub(super) use start::NewGames;
pub use start::{StartEvent, Upcoming};

use super::board::LiveBoard;
use super::library::{CollectionEvent, PrintScreen};
use super::{Context, Event};
use crate::coach::Review;
use crate::engine::Target;
use crate::game::{Game, GameId, Origin, Transcript};
use crate::saves::{PastGames, WholeSave};

/// The game's own controls, apart from its board's.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayEvent {
    /// Pauses, or lifts the pause.
    TogglePause,
    /// Opens the print screen.
    Print,
    /// Starts another puzzle like this one.
    Next,
    /// Gives this game up for the one that it has just replaced.
    SwapFor(Box<Transcript>),
}

/// What the open game must hear, even under another screen.
#[derive(Clone, Debug, PartialEq)]
pub enum GameNews {
    /// Its solution has been printed.
    AnswerShown,
    /// A game that has just finished has been reviewed.
    Reviewed(Box<Transcript>, Review),
    /// Storage has sent the results to compare it with.
    PastGames(PastGames),
    /// Another window took a game a different way, so this window's has a new id.
    Forked {
        /// The id that it had.
        from: GameId,
        /// The id to use from now on.
        to: GameId,
    },
    /// Another window took help in this game, so it can set no record here either.
    HelpedElsewhere(GameId),
    /// Another game finished this one's puzzle first.
    SolvedElsewhere(GameId),
}

/// The game on screen.
#[derive(Debug)]
pub struct Play {
    /// Its board.
    pub live: LiveBoard,
    /// How it ended, once it has.
    pub result: Option<GameResult>,
    /// What a practice puzzle was made for.
    practice: Option<Target>,
    /// It was opened from a list, where a mere look should leave no game behind.
    is_browsing: bool,
    saved: WholeSave,
}

impl Play {
    fn new(game: Game, cx: &Context) -> Self {
        let (result, practice, is_browsing, saved) = Default::default();
        Self { live: LiveBoard::new(game, cx.saves.settings), result, practice, is_browsing, saved }
    }

    /// The game as of its last move.
    pub fn transcript(&self) -> &Transcript {
        self.live.game.transcript()
    }

    /// Does something on the board, then saves any moves that it made, and counts a finish.
    pub(super) fn on_board(
        &mut self,
        cx: &mut Context,
        deed: impl FnOnce(&mut LiveBoard, &mut Context),
    ) {
        let moves = self.transcript().log.len();
        deed(&mut self.live, cx);
        if self.transcript().log.len() > moves {
            self.save_progress(cx);
            if self.live.game.is_finished() {
                self.finish(cx);
            }
        }
    }

    pub(super) fn update(&mut self, event: PlayEvent, cx: &mut Context) {
        cx.dialog = None;
        let game = &mut self.live.game;
        match event {
            PlayEvent::TogglePause => {
                if game.transcript().paused {
                    game.unpause(cx.now);
                } else {
                    game.pause(cx.now);
                }
                self.save(cx);
            }
            PlayEvent::Print => PrintScreen::open_for(&self.live, cx),
            PlayEvent::Next if game.is_finished() => cx.send(self.next_puzzle()),
            PlayEvent::Next => {}
            PlayEvent::SwapFor(replaced) => self.swap_for(*replaced, cx),
        }
    }

    pub(super) fn hear(&mut self, news: GameNews, cx: &mut Context) {
        match news {
            GameNews::AnswerShown => self.on_board(cx, LiveBoard::note_help),
            GameNews::Reviewed(game, review) => self.on_reviewed(&game, review),
            GameNews::PastGames(games) => self.compare_with(&games),
            GameNews::Forked { from, to } => self.amend(from, cx, |game| game.id = to),
            GameNews::HelpedElsewhere(id) => self.mark_helped(id, cx),
            GameNews::SolvedElsewhere(id) => self.mark_replay(id, cx),
        }
    }

    fn next_puzzle(&self) -> Event {
        let game = self.transcript();
        match game.origin {
            Origin::Collection(item, ..) => {
                CollectionEvent::Next(item, game.puzzle.problem()).into()
            }
            Origin::Practice => {
                StartEvent::Practice(self.practice.unwrap_or(Target::Within(game.needs))).into()
            }
            _ => StartEvent::Level(game.category().nearest_made()).into(),
        }
    }
}
