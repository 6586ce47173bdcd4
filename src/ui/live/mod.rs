//! The board that is being played, as a game and the tour both draw it.

pub(super) mod hint;

use super::board::{Scene, Slot, Tool};
use super::{Icon, Ui};
use crate::app::board::{BoardEvent, Help, HintEvent, Input, LiveBoard};
use crate::tr;

/// The player's board, with their selection and its highlights unless a hint is drawn.
pub(super) fn scene(ui: &Ui, live: &LiveBoard) -> Scene {
    let (board, settings) = (live.game.board(), live.settings);
    let mut scene = Scene::of(board, live.note_mode(), settings.extra_marks);
    if !live.game.is_finished() {
        scene.select(&live.selection);
    }
    if !hint::is_drawn(live) {
        scene.light_peers(&live.selection);
        if settings.highlight_pairs {
            scene.light_pairs();
        }
        live.lit.into_iter().for_each(|digit| scene.light_digit(digit));
    }
    scene.mark_wrong(live.marked_wrong());
    if let Some(landing) = live.landing.filter(|landing| landing.is_recent(ui.cx.now.uptime)) {
        scene.land(landing);
    }
    scene
}

pub(super) fn erase_tool(ui: &Ui) -> Tool {
    Tool::new(Slot::Erase, Icon::Erase, tr!(ui, "erase"), Input::Erase)
}

pub(super) fn notes_tool(ui: &Ui, live: &LiveBoard) -> Tool {
    Tool::new(Slot::Notes, Icon::Pencil, tr!(ui, "notes"), BoardEvent::ToggleNotes)
        .pressed(live.pen.notes)
}

pub(super) fn hint_tool(ui: &Ui) -> Tool {
    Tool::new(Slot::Hint, Icon::Bulb, tr!(ui, "hint"), HintEvent::Ask(Help::Hint))
}
