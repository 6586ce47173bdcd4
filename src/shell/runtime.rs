//! Feeds the model its events, and carries out its effects.

use std::task::{Context, Poll};
use std::time::Duration;

use dioxus::core::{Task, spawn_forever};
use dioxus::document::Eval;
use futures_channel::mpsc::{UnboundedSender, unbounded};
use futures_util::future::LocalBoxFuture;
use futures_util::stream::{self, LocalBoxStream};
use futures_util::{FutureExt, StreamExt};

use super::platform;
use super::runner::Runner;
use super::storage::Storage;
use crate::app::library::{ImportEvent, PrintEvent, ScanEvent};
use crate::app::settings::SettingsEvent;
use crate::app::{DeviceState, Effect, Event, Lane, Model};
use crate::game::{Now, UtcOffset};
use crate::saves::MAX_EXPORT_BYTES;
use crate::scan;
use crate::text::Locale;

/// A timer this close to the time wanted is left running.
const TIMER_SLACK: Duration = Duration::from_millis(50);

/// The running app.
pub(super) struct Runtime {
    model: Model,
    /// Events from other threads and from the timer are sent here.
    sender: UnboundedSender<Event>,
    /// Work that ends in an event, such as a picker's. A task of Dioxus's would end with its page,
    /// and lose the photo that the camera was taking when the system killed that.
    tasks: UnboundedSender<LocalBoxFuture<'static, Option<Event>>>,
    /// What comes of both.
    events: LocalBoxStream<'static, Event>,
    storage: Storage,
    /// One for each [`Lane`].
    runners: [Runner; 2],
    device: DeviceState,
    /// The page's script, which plays the sounds.
    page: Option<Eval>,
    /// The next tick, and the uptime at which it is due.
    timer: Option<(Task, Duration)>,
}

impl Runtime {
    pub(super) fn start() -> Self {
        let (sender, receiver) = unbounded();
        let replies = sender.clone();
        let storage = Storage::start(
            #[cfg(not(target_arch = "wasm32"))]
            platform::data_dir(),
            move |reply| post(&replies, Event::Stored(reply)),
        );
        let runners = [sender.clone(), sender.clone()].map(|outputs| {
            #[cfg(target_arch = "wasm32")]
            let failures = outputs.clone();
            Runner::start(
                move |ticket, output| post(&outputs, Event::JobDone(ticket, output)),
                #[cfg(target_arch = "wasm32")]
                move |ticket| post(&failures, Event::JobNotFetched(ticket)),
            )
        });
        let locale = Locale::choose(platform::locales());
        let (mut model, effects) = Model::new(locale, platform::random_seed(), now());
        model.set_address(platform::web_address().and_then(|address| address.parse().ok()));
        if platform::has_camera() {
            post(&sender, ScanEvent::CameraFound.into());
        }
        let (tasks, begun) = unbounded();
        let finished = begun.buffer_unordered(usize::MAX).filter_map(std::future::ready);
        let events = stream::select(receiver, finished).boxed_local();
        let (device, page, timer) = Default::default();
        let mut runtime =
            Self { model, sender, tasks, events, storage, runners, device, page, timer };
        effects.into_iter().for_each(|effect| runtime.perform(effect));
        runtime
    }

    pub(super) fn model(&self) -> &Model {
        &self.model
    }

    /// Updates the model, and carries out the effects before returning: a move
    /// is with storage by the end of its own handler, even if no frame follows.
    pub(super) fn send(&mut self, event: Event) {
        self.model.update(event, now()).into_iter().for_each(|effect| self.perform(effect));
        self.set_device(self.model.device_state());
    }

    pub(super) fn poll_next(&mut self, cx: &mut Context<'_>) -> Poll<Option<Event>> {
        self.events.poll_next_unpin(cx)
    }

