//! A system web view driven from Rust: the desktop window, Android and iOS.
//!
//! What the three share is here. Each has a `system` module with the same functions.

mod files;
#[cfg(target_vendor = "apple")]
mod image_io;
mod inbox;
mod page;
mod pictures;
#[cfg(not(target_os = "android"))]
mod recovery;
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_os = "ios", path = "ios/mod.rs")]
#[cfg_attr(not(any(target_os = "android", target_os = "ios")), path = "desktop/mod.rs")]
mod system;
mod theme;

use std::sync::{LazyLock, OnceLock};
use std::time::{Duration, Instant};

#[cfg(feature = "desktop")]
use dioxus::desktop as renderer;
#[cfg(not(feature = "desktop"))]
use dioxus::mobile as renderer;
use dioxus::prelude::*;
use renderer::tao::event::{Event, WindowEvent};

use crate::app::{FileError, SystemEvent};
pub use inbox::pick_text_file;
#[cfg(not(target_os = "android"))]
pub use sys_locale::get_locales as locales;
#[cfg(target_os = "android")]
pub use system::locales;
pub use system::{
    data_dir, haptic, has_camera, keep_awake, paste_text, pick_picture, save_file, set_back_depth,
    share_text,
};
pub use theme::set_dark_chrome;

/// The root component, kept so that a broken web view can be replaced.
static APP: OnceLock<fn() -> Element> = OnceLock::new();

/// Opens the window and draws `app` in it.
pub fn launch(app: fn() -> Element) {
    APP.get_or_init(|| app);
    dioxus::LaunchBuilder::new().with_cfg(config()).launch(page);
}

/// The app, in an element that takes dropped files.
fn page() -> Element {
    let app = APP.get().expect("`launch` keeps the app");
    rsx! {
        div { ondrop: inbox::receive_drop, {app()} }
    }
}

fn config() -> renderer::Config {
    // This comes first, since Android has no folder for the saved theme until it has.
    system::configure(renderer::Config::new())
        .with_custom_index(page::html(theme::saved_name()))
        // Until the page is drawn, the window's own themed colour shows through.
        .with_background_color((0, 0, 0, 0))
        // A phone pastes through that menu. A desktop's would offer to reload the page.
        .with_disable_context_menu(cfg!(feature = "desktop"))
}

/// Calls `handler` with each [`SystemEvent`]. Use it once, in the root component.
pub fn use_system_events(handler: impl FnMut(SystemEvent) + 'static) {
    let handler = use_callback(handler);
    let window = renderer::use_window();
    use_hook(|| {
        #[cfg(target_os = "linux")]
        system::take_drops(&window);
        #[cfg(target_os = "ios")]
        system::fit_page(&window);
        follow_text_scale(&window);
    });
    use_future(move || async move {
        while let Some(event) = inbox::next().await {
            handler(event);
        }
    });
    #[cfg(not(target_os = "android"))]
    recovery::use_recovery(handler);

    let mut was_hidden = false;
    renderer::use_wry_event_handler(move |event, _| {
        if is_return(event) {
            follow_text_scale(&window);
        }
        #[cfg(target_os = "ios")]
        if let Event::WindowEvent { event: WindowEvent::Resized(_), .. } = event {
            system::fit_page(&window);
        }
        let hidden = match event {
            Event::Resumed => false,
            Event::Suspended
            | Event::LoopDestroyed
            | Event::WindowEvent { event: WindowEvent::CloseRequested, .. } => true,
            #[cfg(not(any(target_os = "android", target_os = "ios")))]
            Event::WindowEvent { .. } => window.is_minimized(),
            _ => return,
        };
        if std::mem::replace(&mut was_hidden, hidden) != hidden {
            handler(if hidden { SystemEvent::Hidden } else { SystemEvent::Shown });
        }
    });
}

/// Whether the player has come back, perhaps from the system's settings.
fn is_return<T>(event: &Event<T>) -> bool {
    matches!(event, Event::Resumed | Event::WindowEvent { event: WindowEvent::Focused(true), .. })
}

fn follow_text_scale(window: &renderer::DesktopService) {
    // iOS goes past 300%, but the layout is made for 200% at most.
    let percent = (system::text_scale() * 100.0).min(200.0);
    let script = format!("document.documentElement.style.fontSize = '{percent:.0}%'");
    _ = window.webview.evaluate_script(&script);
}

/// The web app's address, if one was given at build time.
pub fn web_address() -> Option<String> {
    crate::formats::WEB_ADDRESS.map(str::to_owned)
}

/// Lets the player choose a file and reads it. Gives `None` if they cancel.
pub async fn pick_file(max_bytes: u64) -> Result<Option<Vec<u8>>, FileError> {
    Ok(system::pick_named_file(max_bytes).await?.map(|(_, contents)| contents))
}

/// The clipboard's picture, if it has one and the player allows it to be read.
pub async fn paste_picture() -> Result<Option<Vec<u8>>, FileError> {
    Ok(system::paste_picture().await)
}

/// Time since an arbitrary start, which setting the device's clock does not move.
pub fn uptime() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Waits for at least `duration`.
pub async fn sleep(duration: Duration) {
    futures_timer::Delay::new(duration).await;
}

/// A fresh seed from the system.
pub fn random_seed() -> u64 {
    rand::random()
}

/// The text of `assets/licences.txt`.
pub async fn licences() -> Option<String> {
    Some(include_str!("../../../../assets/licences.txt").into())
}
