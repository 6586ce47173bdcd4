//! Typing a puzzle in.

use dioxus::prelude::*;

use crate::app::{Dialog, Editor, Event, Input, LibraryEvent};
use crate::game::{Board, NoteMode};
use crate::ui::board::{BoardScreen, Picture, Slot, Tool, board, pad, prompt};
use crate::ui::{Icon, Ui};
use crate::{text, tr};

/// No puzzle with fewer givens has one solution, so until then there is nothing to report.
const FEWEST_GIVENS: usize = 17;

pub(in crate::ui) fn editor(ui: &Ui, editor: &Editor) -> Element {
    let mut picture = Picture::of(&Board::new(&editor.grid), NoteMode::Own, false);
    picture.select(&editor.selection);
    picture.light_peers(&editor.selection);

    let givens = editor.grid.filled().len();
    let words = match &editor.puzzle {
        Ok(listed) => tr!(ui, "editor-ready", level = text::level_name(ui.language, listed.level)),
        Err(_) if givens < FEWEST_GIVENS && editor.grid.clashes().is_empty() => {
            tr!(ui, "editor-help")
        }
        Err(error) => text::read_error(ui.language, error),
    };
    let preview = |listed| Event::from(LibraryEvent::Preview(Box::new(listed)));
    let tools = vec![
        Tool::new(Slot::Undo, Icon::Trash, tr!(ui, "editor-clear"), Dialog::Clear)
            .enabled(givens > 0),
        Tool::new(Slot::Erase, Icon::Forward, tr!(ui, "editor-blank"), Input::Erase),
        Tool::only_if(
            Slot::Hint,
            Icon::Check,
            tr!(ui, "editor-done"),
            editor.puzzle.clone().ok().map(preview),
        ),
    ];
    BoardScreen {
        subtitle: Some(tr!(ui, "editor-givens", count = givens)),
        controls: Some(pad(ui, prompt(words, VNode::empty()), tools, None)),
        ..BoardScreen::new(tr!(ui, "import-type"), board(ui, &picture))
    }
    .draw(ui)
}
