//! The hint card, which opens one stage at a time.

use std::time::Duration;

use super::LiveBoard;
use crate::app::Context;
use crate::app::board::{Explanation, Paging, Selection};
use crate::coach::{self, Hint, Mistake, NoteOffer};
use crate::engine::{Candidate, CellSet, Digit};
use crate::game::{Action, Board, Move, Origin};
use crate::jobs::FindHint;

/// Asking again accepts the warning, but not sooner than this: a double tap must not cost a record.
const DOUBLE_TAP: Duration = Duration::from_millis(600);

/// The two kinds of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// The next step.
    Hint,
    /// Whether any digit is wrong.
    Check,
}

/// How far a hint has been opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    /// The technique's name, or only that something is amiss.
    Name,
    /// Where to look.
    Place,
    /// The reasoning.
    Reasoning,
}

/// What the hint card is about.
#[derive(Clone, Debug, PartialEq)]
pub enum HintTopic {
    /// Help will mark the game as assisted. It holds what was asked for, and the uptime then.
    Warning(Help, Duration),
    /// A check found nothing wrong.
    AllRight,
    /// A digit is wrong.
    Mistake(Mistake),
    /// The player removed a note that is its square's answer.
    ErasedNote(Candidate),
    /// The next step.
    Step {
        /// Its reasoning.
        explanation: Box<Explanation>,
        /// An earlier hint showed it, and its notes are still there.
        repeated: bool,
    },
}

/// The help on show.
#[derive(Clone, Debug, PartialEq)]
pub struct HintCard {
    /// What it is about.
    pub topic: HintTopic,
    /// How far it has been opened.
    pub stage: HintStage,
    /// It is the player's move, so the card has shrunk to a line above the pad.
    pub is_folded: bool,
}

/// What the player asks of the card.
#[derive(Clone, Debug, PartialEq)]
pub enum HintEvent {
    /// Help, or more of the help that is open.
    Ask(Help),
    /// Go on in spite of the warning.
    Accept,
    /// Another stage or sentence.
    Turn(Paging),
    /// Change the notes as the conclusion says.
    ApplyNotes,
    /// Return to before the first wrong digit.
    GoBack,
    /// Remove only the wrong digits.
    RemoveWrong,
    /// Close the card.
    Dismiss,
    /// The hint asked for has been found.
    Found(Hint),
}

impl HintCard {
    fn new(topic: HintTopic) -> Self {
        Self { topic, stage: HintStage::Name, is_folded: false }
    }

    /// Whether it is a warning or an all-clear, which have no later stages.
    fn is_brief(&self) -> bool {
        matches!(self.topic, HintTopic::Warning(..) | HintTopic::AllRight)
    }

    /// The explanation, once its conclusion is on show.
    pub fn conclusion(&self) -> Option<&Explanation> {
        let HintTopic::Step { explanation, .. } = &self.topic else { return None };
        (self.stage == HintStage::Reasoning && explanation.is_at_end()).then_some(explanation)
    }

    /// Turns to another stage or sentence, and says whether there was one to turn to.
    fn turn(&mut self, paging: Paging) -> bool {
        use HintStage::{Name, Place, Reasoning};
        if self.is_brief() {
            return false;
        }
        self.stage = match (&mut self.topic, self.stage, paging) {
            (HintTopic::Step { explanation, .. }, Reasoning, _) => match explanation.turn(paging) {
                false if paging == Paging::Back => Place,
                turned => return turned,
            },
            (_, Place, Paging::Back) => Name,
            (HintTopic::Step { .. }, Place, _) => Reasoning,
            (_, Name, Paging::Next | Paging::End) => Place,
            _ => return false,
        };
        true
    }
}

impl LiveBoard {
    /// Whether a card has the pad's place.
    pub(in crate::app) fn shows_hint_card(&self) -> bool {
        self.game.is_live() && self.hint.as_ref().is_some_and(|card| !card.is_folded)
    }

    /// What the step that the card explains can do to the notes on screen.
    pub fn note_offer(&self) -> Option<NoteOffer> {
        let HintTopic::Step { explanation, .. } = &self.hint.as_ref()?.topic else { return None };
        coach::note_offer(&explanation.exercise, self.game.board(), self.note_mode())
    }

    pub(super) fn update_hint(&mut self, event: HintEvent, cx: &mut Context) {
        if !self.game.is_live() {
            return;
        }
        match (event, self.hint.as_ref().map(|card| &card.topic)) {
            (HintEvent::Ask(help), _) => self.ask(help, cx),
            (HintEvent::Accept, Some(&HintTopic::Warning(help, _))) => self.help(help, cx),
            (HintEvent::Turn(paging), _) => self.turn(paging, cx),
            (HintEvent::ApplyNotes, _) => {
                if let Some(NoteOffer::Remove(action) | NoteOffer::Pencil(action)) =
                    self.note_offer()
                {
                    self.hint = None;
                    self.make(Move::Do(action), cx);
                }
            }
            (HintEvent::GoBack, Some(HintTopic::Mistake(Mistake { go_back: Some(back), .. }))) => {
                self.make(Move::Do(back.action.clone()), cx);
            }
            (HintEvent::RemoveWrong, Some(HintTopic::Mistake(mistake))) => {
                self.make(Move::Do(mistake.remove.clone()), cx);
            }
            (HintEvent::Dismiss, _) => {
                self.hint = None;
                cx.stop_waiting();
            }
            (HintEvent::Found(hint), _) => self.show(topic_of(hint), cx),
            (HintEvent::Accept | HintEvent::GoBack | HintEvent::RemoveWrong, _) => {}
        }
    }

