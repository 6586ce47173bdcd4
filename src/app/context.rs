//! What the features share: the saves, the time, and the means to ask for things.

use std::collections::VecDeque;

use chrono::NaiveDate;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::language::LanguageState;
use super::navigation::Navigation;
use super::pending::Pending;
use super::storage::StorageState;
use super::{Dialog, Effect, ErasureRisk, Event, Haptic, Lane, Notices, Screen, Sound};
use crate::engine::{Cell, HouseKind};
use crate::formats::Address;
use crate::game::{Board, GameId, Now, Origin, Streak, Transcript, korean_date};
use crate::jobs::{AnyOutput, Runnable, Ticket};
use crate::saves::questions::Question;
use crate::saves::{Choices, Request, Saves, Settings, Update};
use crate::text::{self, Language, Locale, Value, Wording};

/// Something that a feature has asked the model to do once its own update is over.
pub(super) enum FollowUp {
    Event(Box<Event>),
    Navigate(Navigation),
}

/// The part of the app's state that belongs to no one feature.
pub struct Context {
    /// What the player has stored. Its games are those not on screen, latest first.
    pub saves: Saves,
    /// The moment of the latest event.
    pub now: Now,
    /// The dialog on top of everything.
    pub dialog: Option<Dialog>,
    /// What the player is being told.
    pub notices: Notices,
    /// Whether the browser may erase the saves.
    pub erasure_risk: ErasureRisk,
    /// Whether the device has a camera to offer.
    pub has_camera: bool,
    /// Whether the system asks for more contrast.
    pub(super) system_contrast: bool,
    pub(super) address: Option<Address>,
    pub(super) pending: Pending,
    pub(super) storage: StorageState,
    pub(super) effects: Vec<Effect>,
    pub(super) follow_ups: VecDeque<FollowUp>,
    pub(super) languages: LanguageState,
    seeds: Pcg32,
}

impl Context {
    pub(super) fn new(locale: Locale, seed: u64, now: Now) -> Self {
        Self {
            saves: Saves::default(),
            now,
            dialog: None,
            notices: Notices::default(),
            erasure_risk: ErasureRisk::None,
            has_camera: false,
            system_contrast: false,
            address: None,
            pending: Pending::default(),
            storage: StorageState::default(),
            effects: Vec::new(),
            follow_ups: VecDeque::new(),
            seeds: Pcg32::seed_from_u64(seed),
            languages: LanguageState::new(locale),
        }
    }

    /// Whether storage has answered, so that there is something true to show.
    pub fn is_loaded(&self) -> bool {
        self.storage.has_loaded
    }

    /// Whether the saves and their language are at hand, so that there is something to draw.
    pub fn is_ready(&self) -> bool {
        self.languages.spoken.is_some()
    }

    /// Whether the player is waiting for a job, or for storage.
    pub fn is_waiting(&self) -> bool {
        self.pending.is_waiting()
    }

    /// Whether an export, a restore or the storing of a file is under way.
    pub fn is_transferring(&self) -> bool {
        self.pending.is_transferring()
    }

    /// The language to speak.
    pub fn language(&self) -> Language {
        self.languages.to_speak(self.saves.settings.language)
    }

    /// The language, and how to name squares and dates in it.
    pub fn wording(&self) -> Wording {
        let short_names = self.saves.settings.short_names;
        Wording {
            short_names,
            region: self.languages.system.region,
            ..Wording::new(self.language())
        }
    }

    /// Whether contrast is high, by the player's choice or else the system's.
    pub fn has_high_contrast(&self) -> bool {
        self.saves.settings.high_contrast.unwrap_or(self.system_contrast)
    }

