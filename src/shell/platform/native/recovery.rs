//! Replaces a web view that can no longer be trusted.
//!
//! While an app is suspended, iOS may kill its page or close the socket that
//! carries the renderer's edits, and a batch of them may be lost unnoticed.
//! Dioxus cannot redraw a page in place, so a new web view is opened, and draws
//! the same model. The camera's need for memory can get the page killed as well,
//! and a desktop page can crash.

use std::cell::Cell;

use dioxus::prelude::*;

use super::renderer::{self, wry::http::Response};
use super::{config, is_return, page};
use crate::app::SystemEvent;

const REPORT_CLOSED_SOCKET: &str =
    "interpreter.edits.addEventListener('close', () => fetch('/socket-closed'))";
const PAGE_IS_ALIVE: &str = "'interpreter' in window";

thread_local! {
    /// Taken when used, so that one fault opens one window. It is not captured
    /// because wry wants a `Send` callback, though it calls it on this thread.
    static RELAUNCH: Cell<Option<Callback>> = const { Cell::new(None) };
    /// For the delegates of iOS's sheets, which run outside any component.
    static CHECK: Cell<Option<Callback>> = const { Cell::new(None) };
}

/// Neither check waits on the virtual DOM, which stalls while its edits go unanswered.
pub fn use_recovery(handler: Callback<SystemEvent>) {
    use_hook(|| {
        RELAUNCH.set(Some(Callback::new(move |()| {
            handler(SystemEvent::Hidden);
            // The new app starts once its page has loaded, by when this one has gone.
            renderer::window().new_window(VirtualDom::new(page), config());
            renderer::window().close();
        })));
        CHECK.set(Some(Callback::new(|()| {
            let page = &renderer::window().webview;
            _ = page.evaluate_script_with_callback(PAGE_IS_ALIVE, |answer| {
                if answer != "true" {
                    relaunch();
                }
            });
        })));
        _ = renderer::window().webview.evaluate_script(REPORT_CLOSED_SOCKET);
    });
    use_drop(|| {
        RELAUNCH.set(None);
        CHECK.set(None);
        #[cfg(target_os = "ios")]
        super::system::abandon_sheet();
    });
    renderer::use_asset_handler("socket-closed", |_, responder| {
        responder.respond(Response::new(Vec::new()));
        relaunch();
    });
    renderer::use_wry_event_handler(|event, _| {
        if is_return(event) {
            check_page();
        }
    });
}

/// Replaces the page if it has died.
pub fn check_page() {
    if let Some(check) = CHECK.get() {
        check(());
    }
}

fn relaunch() {
    if let Some(relaunch) = RELAUNCH.take() {
        relaunch(());
    }
}
