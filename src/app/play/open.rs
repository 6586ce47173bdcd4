//! Opening a puzzle that the player may have met before.
//!
//! A date, a file, a link, a scan and a favourite all come this way, and ask storage what has been
//! done with the puzzle. So it has one past, whichever way it is reached.

use chrono::NaiveDate;

use super::start::begin;
use super::{Play, Setup, StartEvent};
use crate::app::{Context, Dialog, storage};
use crate::engine::{Problem, Technique};
use crate::formats::Score;
use crate::game::{Finish, NoteMode, Origin, PlayTime, PuzzleId, Transcript, korean_date};
use crate::jobs::{FindDate, Rated};
use crate::saves::questions::LoadHistory;
use crate::saves::{Request, Update};
use crate::tr;

/// A puzzle on its way to the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    rated: Rated,
    setup: Setup,
    /// The date whose board it is.
    date: Option<NaiveDate>,
}

/// A challenge on a puzzle that the player had already finished.
#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeOutcome {
    /// The puzzle.
    pub rated: Rated,
    /// The player's result.
    pub own: Score,
    /// The friend's, or `None` if the player made this challenge.
    pub rival: Option<Score>,
}

pub(super) fn open(rated: Rated, setup: Setup, cx: &mut Context) {
    let may_be_daily =
        rated.0.rules().is_classic() && rated.1.hardest() == Some(Technique::HiddenSingle);
    match setup.origin {
        // These have only now been made.
        Origin::Level | Origin::Practice => begin(rated, setup, false, cx),
        Origin::Daily(date) => Arrival { rated, setup, date: Some(date) }.ask_storage(cx),
        _ if may_be_daily => cx.wait_for(FindDate(rated.0.clone(), cx.today()), move |date| {
            StartEvent::Dated(Box::new(Arrival { rated, setup, date }))
        }),
        _ => Arrival { rated, setup, date: None }.ask_storage(cx),
    }
}

impl Arrival {
    pub(super) fn ask_storage(self, cx: &mut Context) {
        // Another window may have begun a game on it.
        storage::load(cx);
        let question = LoadHistory(PuzzleId::from(&self.rated.0));
        cx.wait_for_storage(question, |finishes| StartEvent::Recalled(Box::new(self), finishes));
    }

    pub(super) fn arrive(mut self, finishes: &[Finish], cx: &mut Context) {
        // A board may have been solved before anything showed that it was one.
        if let (Some(date), Some(first)) = (self.date, finishes.first())
            && cx.saves.dailies.add(&Finish { origin: Origin::Daily(date), ..first.clone() })
        {
            cx.store(Request::Save(Update::Dailies(cx.saves.dailies.clone())));
        }
        let daily = self.date.and_then(|date| cx.saves.dailies.on(date));
        let daily = daily.map(|result| result.time.score(result.assisted));
        let scores = Vec::from_iter(finishes.iter().map(Finish::score).chain(daily));
        let Some(&first) = scores.first() else {
            self.setup.origin = self.date.map_or(self.setup.origin, Origin::Daily);
            return self.play(false, cx);
        };
        match (self.setup.rival, &self.setup.origin) {
            (Some(rival), _) => {
                // Two people do not tie to the millisecond.
                let is_own = scores.iter().any(|own| own.millis == rival.millis);
                let (own, rival) = if is_own { (rival, None) } else { (first, Some(rival)) };
                cx.ask(Dialog::Challenge(Box::new(ChallengeOutcome {
                    rated: self.rated,
                    own,
                    rival,
                })));
            }
            (None, &Origin::Daily(date)) => cx.ask(Dialog::Daily(date)),
            (None, _) => {
                let time = PlayTime::from(first).to_string();
                cx.notices.toast(tr!(cx, "solved-before", time = time));
                self.play(true, cx);
            }
        }
    }

    fn play(self, solved_before: bool, cx: &mut Context) {
        let begun = self.setup.begun(&self.rated.0.problem(), cx).map(|game| game.id);
        let Some(mut game) = begun.and_then(|id| cx.take_unfinished(id)) else {
            return begin(self.rated, self.setup, solved_before, cx);
        };
        game.solved_before |= solved_before;
        if takes_over(&self.setup.origin, &game) {
            game.origin = self.setup.origin.clone();
        }
        self.setup.show(Play::new(game.into(), cx), cx);
    }
}

impl Setup {
    /// The unfinished game to go on with, rather than begin another on the same puzzle.
    pub(in crate::app) fn begun<'a>(
        &self,
        problem: &Problem,
        cx: &'a Context,
    ) -> Option<&'a Transcript> {
        let find = |fits: &dyn Fn(&Transcript) -> bool| {
            cx.unfinished(|game| game.puzzle.problem() == *problem && fits(game))
        };
        let same_start = || find(&|game| game.start == self.start);
        match self.origin {
            _ if self.start.is_empty() && !self.is_exact => same_start().or(find(&|_| true)),
            Origin::Collection(..) => same_start(),
            // A paused game hides its board, and gives no hint.
            _ => find(&|game| !(game.paused && self.is_exact) && self.is_shown_by(game)),
        }
    }

    /// Whether `game` now stands as this position does, with Auto on or off.
    fn is_shown_by(&self, game: &Transcript) -> bool {
        let position = Transcript { start: self.start.clone(), ..game.with_log(Vec::new()) };
        let (wanted, board) = (position.first_board(), game.board_after(game.log.len()));
        [NoteMode::Own, NoteMode::Auto]
            .map(|it| board.entry(it))
            .contains(&wanted.entry(NoteMode::Own))
    }
}

/// Whether a game that is reached anew belongs to `origin` from now on.
fn takes_over(origin: &Origin, game: &Transcript) -> bool {
    let is_loose =
        matches!(game.origin, Origin::Import(_) | Origin::Collection(..) | Origin::Challenge);
    match *origin {
        Origin::Daily(date) => is_loose && date <= korean_date(game.started),
        // Its "Next puzzle" then follows the list that the player came from.
        Origin::Collection(..) => is_loose,
        _ => false,
    }
}
