//! Starting, resuming and discarding games.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use chrono::NaiveDate;

use super::open::open;
use super::{Arrival, Play, PlayEvent, Setup};
use crate::app::{Context, Dialog, Event, Screen, storage};
use crate::engine::{EvilKind, Kind, Level, Target};
use crate::game::{Category, Finish, Game, GameId, Origin, Transcript};
use crate::jobs::{MakeDaily, MakePractice, MakePuzzle, Rated};
use crate::saves::{Request, Settings, add_discarded};
use crate::{coach, text, tr};

/// The ways into a game.
#[derive(Clone, Debug, PartialEq)]
pub enum StartEvent {
    /// Shows this kind's levels, on Home and in Records.
    ChooseKind(Kind),
    /// A new puzzle, asking first if its category has an unfinished one.
    Level(Category),
    /// A new puzzle in place of that unfinished one.
    Replace(Category, GameId),
    /// A date's board: its game, or its result if it has been finished.
    Daily(NaiveDate),
    /// A puzzle to practise on.
    Practice(Target),
    /// A puzzle that is at hand: its unfinished game if it has one, and otherwise a new game.
    Begin(Box<Rated>, Setup),
    /// It is now known whether that puzzle is a daily board.
    Dated(Box<Arrival>),
    /// Storage has sent its finishes, with the fair one first.
    Recalled(Box<Arrival>, Vec<Finish>),
    /// An unfinished game.
    Resume(GameId),
    /// Throws an unfinished game away.
    Discard(GameId),
    /// Brings a game that was just thrown away back among the unfinished ones.
    UndoDiscard(Box<Transcript>),
    /// Goes on with a game that was thrown away.
    TakeUp(Box<Transcript>),
    /// A puzzle has been made ahead of time, or could not be.
    Prepared(Upcoming, Option<Box<Rated>>),
}

/// A puzzle worth having ready before it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Upcoming {
    /// A category's next, and which kind of Evil it is if it is a classic one.
    Level(Category, EvilKind),
    /// A date's board.
    Daily(NaiveDate),
}

impl Upcoming {
    fn of(category: Category, cx: &Context) -> Self {
        let chosen = (category == Level::Evil.into()).then_some(cx.saves.settings.evil_kind);
        Self::Level(category, chosen.unwrap_or_default())
    }
}

fn target(Category { kind, level }: Category, evil: EvilKind) -> Target {
    match (kind, level) {
        (Kind::Classic, Level::Evil) => Target::Evil(evil),
        _ => Target::Kind(kind, level),
    }
}

/// Starts games, and keeps a puzzle ready for each way to start one.
#[derive(Debug, Default)]
pub(in crate::app) struct NewGames {
    /// `None` while the puzzle is being made.
    ready: BTreeMap<Upcoming, Option<Box<Rated>>>,
}

impl NewGames {
    /// `is_playing` says whether an unfinished game is open.
    pub(in crate::app) fn update(&mut self, event: StartEvent, is_playing: bool, cx: &mut Context) {
        match event {
            // Only practice starts from within a game. These are second taps, and would make twins.
            StartEvent::Level(_)
            | StartEvent::Replace(..)
            | StartEvent::Daily(_)
            | StartEvent::TakeUp(_)
            | StartEvent::Begin(_, Setup { practice: None, .. })
                if is_playing => {}
            StartEvent::ChooseKind(kind) => {
                cx.change_settings(Settings { kind, ..cx.saves.settings });
                self.prepare(cx);
            }
            StartEvent::Level(category) => {
                match cx.unfinished(|it| it.origin == Origin::Level && it.category() == category) {
                    Some(game) => cx.ask(Dialog::Replace(category, game.id)),
                    None => self.start(Upcoming::of(category, cx), Origin::Level.into(), cx),
                }
            }
            StartEvent::Replace(category, id) => {
                self.start(Upcoming::of(category, cx), Setup::replacing(id), cx);
            }
            StartEvent::Daily(date) => self.start_daily(date, cx),
            StartEvent::Practice(target) => {
                let setup = Setup::practice(target);
                let job = MakePractice(target, cx.fresh_seed());
                cx.dialog = None;
                cx.wait_for(job, reply(setup));
            }
            StartEvent::Begin(rated, setup) => open(*rated, setup, cx),
            StartEvent::Dated(arrival) => arrival.ask_storage(cx),
            StartEvent::Recalled(arrival, finishes) => arrival.arrive(&finishes, cx),
            StartEvent::Resume(id) => resume(id, cx),
            StartEvent::Discard(id) => {
                discard(id, cx, |game| StartEvent::UndoDiscard(game).into());
                cx.dialog = (!cx.saves.games.is_empty()).then_some(Dialog::Unfinished);
            }
            StartEvent::UndoDiscard(game) => {
                // A puzzle on its way may have been asked for because this game was gone.
                cx.stop_waiting();
                cx.notices.withdraw_undo();
                cx.saves.games.retain(|other| other.id != game.id);
                cx.saves.games.insert(0, *game.clone());
                cx.saves.discarded.retain(|other| other.id != game.id);
                cx.store(Request::UndoDiscard(game));
                // Its puzzle may have been solved since.
                storage::load(cx);
            }
            StartEvent::TakeUp(game) => {
                let id = game.id;
                self.update(StartEvent::UndoDiscard(game), is_playing, cx);
                resume(id, cx);
            }
            StartEvent::Prepared(upcoming, None) => drop(self.ready.remove(&upcoming)),
            StartEvent::Prepared(upcoming, rated) => drop(self.ready.insert(upcoming, rated)),
        }
    }

