//! The board, as every screen shows it.

pub(super) mod layout;
mod links;
pub(super) mod pad;
mod picture;
mod square;

use dioxus::prelude::*;

use super::Ui;
use crate::app::Input;
use crate::engine::{Cell, HouseKind};
use crate::tr;
pub(super) use picture::Picture;
use square::SquareView;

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
            {links::links(&picture.links)}
            if picture.has_coordinates {
                for side in ["across", "down"] {
                    div { class: "coordinates {side}", aria_hidden: "true",
                        for number in 1..=9 {
                            span { "{number}" }
                        }
                    }
                }
            }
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
