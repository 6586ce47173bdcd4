//! What every screen with a board shares.

mod explanation;
mod input;
mod live;
mod selection;

pub use explanation::{Explanation, Paging};
pub use input::{Direction, Input};
pub use live::{
    BoardEvent, Combination, Held, Help, HintCard, HintEvent, HintStage, HintTopic, Landing,
    LiveBoard, Pen, Sums,
};
pub use selection::Selection;
