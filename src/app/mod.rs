//! The app's state and its update function: an [`Event`] in, [`Effect`]s out.
//!
//! Each folder but `board` is a feature: its states, their events, and an `update` for each that
//! takes the shared [`Context`]. [`Model`] only routes. Nothing here draws, waits or touches a
//! device, so whole flows are tested without a renderer.

pub mod board;
mod context;
mod device;
mod effect;
mod event;
mod language;
pub mod learn;
pub mod library;
mod model;
mod navigation;
mod notices;
mod pending;
pub mod play;
pub mod records;
pub mod settings;
pub mod sharing;
mod storage;

pub use context::Context;
pub use device::{
    DeviceState, ErasureRisk, FileError, Haptic, PictureSource, Saved, Shared, Sound, SystemEvent,
};
pub use effect::{Effect, Lane};
pub use event::Event;
pub use model::Model;
pub use navigation::{Dialog, Screen, Tab};
pub use notices::{Notices, Toast};
