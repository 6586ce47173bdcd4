//! What happens when the last digit goes in.

use super::Play;
use crate::app::{Context, Dialog, Haptic, LearnEvent, Selection};
use crate::game::PlayTime;
use crate::jobs::ReviewGame;

/// What a finish has done for the player's records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    /// It set the level's record, beating this one if there was one.
    Record(Option<PlayTime>),
    /// It is the first finish of a daily board.
    Daily,
    /// It changed nothing but the statistics.
    Ordinary,
}

impl Play {
    /// Storage counts the finish from the saved game; this keeps the screen in step with it.
    pub(super) fn finish(&mut self, cx: &mut Context) {
        let transcript = Box::new(self.game.transcript().clone());
        let Some(finish) = transcript.finish() else { return };
        self.selection = Selection::default();
        self.pen.held = None;

        let previous = cx.saves.records.best(finish.level);
        let achievement = if cx.saves.records.add(&finish) {
            Achievement::Record(previous)
        } else if cx.saves.dailies.add(&finish) {
            Achievement::Daily
        } else {
            Achievement::Ordinary
        };
        cx.ask(Dialog::Finish(achievement));
        cx.vibrate(Haptic::Finish);
        let job = ReviewGame(*transcript.clone());
        cx.in_background(job, |review| {
            LearnEvent::FromGame(transcript, review.unwrap_or_default())
        });
    }
}
