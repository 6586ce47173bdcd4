//! Everything that differs between the web, a desktop window, Android and iOS.
//!
//! `docs/platforms.md` says how each platform does each job.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// The player's preferred language as a BCP 47 tag, such as `ko-KR`.
pub fn locale() -> Option<String> {
    sys_locale::get_locale()
}

/// Something that the system, not the page, tells the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SystemEvent {
    /// The app has left the screen. It may be killed as soon as the handler returns.
    Hidden,
    /// The app is on the screen again.
    Shown,
    /// The system's Back was used while [`set_back_depth`] was above zero.
    Back,
    /// The web app was opened with this fragment, which starts with `#p=`.
    Link(String),
}

/// A brief vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haptic {
    /// A move was made.
    Tap,
    /// A digit clashes with another.
    Clash,
    /// The puzzle is solved.
    Finish,
}

/// Where shared text went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    /// The system's share sheet opened, and the player may have dismissed it.
    Sheet,
    /// There is no share sheet, so the text was copied.
    Clipboard,
    /// Neither was allowed.
    Failed,
}

/// How an offer to save a file ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    /// The file was written, or handed to the browser's downloads.
    Done,
    /// The player closed the dialog.
    Cancelled,
}

/// Why a file that the player chose could not be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// The file is over the caller's limit.
    #[error("the file is too large")]
    TooLarge,
    /// The system refused.
    #[error("the file could not be read or written")]
    Failed,
}

impl From<std::io::Error> for FileError {
    fn from(_: std::io::Error) -> Self {
        Self::Failed
    }
}
