//! Connects the model to the world: feeds it events, and carries out its effects.

use std::time::Duration;

use dioxus::core::{Task, spawn_forever};
use dioxus::prelude::*;
use futures_channel::mpsc::{UnboundedSender, unbounded};
use futures_util::StreamExt;

use crate::app::{Ambience, Effect, Event, ImportEvent, Lane, Model};
use crate::formats::MAX_FILE_BYTES;
use crate::game::Now;
use crate::generation::Runner;
use crate::shell::platform;
use crate::storage::{MAX_EXPORT_BYTES, Storage};
use crate::text::Language;

const ALARM_SLACK: Duration = Duration::from_millis(50);

/// A handle to the running app.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct App {
    pub(super) model: Signal<Model>,
    services: CopyValue<Services>,
}

/// Starts the app on the first render, and returns the same handle ever after.
pub(super) fn use_app() -> App {
    let app = use_hook(App::start);
    platform::use_system_events(move |event| app.send(Event::System(event)));
    app
}

impl App {
    /// Updates the model, and carries out the effects before returning: a move
    /// is with storage by the end of its own handler, even if no frame follows.
    pub(super) fn send(mut self, event: Event) {
        let effects = self.model.write().update(event, now());
        let mut services = self.services.write();
        effects.into_iter().for_each(|effect| services.perform(effect));
        services.maintain(self.model.peek().ambience());
    }

    /// A click handler that sends `event`, if there is one.
    pub(super) fn sender(self, event: Option<Event>) -> impl FnMut(MouseEvent) + use<> {
        move |_| event.iter().for_each(|event| self.send(event.clone()))
    }

    fn start() -> Self {
        let (inbox, mut arrivals) = unbounded();
        let language = platform::locale().and_then(|locale| Language::for_locale(&locale));
        let (model, effects) =
            Model::new(language.unwrap_or_default(), platform::random_seed(), now());
        let mut services = Services::start(Inbox(inbox));
        effects.into_iter().for_each(|effect| services.perform(effect));

        let app = Self { model: Signal::new(model), services: CopyValue::new(services) };
        spawn(async move {
            while let Some(event) = arrivals.next().await {
                app.send(event);
            }
        });
        app
    }
}

fn now() -> Now {
    Now { uptime: platform::uptime(), utc: chrono::Utc::now() }
}

/// The way in for events from other threads and from finished tasks.
#[derive(Clone)]
struct Inbox(UnboundedSender<Event>);

impl Inbox {
    fn post(&self, event: Event) {
        // This fails only when the app is closing, and has no more use for news.
        self.0.unbounded_send(event).ok();
    }

    fn post_later(&self, event: impl Future<Output = Option<Event>> + 'static) -> Task {
        let inbox = self.clone();
        spawn_forever(async move {
            if let Some(event) = event.await {
                inbox.post(event);
            }
        })
    }
}

struct Services {
    inbox: Inbox,
    storage: Storage,
    /// One for each [`Lane`].
    runners: [Runner; 2],
    ambience: Ambience,
    /// The next tick, and the uptime at which it is due.
    alarm: Option<(Task, Duration)>,
}

impl Services {
    fn start(inbox: Inbox) -> Self {
        let replies = inbox.clone();
        let storage = Storage::start(
            #[cfg(not(target_arch = "wasm32"))]
            platform::data_dir(),
            move |reply| replies.post(Event::Stored(reply)),
        );
        let runners = [inbox.clone(), inbox.clone()].map(|outcomes| {
            Runner::start(move |ticket, outcome| outcomes.post(Event::Found(ticket, outcome)))
        });
        Self { inbox, storage, runners, ambience: Ambience::default(), alarm: None }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Store(request) => self.storage.send(request),
            Effect::Flush => self.storage.flush(),
            Effect::Run(lane, ticket, job) => self.runners[lane as usize].run(ticket, job),
            Effect::Cancel => self.runners[Lane::Foreground as usize].cancel(),
            Effect::Feel(haptic) => platform::haptic(haptic),
            Effect::Share(text) => {
                self.inbox
                    .post_later(async { Some(Event::Shared(platform::share_text(text).await)) });
            }
            Effect::SaveExport(name, contents) => {
                self.inbox.post_later(async move {
                    Some(Event::ExportSaved(platform::save_file(&name, contents).await))
                });
            }
            Effect::PickExport => {
                self.inbox.post_later(async {
                    let file = platform::pick_file(MAX_EXPORT_BYTES as u64).await;
                    file.transpose().map(Event::ExportPicked)
                });
            }
            Effect::PickPuzzles => {
                self.inbox.post_later(async {
                    let file = platform::pick_text_file(MAX_FILE_BYTES as u64).await;
                    Some(ImportEvent::Read(file.transpose()?).into())
                });
            }
        }
    }

    fn maintain(&mut self, wanted: Ambience) {
        let held = std::mem::replace(&mut self.ambience, wanted);
        if wanted.back_depth != held.back_depth {
            platform::set_back_depth(wanted.back_depth);
        }
        if wanted.awake != held.awake {
            platform::keep_awake(wanted.awake);
        }
        if wanted.dark != held.dark {
            platform::set_dark_chrome(wanted.dark);
        }
        self.set_alarm(wanted.wake_in);
    }

    fn set_alarm(&mut self, delay: Option<Duration>) {
        let now = platform::uptime();
        // Most events leave the next tick where it was.
        if let (Some((_, due)), Some(delay)) = (self.alarm, delay)
            && due > now + ALARM_SLACK
            && due.abs_diff(now + delay) < ALARM_SLACK
        {
            return;
        }
        if let Some((task, _)) = self.alarm.take() {
            task.cancel();
        }
        self.alarm = delay.map(|delay| {
            let tick = async move {
                platform::sleep(delay).await;
                Some(Event::Tick)
            };
            (self.inbox.post_later(tick), now + delay)
        });
    }
}