    /// Takes a new page. The timer and the window's settings ended with the one before, if any.
    pub(super) fn attach(&mut self, page: Eval) {
        (self.page, self.timer, self.device) = (Some(page), None, DeviceState::default());
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Store(request) => self.storage.send(*request),
            Effect::Flush => self.storage.flush(),
            Effect::Run(lane, ticket, job) => self.runners[lane as usize].run(ticket, job),
            Effect::Cancel => self.runners[Lane::Foreground as usize].cancel(),
            Effect::FetchLanguage(language) => {
                self.spawn(async move {
                    Some(Event::LanguageFetched(language, platform::messages(language).await))
                });
            }
            Effect::Vibrate(haptic) => platform::haptic(haptic),
            Effect::Sound(sound) => _ = self.page.map(|page| page.send(sound)),
            Effect::Paste => {
                self.spawn(async {
                    Some(ImportEvent::Pasted(platform::paste_text().await).into())
                });
            }
            Effect::PastePicture => {
                self.spawn(async {
                    Some(match platform::paste_picture().await {
                        Ok(file) => ScanEvent::Pasted(file).into(),
                        Err(fault) => ScanEvent::Read(Err(fault)).into(),
                    })
                });
            }
            Effect::PickPicture(source) => {
                self.spawn(async move {
                    let file = platform::pick_picture(source, scan::MAX_FILE_BYTES as u64).await;
                    Some(ScanEvent::Picked(file).into())
                });
            }
            Effect::Share(text) => {
                self.spawn(async { Some(Event::Shared(platform::share_text(text).await)) });
            }
            Effect::SaveExport(name, contents) => {
                self.spawn(async move {
                    let saved = platform::save_file(&name, contents).await;
                    Some(SettingsEvent::ExportSaved(saved).into())
                });
            }
            Effect::LoadLicences => {
                self.spawn(async { Some(Event::Licences(platform::licences().await)) });
            }
            Effect::SavePdf(name, contents) => {
                self.spawn(async move {
                    Some(
                        PrintEvent::Saved(platform::save_file(&name, contents.into()).await).into(),
                    )
                });
            }
            Effect::PickExport => {
                self.spawn(async {
                    let file = platform::pick_file(MAX_EXPORT_BYTES as u64).await;
                    Some(SettingsEvent::ExportPicked(file.transpose()?).into())
                });
            }
            Effect::PickPuzzles => {
                self.spawn(async {
                    // A picture or an export may be larger than a file of puzzles.
                    let file = platform::pick_text_file(scan::MAX_FILE_BYTES as u64).await;
                    Some(match file.transpose()? {
                        Ok((name, contents)) => ImportEvent::Opened(name, contents).into(),
                        Err(error) => ImportEvent::Read(Err(error)).into(),
                    })
                });
            }
        }
    }

    fn spawn(&self, event: impl Future<Output = Option<Event>> + 'static) {
        _ = self.tasks.unbounded_send(event.boxed_local());
    }

    fn set_device(&mut self, wanted: DeviceState) {
        let before = std::mem::replace(&mut self.device, wanted);
        if wanted.back_depth != before.back_depth {
            platform::set_back_depth(wanted.back_depth);
        }
        if wanted.awake != before.awake {
            platform::keep_awake(wanted.awake);
        }
        if wanted.dark != before.dark {
            platform::set_dark_chrome(wanted.dark);
        }
        self.set_timer(wanted.wake_in);
    }

    fn set_timer(&mut self, delay: Option<Duration>) {
        let now = platform::uptime();
        // Most events leave the next tick where it was.
        if let (Some((_, due)), Some(delay)) = (self.timer, delay)
            && due > now + TIMER_SLACK
            && due.abs_diff(now + delay) < TIMER_SLACK
        {
            return;
        }
        if let Some((task, _)) = self.timer.take() {
            task.cancel();
        }
        self.timer = delay.map(|delay| {
            let sender = self.sender.clone();
            let tick = async move {
                platform::sleep(delay).await;
                post(&sender, Event::Tick);
            };
            (spawn_forever(tick), now + delay)
        });
    }
}

fn now() -> Now {
    let local = chrono::Local::now();
    let utc_offset = UtcOffset((local.offset().local_minus_utc() / 60) as i16);
    Now { uptime: platform::uptime(), utc: local.to_utc(), utc_offset }
}

/// This fails only when the app is closing, and has no more use for events.
fn post(sender: &UnboundedSender<Event>, event: Event) {
    _ = sender.unbounded_send(event);
}
