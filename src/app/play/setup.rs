//! How a game is to be set up once its puzzle is at hand.

use super::Play;
use crate::app::{Context, Dialog, Event, Screen};
use crate::engine::{Kind, Target};
use crate::formats::{Entry, Score};
use crate::game::{Action, GameId, Origin};
use crate::saves::Settings;
use crate::tr;

/// Where a puzzle comes from, and what comes with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub(super) origin: Origin,
    /// What an imported position already has on the board.
    pub(super) start: Vec<Action>,
    /// A hint is wanted on just this position, even if it is only the givens.
    pub(super) is_exact: bool,
    /// A friend's result to play against.
    pub(super) rival: Option<Score>,
    /// What a practice puzzle was made for.
    pub(super) practice: Option<Target>,
    /// Discarded only when the new game really starts.
    pub(super) replaces: Option<GameId>,
    /// Sent once the game is on screen.
    then: Option<Box<Event>>,
}

impl Setup {
    /// A puzzle, a position or a challenge that was pasted or sent.
    pub(in crate::app) fn import(entry: &Entry) -> Self {
        match entry.challenge {
            Some(rival) => Self { rival: Some(rival), ..Origin::Challenge.into() },
            None => Self::at(Origin::Import(entry.title.clone()), Action::setting_up(entry)),
        }
    }

    /// What was typed in or scanned.
    pub(in crate::app) fn copied(entry: &Entry, is_exact: bool, then: impl Into<Event>) -> Self {
        Self { is_exact, then: Some(Box::new(then.into())), ..Self::import(entry) }
    }

    pub(in crate::app) fn at(origin: Origin, start: Vec<Action>) -> Self {
        Self { start, ..origin.into() }
    }

    pub(in crate::app) fn practice(target: Target) -> Self {
        Self { practice: Some(target), ..Origin::Practice.into() }
    }

    pub(super) fn replacing(id: GameId) -> Self {
        Self { replaces: Some(id), ..Origin::Level.into() }
    }

    /// Puts the game on screen, under its rules if they are new to the player.
    pub(super) fn show(&self, mut play: Play, cx: &mut Context) {
        if let Some(rival) = self.rival {
            play.amend(play.transcript().id, cx, |game| game.accept(rival));
            cx.notices.toast(tr!(cx, "challenge-begun"));
        }
        let has_notes = self.start.iter().any(|action| matches!(action, Action::Note(..)));
        if has_notes && cx.saves.settings.auto_candidates && play.transcript().start == self.start {
            cx.notices.toast(tr!(cx, "received-notes-hidden"));
        }
        play.practice = self.practice;
        play.save(cx);
        let before = cx.saves.settings.rules_shown;
        let rules_shown = before.with(Kind::mixed_in(play.transcript().puzzle.rules()));
        cx.open(Screen::Play(Box::new(play)));
        if rules_shown != before {
            cx.change_settings(Settings { rules_shown, ..cx.saves.settings });
            cx.send(Dialog::Rules);
        }
        self.then.iter().for_each(|event| cx.send(*event.clone()));
    }
}

impl From<Origin> for Setup {
    fn from(origin: Origin) -> Self {
        let (start, is_exact, rival, practice, replaces, then) = Default::default();
        Self { origin, start, is_exact, rival, practice, replaces, then }
    }
}
