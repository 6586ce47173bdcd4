//! What every screen with a board shares.

mod input;
mod selection;

pub use input::{Direction, Input};
pub use selection::Selection;
