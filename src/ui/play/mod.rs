//! Playing: the home screen, the game and its dialogs.

pub(super) mod finish;
pub(super) mod game;
pub(super) mod home;
mod line;
pub(super) mod menu;
mod sums;
pub(super) mod unfinished;