    /// Makes sure that today's board is made or on its way, and likewise a puzzle for each classic
    /// level and each level of the kind on show.
    pub(in crate::app) fn prepare(&mut self, cx: &mut Context) {
        let levels = [cx.saves.settings.kind, Kind::Classic].into_iter().flat_map(Category::all_of);
        let levels = Vec::from_iter(levels.map(|category| Upcoming::of(category, cx)));
        for upcoming in [Upcoming::Daily(cx.today())].into_iter().chain(levels) {
            let Entry::Vacant(slot) = self.ready.entry(upcoming) else { continue };
            slot.insert(None);
            let reply = move |rated: Option<_>| StartEvent::Prepared(upcoming, rated.map(Box::new));
            match upcoming {
                Upcoming::Daily(date) => cx.in_background(MakeDaily(date), reply),
                Upcoming::Level(category, evil) => {
                    let job = MakePuzzle(target(category, evil), cx.fresh_seed());
                    cx.in_background(job, reply);
                }
            }
        }
    }

    /// Starts a game at once if its puzzle is ready, and otherwise when it has been made.
    fn start(&mut self, upcoming: Upcoming, setup: Setup, cx: &mut Context) {
        cx.dialog = None;
        match (self.ready.get_mut(&upcoming).and_then(Option::take), upcoming) {
            (Some(rated), _) => {
                self.ready.remove(&upcoming);
                open(*rated, setup, cx);
            }
            (None, Upcoming::Daily(date)) => cx.wait_for(MakeDaily(date), reply(setup)),
            (None, Upcoming::Level(category, evil)) => {
                let job = MakePuzzle(target(category, evil), cx.fresh_seed());
                cx.wait_for(job, reply(setup));
            }
        }
        self.prepare(cx);
    }

    fn start_daily(&mut self, date: NaiveDate, cx: &mut Context) {
        if cx.saves.dailies.on(date).is_some() {
            cx.ask(Dialog::Daily(date));
        } else if date <= cx.today() {
            self.start(Upcoming::Daily(date), Origin::Daily(date).into(), cx);
        }
    }
}

fn reply(setup: Setup) -> impl FnOnce(Rated) -> StartEvent {
    |rated| StartEvent::Begin(Box::new(rated), setup)
}

/// Starts a new game.
pub(super) fn begin(rated: Rated, setup: Setup, solved_before: bool, cx: &mut Context) {
    let needs = rated.1;
    let blank = Transcript::new(GameId(cx.fresh_seed()), setup.origin.clone(), rated, cx.now.utc);
    let game = Game::from(Transcript { start: setup.start.clone(), solved_before, ..blank });
    if game.board().is_complete() {
        cx.dialog = None;
        return cx.notices.toast(tr!(cx, "import-solved"));
    }
    let is_browsing = matches!(setup.origin, Origin::Collection(..));
    setup.show(Play { is_browsing, ..Play::new(game, cx) }, cx);
    if let Some(replaced) = setup.replaces {
        discard(replaced, cx, |game| PlayEvent::SwapFor(game).into());
    }
    if let Some(Target::Within(known)) = setup.practice
        && let Some((missing, hardest)) =
            coach::missing_technique(known, needs).zip(needs.hardest())
    {
        let [missing, hardest] =
            [missing, hardest].map(|it| text::technique_name(cx.language(), it));
        cx.notices.toast(tr!(cx, "known-easier", missing = missing, hardest = hardest));
    }
}

fn resume(id: GameId, cx: &mut Context) {
    if let Some(transcript) = cx.take_unfinished(id) {
        let play = Play::new(transcript.into(), cx);
        cx.open(Screen::Play(Box::new(play)));
    }
}

fn discard(id: GameId, cx: &mut Context, undo: fn(Box<Transcript>) -> Event) {
    if cx.unfinished(|game| game.id == id && cx.can_discard(game)).is_some()
        && let Some(game) = cx.take_unfinished(id)
    {
        cx.store(Request::DiscardGame(id));
        add_discarded(&mut cx.saves.discarded, &game);
        let title = text::game_title(cx.wording(), &game);
        cx.notices.offer_undo(tr!(cx, "discarded", game = title), undo(Box::new(game)));
    }
}
