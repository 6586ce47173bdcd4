//! What the app and the device say to each other.

use std::time::Duration;

use crate::scan::ScanError;

/// How the device should be set for as long as the model stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DeviceState {
    /// How many times Back has something to close.
    pub back_depth: usize,
    /// The screen must not dim.
    pub awake: bool,
    /// The player's choice of dark or light, if they made one.
    pub dark: Option<bool>,
    /// When the screen next changes by itself. With `None` the app does no work at all.
    pub wake_in: Option<Duration>,
}

/// Something that the system, not the page, tells the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SystemEvent {
    /// The app has left the screen. It may be killed as soon as the handler returns.
    Hidden,
    /// The app is on the screen again.
    Shown,
    /// The system's Back was used while [`DeviceState::back_depth`] was above zero.
    Back,
    /// The app was opened with a link, or another app shared text with it.
    Link(String),
    /// A picture's file was shared with the app, or pasted or dropped into it.
    Picture(Result<Vec<u8>, FileError>),
    /// Whether the system asks for more contrast.
    Contrast(bool),
    /// The browser will not promise to keep the saves.
    MayErase(ErasureRisk),
}

/// Whether the system may erase the saves by itself, as a browser may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ErasureRisk {
    /// It will not, or has not been asked.
    #[default]
    None,
    /// It has only now refused to keep them.
    New,
    /// It may, and the player has been told.
    Known,
}

/// Where to get a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureSource {
    /// The system's camera.
    Camera,
    /// The system's picker.
    Gallery,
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

/// A brief sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sound {
    /// A digit was written.
    Digit,
    /// It clashes with another.
    Clash,
    /// It finished a row, a column, a box or a digit.
    Ripple,
    /// It solved the puzzle.
    Win,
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
    /// The web app could not download the part that reads it.
    #[error("the reader could not be downloaded")]
    NotFetched,
    /// The browser lacks what reading a picture takes.
    #[error("the browser is too old")]
    OldBrowser,
    /// The platform decodes pictures itself, and refused this one.
    #[error(transparent)]
    Picture(ScanError),
}

impl From<std::io::Error> for FileError {
    fn from(_: std::io::Error) -> Self {
        Self::Failed
    }
}
