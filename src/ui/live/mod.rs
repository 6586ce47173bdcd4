//! The board that is being played, as a game and the tour both draw it.

pub(super) mod hint;

use super::board::{Picture, Slot, Tool};
use super::{Icon, Ui};
use crate::app::board::{BoardEvent, Help, HintEvent, Input, LiveBoard};
use crate::tr;

/// The player's board, with their selection and its highlights unless a hint is drawn.
pub(super) fn picture(ui: &Ui, live: &LiveBoard) -> Picture {
    let (board, settings) = (live.game.board(), live.settings);
    let mut picture = Picture::of(board, live.note_mode(), settings.extra_marks);
    if !live.game.is_finished() {
        picture.select(&live.selection);
    }
    if !hint::is_drawn(live) {
        picture.light_peers(&live.selection);
        if settings.highlight_pairs {
            picture.light_pairs();
        }
        live.lit.into_iter().for_each(|digit| picture.light_digit(digit));
    }
    picture.mark_wrong(live.marked_wrong());
    if let Some(landing) = live.landing.filter(|landing| landing.is_recent(ui.cx.now.uptime)) {
        picture.land(landing);
    }
    picture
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
