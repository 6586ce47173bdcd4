//! The whole state, and the route that each event takes to its feature.

use std::time::Duration;

use chrono::Timelike;

use super::board::HintEvent;
use super::context::FollowUp;
use super::library::{CollectionsPage, ScanEvent, Scanner};
use super::navigation::{Navigation, Screens};
use super::play::{NewGames, Play};
use super::records::RecordsPage;
use super::sharing::Sharing;
use super::sharing::SharingEvent;
use super::{
    Context, DeviceState, Effect, Event, Screen, Shared, SystemEvent, Tab, language, learn,
    library, settings, storage,
};
use crate::formats::Address;
use crate::game::Now;
use crate::saves::{Saves, Theme};
use crate::text::Locale;
use crate::tr;

/// A game keeps the screen awake for this long after the player last did anything.
const AWAKE_FOR: Duration = Duration::from_secs(5 * 60);

/// Everything that the app knows.
pub struct Model {
    /// What the features share.
    pub context: Context,
    /// The records screen.
    pub records: RecordsPage,
    /// The collections.
    pub collections: CollectionsPage,
    screens: Screens,
    new_games: NewGames,
    sharing: Sharing,
    /// Whether the app is on the device's screen.
    visible: bool,
    /// The uptime at which the player last did anything.
    last_active: Duration,
}

impl Model {
    /// The app at launch, and what it first asks for.
    pub fn new(locale: Locale, seed: u64, now: Now) -> (Self, Vec<Effect>) {
        let mut context = Context::new(locale, seed, now);
        storage::load(&mut context);
        let effects = std::mem::take(&mut context.effects);
        let (records, collections, screens, new_games, sharing) = Default::default();
        let (visible, last_active) = (true, now.uptime);
        let model = Self {
            context,
            records,
            collections,
            screens,
            new_games,
            sharing,
            visible,
            last_active,
        };
        (model, effects)
    }

    /// Says where the web app is.
    pub fn set_address(&mut self, address: Option<Address>) {
        self.context.address = address;
    }

