//! Saving the game on screen, and following what other windows do to it.

use super::{Achievement, Play, StartEvent};
use crate::app::Context;
use crate::app::board::LiveBoard;
use crate::app::navigation::Navigation;
use crate::game::{GameId, PlayTime, Transcript};
use crate::saves::{Request, Tail, WholeSave, add_discarded, supersedes};
use crate::tr;

/// With no moves to save, the clock is saved this often, so that a crash cannot refund much.
const CHECKPOINT: PlayTime = PlayTime::from_seconds(10);

impl Play {
    fn is_kept(&self) -> bool {
        !(self.is_browsing && self.transcript().is_only_a_look())
    }

    pub(in crate::app) fn save(&mut self, cx: &mut Context) {
        if self.is_kept() {
            self.saved = WholeSave::of(self.transcript());
            cx.store(Request::SaveGame(Box::new(self.transcript().clone())));
        }
    }

    /// Saves as play goes on, which for a very long game need not be all of it.
    pub(super) fn save_progress(&mut self, cx: &mut Context) {
        match Tail::of(self.transcript(), self.saved) {
            Some(tail) => cx.store(Request::SaveTail(Box::new(tail))),
            None => self.save(cx),
        }
    }

    pub(in crate::app) fn checkpoint(&mut self, cx: &mut Context) {
        if self.live.game.elapsed(cx.now.uptime) - self.transcript().elapsed >= CHECKPOINT {
            self.live.game.mark_time(cx.now);
            self.save_progress(cx);
        }
    }

    pub(in crate::app) fn set_in_view(&mut self, in_view: bool, cx: &mut Context) {
        if in_view && !self.live.game.is_running() {
            self.live.game.show(cx.now);
        } else if !in_view && self.live.game.is_running() {
            self.live.game.hide(cx.now);
            self.save(cx);
        }
        self.live.settings = cx.saves.settings;
        if in_view {
            self.on_board(cx, LiveBoard::follow_settings);
        }
    }

    /// Puts a game that has left the screen among the unfinished ones.
    pub(in crate::app) fn put_away(mut self, cx: &mut Context) {
        self.live.game.hide(cx.now);
        if self.is_kept() && !self.live.game.is_finished() {
            self.save(cx);
            cx.saves.games.insert(0, self.transcript().clone());
        }
    }

    /// After a load, takes up whatever another window or a restore has done to this game.
    pub(in crate::app) fn catch_up(&mut self, cx: &mut Context) {
        if self.live.game.is_finished() {
            return;
        }
        let ours = self.transcript();
        if !self.is_kept() {
            let twin = cx.unfinished(|game| game.puzzle == ours.puzzle && game.start == ours.start);
            if let Some(theirs) = twin.map(|game| game.id).and_then(|id| cx.take_unfinished(id)) {
                *self = Self::new(theirs.into(), cx);
            }
            return;
        }
        let progress = |game: &Transcript| (game.log.len(), game.elapsed, game.paused);
        match cx.take_unfinished(ours.id) {
            Some(theirs) if supersedes(&theirs, ours) && progress(&theirs) != progress(ours) => {
                *self = Self { practice: self.practice, ..Self::new(theirs.into(), cx) };
                cx.notices.withdraw_undo();
                cx.stop_waiting();
            }
            Some(theirs) if theirs.solved_before => self.mark_replay(theirs.id, cx),
            Some(_) => {}
            None => {
                cx.navigate(Navigation::DropGame);
                cx.notices.toast(tr!(cx, "game-ended-elsewhere"));
            }
        }
    }

    pub(super) fn mark_helped(&mut self, id: GameId, cx: &Context) {
        self.amend(id, cx, |game| game.helped_elsewhere = true);
        if let Some(result) = self.result.as_mut().filter(|_| self.live.game.transcript().id == id)
            && let Achievement::Record(_) = result.achievement
        {
            result.achievement = Achievement::Ordinary;
        }
    }

    pub(super) fn mark_replay(&mut self, id: GameId, cx: &Context) {
        self.amend(id, cx, |game| game.solved_before = true);
        if let Some(result) = self.result.as_mut().filter(|_| self.live.game.transcript().id == id)
        {
            result.achievement = Achievement::Ordinary;
        }
    }

    /// Gives this game up for the one that it replaced.
    pub(super) fn swap_for(&self, replaced: Transcript, cx: &mut Context) {
        let ours = self.transcript().id;
        if ours != replaced.id {
            cx.store(Request::DiscardGame(ours));
            add_discarded(&mut cx.saves.discarded, self.transcript());
            cx.navigate(Navigation::DropGame);
            cx.send(StartEvent::TakeUp(Box::new(replaced)));
        }
    }

    pub(super) fn amend(&mut self, id: GameId, cx: &Context, change: impl FnOnce(&mut Transcript)) {
        if self.transcript().id == id {
            self.live.game.mark_time(cx.now);
            let mut transcript = self.transcript().clone();
            change(&mut transcript);
            self.live.game = transcript.into();
        }
    }
}