    /// The player has turned to the board, and so needs the pad.
    pub(super) fn fold_hint(&mut self) {
        self.hint.take_if(|card| card.is_brief());
        if let Some(card) = &mut self.hint {
            card.is_folded = true;
        }
    }

    /// A digit that the hint has just ruled out of `cells` is being removed, whatever the pen says.
    pub(super) fn obey_hint(&self, cells: CellSet, digit: Digit) -> Option<Action> {
        let ruled_out = &self.hint.as_ref()?.conclusion()?.exercise.step.eliminations;
        let is_meant = |it: &&Candidate| it.digit == digit && cells.contains(it.cell);
        let meant: Vec<Candidate> = ruled_out.iter().filter(is_meant).copied().collect();
        match self.note_offer() {
            _ if meant.is_empty() => None,
            Some(NoteOffer::Pencil(action)) => Some(action),
            _ => Some(Action::RemoveNotes(meant, self.note_mode())),
        }
    }

    /// After a move. A step outlives changes to the notes, until those that it rules out have gone.
    pub(super) fn close_outdated_hint(&mut self, made: &Move, before: &Board, cx: &mut Context) {
        cx.stop_waiting();
        let (after, mode) = (self.game.board(), self.note_mode());
        self.hint.take_if(|card| {
            let HintTopic::Step { explanation, .. } = &card.topic else { return true };
            let offer = |board| coach::note_offer(&explanation.exercise, board, mode);
            let is_obeyed = match (offer(before), offer(after)) {
                (Some(NoteOffer::Remove(_)), now) => !matches!(now, Some(NoteOffer::Remove(_))),
                (Some(NoteOffer::Pencil(action)), _) => *made == Move::Do(action),
                (None, _) => false,
            };
            before.grid() != after.grid() || is_obeyed
        });
    }

    /// Auto has been switched, so a hint must no longer speak of the notes that were on screen.
    pub(super) fn on_notes_switched(&mut self, cx: &mut Context) {
        cx.stop_waiting();
        match self.hint.as_mut().map(|card| &mut card.topic) {
            Some(HintTopic::Step { repeated, .. }) => *repeated = false,
            Some(HintTopic::ErasedNote(_)) => self.hint = None,
            _ => {}
        }
    }

    fn ask(&mut self, help: Help, cx: &mut Context) {
        // The card hides the pad, and with it which digit a tap on the board would write.
        self.pen.held = None;
        if let Some(card) = &mut self.hint {
            match card.topic {
                HintTopic::Warning(asked, since) if asked == help => {
                    if cx.now.uptime >= since + DOUBLE_TAP {
                        self.help(help, cx);
                    }
                    return;
                }
                _ if help == Help::Check || card.is_brief() => {}
                _ if card.is_folded => {
                    card.is_folded = false;
                    return;
                }
                _ => return self.turn(Paging::Next, cx),
            }
        }
        if self.help_costs_something() {
            self.hint = Some(HintCard::new(HintTopic::Warning(help, cx.now.uptime)));
        } else {
            self.help(help, cx);
        }
    }

    fn help(&mut self, help: Help, cx: &mut Context) {
        match help {
            Help::Check => {
                let mistake = coach::check(&self.game);
                self.show(mistake.map_or(HintTopic::AllRight, HintTopic::Mistake), cx);
            }
            // Any card keeps its place until the hint comes, so that nothing flickers.
            Help::Hint => {
                let job = FindHint(self.game.transcript().clone(), self.note_mode());
                cx.wait_for(job, HintEvent::Found);
            }
        }
    }

    /// Only now, once help has really been given, is the game assisted.
    fn show(&mut self, topic: HintTopic, cx: &mut Context) {
        self.hint = Some(HintCard::new(topic));
        self.note_help(cx);
    }

    fn turn(&mut self, paging: Paging, cx: &mut Context) {
        let Some(card) = &mut self.hint else { return };
        if !card.turn(paging) {
            if paging == Paging::Next {
                self.go_past_end(cx);
            }
            return;
        }
        let shown = match (&card.topic, card.conclusion()) {
            (&HintTopic::ErasedNote(candidate), _) => vec![candidate],
            (_, Some(explanation)) => explanation.exercise.step.eliminations.clone(),
            _ => Vec::new(),
        };
        if !shown.is_empty() {
            self.game.play(Move::Shown(shown), cx.now);
        }
    }

    /// After the last sentence: a digit is the player's to write, and an elimination leads on.
    fn go_past_end(&mut self, cx: &mut Context) {
        let step = self.hint.as_ref().and_then(HintCard::conclusion).map(|e| &e.exercise.step);
        match step.map(|step| step.placements.first()) {
            Some(Some(placement)) => {
                self.selection = Selection::of(placement.cell);
                self.pen.notes = false;
                self.fold_hint();
            }
            Some(None) => self.help(Help::Hint, cx),
            None => self.fold_hint(),
        }
    }

    /// Whether help would cost the player a record, or a clean daily finish.
    pub(super) fn help_costs_something(&self) -> bool {
        let transcript = self.game.transcript();
        matches!(transcript.origin, Origin::Level | Origin::Daily(_)) && transcript.is_fair()
    }
}

fn topic_of(hint: Hint) -> HintTopic {
    match hint {
        Hint::Mistake(mistake) => HintTopic::Mistake(mistake),
        Hint::ErasedCandidate(candidate) => HintTopic::ErasedNote(candidate),
        Hint::Step { exercise, repeated } => {
            HintTopic::Step { explanation: Box::new(Explanation::new(*exercise)), repeated }
        }
    }
}
