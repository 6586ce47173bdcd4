//! What happens when the last digit goes in.

use super::jobs::Purpose;
use super::{Dialog, Model, Selection};
use crate::game::PlayTime;
use crate::generation::Job;
use crate::shell::platform::Haptic;

/// How a finish compares with what came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It set the level's record, beating this one if there was one.
    Record(Option<PlayTime>),
    /// It is the first finish of a daily board.
    Daily,
    /// It changed nothing but the statistics.
    Ordinary,
}

impl Model {
    /// Storage counts the finish from the saved game; this keeps the screen in step with it.
    pub(super) fn finish(&mut self) {
        let Some(play) = self.screens.play_mut() else { return };
        let transcript = Box::new(play.game.transcript().clone());
        let Some(finish) = transcript.finish() else { return };
        play.selection = Selection::default();
        play.pen.held = None;

        let previous = self.saves.records.best(finish.level);
        let standing = if self.saves.records.add(&finish) {
            Standing::Record(previous)
        } else if self.saves.dailies.add(&finish) {
            Standing::Daily
        } else {
            Standing::Ordinary
        };
        self.ask(Dialog::Finish(standing));
        self.feel(Haptic::Finish);
        self.in_background(Job::Review(transcript.clone()), Purpose::LearnFrom(transcript));
    }
}
