//! The version, the privacy policy and the licences.

use dioxus::prelude::*;

use crate::app::settings::{About, SettingsEvent};
use crate::tr;
use crate::ui::dialog::paragraph;
use crate::ui::widgets::{Row, bar, caption, section};
use crate::ui::{Icon, Ui};

pub(in crate::ui) fn about(ui: &Ui, about: &About) -> Element {
    let policy = [
        tr!(ui, "privacy-collected"),
        tr!(ui, "privacy-saves"),
        tr!(ui, "privacy-pictures"),
        tr!(ui, "privacy-sharing"),
        tr!(ui, "privacy-web"),
    ];
    rsx! {
        div { class: "page about",
            {bar(ui, tr!(ui, "about-title"), VNode::empty())}
            p { {tr!(ui, "about", version = env!("CARGO_PKG_VERSION"))} }
            {section(tr!(ui, "privacy"), rsx! { {policy.into_iter().map(paragraph)} })}
            {section(tr!(ui, "licences"), licences(ui, about))}
        }
    }
}

fn licences(ui: &Ui, about: &About) -> Element {
    match about {
        About::Loading => paragraph(tr!(ui, "waiting")),
        About::Failed => Row::new(tr!(ui, "licences-retry"))
            .icon(Icon::Restart)
            .detail(tr!(ui, "licences-failed"))
            .draw(ui, SettingsEvent::About.into()),
        About::Loaded(_) => rsx! {
            for licence in about.licences() {
                details { lang: "en",
                    summary { class: "row",
                        {caption(licence.covers.into(), Some(licence.name.into()))}
                        {Icon::Forward.draw()}
                    }
                    {paragraph(licence.text.into())}
                }
            }
        },
    }
}
