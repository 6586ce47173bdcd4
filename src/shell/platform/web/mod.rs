//! The browser. Each browser API is wrapped by a script beside this file, which
//! weighs less than the same calls made from WebAssembly.

mod bindings;
mod pictures;

use std::time::Duration;

use dioxus::prelude::*;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::closure::Closure;

use crate::app::{ErasureRisk, FileError, Haptic, Saved, Shared, SystemEvent};
use crate::text::Language;
pub use pictures::{has_camera, paste_picture, pick_picture};
pub use sys_locale::get_locales as locales;

/// How much of a file is copied in one task, so that a large one does not hold up the page.
const PIECE_BYTES: usize = 2 << 20;

/// Draws `app` in the page.
pub fn launch(app: fn() -> Element) {
    dioxus::LaunchBuilder::web().launch(app);
}

/// Calls `handler` with each [`SystemEvent`]. Use it once, in the root component.
pub fn use_system_events(handler: impl FnMut(SystemEvent) + 'static) {
    let handler = use_callback(handler);
    // In a task, so that a link in the first address is not handled in mid-render.
    use_future(move || async move {
        let on_visibility = Closure::<dyn Fn(bool)>::new(move |hidden| {
            handler(if hidden { SystemEvent::Hidden } else { SystemEvent::Shown });
        });
        let on_back = Closure::<dyn Fn()>::new(move || handler(SystemEvent::Back));
        let on_link = Closure::<dyn Fn(String)>::new(move |link| handler(SystemEvent::Link(link)));
        let on_risk = Closure::<dyn Fn(bool)>::new(move |is_new| {
            handler(SystemEvent::MayErase(if is_new {
                ErasureRisk::New
            } else {
                ErasureRisk::Known
            }));
        });
        bindings::watch_persistence(on_risk.into_js_value());
        pictures::watch(move |event| handler.call(event));
        bindings::watch_visibility(on_visibility.into_js_value());
        bindings::watch_history(on_back.into_js_value(), on_link.into_js_value());
    });
}

/// Says how many dialogs and screens Back can close. With none, Back leaves the app.
pub fn set_back_depth(depth: usize) {
    bindings::set_back_depth(depth);
}

/// The page's own address.
pub fn web_address() -> Option<String> {
    Some(bindings::page_address())
}

/// Time since an arbitrary start, which setting the device's clock does not move.
pub fn uptime() -> Duration {
    Duration::from_micros((bindings::performance_now() * 1000.0) as u64)
}

/// Waits for at least `duration`.
pub async fn sleep(duration: Duration) {
    bindings::sleep(duration.as_secs_f64() * 1000.0).await;
}

/// Lets the page end the task that it is in.
pub async fn next_task() {
    bindings::next_task().await;
}

/// A fresh seed from the system.
pub fn random_seed() -> u64 {
    bindings::random_seed()
}

/// Asks the browser, once, not to erase the saves. A refusal comes as [`SystemEvent::MayErase`].
pub fn ask_to_keep_saves() {
    bindings::ask_to_persist();
}

/// The text of `assets/licences.txt`, which is fetched only now.
pub async fn licences() -> Option<String> {
    fetch_text("licences.txt").await
}

/// Fetches a language's messages.
pub async fn messages(language: Language) -> Option<String> {
    let source = fetch_text(&format!("messages-{}.txt", language.tag())).await?;
    // The build starts each file with this comment, which tells it from a host's error page.
    source.starts_with(&format!("# {}\n", language.tag())).then_some(source)
}

async fn fetch_text(name: &str) -> Option<String> {
    bindings::fetch_text(name).await.ok()?.as_string()
}

/// Vibrates briefly, where the device can.
pub fn haptic(haptic: Haptic) {
    bindings::vibrate(match haptic {
        Haptic::Tap => &[8],
        Haptic::Clash => &[20, 60, 20],
        Haptic::Finish => &[15, 70, 15, 70, 40],
    });
}

/// Stops the screen from dimming, or lets it dim again.
pub fn keep_awake(awake: bool) {
    bindings::keep_awake(awake);
}

/// Makes the system's bars dark or light. With `None` they follow the system's theme.
pub fn set_dark_chrome(dark: Option<bool>) {
    bindings::set_dark_chrome(dark);
}

/// Offers `text` to the share sheet, or copies it where there is none.
pub async fn share_text(text: String) -> Shared {
    if bindings::share(&text).await.is_ok() {
        Shared::Sheet
    } else if bindings::copy(&text).await.is_ok() {
        Shared::Clipboard
    } else {
        Shared::Failed
    }
}

/// The clipboard's text, if the player allows it to be read.
pub async fn paste_text() -> Option<String> {
    bindings::paste().await.ok()?.as_string()
}

/// Lets the player keep `contents` as a file, suggesting `name` for it.
pub async fn save_file(name: &str, contents: Vec<u8>) -> Result<Saved, FileError> {
    let pieces = Array::new();
    for piece in contents.chunks(PIECE_BYTES) {
        pieces.push(&bindings::blob_of(piece));
        sleep(Duration::ZERO).await;
    }
    bindings::download(name, &pieces).map_err(|_| FileError::Failed)?;
    Ok(Saved::Done)
}

/// Lets the player choose a file and reads it. Gives `None` if they cancel.
pub async fn pick_file(max_bytes: u64) -> Result<Option<Vec<u8>>, FileError> {
    Ok(pick(max_bytes, false).await?.map(|(_, contents)| contents))
}

/// The same with the file's name, for text. A picture goes to the scanner instead.
pub async fn pick_text_file(max_bytes: u64) -> Result<Option<(String, Vec<u8>)>, FileError> {
    pick(max_bytes, true).await
}

async fn pick(max_bytes: u64, is_text: bool) -> Result<Option<(String, Vec<u8>)>, FileError> {
    let file = bindings::choose_file("", None).await.map_err(|_| FileError::Failed)?;
    if file.is_undefined() || is_text && pictures::divert(&file).await.is_truthy() {
        return Ok(None);
    }
    let file = bindings::File::from(file);
    Ok(Some((file.name(), read_file(file, max_bytes).await?)))
}

async fn read_file(file: bindings::File, max_bytes: u64) -> Result<Vec<u8>, FileError> {
    if file.size() > max_bytes as f64 {
        return Err(FileError::TooLarge);
    }
    let size = file.size() as usize;
    let mut contents = Vec::with_capacity(size);
    for start in (0..size).step_by(PIECE_BYTES) {
        let piece = file.slice(start, start + PIECE_BYTES).array_buffer().await;
        contents.append(&mut Uint8Array::new(&piece.map_err(|_| FileError::Failed)?).to_vec());
    }
    Ok(contents)
}

/// A file's text. The browser decodes it, as the page has no decoder for UTF-16.
async fn read_text(file: bindings::File, max_bytes: u64) -> Result<String, FileError> {
    if file.size() > max_bytes as f64 {
        return Err(FileError::TooLarge);
    }
    bindings::read_text(&file).await.ok().and_then(|text| text.as_string()).ok_or(FileError::Failed)
}
