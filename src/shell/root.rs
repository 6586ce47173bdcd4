//! The root component: it joins the runtime to a page.

use std::cell::RefCell;
use std::mem::discriminant;
use std::rc::Rc;
use std::sync::Arc;

use dioxus::core::schedule_update;
use dioxus::prelude::*;

use super::platform;
use super::runtime::Runtime;
use crate::app::{Event, SystemEvent};
use crate::ui;

thread_local! {
    /// It outlives any one page, so a web view that the system kills takes nothing with it.
    static RUNTIME: Rc<RefCell<Runtime>> = Rc::new(RefCell::new(Runtime::start()));
}

/// Starts the app.
pub fn launch() {
    #[cfg(target_arch = "wasm32")]
    if super::runner::is_worker() {
        return;
    }
    platform::launch(root);
}

fn root() -> Element {
    let runtime = use_hook(|| RUNTIME.with(Rc::clone));
    let send = use_hook(|| connect(Rc::clone(&runtime)));
    platform::use_system_events(move |event| send(Event::System(event)));
    let screen = ui::draw(runtime.borrow().model(), ui::Sender::new(send));
    let on_gesture = move |message: FormEvent| {
        let Some(input) = ui::read_gesture(&message.value()) else { return };
        send(input.into());
        // The page's answer: if the finger's lift would add nothing, it is not sent.
        if !runtime.borrow().model().awaits_lift() {
            message.prevent_default();
        }
    };
    rsx! {
        {screen}
        // An event keeps its order among clicks and keys, which natively an `eval`'s message does not.
        input { id: "gesture", r#type: "hidden", oninput: on_gesture }
    }
}

/// Gives the way in for the page's events, and starts to pass on those from elsewhere.
fn connect(runtime: Rc<RefCell<Runtime>>) -> Callback<Event> {
    let mut page = document::eval(ui::DEVICE_SCRIPT);
    runtime.borrow_mut().attach(page);
    let (redraw, receiver) = (schedule_update(), Rc::clone(&runtime));
    let send = Callback::new(move |event| {
        let screen = || runtime.borrow().model().screen().map(discriminant);
        let before = screen();
        runtime.borrow_mut().send(event);
        if screen() == before {
            return redraw();
        }
        let redraw = Arc::clone(&redraw);
        spawn(async move {
            // With its tap and its layout, building a screen would make one long task.
            #[cfg(target_arch = "wasm32")]
            platform::next_task().await;
            redraw();
        });
    });
    spawn(async move {
        send(Event::System(SystemEvent::Shown));
        while let Some(event) = std::future::poll_fn(|cx| receiver.borrow_mut().poll_next(cx)).await
        {
            send(event);
        }
    });
    spawn(async move {
        while let Ok(is_high) = page.recv().await {
            send(Event::System(SystemEvent::Contrast(is_high)));
        }
    });
    send
}
