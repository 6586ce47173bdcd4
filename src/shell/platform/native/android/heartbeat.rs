//! tao 0.34 loses a wake-up that arrives together with a lifecycle event, and
//! Dioxus sends no second one, so the whole app would hang. Any later wake-up
//! delivers what was queued, so this sends one steadily while the app is shown.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use ndk::looper::ForeignLooper;

use crate::shell::platform::native::renderer::tao::event::Event;

const WHILE_SHOWN: Duration = Duration::from_millis(200);

/// Starts the beat, from the event loop's thread, and gives the handler that paces it.
pub fn start<T>() -> impl FnMut(&Event<T>) {
    let looper = ForeignLooper::for_thread().expect("tao prepares a looper before `main`");
    let (sender, intervals) = mpsc::channel();
    std::thread::spawn(move || {
        let mut interval = WHILE_SHOWN;
        loop {
            match intervals.recv_timeout(interval) {
                Ok(next) => interval = next,
                Err(RecvTimeoutError::Timeout) => looper.wake(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    move |event| match event {
        Event::Resumed => _ = sender.send(WHILE_SHOWN),
        Event::Suspended => _ = sender.send(Duration::MAX),
        _ => {}
    }
}
