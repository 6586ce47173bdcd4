//! The whole state, and the way in for every event.

use std::time::Duration;

use chrono::{NaiveDate, Timelike};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::jobs::Jobs;
use super::navigation::Screens;
use super::saves::Traffic;
use super::{Ambience, Dialog, Effect, Event, ImportEvent, Input, Ledger, Screen, Tab};
use crate::engine::{Grid, Target};
use crate::game::{Now, korean_date};
use crate::shell::platform::{Haptic, Shared, SystemEvent};
use crate::storage::{Request, Saves, Theme, Trouble};
use crate::text::Language;
use crate::tr;

/// Something said in passing. Its number tells a repeat from the first saying.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    /// Rises with each remark.
    pub number: u32,
    /// The words.
    pub text: String,
}

impl Remark {
    fn replace(&mut self, text: String) {
        *self = Self { number: self.number.wrapping_add(1), text };
    }
}

/// Everything that the app knows.
#[derive(Debug)]
pub struct Model {
    /// Whether storage has answered, so that there is something true to show.
    pub loaded: bool,
    /// What the player has stored. Its games are those not on screen, latest first.
    pub saves: Saves,
    /// The main screen under everything else.
    pub tab: Tab,
    /// The dialog on top of everything.
    pub dialog: Option<Dialog>,
    /// The records screen's state.
    pub ledger: Ledger,
    /// The latest words for screen readers alone.
    pub spoken: Remark,
    /// The latest passing message for everyone.
    pub toast: Remark,
    /// What is wrong with storage, each until it is mended or the player has read it.
    pub troubles: Vec<Trouble>,
    /// The moment of the latest event.
    pub now: Now,
    pub(super) screens: Screens,
    pub(super) jobs: Jobs,
    pub(super) traffic: Traffic,
    /// A puzzle part typed in, kept in case the player comes back to it.
    pub(super) draft: Grid,
    /// What the open practice game was made for.
    pub(super) practising: Option<Target>,
    /// A link that arrived before the saves did.
    pub(super) early_link: Option<String>,
    pub(super) visible: bool,
    pub(super) effects: Vec<Effect>,
    seeds: Pcg32,
    system_language: Language,
}

impl Model {
    /// The app at launch, and what it first asks for.
    pub fn new(system_language: Language, seed: u64, now: Now) -> (Self, Vec<Effect>) {
        let mut model = Self {
            loaded: false,
            saves: Saves::default(),
            tab: Tab::Play,
            dialog: None,
            ledger: Ledger::default(),
            spoken: Remark::default(),
            toast: Remark::default(),
            troubles: Vec::new(),
            now,
            screens: Screens::default(),
            jobs: Jobs::default(),
            traffic: Traffic::default(),
            draft: Grid::EMPTY,
            practising: None,
            early_link: None,
            visible: true,
            effects: Vec::new(),
            seeds: Pcg32::seed_from_u64(seed),
            system_language,
        };
        model.store(Request::Load);
        let effects = std::mem::take(&mut model.effects);
        (model, effects)
    }

