//! What every screen with a board shares.

mod explanation;
mod input;
mod live;
mod selection;

pub use explanation::{Explanation, Paging};
pub use input::{Direction, Input};
pub use live::{
    BoardEvent, Held, Help, HintCard, HintEvent, HintStage, HintTopic, Landing, LiveBoard, Pen,
};
pub use selection::Selection;
