//! The board, the pad and the card, as every screen with a board shows them.

mod card;
mod layout;
mod overlay;
mod pad;
mod picture;
mod square;

pub(super) use card::Card;
use dioxus::prelude::*;
pub(super) use layout::BoardScreen;
pub(super) use pad::{Slot, Tool, pad, prompt};
use picture::Look;
pub(super) use picture::Picture;
use square::SquareView;

use super::{Sender, Ui};
use crate::app::board::Input;
use crate::engine::{Cell, HouseKind};
use crate::text::{Language, Role};
use crate::tr;

pub(super) fn board(ui: &Ui, picture: &Picture) -> Element {
    let (sender, language) = (ui.sender, ui.language);
    rsx! {
        div { class: "board",
            div {
                role: "grid",
                aria_label: tr!(ui, "board"),
                aria_multiselectable: true,
                aria_readonly: !picture.takes_input,
                "data-peers": picture.crossing.is_some(),
                background_position: picture.crossing.map(peer_bands),
                "data-drawn": picture.drawing.is_some(),
                for (row, &looks) in picture.looks.as_chunks().0.iter().enumerate() {
                    RowView { sender, language, row, looks }
                }
            }
            {overlay::lit_notes(picture)}
            {picture.drawing.as_ref().map(overlay::drawing)}
            {picture.landing.map(overlay::ripple)}
            if picture.takes_input {
                {read_buttons(ui)}
            }
        }
    }
}

#[component]
fn RowView(sender: Sender, language: Language, row: usize, looks: [Look; 9]) -> Element {
    rsx! {
        div { role: "row",
            for (column, look) in looks.into_iter().enumerate() {
                SquareView { sender, language, cell: Cell::at(row, column), look }
            }
        }
    }
}

/// Places the three bands of the grid's background, so that moving them redraws no square.
fn peer_bands(cell: Cell) -> String {
    let (row, column) = (cell.row(), cell.column());
    let (across, down) = (column / 3 * 50, row / 3 * 50);
    format!("0 calc({row}00% / 8), calc({column}00% / 8) 0, {across}% {down}%")
}

/// Out of sight until focused: they are for screen readers.
fn read_buttons(ui: &Ui) -> Element {
    let buttons = [
        (HouseKind::Row, tr!(ui, "read-row")),
        (HouseKind::Column, tr!(ui, "read-column")),
        (HouseKind::Block, tr!(ui, "read-box")),
    ];
    rsx! {
        for (kind, label) in buttons {
            button { class: "button primary read-aloud", onclick: ui.on(Input::Read(kind)), {label} }
        }
    }
}

/// The name that the styles know a mark's role by.
fn role_id(role: Role) -> &'static str {
    match role {
        Role::Pattern => "pattern",
        Role::Other => "other",
        Role::IsNot => "is-not",
        Role::RuledOut => "struck",
        Role::Answer => "proved",
    }
}
