//! Typing a puzzle in.

use dioxus::prelude::*;

use crate::app::{Dialog, Editor, Input, LibraryEvent};
use crate::game::Board;
use crate::ui::board::layout::{BoardScreen, Card, Tool, tools};
use crate::ui::board::pad;
use crate::ui::board::{Picture, board};
use crate::ui::widgets::bar;
use crate::ui::{Icon, Ui};
use crate::{text, tr};

/// No puzzle with fewer givens has one solution, so until then there is nothing to report.
const FEWEST_GIVENS: usize = 17;

pub(in crate::ui) fn editor(ui: &Ui, editor: &Editor) -> Element {
    let mut picture = Picture::of(&Board::new(&editor.grid));
    picture.select(&editor.selection);
    editor.selection.cursor.into_iter().for_each(|cell| picture.light_peers(cell));

    let givens = editor.grid.filled().len();
    let line = match &editor.puzzle {
        Ok(listed) => tr!(ui, "editor-ready", level = text::level_name(ui.language, listed.level)),
        Err(_) if givens < FEWEST_GIVENS && editor.grid.clashes().is_empty() => {
            tr!(ui, "editor-help")
        }
        Err(error) => text::read_error(ui.language, error),
    };
    let done = editor.puzzle.clone().ok().map(|listed| LibraryEvent::Preview(Box::new(listed)));
    let row = vec![
        Tool::new(Icon::Trash, tr!(ui, "editor-clear"), Dialog::Clear).enabled(givens > 0),
        Tool::new(Icon::Erase, tr!(ui, "editor-blank"), Input::Erase),
        Tool::only_if(Icon::Check, tr!(ui, "editor-done"), done.map(Into::into)),
    ];
    BoardScreen {
        bar: bar(ui, tr!(ui, "import-type"), VNode::empty()),
        strip: VNode::empty(),
        board: board(ui, &picture),
        card: Some(Card::new(tr!(ui, "editor-givens", count = givens), vec![line])),
        controls: rsx! {
            {tools(ui, row)}
            {pad::pad(ui, None)}
        },
    }
    .draw()
}
