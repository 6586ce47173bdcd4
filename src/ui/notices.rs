//! Messages that float over whatever is on screen.

use dioxus::prelude::*;

use crate::app::Event;
use crate::storage::Trouble;
use crate::tr;
use crate::ui::widgets::{Weight, button, icon_button};
use crate::ui::{Icon, Ui};

pub(super) fn notices(ui: &Ui) -> Element {
    let (cx, notices) = (ui.cx, &ui.cx.notices);
    rsx! {
        // Keys make a repeated remark a new element, which is announced and animated afresh.
        div { class: "spoken", aria_live: "polite",
            for remark in [&notices.spoken] {
                p { key: "{remark.number}", "{remark.text}" }
            }
        }
        div { class: "notices", aria_live: "polite",
            {notices.storage_errors.iter().map(|&what| trouble(ui, what))}
            if cx.is_waiting() || cx.is_transferring() {
                div { class: "notice waiting",
                    p { {tr!(ui, "waiting")} }
                    if cx.is_waiting() {
                        {button(ui, Weight::Link, tr!(ui, "cancel"), Event::StopWaiting)}
                    }
                }
            }
            for remark in [&notices.toast].into_iter().filter(|remark| !remark.text.is_empty()) {
                div { key: "{remark.number}", class: "notice toast",
                    p { "{remark.text}" }
                }
            }
        }
    }
}

fn trouble(ui: &Ui, trouble: Trouble) -> Element {
    let words = match trouble {
        Trouble::Full => tr!(ui, "trouble-full"),
        Trouble::Refused => tr!(ui, "trouble-refused"),
        Trouble::SetAside => tr!(ui, "trouble-set-aside"),
        Trouble::NewerVersion => tr!(ui, "trouble-newer"),
    };
    rsx! {
        div { class: "notice", role: "alert",
            p { {words} }
            {icon_button(ui, Icon::Close, tr!(ui, "close"), Some(Event::Dismiss(trouble)))}
        }
    }
}
