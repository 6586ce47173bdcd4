//! The hint card, which opens one step at a time.

use std::time::Duration;

use super::Play;
use crate::app::Context;
use crate::coach::{self, Hint};
use crate::engine::CellSet;
use crate::game::{Board, Move, Origin};
use crate::jobs::FindHint;

/// Asking again accepts the warning, but not sooner than this: a double tap must not cost a record.
const TIME_TO_READ: Duration = Duration::from_millis(600);

/// How far a hint has been opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStage {
    /// The technique's name, or only that something is amiss.
    Name,
    /// Where to look.
    Place,
    /// The reasoning, drawn on the board.
    Reasoning,
}

/// What the hint card shows.
#[derive(Clone, Debug, PartialEq)]
pub enum HintCard {
    /// Help will mark the game as assisted. It holds what was asked for, and the uptime then.
    Warning(HintEvent, Duration),
    /// A mistake check found nothing.
    AllRight,
    /// A hint, opened so far.
    Hint(Hint, HintStage),
}

/// What the player asks of the card.
#[derive(Clone, Debug, PartialEq)]
pub enum HintEvent {
    /// A hint, or more of the one that is open.
    More,
    /// Whether any digit is wrong.
    Check,
    /// Go on in spite of the warning.
    Accept,
    /// Return to before the first wrong digit.
    GoBack,
    /// Remove only the wrong digits.
    RemoveWrong,
    /// Close the card.
    Dismiss,
    /// The hint asked for has been found.
    Found(Hint),
}

impl Play {
    pub(super) fn update_hint(&mut self, event: HintEvent, cx: &mut Context) {
        if !self.game.is_live() {
            return;
        }
        match (event, self.hint.take()) {
            (HintEvent::Dismiss, _) => cx.stop_waiting(),
            (HintEvent::Found(hint), _) => self.show(HintCard::Hint(hint, HintStage::Name), cx),
            (HintEvent::GoBack, Some(HintCard::Hint(Hint::Mistake(mistake), _))) => {
                self.make(Move::Do(mistake.go_back), cx);
            }
            (HintEvent::RemoveWrong, Some(HintCard::Hint(Hint::Mistake(mistake), _))) => {
                self.make(Move::Do(mistake.remove), cx);
            }
            (HintEvent::Accept, Some(HintCard::Warning(asked, _))) => self.help(asked, None, cx),
            (HintEvent::GoBack | HintEvent::RemoveWrong | HintEvent::Accept, other) => {
                self.hint = other;
            }
            (HintEvent::More, Some(HintCard::Hint(hint, stage)))
                if stage < HintStage::Reasoning || matches!(hint, Hint::Mistake(_)) =>
            {
                self.open_further(hint, stage, cx);
            }
            (event, Some(HintCard::Warning(asked, since))) if asked == event => {
                self.hint = Some(HintCard::Warning(asked, since));
                if cx.now.uptime >= since + TIME_TO_READ {
                    self.update_hint(HintEvent::Accept, cx);
                }
            }
            (event, _) if self.help_costs_something() => {
                self.hint = Some(HintCard::Warning(event, cx.now.uptime));
            }
            (event, shown) => self.help(event, shown, cx),
        }
    }

    /// A hint outlives changes to the notes, which the player makes while following it.
    pub(super) fn outdate_hint(&mut self, before: &Board, cx: &mut Context) {
        cx.stop_waiting();
        let after = self.game.board();
        let is_step = |card: &HintCard| matches!(card, HintCard::Hint(Hint::Step(_), _));
        self.hint.take_if(|card| before.grid() != after.grid() || !is_step(card));
        self.renoted |= after.differences(before);
    }

    fn help(&mut self, asked: HintEvent, shown: Option<HintCard>, cx: &mut Context) {
        if asked == HintEvent::Check {
            let card = |found| HintCard::Hint(Hint::Mistake(found), HintStage::Name);
            self.show(coach::check(&self.game).map_or(HintCard::AllRight, card), cx);
        } else {
            // The card keeps its place until the hint comes, so that nothing flickers.
            self.hint = shown;
            cx.wait_for(FindHint(self.game.transcript().clone()), HintEvent::Found);
        }
    }

    /// Only now, once help has really been given, is the game assisted.
    fn show(&mut self, card: HintCard, cx: &mut Context) {
        self.hint = Some(card);
        self.make(Move::Helped, cx);
    }

    fn open_further(&mut self, hint: Hint, stage: HintStage, cx: &mut Context) {
        let (stage, shown) = match (&hint, stage) {
            (Hint::Step(_), HintStage::Name) => (HintStage::Place, Vec::new()),
            (Hint::Step(exercise), _) => (HintStage::Reasoning, exercise.step.eliminations.clone()),
            (Hint::ErasedCandidate(candidate), _) => (HintStage::Reasoning, vec![*candidate]),
            (Hint::Mistake(_), _) => (HintStage::Reasoning, Vec::new()),
        };
        (self.hint, self.renoted) = (Some(HintCard::Hint(hint, stage)), CellSet::EMPTY);
        if !shown.is_empty() {
            self.make(Move::Shown(shown), cx);
        }
    }

    /// Whether help would cost the player a record, or a clean daily finish.
    fn help_costs_something(&self) -> bool {
        let transcript = self.game.transcript();
        matches!(transcript.origin, Origin::Level | Origin::Daily(_)) && !transcript.is_assisted()
    }
}
