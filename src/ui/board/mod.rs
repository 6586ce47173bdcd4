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
pub(super) use picture::Picture;
use square::SquareView;

use super::Ui;
use crate::app::Input;
use crate::engine::{Cell, HouseKind};
use crate::text::Role;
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
                for row in 0..9 {
                    div { role: "row",
                        for cell in (0..9).map(|column| Cell::at(row, column)) {
                            SquareView { sender, language, cell, look: picture.looks[cell.index()] }
                        }
                    }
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
