//! The choice of language.

use dioxus::prelude::*;

use crate::app::Dialog;
use crate::app::settings::SettingsEvent;
use crate::text::Language;
use crate::tr;
use crate::ui::dialog::Sheet;
use crate::ui::widgets::{Row, caption};
use crate::ui::{Icon, Ui};

/// Its globe leads back anyone who has chosen a language that they cannot read.
pub(super) fn row(ui: &Ui) -> Element {
    let row = Row::new(tr!(ui, "language")).icon(Icon::Globe).detail(ui.language.name().into());
    row.draw(ui, Dialog::Language.into())
}

pub(in crate::ui) fn choices(ui: &Ui) -> Sheet {
    let current = ui.cx.saves.settings;
    let body = rsx! {
        div { class: "card", role: "radiogroup", aria_labelledby: "dialog-title",
            for language in [None].into_iter().chain(Language::ALL.map(Some)) {
                button {
                    class: "row",
                    role: "radio",
                    lang: language.map(Language::tag),
                    aria_checked: language == current.language,
                    onclick: ui.on(SettingsEvent::Language(language)),
                    {caption(language.map_or_else(|| tr!(ui, "follow-system"), |it| it.name().into()), None)}
                    if language == current.language {
                        {Icon::Check.draw()}
                    }
                }
            }
        }
        p { class: "fine-print", {tr!(ui, "language-note")} }
    };
    Sheet { title: tr!(ui, "language"), body, actions: Vec::new() }
}
