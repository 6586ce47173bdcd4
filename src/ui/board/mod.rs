//! The board, the pad and the card, as every screen with a board shows them.

mod card;
mod fixed;
mod gesture;
mod layers;
mod layout;
mod pad;
mod scene;
mod square;

use std::rc::Rc;

pub(super) use card::Card;
use dioxus::prelude::*;
pub(super) use fixed::sample;
pub use gesture::read_gesture;
pub(super) use layout::BoardScreen;
pub(super) use pad::{Keys, Slot, Tool, pad, prompt};
pub(super) use scene::Scene;
use square::{RowView, type_sizes};

use super::{Sender, Ui};
use crate::app::board::Input;
use crate::engine::HouseKind;
use crate::figure::Figure;
use crate::text::{Language, Role, Wording};
use crate::tr;

pub(super) fn board(ui: &Ui, scene: &Scene) -> Element {
    rsx! {
        BoardView {
            sender: ui.sender,
            language: ui.language,
            high_contrast: ui.cx.has_high_contrast(),
            scene: Rc::new(scene.clone()),
        }
    }
}

/// The squares have no handlers: `touch.js` follows the pointer and the focus, and sends gestures.
#[component]
fn BoardView(sender: Sender, language: Language, high_contrast: bool, scene: Rc<Scene>) -> Element {
    let figure = &scene.figure;
    let looks = |row| Vec::from_iter(figure.row(row).iter().map(|cell| *scene.look(cell)));
    rsx! {
        div { class: "board", "data-tinted": figure.is_tinted().then_some("true"), "data-caged": figure.has_cages().then_some("true"),
            {layers::layers(&scene, high_contrast)}
            div {
                role: "grid",
                style: type_sizes(figure),
                aria_label: tr!(language, "board"),
                aria_multiselectable: true,
                aria_readonly: !scene.takes_input,
                for row in 0..figure.size() {
                    RowView { language, figure: figure.clone(), row, looks: looks(row) }
                }
            }
            if figure.has_cages() {
                fixed::Totals { figure: figure.clone() }
            }
            {scene.landing.map(|landing| layers::ripple(figure, landing))}
            if scene.takes_input {
                ReadButtons { sender, language, figure: figure.clone() }
            }
        }
    }
}

/// Out of sight until focused: they are for screen readers.
#[component]
fn ReadButtons(sender: Sender, language: Language, figure: Figure) -> Element {
    let buttons = [
        (HouseKind::Row, tr!(language, "read-row")),
        (HouseKind::Column, tr!(language, "read-column")),
        (HouseKind::Block, tr!(Wording::new(language).on(figure.rules()), "read-box")),
    ];
    rsx! {
        for (kind, label) in buttons {
            button { class: "button primary read-aloud", onclick: sender.on(Some(Input::Read(kind).into())), {label} }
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
