//! Help for a player whose browser may erase the saves.

use dioxus::prelude::*;

use crate::app::ErasureRisk;
use crate::app::settings::SettingsEvent;
use crate::tr;
use crate::ui::dialog::{Sheet, paragraph};
use crate::ui::widgets::{Row, Weight, button};
use crate::ui::{Icon, Ui};

/// For the home screen, from the refusal until the player has read the advice or closed the app.
pub(in crate::ui) fn reminder(ui: &Ui) -> Option<Element> {
    (ui.cx.erasure_risk == ErasureRisk::New).then(|| {
        rsx! {
            div { class: "card", {row(ui)} }
        }
    })
}

/// The way to the advice, for as long as the risk lasts.
pub(super) fn row(ui: &Ui) -> Option<Element> {
    let row =
        Row::new(tr!(ui, "keep-saves")).icon(Icon::Bookmark).detail(tr!(ui, "keep-saves-detail"));
    (ui.cx.erasure_risk != ErasureRisk::None).then(|| row.draw(ui, SettingsEvent::KeepSaves.into()))
}

pub(in crate::ui) fn advice(ui: &Ui) -> Sheet {
    let advice =
        [tr!(ui, "keep-saves-why"), tr!(ui, "keep-saves-install"), tr!(ui, "keep-saves-export")];
    Sheet {
        title: tr!(ui, "keep-saves"),
        body: rsx! { {advice.into_iter().map(paragraph)} },
        actions: vec![button(ui, Weight::Primary, tr!(ui, "export"), SettingsEvent::Export.into())],
    }
}