    /// Takes an event at the moment `now`, and says what is to be done about it.
    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Back | Event::System(SystemEvent::Back) => self.back(),
            Event::StopWaiting => self.stop_waiting(),
            Event::Visit(tab) => self.visit(tab),
            Event::Ask(dialog) => self.ask(dialog),
            Event::Input(input) => self.on_input(input),
            Event::Start(event) => self.on_start(event),
            Event::Play(event) => self.on_play(event),
            Event::Hint(event) => self.on_hint(event),
            Event::Lesson(event) => self.on_lesson(event),
            Event::Tour(page) => self.on_tour(page),
            Event::Review(event) => self.on_review(event),
            Event::Import(event) => self.on_import(event),
            Event::Records(event) => self.on_records(event),
            Event::Configure(settings) => self.configure(settings),
            Event::Share(text) => self.effects.push(Effect::Share(text)),
            Event::Export => self.store(Request::Export),
            Event::Restore => self.effects.push(Effect::PickExport),
            Event::Dismiss(read) => self.troubles.retain(|&trouble| trouble != read),
            Event::Tick => self.checkpoint(),
            Event::System(SystemEvent::Hidden) => self.hide(),
            Event::System(SystemEvent::Shown) => self.show(),
            Event::System(SystemEvent::Link(link)) => self.on_import(ImportEvent::Link(link)),
            Event::Stored(reply) => self.on_stored(reply),
            Event::Found(ticket, outcome) => self.on_found(ticket, outcome),
            Event::Shared(shared) => self.on_shared(shared),
            Event::ExportSaved(result) => self.on_export_saved(result),
            Event::ExportPicked(result) => self.on_export_picked(result),
        }
        self.settle_clocks();
        std::mem::take(&mut self.effects)
    }

    /// What the device should be doing meanwhile.
    pub fn ambience(&self) -> Ambience {
        let running = self.screens.play().map(|play| &play.game).filter(|game| game.is_running());
        let wake_in = match running {
            Some(game) => Some(1000 - game.elapsed(self.now.uptime).millis() % 1000),
            // The main screens count down to the next board, and show it when it comes.
            None if self.visible && self.screen().is_none() => {
                let utc = self.now.utc;
                Some((60 - utc.second()) * 1000 - utc.timestamp_subsec_millis() % 1000)
            }
            None => None,
        };
        Ambience {
            back_depth: self.back_depth(),
            awake: running.is_some(),
            dark: match self.saves.settings.theme {
                Theme::System => None,
                theme => Some(theme == Theme::Dark),
            },
            wake_in: wake_in.map(|millis| Duration::from_millis(millis.into())),
        }
    }

    /// The language to speak.
    pub fn language(&self) -> Language {
        self.saves.settings.language.unwrap_or(self.system_language)
    }

    /// The date of today's board.
    pub fn today(&self) -> NaiveDate {
        korean_date(self.now.utc)
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    pub(super) fn store(&mut self, request: Request) {
        self.traffic.note(&request);
        self.effects.push(Effect::Store(request));
    }

    pub(super) fn feel(&mut self, haptic: Haptic) {
        if self.saves.settings.haptics {
            self.effects.push(Effect::Feel(haptic));
        }
    }

    pub(super) fn speak(&mut self, text: String) {
        self.spoken.replace(text);
    }

    pub(super) fn notify(&mut self, text: String) {
        self.toast.replace(text);
    }

    fn on_input(&mut self, input: Input) {
        match self.screen() {
            _ if self.dialog.is_some() => {}
            Some(Screen::Play(_)) => self.play_input(input),
            Some(Screen::Lesson(_)) => self.lesson_input(input),
            Some(Screen::Editor(_)) => self.editor_input(input),
            _ => {}
        }
    }

    /// One rule, applied after every event: a clock runs only while its board is in view.
    fn settle_clocks(&mut self) {
        let play_in_view = self.visible && matches!(self.screen(), Some(Screen::Play(_)));
        self.settle_game_clock(play_in_view);
        self.settle_lesson_clock();
    }

    fn hide(&mut self) {
        self.visible = false;
        self.settle_clocks();
        // A flush would wait for the whole transfer, and a phone kills an app that stops answering.
        if !self.is_transferring() {
            self.effects.push(Effect::Flush);
        }
    }

    fn show(&mut self) {
        // Another window may have played meanwhile. Saving first means that the open game
        // can be missing from the answer only if it was ended there, not because it was lost.
        if !std::mem::replace(&mut self.visible, true) {
            self.save_game();
            self.store(Request::Load);
        }
    }

    fn on_shared(&mut self, shared: Shared) {
        match shared {
            Shared::Sheet => {}
            Shared::Clipboard => self.notify(tr!(self.language(), "shared-copied")),
            Shared::Failed => self.notify(tr!(self.language(), "shared-failed")),
        }
    }
}
