//! Records: the calendar, statistics, past games and their reviews.

mod review;

use chrono::{Datelike, Months, NaiveDate};
pub use review::{Finding, ReviewEvent, ReviewScreen};

use super::navigation::Screens;
use super::{Context, Tab};
use crate::game::{GameId, Transcript};
use crate::saves::PastGames;
use crate::saves::questions::{LoadPastGame, LoadPastGames};
use crate::tr;

/// How many past games the list grows by.
const GAMES_A_PAGE: usize = 20;

/// The records screen's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordsEvent {
    /// Turns the calendar back.
    EarlierMonth,
    /// Turns it forward, no further than this month.
    LaterMonth,
    /// Lists more past games.
    MoreGames,
    /// Reviews a past game, once storage has found it.
    Open(GameId),
    /// Reviews a game that is at hand, even if it could not be saved.
    Review(Box<Transcript>),
    /// Storage does not have that game's moves.
    Missing,
    /// Storage has sent every result.
    Listed(PastGames),
}

/// What the records screen shows.
#[derive(Debug, Default)]
pub struct RecordsPage {
    /// The statistics and past games, once storage has sent them.
    pub past_games: Option<PastGames>,
    /// How far the calendar has been turned back.
    pub months_back: u32,
    extra_pages: usize,
}

impl RecordsPage {
    /// How many past games to list.
    pub fn games_shown(&self) -> usize {
        (self.extra_pages + 1) * GAMES_A_PAGE
    }

    /// The first day of the calendar's month.
    pub fn month(&self, today: NaiveDate) -> NaiveDate {
        let first = today.with_day(1).unwrap_or(today);
        first.checked_sub_months(Months::new(self.months_back)).unwrap_or(first)
    }

    pub(super) fn update(&mut self, event: RecordsEvent, screens: &Screens, cx: &mut Context) {
        match event {
            RecordsEvent::EarlierMonth => self.months_back += 1,
            RecordsEvent::LaterMonth => self.months_back = self.months_back.saturating_sub(1),
            RecordsEvent::MoreGames => self.extra_pages += 1,
            RecordsEvent::Open(id) => cx.wait_for_storage(LoadPastGame(id), |found| {
                found.map_or(RecordsEvent::Missing, |game| RecordsEvent::Review(Box::new(game)))
            }),
            RecordsEvent::Missing => cx.notices.toast(tr!(cx, "past-game-missing")),
            RecordsEvent::Listed(games) => {
                self.past_games = (screens.tab == Tab::Records).then_some(games);
            }
            RecordsEvent::Review(transcript) => ReviewScreen::open(*transcript, cx),
        }
    }

    /// The list of past games is large, so it is held only while its tab is open.
    pub(super) fn refresh(&mut self, screens: &Screens, cx: &mut Context) {
        if screens.tab != Tab::Records {
            *self = Self::default();
        } else if screens.top().is_none() {
            cx.ask_storage(LoadPastGames, RecordsEvent::Listed);
        }
    }
}