    /// Lets [`tr!`](crate::tr) take a context in place of a language.
    pub fn format(&self, id: &str, arguments: &[(&str, Value<'_>)]) -> String {
        self.language().format(id, arguments)
    }

    /// Where the web app is, if that is known: links and QR codes lead there.
    pub fn address(&self) -> Option<&Address> {
        self.address.as_ref()
    }

    /// The date of today's board.
    pub fn today(&self) -> NaiveDate {
        korean_date(self.now.utc)
    }

    /// The streak to show with a date's board.
    pub fn streak_with(&self, date: NaiveDate) -> Streak {
        self.saves.dailies.streak_with(date, self.now, &self.saves.games)
    }

    /// The latest unfinished game, off screen, that fits.
    pub fn unfinished(&self, fits: impl Fn(&Transcript) -> bool) -> Option<&Transcript> {
        self.saves.games.iter().find(|game| fits(game))
    }

    /// Today's first go stays, as starting it afresh would wipe its time and its hints.
    pub fn can_discard(&self, game: &Transcript) -> bool {
        game.origin != Origin::Daily(self.today()) || game.solved_before || !game.start.is_empty()
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.saves.settings, settings);
        self.store(Request::Save(Update::Settings(Choices::between(&before, &settings))));
    }

    pub(super) fn take_unfinished(&mut self, id: GameId) -> Option<Transcript> {
        self.saves.games.extract_if(.., |game| game.id == id).next()
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    /// Sends another feature an event.
    pub(super) fn send(&mut self, event: impl Into<Event>) {
        self.follow_ups.push_back(FollowUp::Event(Box::new(event.into())));
    }

    /// Moving on ends any wait, so a job's output never reaches a screen that did not ask for it.
    pub(super) fn navigate(&mut self, navigation: Navigation) {
        self.stop_waiting();
        self.dialog = None;
        self.notices.withdraw_undo();
        self.follow_ups.push_back(FollowUp::Navigate(navigation));
    }

    pub(super) fn open(&mut self, screen: Screen) {
        self.navigate(Navigation::Open(Box::new(screen)));
    }

    pub(super) fn ask(&mut self, dialog: Dialog) {
        self.stop_waiting();
        self.dialog = Some(dialog);
    }

    pub(super) fn store(&mut self, request: Request) {
        // A load reads no collection, so it cannot be behind on those.
        self.storage.saved_since_load |= !matches!(request, Request::EditCollections(_));
        self.effects.push(Effect::Store(Box::new(request)));
    }

    pub(super) fn save_progress(&mut self) {
        self.store(Request::Save(Update::Progress(self.saves.progress.clone())));
    }

    /// Runs a job in place of whatever the player was waiting for. A failure is told to them.
    pub(super) fn wait_for<J: Runnable, E: Into<Event>>(
        &mut self,
        job: J,
        reply: impl FnOnce(J::Output) -> E + 'static,
    ) {
        self.stop_waiting();
        let on_done = move |output: Option<AnyOutput>| Some(reply(J::output(output?)?).into());
        self.effects.push(self.pending.run(Lane::Foreground, job.into(), Box::new(on_done)));
    }

    /// Runs a job that nobody is waiting for. Its reply gets `None` if it fails.
    pub(super) fn in_background<J: Runnable, E: Into<Event>>(
        &mut self,
        job: J,
        reply: impl FnOnce(Option<J::Output>) -> E + 'static,
    ) {
        let on_done = move |output: Option<_>| Some(reply(output.and_then(J::output)).into());
        self.effects.push(self.pending.run(Lane::Background, job.into(), Box::new(on_done)));
    }

    /// Asks storage in place of whatever the player was waiting for.
    pub(super) fn wait_for_storage<Q: Question, E: Into<Event>>(
        &mut self,
        question: Q,
        reply: impl FnOnce(Q::Answer) -> E + 'static,
    ) {
        self.stop_waiting();
        let on_answer = move |answer| Some(reply(Q::answer(answer)?).into());
        self.effects.push(self.pending.ask(Lane::Foreground, question.into(), Box::new(on_answer)));
    }

    /// Asks storage, and hears its answer wherever the player has gone.
    pub(super) fn ask_storage<Q: Question, E: Into<Event>>(
        &mut self,
        question: Q,
        reply: impl FnOnce(Q::Answer) -> E + 'static,
    ) {
        let on_answer = move |answer| Some(reply(Q::answer(answer)?).into());
        self.effects.push(self.pending.ask(Lane::Background, question.into(), Box::new(on_answer)));
    }

    pub(super) fn stop_waiting(&mut self) {
        self.effects.extend(self.pending.stop_waiting());
    }

    /// Sends a job's reply or, if it has none, tells the player of its `failure`.
    pub(super) fn end_job(
        &mut self,
        ticket: Ticket,
        output: Option<AnyOutput>,
        failure: fn(&Self) -> String,
    ) {
        let Some(on_done) = self.pending.claim(ticket) else { return };
        match on_done(output) {
            Some(event) => self.send(event),
            None => self.notices.toast(failure(self)),
        }
    }

    pub(super) fn vibrate(&mut self, haptic: Haptic) {
        if self.saves.settings.haptics {
            self.effects.push(Effect::Vibrate(haptic));
        }
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if self.saves.settings.sound {
            self.effects.push(Effect::Sound(sound));
        }
    }

    pub(super) fn read_house(&mut self, board: &Board, cell: Option<Cell>, kind: HouseKind) {
        self.notices.speak(text::house_read(self.language(), board, cell, kind));
    }
}