    /// Takes an event at the moment `now`, and says what is to be done about it.
    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let day_before = self.context.today();
        self.context.now = now;
        self.context.notices.before_event(now.uptime);
        if self.context.today() != day_before {
            storage::correct_dailies(&mut self.context);
        }
        if !matches!(event, Event::Tick | Event::Stored(_) | Event::JobDone(..)) {
            self.last_active = now.uptime;
        }
        self.route(event);
        while let Some(next) = self.context.follow_ups.pop_front() {
            match next {
                FollowUp::Event(event) => self.route(*event),
                FollowUp::Navigate(navigation) => {
                    self.context.notices.on_navigated();
                    self.screens.navigate(navigation, &mut self.context);
                    self.records.refresh(&self.screens, &mut self.context);
                    self.collections.on_navigated(&self.screens, &mut self.context);
                }
            }
        }
        self.screens.set_clocks(self.visible, &mut self.context);
        language::follow(&mut self.context);
        std::mem::take(&mut self.context.effects)
    }

    /// The main screen under everything else.
    pub fn tab(&self) -> Tab {
        self.screens.tab
    }

    /// The screen on top, if any covers the tabs.
    pub fn screen(&self) -> Option<&Screen> {
        self.screens.top()
    }

    /// The game that is open, even if another screen covers it.
    pub fn play(&self) -> Option<&Play> {
        self.screens.play()
    }

    /// Whether lifting a finger from a square may do more than putting it down did. In a game it
    /// does so only with a digit in hand.
    pub fn awaits_lift(&self) -> bool {
        !matches!(self.screen(), Some(Screen::Play(play)) if play.live.pen.held.is_none())
    }

    /// How the device should be set until the next event.
    pub fn device_state(&self) -> DeviceState {
        let Context { now, saves, dialog, notices, .. } = &self.context;
        let running = self.play().map(|play| &play.live.game).filter(|game| game.is_running());
        let wake_in = match running {
            Some(game) => Some(1000 - game.elapsed(now.uptime).millis() % 1000),
            // The main screens count down to the next board, and show it when it comes.
            None if self.visible && self.screen().is_none() => {
                Some((60 - now.utc.second()) * 1000 - now.utc.timestamp_subsec_millis() % 1000)
            }
            None => None,
        };
        let tick = wake_in.map(|millis| Duration::from_millis(millis.into()));
        let toast = notices.toast.as_ref().filter(|_| self.visible);
        let toast_ends = toast.map(|toast| toast.until.saturating_sub(now.uptime));
        DeviceState {
            back_depth: self.screens.depth() + usize::from(dialog.is_some()),
            awake: running.is_some() && now.uptime < self.last_active + AWAKE_FOR,
            dark: match saves.settings.theme {
                Theme::System => None,
                theme => Some(theme == Theme::Dark),
            },
            wake_in: tick.into_iter().chain(toast_ends).min(),
        }
    }

    fn route(&mut self, event: Event) {
        let has_hint =
            matches!(self.screen(), Some(Screen::Play(play)) if play.live.shows_hint_card());
        let cx = &mut self.context;
        match event {
            // The card covers the pad as a dialog would. The bar's own arrow still leaves the game.
            Event::System(SystemEvent::Back) if has_hint && cx.dialog.is_none() => {
                cx.send(HintEvent::Dismiss);
            }
            Event::Back | Event::System(SystemEvent::Back) => match cx.dialog.take() {
                Some(_) => cx.stop_waiting(),
                None => cx.navigate(Navigation::Back),
            },
            Event::StopWaiting => cx.stop_waiting(),
            Event::Visit(tab) => cx.navigate(Navigation::Visit(tab)),
            Event::Ask(dialog) => cx.ask(dialog),
            Event::Shared(Shared::Sheet) => {}
            Event::Shared(Shared::Clipboard) => cx.notices.toast(tr!(cx, "shared-copied")),
            Event::Shared(Shared::Failed) => cx.notices.toast(tr!(cx, "shared-failed")),
            Event::Dismiss(read) => cx.notices.storage_errors.retain(|&error| error != read),
            Event::Start(event) => {
                let is_playing =
                    self.screens.play().is_some_and(|play| !play.live.game.is_finished());
                self.new_games.update(event, is_playing, cx);
            }
            Event::Learn(event) => learn::update(event, &self.screens, cx),
            Event::Library(event) => library::update(event, cx),
            Event::Collection(event) => self.collections.update(event, &self.screens, cx),
            Event::Records(event) => self.records.update(event, &self.screens, cx),
            Event::Settings(event) => settings::update(event, cx),
            Event::Scan(event) => Scanner::route(self.screens.scanner(), event, cx),
            Event::Sharing(event) => self.sharing.update(event, self.screens.play(), cx),
            Event::Input(_) if cx.dialog.is_some() => {}
            Event::Input(_)
            | Event::Board(_)
            | Event::Play(_)
            | Event::Lesson(_)
            | Event::Tour(_)
            | Event::Review(_)
            | Event::Licences(_)
            | Event::Import(_)
            | Event::Editor(_)
            | Event::Print(_)
            | Event::Tick => self.screens.update(event, cx),
            Event::System(SystemEvent::Hidden) => self.hide(),
            Event::System(SystemEvent::Shown) => self.show(),
            Event::System(SystemEvent::Link(text)) => cx.send(SharingEvent::Receive(text)),
            Event::System(SystemEvent::Picture(file)) => cx.send(ScanEvent::Read(file)),
            Event::System(SystemEvent::Contrast(is_high)) => cx.system_contrast = is_high,
            Event::System(SystemEvent::MayErase(risk)) => cx.erasure_risk = risk,
            Event::LanguageFetched(language, messages) => {
                language::on_fetched(language, messages, cx)
            }
            Event::Game(news) => self.screens.with_play(|play| play.hear(news, cx)),
            Event::Stored(reply) => storage::on_reply(reply, cx),
            Event::Loaded(saves) => self.on_loaded(*saves),
            Event::JobDone(ticket, output) => {
                cx.end_job(ticket, output, |cx| tr!(cx, "search-failed"))
            }
            Event::JobNotFetched(ticket) => {
                cx.end_job(ticket, None, |cx| tr!(cx, "part-not-fetched"))
            }
        }
    }

    /// Lets each feature catch up with what another window or a restore may have done.
    fn on_loaded(&mut self, saves: Saves) {
        let cx = &mut self.context;
        if storage::adopt(saves, cx) {
            self.screens.with_play(|play| play.catch_up(cx));
            self.records.refresh(&self.screens, cx);
            self.collections.refresh(&self.screens, cx);
            self.sharing.on_loaded(cx);
            cx.send(library::EditorEvent::CatchUp);
            self.new_games.prepare(cx);
        }
    }

    fn hide(&mut self) {
        self.visible = false;
        self.screens.set_clocks(false, &mut self.context);
        self.collections.save_place(&mut self.context);
        // A flush would wait for the whole transfer, and a phone kills an app that stops answering.
        if !self.context.is_transferring() {
            self.context.effects.push(Effect::Flush);
        }
    }

    fn show(&mut self) {
        // Another window may have played meanwhile. Saving first means that the open game
        // can be missing from the answer only if it was ended there, not because it was lost.
        if !std::mem::replace(&mut self.visible, true) {
            self.screens.with_play(|play| play.save(&mut self.context));
            storage::load(&mut self.context);
            self.context.languages.forget_failures();
        }
    }
}
