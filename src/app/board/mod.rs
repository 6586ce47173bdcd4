//! What every screen with a board shares.

mod explanation;
mod input;
mod selection;

pub use explanation::{Explanation, Paging};
pub use input::{Direction, Input};
pub use selection::Selection;
