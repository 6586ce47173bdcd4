//! Android, through the methods of `android/MainActivity.kt`.

mod activity;
mod heartbeat;
mod pictures;

use std::io;
use std::path::PathBuf;

use super::files::is_pdf;
use super::renderer::Config;
use super::renderer::tao::event::Event;
use crate::app::{FileError, Haptic, Saved, Shared};
use crate::text::{Language, Locale};
use crate::tr;
use activity::{Document, ask_text, call};
pub use pictures::{convert_picture, has_camera, paste_picture, pick_picture};

/// The first with container queries and `:has()`.
const OLDEST_CHROME: i32 = 105;

pub fn configure(config: Config) -> Config {
    activity::connect().expect("MainActivity.kt declares the native methods");
    require_web_view();
    let mut pace_heartbeat = heartbeat::start();
    config.with_custom_event_handler(move |event, _| {
        pace_heartbeat(event);
        // tao's next step is `exit`, which destroys locks that Android's own threads still use.
        if matches!(event, Event::LoopDestroyed) {
            _ = call("quit", "()V", &[]);
        }
    })
}

/// Android itself shows the request for an update, since an old web view cannot draw the app.
fn require_web_view() {
    let language = Locale::choose(locales()).language.unwrap_or(Language::English);
    _ = activity::with(|env, activity| {
        let message = env.new_string(tr!(language, "web-view-too-old"))?;
        let button = env.new_string(tr!(language, "web-view-update"))?;
        let arguments = [OLDEST_CHROME.into(), (&message).into(), (&button).into()];
        env.call_method(
            activity,
            "requireWebView",
            "(ILjava/lang/String;Ljava/lang/String;)V",
            &arguments,
        )?
        .v()
    });
}

/// The player's locales, the most wanted first. `sys_locale` knows only the first.
pub fn locales() -> Vec<String> {
    let tags = ask_text("localeTags", "()Ljava/lang/String;").unwrap_or_default();
    tags.split(',').filter(|tag| !tag.is_empty()).map(str::to_owned).collect()
}

pub fn text_scale() -> f64 {
    activity::with(|env, activity| env.call_method(activity, "textScale", "()F", &[])?.f())
        .map_or(1.0, f64::from)
}

/// The folder for saves, which may not exist yet. The backup rules name it.
pub fn data_dir() -> io::Result<PathBuf> {
    let files = ask_text("filesPath", "()Ljava/lang/String;");
    Ok(PathBuf::from(files.map_err(io::Error::other)?).join("ahop"))
}

/// Says how many dialogs and screens Back can close. With none, Back leaves the app.
pub fn set_back_depth(depth: usize) {
    _ = call("catchBack", "(Z)V", &[(depth > 0).into()]);
}

/// Vibrates briefly, if the system's touch feedback is on.
pub fn haptic(haptic: Haptic) {
    _ = match haptic {
        Haptic::Tap => call("vibrateTap", "()V", &[]),
        Haptic::Clash => call("vibrateClash", "()V", &[]),
        Haptic::Finish => call("vibrateFinish", "()V", &[]),
    };
}

/// Stops the screen from dimming, or lets it dim again.
pub fn keep_awake(awake: bool) {
    _ = call("keepAwake", "(Z)V", &[awake.into()]);
}

/// Makes the system's bars dark or light. With `None` they follow the system's theme.
pub fn set_dark_chrome(dark: Option<bool>) {
    _ = match dark {
        Some(dark) => call("overrideBars", "(Z)V", &[dark.into()]),
        None => call("resetBars", "()V", &[]),
    };
}

/// Offers `text` to the share sheet.
pub async fn share_text(text: String) -> Shared {
    let opened = activity::with(|env, activity| {
        let text = env.new_string(text)?;
        env.call_method(activity, "shareText", "(Ljava/lang/String;)V", &[(&text).into()])?.v()
    });
    opened.map_or(Shared::Failed, |()| Shared::Sheet)
}

/// The clipboard's text, which is empty if it has none.
pub async fn paste_text() -> Option<String> {
    ask_text("pasteText", "()Ljava/lang/String;").ok()
}

/// Lets the player keep `contents` as a file, suggesting `name` for it.
///
/// A PDF goes to the print dialog, which can also save it, and which does not say how it ended.
pub async fn save_file(name: &str, contents: Vec<u8>) -> Result<Saved, FileError> {
    let ask = || {
        activity::with(|env, activity| {
            let is_printed = is_pdf(name).into();
            let (name, contents) = (env.new_string(name)?, env.byte_array_from_slice(&contents)?);
            let arguments = [(&name).into(), (&contents).into(), is_printed];
            env.call_method(activity, "saveDocument", "(Ljava/lang/String;[BZ)V", &arguments)?.v()
        })
    };
    match activity::document(ask).await {
        Document::Written => Ok(Saved::Done),
        Document::Cancelled => Ok(Saved::Cancelled),
        _ => Err(FileError::Failed),
    }
}

/// Lets the player choose a file, and gives its name and contents, or `None` if they cancel.
pub async fn pick_named_file(max_bytes: u64) -> Result<Option<(String, Vec<u8>)>, FileError> {
    let document = activity::document(|| call("openDocument", "()V", &[])).await;
    let name = ask_text("documentName", "()Ljava/lang/String;");
    Ok(document.read(max_bytes).await?.map(|contents| (name.unwrap_or_default(), contents)))
}
